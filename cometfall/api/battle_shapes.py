"""A battle and its data sheets, as they are shown and sent."""

from typing import Literal

from pydantic import Field

from cometfall.api.shapes import Key, Number, Reason, Sent, Shown
from rulebook.roster import Kind

MOST_LINES = 2500  # of casualties or counts; a form's 5,000 fields hold no more casualties


class Casualty(Sent):
    """One model out of action. A group has one of these for each model that fell."""

    victim: Key
    """A fighter's key."""
    by: Key | None = None
    """The enemy who did it, or null for a fall or other mishap."""


class Count(Sent):
    """What one side scored in one of its tallies. A count that is left out is 0."""

    seat: Number
    tally: Key
    count: Number
    warrior: Key | None = None
    """The fighter who scored it, if the tally is kept for each warrior."""
    place: Number | None = None
    """For a tally with `places`: this is the one point that was scored first, second and so on."""


class Sheet(Sent):
    winner: Number | None = None
    """A seat, or null for a draw. Leave it out if, and only if, the scenario is `scored`."""
    casualties: list[Casualty] = Field(default=[], max_length=MOST_LINES)
    counts: list[Count] = Field(default=[], max_length=MOST_LINES)
    scenario: Key | None = None
    """The key of the scenario that was played. If the battle's has changed, the sheet is refused."""


class Ruling(Sheet):
    reason: Reason


class Confirmation(Sent):
    seal: Key
    """Of the account that you agree with."""


class ScenarioChange(Sent):
    scenario: Key
    reason: Reason


class Account(Shown):
    seal: str
    """Names this account exactly, for confirming it."""
    filed_by: list[int]
    result: str
    winner: int | None
    casualties: list[Casualty]
    counts: list[Count]


class Fighter(Shown):
    key: str
    name: str
    kind: Kind
    type_name: str
    models: int
    leader: bool
    profile: dict[str, int]


class Tally(Shown):
    """A number that the sheet asks of a side."""

    key: str
    name: str
    per: Literal["side", "warrior"]
    least: int
    most: int
    places: int
    """Who scored the first so many points is recorded in order."""
    scorers: list[str]
    """The fighters who can score it, if it is kept for each warrior."""


class SideSummary(Shown):
    seat: int
    name: str
    rating: int
    defends: bool
    """It owns the ground."""
    conceded: bool


class Side(SideSummary):
    role: Literal["attacker", "defender"] | None
    """In the scenario."""
    fighters: list[Fighter]
    tallies: list[Tally]


class Note(Shown):
    title: str
    text: str


class Briefing(Shown):
    summary: str
    set_up: str
    ending: str
    reward: str
    scored: bool
    """The tallies give the result, so a sheet names no winner."""
    notes: list[Note]
    """What was rolled and chosen before the game."""


class PostBattle(Shown):
    seat: int
    roster: int
    done: bool
    holds_up_combat: bool


class BattleHeading(Shown):
    number: int
    turn: int
    name: str
    territory: int | None
    scenario: str | None
    """Its key, once it is chosen."""
    scenario_name: str | None
    state: str
    """`open`, `disputed` or `settled`."""
    ending: str | None
    """How it was settled, such as `agreed`, `ruled`, `conceded` or `simulated`."""
    winner: int | None
    """A seat. Null if it is drawn or unsettled."""
    page: str


class BattleSummary(BattleHeading):
    sides: list[SideSummary]


class Battle(BattleHeading):
    standing: str
    """Where it has got to, as a sentence."""
    awaited: list[int]
    takes_sheets: bool
    briefing: Briefing | None
    sides: list[Side]
    accounts: list[Account]
    """Each different account that has been filed. Once it is settled, the one that stands."""
    differences: list[str]
    post_battle: list[PostBattle]
