"""What each column must hold for the pages to read it, where its type does not say. A reader raises if it does not."""

import json
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, get_args

from celery import current_app
from django.utils.module_loading import autodiscover_modules
from pydantic import AwareDatetime, ConfigDict, Field, TypeAdapter

from campaign import heraldry
from cometfall.archives.contents import HOME
from rulebook import roster
from rulebook.city import Landmarks
from rulebook.deals import TERMS
from rulebook.dice import Dice
from rulebook.house.checking import check
from rulebook.market import Market
from rulebook.mayhem.keeping import Keeping
from rulebook.outcome import Outcome
from rulebook.postbattle.sequence import summary_of
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.forces import Force
from rulebook.scenarios.marshalling import Call
from rulebook.scenarios.report import Report
from rulebook.scenarios.set_up import SetUp
from rulebook.scenarios.tracking import Tap
from rulebook.settings import Settings
from rulebook.steps import Option, Step
from scenarios.dates.pledges import How
from turns.arrivals.prospect import READING
from turns.under_way import position

Reader = Callable[[Any], object]
_Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]
_Side = Annotated[int, Field(gt=0, le=100_000)]


@dataclass
class _Shown:
    dice: str
    faces: list[int]
    total: int
    real: bool


@dataclass
class _Pledge:
    seat: int
    at: AwareDatetime
    how: How


def _exactly(shape: Any) -> Reader:
    """For what pages use as it is stored, where "3" would not do for 3."""
    adapter = TypeAdapter(list[shape], config=ConfigDict(strict=True, extra="forbid"))
    return lambda value: adapter.validate_json(json.dumps([value]))


def _holding(test: Callable[[Any], object]) -> Reader:
    def read(value: Any) -> None:
        if not test(value):
            raise ValueError(value)

    return read


def _one_of(choices: Collection[str]) -> Reader:
    return _holding(lambda value: value in choices)


def _is_task(name: str) -> bool:
    """Work on one campaign, and never a task of the whole site's."""
    if name not in current_app.tasks:
        autodiscover_modules("tasks")
    return name in current_app.tasks and not name.startswith(("cometfall.", "celery."))


def _ground(value: Any) -> None:
    _SIZE([value["width"], value["height"]])
    if "wall" in value:
        _LANDMARKS(value)


def _profile(value: Any) -> None:
    _FIGURES(value)
    _holding(lambda names: set(names) >= set(roster.CHARACTERISTICS))(value)


_SIZE, _LANDMARKS, _FIGURES = _exactly(tuple[_Side, _Side]), _exactly(Landmarks), _exactly(dict[str, int])
_TAP, _OBJECT = _exactly(Tap), _exactly(dict[str, Any])
_NUMBERS, _WORDS, _CHANGES = _exactly(list[int]), _exactly(list[str]), _exactly(list[roster.Change])
_TASK = _holding(_is_task)
_URL = _holding(re.compile(rf"({HOME}([-\w]+/)*([?#][-\w=&#]*)?)?", re.ASCII).fullmatch)
_REVISION = _holding(lambda number: 0 < number < 10**9)  # leaves room to count on

READERS: dict[str, dict[str, Reader]] = {
    "campaign.campaign": {
        "settings": Settings.model_validate,
        "house_rules": lambda written: check(Settings(), written),
    },
    "campaign.logentry": {
        "rules": _WORDS,
        "dice": _exactly(list[_Shown]),
        "witnesses": _holding(re.compile(r"(,([0-9]{1,5},)+)?").fullmatch),
    },
    "campaign.operationrecord": {"number": _REVISION, "marked": _exactly(list[tuple[int, int | None]])},
    "campaign.player": {"colour": _one_of(heraldry.COLOURS), "emblem": _one_of(heraldry.EMBLEMS)},
    "campaign.prompt": {
        "options": _exactly(list[Option]),
        "answer": _exactly(list[int] | list[str] | str),
        "dice": lambda dice: dice and Dice.parse(dice),
        "task": lambda name: name and _TASK(name),
        "url": _URL,
    },
    "campaign.roll": {"faces": _NUMBERS, "dice": Dice.parse},
    "campaign.sequence": {
        "queue": _exactly(list[Step]),
        "state": summary_of,
        "answers": _exactly(dict[str, list[int] | list[str] | str]),
        "task": _TASK,
        "url": _URL,
    },
    "campaign.turn": {"initiative": _NUMBERS},
    "campaign.work": {"task": _TASK},
    "scenarios.ambush": {"calls": _exactly(list[Call])},
    "scenarios.battle": {
        "enhancements": _WORDS,
        "set_up": SetUp.from_json,
        "played": Scenario.model_validate,
        "report": Report.from_json,
        "account": _WORDS,
    },
    "scenarios.body": {"hero": TypeAdapter(roster.Warrior).validate_python},
    "scenarios.datasheet": {"report": Report.from_json},
    "scenarios.fixture": {"accepted": _NUMBERS, "willing": _exactly(list[_Pledge])},
    "scenarios.participant": {"muster": Force.from_json},
    "scenarios.postbattle": {"outcome": Outcome.from_json},
    "scenarios.rescue": {"arrived": _WORDS},
    "scenarios.trackerentry": {"tap": lambda tap: _TAP(dict(id="", arrived=0, author="", **tap))},
    "territories.citymap": {"ground": _ground, "corrections": _exactly(list[tuple[int, int, bool]])},
    "territories.territory": {
        "outline": _exactly(list[tuple[_Coordinate, _Coordinate]]),
        "centre": _exactly(tuple[_Coordinate, _Coordinate] | tuple[()]),
    },
    "turns.deal": {"terms": TERMS.validate_python},
    "turns.dealstep": {"terms": TERMS.validate_python},
    "turns.position": {"written": position.Written.model_validate},
    "turns.rosterimport": {"reading": READING.validate_python, "choices": _exactly(dict[str, str])},
    "turns.snapshot": {
        "figures": _exactly(list[tuple[int, int, int, int, int]]),
        "owners": _exactly(list[tuple[int, int]]),
        "enhancements": _exactly(list[tuple[int, str]]),
        "forces": _exactly(list[tuple[int, int, str, int, str]]),
    },
    "warbands.item": {"changes": _CHANGES},
    "warbands.roster": {"boons": _OBJECT, "market": Market.from_json, "mayhem": Keeping.from_json},
    "warbands.warrior": {
        "base": _profile,
        "changes": _CHANGES,
        "traits": _exactly(list[roster.Trait]),
        "skill_lists": _WORDS,
        "kind": _one_of(get_args(roster.Kind)),
        "status": _one_of(get_args(roster.Status)),
    },
}
