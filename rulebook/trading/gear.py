"""TRADE-3 and TRADE-4: moving what a warband owns, and selling it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.trading.prices import sale_price
from rulebook.trading.using import SHADOWLORDS_GIFTS, use_problem
from rulebook.trading.wares import stocked
from rulebook.warbands.gifts import Holding
from rulebook.warbands.limits import most_models, size
from rulebook.wording import counted


@dataclass(frozen=True)
class Stall:
    """A warband at the trading post."""

    roster: Roster
    rules: Ruleset
    away: Collection[int] = ()  # WAR-3: lent heroes, by number

    def absence(self, warrior: Warrior) -> str:
        """Why nothing can be handed to him or taken from him."""
        if warrior.status == "captive":
            return f"{warrior.name} is a captive."
        if warrior.status != "active":
            return f"{warrior.name} is no longer with {self.roster.name}."
        if warrior.kind == "hired-sword":
            return f"{warrior.name} is a hired sword, whose gear is his own."
        return f"{warrior.name} is away, defending a territory." if warrior.number in self.away else ""

    @property
    def at_hand(self) -> list[Warrior]:
        return [warrior for warrior in self.roster.active if not self.absence(warrior)]


def holding(roster: Roster, number: int) -> Holding:
    for holder, items in [(None, roster.stash), *((each, each.items) for each in roster.warriors)]:
        for item in items:
            if item.number == number:
                return Holding(item, holder)
    raise Refusal(f"{roster.name} no longer has that item.")


def piles(items: Iterable[Item]) -> list[list[Item]]:
    """Those that differ only in what was paid for them lie together."""
    alike: dict[Item, list[Item]] = {}
    for item in items:
        alike.setdefault(replace(item, number=0, paid=0), []).append(item)
    return list(alike.values())


def pile_of(roster: Roster, item: Item) -> list[Item]:
    """This piece of the stash, and then the others like it."""
    pile = next(pile for pile in piles(roster.stash) if item in pile)
    return [item, *(other for other in pile if other != item)]


def equip(stall: Stall, warrior: Warrior, item: Item) -> Roster:
    """With the item added to his gear. In a group's gear it stands for a piece on every model."""
    if problem := stall.absence(warrior) or use_problem(stall.roster, stall.rules, warrior, item):
        raise Refusal(problem, "TRADE-4")
    return stall.roster.with_warrior(replace(warrior, items=(*warrior.items, item)))


def move(stall: Stall, number: int, to: int | None) -> Roster:
    """To a warrior, or with None to the stash. A group draws on the stash for more pieces, and leaves spares there."""
    held = holding(stall.roster, number)
    if to == (held.holder.number if held.holder else None):
        raise Refusal(f"{held.item.name} is there already.")
    roster = _stow(stall, held)
    if to is not None:
        warrior, pile = roster.warrior(to), pile_of(roster, held.item)
        roster = equip(replace(stall, roster=_without(roster, pile[: warrior.models])), warrior, held.item)
        if len(pile) < warrior.models:
            needed = f"It takes {warrior.models}, one for each model"
            raise Refusal(f"{needed}, and there {'is' if len(pile) == 1 else 'are'} {len(pile)}.", "TRADE-4")
    return within_size(stall, roster)


def sell(stall: Stall, number: int, pieces: int = 1) -> tuple[Roster, int]:
    """The roster without them, and the gold. A group sells the piece of every model, or none."""
    held, catalogue = holding(stall.roster, number), stall.rules.catalogue
    roster, each = _stow(stall, held), sale_price(stall.roster, catalogue, held.item)
    equipment = catalogue.items.get(held.item.key)
    if not each and equipment and equipment.found_only:
        raise Refusal("No trader will put a price on it.", "TRADE-3")
    if held.holder and pieces != held.pieces:
        raise Refusal(f"{held.holder.name} must sell {counted(held.pieces, 'piece')}, one for each model.", "TRADE-3")
    if held.holder:
        sold = [item for item in roster.stash if item not in stall.roster.stash]
    else:
        sold = pile_of(roster, held.item)[:pieces]
    if pieces < 1 or len(sold) < pieces:
        raise Refusal(f"The stash holds {len(pile_of(roster, held.item))}, so {pieces} cannot be sold.", "TRADE-3")
    return within_size(stall, _without(roster, sold)), each * pieces


def parting_problem(stall: Stall, held: Holding) -> str:
    """Why it stays where it is."""
    if held.holder is None:
        return ""
    if problem := stall.absence(held.holder):
        return problem
    if held.item.free:
        return "A free dagger is never sold or handed on."
    return "A gift of the Shadowlord never leaves its bearer." if held.item.key in SHADOWLORDS_GIFTS else ""


def within_size(stall: Stall, roster: Roster) -> Roster:
    """A wardog needs a place, and a cookbook may be all that makes one. A warband already too big may stay so."""
    catalogue = stall.rules.catalogue
    models, most = size(roster, catalogue), most_models(roster, catalogue)
    if models > most and models - most > size(stall.roster, catalogue) - most_models(stall.roster, catalogue):
        raise Refusal(f"That would leave {models} models in a warband that may have {most}.", "BAND-1")
    return roster


def _stow(stall: Stall, held: Holding) -> Roster:
    if problem := parting_problem(stall, held):
        raise Refusal(problem, "TRADE-4")
    if held.holder is None:
        return stall.roster
    roster = stall.roster.with_warrior(
        replace(held.holder, items=tuple(item for item in held.holder.items if item != held.item))
    )
    return stocked(replace(roster, stash=(*roster.stash, held.item)), held.item, held.pieces - 1)


def _without(roster: Roster, items: Collection[Item]) -> Roster:
    return replace(roster, stash=tuple(item for item in roster.stash if item not in items))
