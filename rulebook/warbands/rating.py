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


def points(unit: str, models: int, experience: int, list_key: str, catalogue: Catalogue) -> int:
    """What one warrior or group adds, less any mount. A group's experience counts once for each of its models."""
    return models * (_worth(unit, list_key, catalogue)[0] + experience)


def mount_points(item: str, kind: str, models: int, catalogue: Catalogue) -> int:
    """What an item adds on a warrior of this kind. HIRE-3: a hired sword's figure covers his horse."""
    return models * catalogue.items[item].rating if kind != "hired-sword" and item in catalogue.items else 0


def rating_receipt(roster: Roster, catalogue: Catalogue) -> list[Line]:
    """Those who are missing games still count. The dead, the departed and captives do not."""
    lines = []
    for warrior in roster.active:
        lines.append(warrior_rating(warrior, roster.list_key, catalogue))
        for item in warrior.items:
            if amount := mount_points(item.key, warrior.kind, warrior.models, catalogue):
                lines.append(Line(item.name, f"ridden by {warrior.name}", amount))
    return lines


def warrior_rating(warrior: Warrior, list_key: str, catalogue: Catalogue) -> Line:
    each, reason = _worth(warrior.unit, list_key, catalogue)
    detail = f"{each}{reason}"
    if warrior.experience:
        detail += f" + {warrior.experience} experience"
    if warrior.models != 1:
        detail = f"{warrior.models} × ({detail})" if warrior.experience else f"{warrior.models} × {detail}"
    return Line(warrior.name, detail, points(warrior.unit, warrior.models, warrior.experience, list_key, catalogue))


def _worth(unit: str, list_key: str, catalogue: Catalogue) -> tuple[int, str]:
    entry = catalogue.unit(list_key, unit)
    if isinstance(entry, HiredSword):
        return entry.rating, " as a hired sword"
    return (_LARGE, " for a large creature") if entry.large else (_ORDINARY, "")
