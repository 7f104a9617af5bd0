"""What warriors and warbands may be called."""

import unicodedata
from itertools import count

from rulebook.refusal import Refusal
from rulebook.roster import Roster

LONGEST_NAME = 60


def tidy_name(typed: str) -> str:
    name = " ".join(typed.split())
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds & {"Cc", "Cs"}:
        raise Refusal("That name holds a character that cannot be shown. Type it again.", field="name")
    if not kinds - {"Cf", "Zs"}:
        raise Refusal("A name cannot be blank.", field="name")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name can have {LONGEST_NAME} characters at most, and that has {len(name)}.", field="name")
    return name


def warrior_name(roster: Roster, typed: str, number: int) -> str:
    """Data sheets and the log tell warriors apart by name, so no two in a warband share one."""
    name = tidy_name(typed)
    living = (other for other in roster.warriors if other.status in ("active", "captive"))
    if any(other.number != number and other.name.casefold() == name.casefold() for other in living):
        raise Refusal(f"Someone in this warband is already called {name}. Pick another name.", field="name")
    return name


def spare_name(roster: Roster, *stems: str) -> str:
    """For example "Champion", then "Champion 2". Of several stems, each is used before any is numbered."""
    taken = {warrior.name.casefold() for warrior in roster.warriors}
    endings = ("" if n == 1 else f" {n}" for n in count(1))
    names = (stem[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings for stem in stems)
    return next(name for name in names if name.casefold() not in taken)
