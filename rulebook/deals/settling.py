"""DIP-3: what carrying out the terms of a deal does."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulebook.captives.fates import plunder
from rulebook.deals.terms import (
    Account,
    BetweenWarbands,
    FundGold,
    Gear,
    Land,
    Part,
    Prisoner,
    TreasuryGold,
    Wyrdstone,
)
from rulebook.map.board import Board
from rulebook.map.events import Event
from rulebook.map.garrisons import lack_of_room
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster
from rulebook.ruleset import Ruleset
from rulebook.trading.gear import Stall, within_size
from rulebook.wording import counted, listed


@dataclass(frozen=True)
class Custody:
    captor: str
    owner: str | None  # the captive's own player; None if his warband is no more
    obstacle: str = ""  # why his fate must wait


@dataclass(frozen=True)
class Estate:
    """What the parties have to deal with."""

    board: Board
    turn: int
    warbands: Mapping[Account, Roster] = field(default_factory=dict)
    gold: Mapping[Account, int] = field(default_factory=dict)
    shards: Mapping[Account, int] = field(default_factory=dict)
    captives: Mapping[str, Custody] = field(default_factory=dict)


@dataclass(frozen=True)
class Payment:
    payer: Account
    payee: Account
    gold: int = 0
    shards: int = 0


@dataclass(frozen=True)
class Withdrawal:
    player: str
    origin: str
    to: str | None  # None if there were only hired defenders
    moved: tuple[str, ...]  # the forces' names
    dismissed: tuple[str, ...]


@dataclass(frozen=True)
class Settlement:
    board: Board
    warbands: Mapping[Account, Roster]  # those that equipment left or reached
    payments: tuple[Payment, ...]
    withdrawals: tuple[Withdrawal, ...]

    def events(self) -> list[Event]:
        found = []
        for each in self.withdrawals:
            here = self.board.territory_name(each.origin)
            if each.to:
                text = f"{listed(each.moved)} withdrew from {here} to {self.board.territory_name(each.to)}."
                found.append(Event("retreated", text, "DIP-3", each.player, territory=each.to, origin=each.origin))
            for name in each.dismissed:
                text = f"{name}, hired to defend {here}, was dismissed."
                found.append(Event("dismissed", text, "DIP-3", each.player, territory=each.origin))
        return found


def land_is_for_trade(turn: int, rules: Ruleset) -> bool:
    last = rules.settings.victory.turns
    return last is None or turn < last


def tradeable(roster: Roster) -> list[tuple[str, Item]]:
    """Each piece that may be traded, with the name of the hero who carries it, or with "" in the stash."""
    carried = [(hero.name, item) for hero in roster.heroes for item in plunder(hero)]
    return [(holder, item) for holder, item in [("", item) for item in roster.stash] + carried if not item.free]


def settle(estate: Estate, parts: Sequence[Part], rules: Ruleset) -> Settlement:
    """The whole deal, or a refusal. Whether the purses can bear it is for `check_purses`, since they are secret."""
    if not parts:
        raise Refusal("A deal needs something in it. Choose what to give, what to ask for, or both.", "DIP-3")
    for part in parts:
        if part.giver == part.taker:
            raise Refusal("A deal takes two players.", "DIP-3")
        if isinstance(part, BetweenWarbands):
            for account, warband in zip(part.accounts, (part.source, part.target), strict=True):
                if account not in estate.warbands:
                    raise Refusal(f"{estate.board.player_name(account[0])} has no warband {warband.name}.", "DIP-3")
    _check_captives(estate, [part for part in parts if isinstance(part, Prisoner)])
    board, withdrawals = _cede(estate, [part for part in parts if isinstance(part, Land)], rules)
    warbands = _hand_over(estate, [part for part in parts if isinstance(part, Gear)])
    for account, roster in warbands.items():
        within_size(Stall(estate.warbands[account], rules), roster)
    return Settlement(board, warbands, _payments(parts), withdrawals)


def check_purses(estate: Estate, payments: Iterable[Payment], of: Collection[str], known: Collection[str]) -> None:
    """Refuse if a player in `of` cannot pay. The sentence gives figures only for the purses of those `known`.

    Everything changes hands at once, so what a purse gets from the deal counts toward what it owes.
    """
    gold: Counter[Account] = Counter()
    shards: Counter[Account] = Counter()
    for payment in payments:
        for account, sign in ((payment.payer, 1), (payment.payee, -1)):
            gold[account] += sign * payment.gold
            shards[account] += sign * payment.shards
    for account in sorted(gold, key=lambda each: each[0] not in known):
        player, number = account
        held_gold, held_shards = estate.gold.get(account, 0), estate.shards.get(account, 0)
        if player not in of or (gold[account] <= held_gold and shards[account] <= held_shards):
            continue
        cause = f"{estate.board.player_name(player)} cannot pay"
        if player not in known:
            raise Refusal(f"{cause}.", "DIP-3")
        purse = "the territory fund" if number is None else f"the treasury of {estate.warbands[account].name}"
        if gold[account] > held_gold:
            raise Refusal(f"{cause}: that takes {gold[account]} gc, and {purse} holds {held_gold} gc.", "TER-2")
        raise Refusal(f"{cause}: that takes {counted(shards[account], 'shard')}, and {purse} holds {held_shards}.")


def _check_captives(estate: Estate, parts: Sequence[Prisoner]) -> None:
    held, name = dict(estate.captives), estate.board.player_name
    for part in parts:
        custody = held.pop(part.captive, None)
        if custody is None or custody.captor != part.giver:
            raise Refusal(f"{name(part.giver)} no longer holds {part.name}.", "DIP-3")
        if custody.obstacle:
            raise Refusal(custody.obstacle, "CAP-1")
        if (custody.owner == part.taker) != (part.target is None):
            raise Refusal(f"{part.name} can no longer go where these terms send him.", "DIP-3")
        if part.target and (part.taker, part.target.number) not in estate.warbands:
            raise Refusal(f"{name(part.taker)} has no warband {part.target.name}.", "DIP-3")


def _payments(parts: Iterable[Part]) -> tuple[Payment, ...]:
    return tuple(
        Payment(*part.accounts, shards=part.shards)
        if isinstance(part, Wyrdstone)
        else Payment(*part.accounts, gold=part.gold)
        for part in parts
        if isinstance(part, Wyrdstone | TreasuryGold | FundGold)
    )


def _hand_over(estate: Estate, parts: Sequence[Gear]) -> dict[Account, Roster]:
    """Everything arrives before anything leaves, so that no arrival takes the number of a piece on its way out."""
    rosters = {account: estate.warbands[account] for part in parts for account in part.accounts}
    leaving: set[tuple[Account, int]] = set()
    for part in parts:
        source, target = part.accounts
        item = next((item for _, item in tradeable(estate.warbands[source]) if part.is_for(item)), None)
        if item is None or (source, item.number) in leaving:
            raise Refusal(f"{part.name} is no longer in the stash of {part.source.name}, or on its heroes.", "DIP-3")
        leaving.add((source, item.number))
        roster = rosters[target]
        rosters[target] = replace(roster, stash=(*roster.stash, replace(item, number=roster.next_item_number())))

    def kept(account: Account, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(item for item in items if (account, item.number) not in leaving)

    return {
        account: replace(
            roster,
            stash=kept(account, roster.stash),
            warriors=tuple(replace(warrior, items=kept(account, warrior.items)) for warrior in roster.warriors),
        )
        for account, roster in rosters.items()
    }


def _cede(estate: Estate, parts: Sequence[Land], rules: Ruleset) -> tuple[Board, tuple[Withdrawal, ...]]:
    """All the land changes hands first. Then forces withdraw, from the lowest territory first."""
    board = estate.board
    if parts and not land_is_for_trade(estate.turn, rules):
        raise Refusal("This is the last turn, so no territory can be traded.", "DIP-3")
    for part in parts:
        if part.territory not in board.territories or estate.board.owner(part.territory) != part.giver:
            raise Refusal(f"{board.player_name(part.giver)} does not own {part.name}.", "DIP-3")
        board = board.with_owner(part.territory, part.taker)
    givers = {part.territory: part.giver for part in parts}
    barred = {key: place._replace(refuge=None) for key, place in board.territories.items() if place.refuge in givers}
    board = replace(board, territories={**board.territories, **barred})
    withdrawals = []
    for territory, giver in sorted(givers.items()):
        if board.side(territory, giver):
            board, withdrawal = _withdraw(board, territory, giver, rules)
            withdrawals.append(withdrawal)
    return board, tuple(withdrawals)


def _withdraw(board: Board, territory: str, giver: str, rules: Ruleset) -> tuple[Board, Withdrawal]:
    """They go together, as in a flight, and distance is counted as in a retreat (COM-4)."""
    side = board.side(territory, giver)
    marching = {key: force for key, force in side.items() if force.kind != "hired"}
    hired = [key for key in side if key not in marching]
    own = board.owned_by(giver)
    roomy = [key for key in own if marching and not lack_of_room(board, key, giver, marching.values(), rules)]
    to = board.nearest(territory, roomy)
    if marching and to is None:
        cause = "would have no territory with room for them" if own else "would have no territory left"
        who = f"The forces in {board.territory_name(territory)} have nowhere to withdraw to"
        raise Refusal(f"{who}: {board.player_name(giver)} {cause}.", "DIP-3")
    withdrawal = Withdrawal(
        giver, territory, to, tuple(map(board.force_name, marching)), tuple(map(board.force_name, hired))
    )
    for key in marching:
        board = board.with_force_at(key, to)
    for key in hired:
        board = board.without_force(key)
    return board, withdrawal
