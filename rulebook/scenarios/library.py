"""The scenarios that a campaign can play, and the tables that pick one."""

from functools import cache
from itertools import product
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from rulebook.dice import Dice
from rulebook.packs import Entry, read_pack
from rulebook.refusal import Refusal


class Payment(Entry):
    """What each point of a tally is worth."""

    shards: int = Field(default=0, ge=0)
    gold: int = Field(default=0, ge=0)
    up_to: int | None = Field(default=None, ge=1)  # points beyond this pay nothing
    carried: bool = False  # a hero out of action loses one point, to the side that felled him


class Tally(Entry):
    """A number that the data sheet asks of each side. One that stops at 1 is a yes or no."""

    key: str = Field(pattern=r"^[a-z0-9-]+$")
    name: str
    least: int = Field(default=0, ge=0)
    most: int = Field(ge=1)
    most_in_all: int | None = None
    among: Literal["heroes", "standing-heroes", "standing-models"] | None = None
    attackers_only: bool = False
    decides: bool = False  # the highest wins, and a tie is a draw
    pays: Payment = Payment()
    for_ruling: str = ""

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.least > self.most:
            raise ValueError(f"the tally {self.key} starts above its own limit")
        return self

    def reading(self, count: int) -> str:
        return ("yes" if count else "no") if self.most == 1 else str(count)


class Scenario(Entry):
    key: str
    name: str
    summary: str
    set_up: str
    ending: str
    reward: str = ""
    roles: Literal["none", "chosen", "fewest-defend"] = "none"  # who defends, when the map does not say
    objective: bool = False  # it can be won without a rout
    rout_tests: bool = True
    winner_ruling: str = ""
    winner_gold: str = ""  # SCN-3: the dice for the gold in `winner_ruling`, which is all that a garrison keeps of it
    tallies: tuple[Tally, ...] = ()


class Table(Entry):
    name: str
    dice: str = ""  # with none, it is always a free choice
    results: dict[int, str | None] = {}  # None lets the roller choose
    choices: tuple[str, ...] = ()  # what a free choice may pick, besides the results

    @property
    def scenario_keys(self) -> set[str]:
        return {*filter(None, self.results.values()), *self.choices}

    @model_validator(mode="after")
    def _covers_every_roll(self) -> Self:
        if not self.scenario_keys:
            raise ValueError(f"{self.name} names no scenario")
        if not self.dice and not self.results:
            return self
        dice = Dice.parse(self.dice)
        totals = {dice.showing(faces).total for faces in product(range(1, dice.sides + 1), repeat=dice.count)}
        if totals != set(self.results):
            raise ValueError(f"{self.name} needs one result for each total of {dice}, and no others")
        return self


class Library(Entry):
    scenarios: dict[str, Scenario]
    tables: dict[str, Table]

    @model_validator(mode="before")
    @classmethod
    def _scenarios_know_their_keys(cls, pack: dict[str, Any]) -> dict[str, Any]:
        return {**pack, "scenarios": {key: {**dict(entry), "key": key} for key, entry in pack["scenarios"].items()}}

    @model_validator(mode="after")
    def _tables_name_scenarios(self) -> Self:
        for table in self.tables.values():
            if unknown := table.scenario_keys - set(self.scenarios):
                raise ValueError(f"{table.name} names scenarios that do not exist: {', '.join(sorted(unknown))}")
        return self

    def scenario(self, key: str) -> Scenario:
        if key not in self.scenarios:
            raise Refusal("Choose one of this campaign's scenarios.", "SCN-1", field="scenario")
        return self.scenarios[key]

    def table(self, key: str) -> Table:
        if key not in self.tables:
            raise Refusal(f"This campaign has no scenario table called “{key}”.", "SCN-1")
        return self.tables[key]

    def choices(self, table_key: str) -> list[Scenario]:
        """What a free choice on that table may pick."""
        keys = self.table(table_key).scenario_keys
        return sorted((self.scenarios[key] for key in keys), key=lambda scenario: scenario.name)


@cache
def core_library() -> Library:
    return Library.model_validate(read_pack("scenarios"))
