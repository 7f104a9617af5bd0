"""Names, types, marks and borders: the changes that any map allows."""

from campaign.models import Status
from campaign.operations import Operation
from rulebook.city.regions import pair, touching
from rulebook.refusal import Refusal
from territories import rulings
from territories.editor import timing
from territories.mapping import outlines_of
from territories.models import Border, Territory
from territories.rulings import because, current


def amend(
    op: Operation, territory: Territory, *, name: str, kind: str, is_key: bool, is_home: bool, reason: str = ""
) -> None:
    """Whichever of these differ from what the territory has."""
    now = current(op, territory)
    if (name, kind, is_key, is_home) == (now.name, now.kind, now.is_key, now.is_home):
        raise Refusal(f"Nothing about {now} was changed.")
    if name != now.name:
        timing.require_reason(op, reason)
        rulings.rename(op, now, name, reason)
    if kind != now.kind:
        retype(op, now, kind, reason)
    if is_key != now.is_key:
        rulings.mark_key(op, now, is_key)
    if is_home != now.is_home:
        mark_home(op, now, is_home)


def retype(op: Operation, territory: Territory, kind: str, reason: str = "") -> None:
    territory = current(op, territory)
    timing.require_thaw(op)
    terrain = op.ruleset.terrain.types.get(kind)
    if terrain is None:
        raise Refusal("Choose one of the types of ground.", "TER-1", field="kind")
    if territory.key in timing.battlegrounds(op):
        raise Refusal(f"{territory} is being fought over. Change it once Combat has closed.", "COM-1", field="kind")
    if not terrain.navigable and territory.enhancements.filter(kind="blockade").exists():
        raise Refusal(f"{territory} has a blockade, which only a riverfront can have.", "ENH-3", field="kind")
    timing.require_reason(op, reason)
    _announce(op, f"{territory} is now {terrain.name.lower()} ground.", "TER-1", reason)
    op.change(territory, kind=kind)


def mark_home(op: Operation, territory: Territory, is_home: bool) -> None:
    territory = current(op, territory)
    timing.require_muster(op, "its homes can no longer be marked")
    _announce(op, f"{territory} is {'now' if is_home else 'no longer'} marked as a home.", "TER-4")
    op.change(territory, is_home=is_home)


def set_border(op: Operation, one: Territory, other: Territory, joined: bool, reason: str = "") -> None:
    """Add a border, or cut one. Orders already given are judged by the new borders when their moment comes (MOV-5)."""
    one, other = sorted((current(op, one), current(op, other)), key=lambda row: row.number)
    timing.require_thaw(op)
    if one == other:
        raise Refusal("A border joins two different territories.", field="other")
    if timing.battlegrounds(op):
        raise Refusal("Borders decide where the beaten retreat to. Change them once Combat has closed.", "COM-4")
    stored = list(Border.objects.filter(one__in=(one, other), other__in=(one, other)))
    if joined == bool(stored):
        raise Refusal(f"{one} and {other} {'border each other' if joined else 'have no border'} already.")
    timing.require_reason(op, reason)

    both = pair(one.number, other.number)
    touch = both in touching(outlines_of(Territory.objects.filter(campaign=op.campaign)))
    if joined:
        op.create(Border(one=one, other=other))
        deed = f"The wall between {one} and {other} came down" if touch else f"A bridge now joins {one} and {other}"
    else:
        op.delete_many(stored)
        deed = f"A wall now parts {one} and {other}" if touch else f"The bridge between {one} and {other} came down"
    _announce(op, f"{deed}.", "MOV-2", reason)

    city_map = timing.the_map(op)
    if op.campaign.status == Status.MUSTERING and not city_map.is_generated:
        others = [each for each in city_map.corrections if tuple(each[:2]) != both]
        op.change(city_map, corrections=others if joined == touch else [*others, [*both, joined]])


def _announce(op: Operation, text: str, rule: str, reason: str = "") -> None:
    op.log(text + because(reason), rule, icon="map", headline=op.campaign.status != Status.MUSTERING)
