"""MAY-1: the organiser's word on what a warband keeps.

Each function takes the entry as it was and as it is to be. With no `old` it grants, and with no `new` it removes.
"""

from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeVar

from rulebook.mayhem.buying import with_container
from rulebook.mayhem.figures import SETTLEMENTS, ContainerKind
from rulebook.mayhem.keeping import Bounty, Container, Keeping
from rulebook.mayhem.packing import amounts
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.wording import counted, listed

T = TypeVar("T")
Shelf = Literal["artefacts", "symbols", "objectives"]
NOUNS = {"artefacts": "dark artefact", "symbols": "loyalty symbol", "objectives": "side-quest objective"}
GONE = "That has been changed or removed since you opened this page."


class Amended(NamedTuple):
    keeping: Keeping
    said: str  # follows the warband's name in the log


def named(keeping: Keeping, shelf: Shelf, old: str | None, new: str | None) -> Amended:
    changes: dict[str, Any] = {shelf: _swapped(getattr(keeping, shelf), old, new)}
    before, after = (name and f"the {NOUNS[shelf]} “{name}”" for name in (old, new))
    return Amended(replace(keeping, **changes), _said(before, after))


def loyalty(keeping: Keeping, settlement: str, score: int) -> Amended:
    if score < 0:
        raise Refusal("A loyalty score is never below 0.", "MAY-4", field="score")
    was = keeping.loyalty.get(settlement, 0)
    _require_change(was, score)
    said = f"now has loyalty {score} with {SETTLEMENTS[settlement]}, where it had {was}"
    return Amended(replace(keeping, loyalty={**keeping.loyalty, settlement: score}), said)


def reputation(keeping: Keeping, old: tuple[str, int] | None, new: tuple[str, int] | None) -> Amended:
    held = _swapped(tuple(keeping.reputations.items()), old, new)
    if new and len({name.casefold() for name, _ in held}) < len(held):
        raise Refusal(f"The warband has the reputation “{new[0]}” already. Change that one.", "MAY-5", field="name")
    before, after = (f"the reputation “{each[0]}” at {each[1]}" if each else None for each in (old, new))
    return Amended(replace(keeping, reputations=dict(held)), _said(before, after))


def ambush_points(keeping: Keeping, change: int) -> Amended:
    """By a change, not a total, so that a point bought or spent meanwhile still counts."""
    _require_change(0, change)
    if keeping.ambush_points + change < 0:
        raise Refusal(f"The warband has only {counted(keeping.ambush_points, 'Ambush Point')}.", field="change")
    said = f"{'gains' if change > 0 else 'loses'} {counted(abs(change), 'Ambush Point')}"
    return Amended(replace(keeping, ambush_points=keeping.ambush_points + change), said)


def bounty(roster: Roster, old: Bounty | None, new: Bounty | None) -> Amended:
    if new and (warrior := roster.warrior(new.warrior)).status not in ("active", "captive"):
        raise Refusal(f"{warrior.name} is no longer with the warband.", "MAY-7", field="warrior")
    keeping = replace(roster.mayhem, bounties=_swapped(roster.mayhem.bounties, old, new))

    def words(each: Bounty) -> str:
        figures = f"{each.prize} gc, rising by {each.rise} gc a turn"
        return f"the bounty “{each.name}” on {roster.warrior(each.warrior).name} ({figures})"

    return Amended(keeping, _said(words(old) if old else None, words(new) if new else None))


def container(keeping: Keeping, old: Container | None, new: Container | None) -> Amended:
    """What a removed container held falls back into the chest. The sentence says nothing of contents."""
    if old is None and new is not None:
        keeping = with_container(keeping, new)
    else:
        keeping = replace(keeping, containers=_swapped(keeping.containers, old, new))
    before, after = (f"the container “{each.name}” ({build(each)})" if each else None for each in (old, new))
    return Amended(keeping, _said(before, after))


def build(container: Container | ContainerKind) -> str:
    """All that anybody can see of it."""
    limits = listed(amounts(container.most_gold, container.most_shards, container.most_items))
    return f"{'heavy' if container.heavy else 'not heavy'}{f', holds at most {limits}' if limits else ''}"


def _swapped(held: tuple[T, ...], old: T | None, new: T | None) -> tuple[T, ...]:
    _require_change(old, new)
    if old is not None and old not in held:
        raise Refusal(GONE)
    place = len(held) if old is None else held.index(old)
    return (*held[:place], *(() if new is None else (new,)), *held[place + 1 :])


def _require_change(old: object, new: object) -> None:
    if old == new:
        raise Refusal("That would change nothing. Alter at least one thing.")


def _said(before: str | None, after: str | None) -> str:
    if before and after:
        return f"now has {after} in place of {before}"
    return f"now has {after}" if after else f"no longer has {before}"
