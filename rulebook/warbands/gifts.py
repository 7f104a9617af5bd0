"""WAR-1: a warband's equipment, handed to a defence unit for good."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.outfitting import carrying_problem, is_listed, needs_problem, off_list_problem
from rulebook.wording import counted


@dataclass(frozen=True)
class Holding:
    """An item that the warband could part with. `holder` is None in the stash."""

    item: Item
    holder: Warrior | None

    @property
    def pieces(self) -> int:
        """A group is equipped alike, so it parts with every model's piece or with none."""
        return self.holder.models if self.holder else 1


@dataclass(frozen=True)
class Gift:
    """Everything of one kind that the warband has, the stash's first, and why the unit cannot have it."""

    name: str
    holdings: tuple[Holding, ...]
    problem: str


def gifts(roster: Roster, garrison: Roster, catalogue: Catalogue, away: Collection[int] = ()) -> list[Gift]:
    """`away` are the numbers of detached heroes, whose gear has gone with them. A hired sword's is his own."""
    unit = _unit_of(garrison)
    at_hand = [each for each in roster.active if each.kind != "hired-sword" and each.number not in away]
    holdings = [Holding(item, None) for item in roster.stash]
    holdings += [Holding(item, warrior) for warrior in at_hand for item in warrior.items]
    alike: dict[tuple[str, str, str], list[Holding]] = defaultdict(list)
    for holding in holdings:
        if not holding.item.free:
            alike[holding.item.name, holding.item.key, holding.item.material].append(holding)
    return [
        Gift(name, tuple(held), _use_problem(unit, held[0].item, garrison.list_key, catalogue) or _shortage(unit, held))
        for (name, _, _), held in sorted(alike.items())
    ]


def give(
    roster: Roster,
    garrison: Roster,
    catalogue: Catalogue,
    name: str,
    numbers: Collection[int],
    away: Collection[int] = (),
) -> tuple[Roster, Roster]:
    """Both rosters once the items with these numbers, all called `name`, have changed hands."""
    unit, wanted = _unit_of(garrison), set(numbers)
    if not wanted:
        raise Refusal(f"Tick the pieces to hand over: it takes {unit.models}, one for each model.", "WAR-1")
    if any(item.free and item.number in wanted for item in roster.all_items()):
        raise Refusal("A warrior's free dagger is never handed on.", "BAND-2")
    for gift in gifts(roster, garrison, catalogue, away):
        chosen = [holding for holding in gift.holdings if holding.item.number in wanted]
        if gift.name == name and len(chosen) == len(wanted):
            break
    else:
        raise Refusal(f"Something that you ticked is no longer at hand in {roster.name}. Choose again.", "WAR-1")
    if gift.problem:
        raise Refusal(gift.problem, "WAR-1")
    pieces = sum(holding.pieces for holding in chosen)
    if not 0 <= pieces - unit.models < min(holding.pieces for holding in chosen):
        needed = counted(unit.models, "piece")
        raise Refusal(f"It takes {needed} to equip {unit.name}, one for each model. You ticked {pieces}.", "WAR-1")

    sample, first_spare = chosen[-1].item, roster.next_item_number()
    spares = [replace(sample, number=first_spare + place) for place in range(pieces - unit.models)]
    poorer = replace(
        roster,
        stash=(*_without(roster.stash, wanted), *spares),
        warriors=tuple(replace(each, items=_without(each.items, wanted)) for each in roster.warriors),
    )
    equipped = replace(unit, items=(*unit.items, replace(sample, number=garrison.next_item_number())))
    return poorer, garrison.with_warrior(equipped)


def _unit_of(garrison: Roster) -> Warrior:
    if not garrison.active:
        raise Refusal(f"Nobody is left in {garrison.name}.", "WAR-1")
    if garrison.active[0].kind != "henchman":
        raise Refusal(f"{garrison.name} is a hired defender, and fights with his own gear.", "WAR-1")
    return garrison.active[0]


def _use_problem(unit: Warrior, item: Item, list_key: str, catalogue: Catalogue) -> str:
    if not is_listed(unit, item.key, list_key, catalogue):
        return off_list_problem(unit, item, list_key, catalogue)
    entry = catalogue.unit(list_key, unit.unit)
    return needs_problem(unit, item, catalogue) or carrying_problem((*unit.items, item), entry, catalogue)


def _shortage(unit: Warrior, holdings: list[Holding]) -> str:
    pieces = sum(holding.pieces for holding in holdings)
    return f"It takes {unit.models}, one for each model, and the warband has {pieces}." if pieces < unit.models else ""


def _without(items: tuple[Item, ...], numbers: Collection[int]) -> tuple[Item, ...]:
    return tuple(item for item in items if item.number not in numbers)
