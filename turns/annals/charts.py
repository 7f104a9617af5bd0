"""Territories, income and rating over time: the figures of each chart, and its table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from django.utils.safestring import SafeString

from campaign.models import Campaign, Player
from turns.annals.steps import Step, steps
from turns.story.snapshots import Figures, Reckoning


class Measure(NamedTuple):
    key: str  # a field of `Figures`
    title: str
    meaning: str
    from_nothing: bool = True  # or its axis starts near the lowest figure


TERRITORIES = Measure("territories", "Territories", "Territories held after each turn.")
INCOME = Measure("income", "Income", "What each player’s land yields in a turn.")
RATING = Measure("rating", "Rating", "All of a player’s warbands together, after each turn.", from_nothing=False)


@dataclass(frozen=True)
class Line:
    player: Player
    values: list[int | None]  # one for each step; None before the player joined, and after they left

    @cached_property
    def points(self) -> list[tuple[int, int]]:
        return [(index, value) for index, value in enumerate(self.values) if value is not None]

    @property
    def dashes(self) -> str:
        """Colours come round again after twelve seats, so the patterns must not."""
        return f"dashes-{(self.player.seat - 1) % 5}"

    @property
    def cells(self) -> SafeString:
        """Whole numbers need no escaping, and a template's loop over them all is slow."""
        return SafeString("".join(["<td>–</td>" if value is None else f"<td>{value:d}</td>" for value in self.values]))


@dataclass(frozen=True)
class Chart:
    measure: Measure
    steps: list[Step]
    lines: list[Line]  # the highest now first, and last those who have left

    @property
    def headings(self) -> SafeString:
        """Of the table's columns, in the app's own words."""
        return SafeString("".join(f'<th scope="col">{step.short}</th>' for step in self.steps))


def measures_of(campaign: Campaign) -> list[Measure]:
    return [TERRITORIES, INCOME, RATING] if campaign.ruleset.settings.has_map else [RATING]


def chart(measure: Measure, campaign: Campaign, moments: Sequence[Reckoning], seats: Mapping[int, Player]) -> Chart:
    column, tables = Figures._fields.index(measure.key), [moment.figures for moment in moments]
    by_place = dict.fromkeys(chain.from_iterable(reversed(tables)))  # which settles ties
    lines = [Line(seats[seat], [each[seat][column] if seat in each else None for each in tables]) for seat in by_place]
    drawn = sorted(lines, key=lambda line: line.points[-1], reverse=True)
    return Chart(measure, steps(campaign, [moment.turn for moment in moments if moment.turn]), drawn)
