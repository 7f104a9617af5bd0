"""BAND-3: a warband's rating, and the lines that add up to it."""

from dataclasses import dataclass

from rulebook.roster import Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import HiredSword

_ORDINARY = 5
_LARGE = 20


@dataclass(frozen=True)
class Line:
    """One line of a receipt: what, how it was worked out, and how much."""

    label: str
    detail: str
    amount: int


def rating(roster: Roster, catalogue: Catalogue) -> int:
    return sum(line.amount for line in rating_receipt(roster, catalogue))


def rating_receipt(roster: Roster, catalogue: Catalogue) -> list[Line]:
    """Those who are missing games still count. The dead, the departed and captives do not."""
    lines = []
    for warrior in roster.active:
        lines.append(warrior_rating(warrior, roster.list_key, catalogue))
        if warrior.kind == "hired-sword":
            continue  # HIRE-3: his figure covers his horse
        for item in warrior.items:
            if item.key in catalogue.items and (points := catalogue.items[item.key].rating):
                lines.append(Line(item.name, f"ridden by {warrior.name}", points * warrior.models))
    return lines


def warrior_rating(warrior: Warrior, list_key: str, catalogue: Catalogue) -> Line:
    """A group's experience counts once for each of its models."""
    unit = catalogue.unit(list_key, warrior.unit)
    if isinstance(unit, HiredSword):
        points, detail = unit.rating, f"{unit.rating} as a hired sword"
    elif unit.large:
        points, detail = _LARGE, f"{_LARGE} for a large creature"
    else:
        points, detail = _ORDINARY, str(_ORDINARY)
    if warrior.experience:
        detail += f" + {warrior.experience} experience"
    if warrior.models != 1:
        detail = f"{warrior.models} × ({detail})" if warrior.experience else f"{warrior.models} × {detail}"
    return Line(warrior.name, detail, warrior.models * (points + warrior.experience))
