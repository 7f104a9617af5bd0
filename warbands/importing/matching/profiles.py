"""A profile as a base and its changes, with nothing counted twice."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.roster import CHARACTERISTICS, Change, Warrior
from rulebook.warbands.entries import Unit
from warbands.importing.matching.desk import MOST_FIGURE, Desk
from warbands.importing.matching.names import tidy
from warbands.importing.reading import Line

AS_IMPORTED = "as imported"


def with_profile(desk: Desk, warrior: Warrior, unit: Unit, line: Line, gained: Sequence[Change]) -> Warrior:
    """`gained` is what his injuries and mutations do. The file may list those changes too, or show them, or neither."""
    listed = [
        replace(each, amount=max(-MOST_FIGURE, min(each.amount, MOST_FIGURE)), label=tidy(each.label))
        for each in line.changes
        if each.characteristic in CHARACTERISTICS and each.amount
    ]
    carried = [change for item in warrior.items for change in item.changes]
    for change in (*gained, *carried):
        same = (each for each in listed if each.source != "advance" and _effect(each) == _effect(change))
        if twin := next(same, None):
            listed.remove(twin)
    changes, base = [*listed, *gained], dict(warrior.base)
    for name, written in (line.profile or {}).items():
        if name not in CHARACTERISTICS or (name == "M" and unit.random_movement):
            continue
        figure = desk.within(written, MOST_FIGURE, f"{warrior.name}: {name}")
        rest = figure - max(0, base[name] + _total(changes, name))
        if rest >= (from_gear := _total(carried, name)):
            rest -= from_gear  # otherwise the file shows him without it
        if unit.imported and base[name] + rest >= 0:
            base[name] += rest  # nobody knows what his type starts with
        elif rest > 0 and unit.gains_experience:
            changes += [Change(name, 1, "advance")] * rest
        elif rest:
            hurt = rest < 0 and warrior.kind == "hero"
            changes.append(Change(name, rest, "injury" if hurt else "other", AS_IMPORTED))
            usual = f"{name} {figure}, where the {unit.name} starts with {base[name]}"
            desk.guess(f"{warrior.name} has {usual}. {'It was taken for an injury' if hurt else 'That was kept'}.")
    return replace(warrior, base=base, changes=tuple(changes))


def _effect(change: Change) -> tuple[str, int]:
    return change.characteristic, change.amount


def _total(changes: Sequence[Change], name: str) -> int:
    return sum(change.amount for change in changes if change.characteristic == name)
