"""The question "turn": moves, flights, battles and what the land then pays."""

from typing import Annotated

from pydantic import Field

from rulebook.map.board import Board, Force, ForceKind, Player, Territory
from rulebook.map.combat import battles, close_combat
from rulebook.map.flight import settle_flights
from rulebook.map.income import income
from rulebook.map.movement import Order, move_all
from rulebook.referee.question import (
    Answer,
    Part,
    Positive,
    Question,
    check_among,
    check_distinct,
    check_each_among,
    malformed,
    quoted,
)
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset

_PLAYER, _TERRITORY = "one of the players", "one of the territories"


class GivenTerritory(Part):
    type: str
    owner: str | None = None
    enhancements: list[str] = []
    refuge: str | None = None
    stand: bool = False


class GivenForce(Part):
    player: str
    kind: ForceKind
    at: str | None
    models: Positive


class GivenOrder(Part):
    force: str
    to: str
    fallback: str | None = None


class Turn(Question):
    players: dict[str, str]
    initiative: list[str]
    territories: dict[str, GivenTerritory]
    borders: list[Annotated[list[str], Field(min_length=2, max_length=2)]]
    forces: dict[str, GivenForce]
    orders: list[GivenOrder] = []
    winners: dict[str, str | None] = {}

    def answer(self, rules: Ruleset) -> Answer:
        self._check_players(rules)
        self._check_map(rules)
        self._check_forces()
        orders = [Order(order.force, order.to, order.fallback) for order in self.orders]

        board, moves = move_all(self._board(), self.initiative, orders, rules)
        board, flights = settle_flights(board, rules)
        fought = battles(board)
        try:
            board, results = close_combat(board, self.winners)
        except Refusal as refusal:
            raise malformed(f"winners.{refusal.field}", refusal.message.removesuffix(".")) from None

        return {
            "refused": sorted(event.force for event in moves if event.kind == "refused" and event.force is not None),
            "fled": {event.origin: event.territory for event in flights if event.kind == "fled"},
            "battles": {each.territory: {"defender": each.defender, "attackers": [*each.attackers]} for each in fought},
            "owners": {key: territory.owner for key, territory in sorted(board.territories.items())},
            "forces": {key: force.at for key, force in sorted(board.forces.items()) if force.kind != "hero"},
            "income": {player: income(board, player, rules).total for player in sorted(board.players)},
            "log": [{"rule": event.rule, "text": event.text} for event in moves + flights + results],
        }

    def _board(self) -> Board:
        return Board(
            players={key: Player(list_key) for key, list_key in self.players.items()},
            territories={key: Territory(**dict(given)) for key, given in self.territories.items()},
            borders=[(one, other) for one, other in self.borders],
            forces={key: Force(**dict(given), began_at=given.at) for key, given in self.forces.items()},
        )

    def _check_players(self, rules: Ruleset) -> None:
        for player, list_key in self.players.items():
            check_among(f"players.{player}", list_key, rules.catalogue.lists, "a warband list")
        check_each_among("initiative", self.initiative, self.players, _PLAYER)
        check_distinct("initiative", self.initiative)
        for player in self.players:
            if player not in self.initiative:
                raise malformed("initiative", f"must name every player, and leaves out {quoted(player)}")

    def _check_map(self, rules: Ruleset) -> None:
        for key, given in self.territories.items():
            field = f"territories.{key}"
            check_among(f"{field}.type", given.type, rules.terrain.types, "a type of territory")
            check_each_among(f"{field}.enhancements", given.enhancements, rules.terrain.enhancements, "an enhancement")
            if given.owner is not None:
                check_among(f"{field}.owner", given.owner, self.players, _PLAYER)
            if given.refuge is not None:
                check_among(f"{field}.refuge", given.refuge, self.territories, _TERRITORY)
        for index, border in enumerate(self.borders):
            check_each_among(f"borders[{index}]", border, self.territories, _TERRITORY)

    def _check_forces(self) -> None:
        for key, given in self.forces.items():
            check_among(f"forces.{key}.player", given.player, self.players, _PLAYER)
            if given.at is not None:
                check_among(f"forces.{key}.at", given.at, self.territories, _TERRITORY)
            elif given.kind != "warband":
                raise malformed(f"forces.{key}.at", "must be a territory, since only a warband can be scattered")
        ordered: set[str] = set()
        for index, order in enumerate(self.orders):
            field = f"orders[{index}]"
            check_among(f"{field}.force", order.force, self.forces, "one of the forces")
            if order.force in ordered:
                raise malformed(f"{field}.force", f"{quoted(order.force)} already has an order")
            ordered.add(order.force)
            check_among(f"{field}.to", order.to, self.territories, _TERRITORY)
            if order.fallback is not None:
                check_among(f"{field}.fallback", order.fallback, self.territories, _TERRITORY)
