"""How far a sequence has come, and what has happened in it, arranged for its page."""

from itertools import groupby
from typing import Literal, NamedTuple

from campaign.models import LogEntry, Sequence
from campaign.visibility import Viewer
from rulebook.outcome import Outcome
from rulebook.postbattle.sequence import SALE, STAGES, first_steps, stage_of
from rulebook.settings import Settings
from scenarios.postbattle.sequence import current_stage

_LATEST_LINES = 3
_CHAPTERS = {
    "POST-1": "Rewards",
    "POST-2": "Injuries",
    "POST-3": "The leader",
    "POST-4": "Experience",
    "POST-5": "Underdog",
    "POST-6": "Advances",
    "POST-7": "Exploration",
    "POST-8": "Selling wyrdstone",
    "POST-9": "Wear and tear",
    "POST-10": "Upkeep",
    "TRADE-2": "The trading post",
    "SCN-3": "Rewards",
    "IDLE-3": "Injuries",
    "IDLE-8": "Exploration",
    "WAR-3": "Lent heroes",
    "GAU-2": "Random Fortune",
    "GAU-6": "Hooligan’s Hatred",
    "GAU-8": "The Harlequin",
    "GAU-10": "Starkschutz",
}
_ICONS = {"injuries": "wound", "experience": "battle", "advances": "advance", "rewards": "laurel"}
_ICONS |= {"exploration": "compass", "sale": "coins"}


class Stage(NamedTuple):
    name: str
    icon: str
    state: Literal["done", "current", "ahead"]


class Chapter(NamedTuple):
    title: str
    rule: str
    entries: list[LogEntry]


class Latest(NamedTuple):
    entries: list[LogEntry]
    more: int


def stages(sequence: Sequence, outcome: Outcome, settings: Settings) -> list[Stage]:
    names = STAGES | {SALE: "Upkeep"} if settings.wheel_of_time else STAGES
    current, keys = current_stage(sequence), list(dict.fromkeys(stage_of(step.key) for step in first_steps(outcome)))
    reached = keys.index(current) if current else len(keys)
    return [
        Stage(names[key], _ICONS[key], "done" if place < reached else "current" if place == reached else "ahead")
        for place, key in enumerate(keys)
    ]


def lines_of(viewer: Viewer, sequence: Sequence) -> list[LogEntry]:
    """The chronicle keeps what was undone, but this page tells only what stands."""
    return list(viewer.log().filter(topic=sequence.topic))


def chapters(lines: list[LogEntry]) -> list[Chapter]:
    by_rule = groupby(lines, key=lambda line: line.rules[0] if line.rules else "")
    return [Chapter(_CHAPTERS.get(rule, "The scenario"), rule, list(entries)) for rule, entries in by_rule]


def latest(lines: list[LogEntry]) -> Latest:
    """The last answer and the first of what came of it: few enough to leave the next question on a phone's screen."""
    answers = [place for place, line in enumerate(lines) if line.actor_name]
    if not answers:
        return Latest([], 0)
    # A choice only repeats what the player has just tapped, and the next line says what came of it.
    since = lines[answers[-1] + (not lines[answers[-1]].dice) :]
    # After many rolls at once, what came of them matters more than the dice; and a death is never left out.
    telling = [line for line in since if not line.dice] if sum(bool(line.dice) for line in since) > 1 else since
    grave = [line for line in since if line.headline]
    lesser = [line for line in telling if not line.headline][: max(0, _LATEST_LINES - len(grave))]
    shown = [line for line in since if line in grave or line in lesser]
    return Latest(shown, len(since) - len(shown))
