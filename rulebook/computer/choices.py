"""The computer's answer to any choice. Each question is known by its name; one that is not gets its first options."""

import re
from random import Random

from rulebook.computer import exploring, schooling
from rulebook.computer.appraising import worth
from rulebook.computer.predicament import Predicament, Preference, numbers
from rulebook.computer.shopping import full_strength, upkeep_due
from rulebook.dice import Dice

_RECRUIT = 35  # gc, for a henchman and his weapon
_WORDS = {"points": "1000", "named": "An unexamined curio"}
_WORTH_ANOTHER_ROLL = {*range(11, 35), 36, 61}  # on the D66: death, lasting wounds, Robbed and Captured


def choose(asked: Predicament) -> list[str]:
    """Always legal. Of "any number" it picks none, which claims nothing and uses nothing up."""
    name = re.sub(r"(-\d+)?(~\d+)?$", "", asked.question.name)
    liked = _PREFERENCES[name](asked) if name in _PREFERENCES else ()
    keys = asked.keys
    return [key for key in dict.fromkeys([*liked, *keys]) if key in keys][: asked.question.pick]


def write(question_name: str) -> str:
    return _WORDS.get(question_name.partition("~")[0], "As yet unknown")


def _re_roll(asked: Predicament) -> list[str]:
    if "again" not in asked.keys:
        return exploring.re_roll(asked)
    faces = asked.given.get("table")
    grievous = (
        faces and Dice.parse(asked.rules.tables.serious_injuries.dice).showing(faces).total in _WORTH_ANOTHER_ROLL
    )
    return ["again" if grievous else "keep"]


def _sale(asked: Predicament) -> list[str]:
    """Its own shards all go, as the next battle will bring more. Of a person's, only as many as must."""
    prices = {key: int(key.partition("-for-")[2]) for key in asked.keys if "-for-" in key}
    dearest_first = sorted(prices, key=lambda key: -prices[key])
    if not asked.careful:
        return dearest_first
    needed = upkeep_due(asked.roster, asked.rules.catalogue) - asked.gold
    if asked.charge == "stand-in":
        needed += _RECRUIT * max(0, full_strength(asked.roster, asked.rules.catalogue) - asked.roster.models)
    enough = [key for key in reversed(dearest_first) if prices[key] >= needed]
    return [*enough, *dearest_first] if needed > 0 else ["none"]


def _too_many(asked: Predicament) -> list[str]:
    """A new Halfling or a kennelled dog saves a warrior."""
    return [*(key for key in asked.keys if not key.isdecimal()), *_cheapest(asked)]


def _cheapest(asked: Predicament) -> list[str]:
    return numbers(sorted(asked.candidates, key=worth))


def _scenario(asked: Predicament) -> list[str]:
    """Any, for variety, but one that needs whole armies."""
    library = asked.rules.library
    fit = [key for key in asked.keys if key in library.scenarios and library.scenario(key).family != "generator"]
    return Random(asked.whim).sample(fit, len(fit))


def _middle(asked: Predicament) -> list[str]:
    return asked.keys[len(asked.keys) // 2 :]


_PREFERENCES: dict[str, Preference] = {
    **schooling.PREFERENCES,
    **exploring.PREFERENCES,
    "re-roll": _re_roll,
    "tripped": lambda asked: ["0"],
    "sale": _sale,
    "warrior": lambda asked: ["pay", "feed"],
    "eaten": _cheapest,
    "too-many": _too_many,
    "scenario": _scenario,
    "roles": lambda asked: [*(key for key in asked.keys if not key.isdecimal()), str(asked.seat)],
    "arms-of": _middle,
    "size": lambda asked: ["1000"],
    "table": _middle,
    "wizards": lambda asked: [option.key for option in asked.question.options if option.detail],
}
