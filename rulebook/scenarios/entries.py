"""A scenario as data: its briefing, its set-up, what its data sheet asks, and what it pays."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rulebook.packs import Entry
from rulebook.postbattle.effects import Effects
from rulebook.postbattle.tables import Awards
from rulebook.warbands.entries import Roll

_KEY = r"^[a-z0-9-]+$"


class Payment(Entry):
    """What each point of a tally is worth."""

    shards: int = Field(default=0, ge=0)
    gold: int = Field(default=0, ge=0)
    up_to: int | None = Field(default=None, ge=1)  # points beyond this pay nothing
    carried: bool = False  # a hero out of action loses one point, to the side that felled him


class Deed(Entry):
    """The experience that each point of a tally brings the warrior who scored it."""

    experience: int = Field(ge=1)
    reason: str = ""  # such as "for finding the chest"
    once: bool = False  # for each hero or group, however many points
    heroes_only: bool = False


class Tally(Entry):
    """A number that the data sheet asks of each side, or of each warrior. One that stops at 1 is a yes or no."""

    key: str = Field(pattern=_KEY)
    name: str
    name_for: dict[int, str] = {}  # by side, where each is asked it in its own words
    per: Literal["side", "warrior"] = "side"
    least: int = Field(default=0, ge=0)
    most: int = Field(ge=1)  # for one side
    most_in_all: int | None = None
    each: int | None = Field(default=None, ge=1)  # the most for one model
    among: Literal["heroes", "standing-heroes", "standing-models"] | None = None
    not_for: tuple[str, ...] = ()  # fighters who cannot score it in this battle
    only: Literal["attacker", "defender"] | None = None
    places: int = Field(default=0, ge=0)  # who scored the first so many points is recorded in order
    rolled: str = ""  # the set-up roll that gives each side's count, or else the most in all
    given: dict[int, int] = {}  # by side: counts that the set-up has settled, and that nobody is asked
    decides: bool = False  # the highest wins, and a tie is a draw
    wins_at: int | None = Field(default=None, ge=1)
    loses: bool = False  # a side with any cannot win
    counts_for_rout: bool = False  # each point is a model lost to the game, though not injured
    pays: Payment = Payment()
    deed: Deed | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.least > self.most:
            raise ValueError(f"the tally {self.key} starts above its own limit")
        if self.deed and self.per != "warrior":
            raise ValueError(f"the tally {self.key} gives experience, so it must be kept for each warrior")
        return self

    @property
    def only_places(self) -> bool:
        """Its places say all that there is to say."""
        return bool(self.places) and (self.most == 1 or (self.most_in_all or self.places + 1) <= self.places)

    def reading(self, count: int) -> str:
        return ("yes" if count else "no") if self.most == 1 else str(count)


class SetUpRoll(Entry):
    """Its `text`, or the row of its scale, may hold `$total` and `$side`. In a roll-off `$side` is the winner."""

    key: str = Field(pattern=_KEY)
    name: str
    dice: Roll = "D6"
    by: Literal["once", "each-side", "roll-off", "each-defender"] = "once"  # the last is each hero and group
    needs: int = 4  # for one of the defender's to start on the table
    text: str = "$total."
    rows: dict[int, str] = {}


class Reward(Entry):
    name: str
    to: Literal["winner", "winning-attacker", "winning-defender", "loser", "everybody"] = "winner"
    effects: Effects = ()
    for_organiser: str = ""  # what a home-made scenario gives that the app cannot, for the organiser to settle


class Section(Entry):
    """A special rule of the briefing."""

    title: str
    text: str
    rule: str = ""


class Gate(Entry):
    """It opens once these tallies, of all sides together, reach the count."""

    tallies: tuple[str, ...]
    count: int
    text: str


class Scenario(Entry):
    key: str
    name: str
    family: Literal["core", "wheel-of-time", "mayhem", "generator", "home-made"] = "core"
    rule: str = "SCN-5"  # the id that its set-up and rewards cite
    summary: str
    set_up: str
    sections: tuple[Section, ...] = ()
    ending: str
    reward: str = ""

    pickable: bool = True  # false for one that only something else can bring about
    most_sides: int | None = None
    deployment: str = "opposite-edges"  # its diagram
    roles: Literal["none", "chosen", "agreed", "fewest-defend"] = "none"  # who defends, when the map does not say
    rolls: tuple[SetUpRoll, ...] = ()
    first_turn: Literal["roll-off", "attacker", "initiative", "fewest", "special"] = "roll-off"
    needs_set_up: bool = False  # no sheet can be filed until the set-up is done

    turns: int | None = None
    objective: bool = False  # it can be won without a rout
    scored: bool = False  # the tallies always give the result, so nobody is asked who won
    sealed: bool = False  # its result rests on secrets, so sheets name no winner, and its logic does once one stands
    rout_tests: Literal["all", "attackers", "none"] = "all"
    defender_tests_after: Gate | None = None
    tallies: tuple[Tally, ...] = ()

    awards: Awards | None = None  # in place of the usual experience
    underdog: bool = True
    rewards: tuple[Reward, ...] = ()
    afterwards: Literal["full", "short"] = "full"  # short is injuries, experience and the scenario's rewards
    victory_value: dict[Literal["winner", "attacker", "defender"], int] = {}
    logic: str = ""  # a key of `rulebook.scenarios.logics`, where data is not enough

    @model_validator(mode="after")
    def _keys_are_sound(self) -> Self:
        if len({tally.key for tally in self.tallies}) < len(self.tallies):
            raise ValueError(f"{self.name} has two tallies with one key")
        if unknown := {tally.rolled for tally in self.tallies} - {roll.key for roll in self.rolls} - {""}:
            raise ValueError(f"{self.name} has no set-up roll called {', '.join(sorted(unknown))}")
        return self

    def tally(self, key: str) -> Tally:
        return next(tally for tally in self.tallies if tally.key == key)

    def suits(self, sides: int) -> bool:
        return self.most_sides is None or sides <= self.most_sides
