"""The scenarios that a campaign can play, and the tables that pick one."""

from collections import Counter
from collections.abc import Container
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any, Self

from pydantic import model_validator

from rulebook.dice import Dice
from rulebook.packs import Entry, read_pack
from rulebook.refusal import Refusal
from rulebook.scenarios.entries import Scenario

_PACKS = ("core", "rescue", "village", "ambuscade", "gauntlet", "pitched")


def chances(expression: str) -> dict[int, Fraction]:
    """Of each total that the dice can show, lowest first."""
    dice = Dice.parse(expression)
    ways = Counter(dice.showing(faces).total for faces in product(range(1, dice.sides + 1), repeat=dice.count))
    return {total: Fraction(ways[total], ways.total()) for total in sorted(ways)}


class Table(Entry):
    name: str
    dice: str = ""  # with none, it is always a free choice
    results: dict[int, str | None] = {}  # None lets the roller choose
    choices: tuple[str, ...] = ()  # what a free choice may pick, besides the results

    @property
    def scenario_keys(self) -> set[str]:
        return {*filter(None, self.results.values()), *self.choices}

    def within(self, scenarios: Container[str]) -> Self:
        """A setting can take a scenario away. Its totals are then a free choice."""
        results = {total: key if key and key in scenarios else None for total, key in self.results.items()}
        choices = tuple(key for key in self.choices if key in scenarios)
        return self.model_copy(update={"results": results, "choices": choices})

    @model_validator(mode="after")
    def _covers_every_roll(self) -> Self:
        if not self.scenario_keys:
            raise ValueError(f"{self.name} names no scenario")
        if not self.dice and not self.results:
            return self
        if set(chances(self.dice)) != set(self.results):
            raise ValueError(f"{self.name} needs one result for each total of {self.dice}, and no others")
        return self


class Library(Entry):
    scenarios: dict[str, Scenario]
    tables: dict[str, Table]
    banned: tuple[str, ...] = ()  # they stay, for the battles that have them already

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

    def pickable(self, sides: int = 2) -> list[Scenario]:
        """By name. Bans give way if they would leave so many sides with nothing to play."""
        fit = [scenario for scenario in self.scenarios.values() if scenario.pickable and scenario.suits(sides)]
        allowed = [scenario for scenario in fit if scenario.key not in self.banned]
        return sorted(allowed or fit, key=lambda scenario: scenario.name)

    def banning(self, keys: tuple[str, ...]) -> Self:
        """HOUSE-2: a total that gave a banned scenario is a free choice."""
        tables = {key: table.within(self.scenarios.keys() - set(keys)) for key, table in self.tables.items()}
        return self.model_copy(update={"tables": tables, "banned": keys})

    def choices(self, table_key: str, sides: int = 2) -> list[Scenario]:
        """What a free choice on that table may pick. If none of it suits so many sides, anything that does."""
        keys, fit = self.table(table_key).scenario_keys, self.pickable(sides)
        return [scenario for scenario in fit if scenario.key in keys] or fit


def read_library() -> dict[str, Any]:
    """The packs as plain data, for a campaign to lay its own over."""
    packs = [read_pack(f"scenarios/{name}") for name in _PACKS]
    return {
        part: {key: entry for pack in packs for key, entry in pack.get(part, {}).items()}
        for part in ("scenarios", "tables")
    }


@cache
def core_library() -> Library:
    return Library.model_validate(read_library())
