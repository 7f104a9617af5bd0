"""Who is where as a Rescue begins (RES-2), read from its set-up."""

from dataclasses import dataclass, replace
from math import ceil

from pydantic import TypeAdapter

from rulebook.scenarios.forces import Fighter
from rulebook.scenarios.muster import Muster

CAPTIVE, SENTRIES = "captive", "sentries"  # among the set-up's facts
_FIGHTER = TypeAdapter(Fighter)


@dataclass(frozen=True)
class Sentry:
    """One model."""

    name: str
    initiative: int
    weapon_skill: int  # RES-4: until the alarm


def captive_in(muster: Muster) -> Fighter | None:
    stored = muster.set_up.facts.get(CAPTIVE)
    return _FIGHTER.validate_python(stored) if stored else None


def model_name(fighter: Fighter, model: int) -> str:
    return f"{fighter.name} no. {model}" if fighter.models > 1 else fighter.name


def headcount(fighter: Fighter) -> str:
    return f"{fighter.name} × {fighter.models}" if fighter.kind == "henchman" else fighter.name


def on_watch(muster: Muster) -> list[Fighter]:
    return [replace(guard, models=posted) for guard, posted in _guards(muster) if posted]


def sentries(muster: Muster) -> list[Sentry]:
    return [
        Sentry(model_name(guard, model), guard.profile["I"], ceil(guard.profile["WS"] / 2))
        for guard in on_watch(muster)
        for model in range(1, guard.models + 1)
    ]


def reserves(muster: Muster) -> list[Fighter]:
    """RES-7: the guards who are not sentries. What is left of a group arrives as one."""
    return [replace(guard, models=guard.models - posted) for guard, posted in _guards(muster) if guard.models > posted]


def _guards(muster: Muster) -> list[tuple[Fighter, int]]:
    posted = muster.set_up.facts.get(SENTRIES, {})
    return [(guard, posted.get(guard.key, 0)) for guard in (muster.defender.fighters if muster.defender else ())]
