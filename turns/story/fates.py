"""What a turn did to the warriors, from their own histories."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaign.models import Campaign
from rulebook.wording import counted, listed
from scenarios.engagements import Engagement
from turns.story.battles import fighters
from warbands.models import LifeEvent

# One that an organiser has reversed is no death, and nor is a dismissal. The memorial counts in the same way.
_DEATH = Q(kind="died", warrior__status="dead") | Q(kind="thinned", occasion__startswith="after ")
# The lines of `rulebook.warbands.lives` that are of note, each with its place in the story and its wording there.
_OF_NOTE = [
    (re.compile(pattern, re.DOTALL), section, wording)
    for pattern, section, wording in [
        (r"Rose (from the ranks of .+)\.", "risen", r"rose \1"),
        (r"Became the leader\.", "risen", "took command"),
        (r"Learned (.+)\.", "advanced", r"learned \1"),
        (r"(\+\d+ .+) \(advance\)\.", "advanced", r"gained \1"),
        (r"Injured: (.+)\.", "hurt", r"was injured (\1)"),
        (r"Was taken captive\.", "hurt", "was taken captive"),
        (r"Never came back from captivity\.", "hurt", "never came back from captivity"),
    ]
]


class Who(NamedTuple):
    seat: int
    roster: int
    warband: str
    number: int
    name: str
    kind: str


class Fate(NamedTuple):
    who: Who
    text: str  # follows his name


@dataclass(frozen=True)
class Fates:
    fallen: list[Fate]
    dead: int  # models
    risen: list[Fate]
    hurt: list[Fate]
    advanced: list[Fate]  # heroes and hired swords: a group's advances are not of note


def deaths(campaign: Campaign) -> QuerySet[LifeEvent]:
    return _events(campaign).filter(_DEATH)


def fates(campaign: Campaign, turn: int, battles: Sequence[Engagement]) -> Fates:
    events = _events(campaign).filter(_DEATH | Q(kind__in=("joined", "gain", "harm")), turn=turn)
    whose = ("roster__player__seat", "roster__number", "roster__name", "number", "name", "kind")
    found = events.values_list("kind", "text", "occasion", "lost", *(f"warrior__{column}" for column in whose))
    fallen, dead = [], 0
    deeds: dict[str, dict[Who, list[str]]] = defaultdict(lambda: defaultdict(list))
    for kind, text, occasion, lost, *columns in found:
        who = Who(*columns)
        if kind in ("died", "thinned"):
            fallen.append(Fate(who, _death(who, kind, lost, text, occasion, battles)))
            dead += lost
            continue
        for pattern, section, wording in _OF_NOTE:
            if (match := pattern.fullmatch(text)) and (section, who.kind) != ("advanced", "henchman"):
                deeds[section][who].append(match.expand(wording))
    risen, hurt, advanced = (_told(deeds[section].items()) for section in ("risen", "hurt", "advanced"))
    return Fates(fallen, dead, risen, hurt, advanced)


def _events(campaign: Campaign) -> QuerySet[LifeEvent]:
    """A roster that has been reopened is its player's secret again."""
    return LifeEvent.objects.filter(campaign=campaign, warrior__roster__founded=True)


def _told(deeds: Iterable[tuple[Who, list[str]]]) -> list[Fate]:
    return [Fate(who, f"{listed(done)}.") for who, done in sorted(deeds)]


def _death(who: Who, kind: str, lost: int, text: str, occasion: str, battles: Sequence[Engagement]) -> str:
    if kind == "thinned":
        return f"buried {counted(lost, 'comrade')} {occasion}."
    if lost > 1:
        return f"{f'died to the last of {lost} {occasion}'.strip()}."
    for battle in battles:
        if occasion == f"after {battle.battle}" and (feller := _feller(who, battle)):
            return f"was struck down by {feller} in {battle.battle}."
    return f"{f'died{text[4:-1]} {occasion}'.strip()}."  # "Died in captivity." keeps its place


def _feller(who: Who, battle: Engagement) -> str:
    if not (report := battle.report):
        return ""
    forces = (force for party in battle.playing if party.player.seat == who.seat for force in party.lineup.forces)
    keys = (
        each.key
        for force in forces
        if force.roster == who.roster
        for each in force.fighters
        if each.number == who.number
    )
    hands, known = [hand for key in keys for hand in report.hands(key)], fighters(battle)
    if len(hands) != 1 or hands[0] not in known:
        return ""
    fighter, party = known[hands[0]]
    return f"{fighter.name} of {party.lineup.name}"
