"""Terms in words, and what they would lead to."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from campaign.models import Player
from rulebook.deals import BetweenWarbands, FundGold, Gear, Land, Part, Prisoner, Settlement, TreasuryGold, Wyrdstone
from rulebook.map.board import Board
from rulebook.map.income import IncomeLine, income
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import counted, listed
from turns.deals.estates import Inventory

_ICONS = {Land: "flag", Gear: "sword", Prisoner: "lock", Wyrdstone: "shard", TreasuryGold: "coins", FundGold: "coins"}


@dataclass(frozen=True)
class Line:
    icon: str
    text: str
    note: str = ""
    new: bool = False
    territory: int | None = None


@dataclass(frozen=True)
class Column:
    """What one party gives."""

    giver: Player
    lines: list[Line]
    dropped: list[str]  # since the terms before


@dataclass(frozen=True)
class Forecast:
    consequences: Sequence[Line] = ()
    obstacle: Refusal | None = None


def columns(parties: Sequence[Player], parts: Sequence[Part], earlier: Sequence[Part] | None = None) -> list[Column]:
    """With `earlier` terms, what differs from them is marked."""
    before = parts if earlier is None else earlier
    return [
        Column(
            giver,
            [_line(part, new=part not in before) for part in parts if part.giver == giver.key],
            [str(part) for part in before if part.giver == giver.key and part not in parts],
        )
        for giver in parties
    ]


def land_in_words(board: Board, line: IncomeLine, rules: Ruleset) -> str:
    facts = [f"{line.terrain}, {line.gold} gc a turn"]
    if board.territories[line.territory].key_territory:
        facts.append("key territory")
    facts += _built(board, line.territory, rules)
    if models := sum(force.models for force in board.forces_at(line.territory).values()):
        facts.append(f"{counted(models, 'model')} there")
    return " · ".join(facts)


def forecast(inventory: Inventory, parts: Sequence[Part], known: Collection[Player]) -> Forecast:
    """Tries only the purses that the reader may see, so that a preview tells nothing of the others."""
    try:
        settlement = inventory.judge(parts, payers=known, known=known)
    except Refusal as refusal:
        return Forecast(obstacle=refusal)
    return Forecast([*_on_the_map(inventory, parts, settlement), *_on_the_rosters(inventory, parts)])


def _line(part: Part, *, new: bool) -> Line:
    note = ""
    if isinstance(part, BetweenWarbands):
        note = f"{part.source.name} to {part.target.name}"
    elif isinstance(part, Prisoner):
        note = f"A captive, to be held by {part.target.name}" if part.target else "A captive, to go home"
    text = part.name if isinstance(part, Prisoner) else str(part)
    return Line(_ICONS[type(part)], text, note, new, int(part.territory) if isinstance(part, Land) else None)


def _built(board: Board, territory: str, rules: Ruleset) -> list[str]:
    return [rules.terrain.enhancements[kind].name for kind in board.territories[territory].enhancements]


def _on_the_map(inventory: Inventory, parts: Sequence[Part], settlement: Settlement) -> Iterator[Line]:
    before, after, rules = inventory.estate.board, settlement.board, inventory.rules
    land = [part for part in parts if isinstance(part, Land)]
    if not land:
        return
    for each in settlement.withdrawals:
        here = after.territory_name(each.origin)
        if each.to:
            yield Line("retreat", f"{listed(each.moved)} will withdraw from {here} to {after.territory_name(each.to)}.")
        if each.dismissed:
            yield Line("hired", f"{listed(each.dismissed)}, hired to defend {here}, will be dismissed.")
    for part in land:
        if built := _built(after, part.territory, rules):
            yield Line(
                "tower", f"{part.name} keeps its enhancements, for {after.player_name(part.taker)}: {listed(built)}."
            )
        if after.territories[part.territory].key_territory:
            yield Line("key", f"{part.name} is a key territory.")
    yield Line("scroll", f"Any standing order that names {listed((part.name for part in land), 'or')} will lapse.")
    for player in (land[0].giver, land[0].taker):
        name, old, new = after.player_name(player), *(income(each, player, rules).total for each in (before, after))
        if not after.owned_by(player):
            yield Line("warning", f"{name} will own no land at all.")
        elif old != new:
            yield Line("coins", f"From next turn, {name} will collect {new} gc in place of {old} gc.")


def _on_the_rosters(inventory: Inventory, parts: Sequence[Part]) -> Iterator[Line]:
    for part in parts:
        if isinstance(part, Gear):
            heroes = inventory.estate.warbands[part.accounts[0]].heroes
            holder = next((hero.name for hero in heroes if any(map(part.is_for, hero.items))), "")
            taken = f"be taken from {holder}, and " if holder else ""
            yield Line("stash", f"{part.name} will {taken}go to the stash of {part.target.name}.")
        elif isinstance(part, Prisoner) and part.target:
            yield Line("lock", f"{part.name} will stay a captive, gear and all, in the hands of {part.target.name}.")
        elif isinstance(part, Prisoner):
            yield Line("key", f"{part.name} will go home with all equipment.")
