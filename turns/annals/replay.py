"""One frame of the replay: the map at one step, and what changed hands on the way there."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString

from campaign.models import Player
from territories.plates import Plates
from turns.annals.steps import Step
from turns.story.snapshots import Moment


class Holding(NamedTuple):
    player: Player
    territories: int
    change: int
    gained: list[str]
    lost: list[str]


@dataclass
class Frame:
    step: Step
    moment: Moment
    before: Moment | None  # at the step before, if there was one
    seats: Mapping[int, Player]
    maps: Plates

    @cached_property
    def changed(self) -> list[int]:
        was, now = (self.before or self.moment).owners, self.moment.owners
        return [number for number in self.maps.names if was.get(number) != now.get(number)]

    @property
    def plate(self) -> SafeString:
        return self.maps.draw(
            {number: self.seats[seat] for number, seat in self.moment.owners.items()},
            [(post.territory, self.seats[post.seat]) for post in self.moment.forces if post.kind == "warband"],
            label=f"The map. {self.step.words}.",
            marked=set(self.changed),
        )

    @property
    def holdings(self) -> list[Holding]:
        """The leader first, and last anybody who left during the turn."""
        was, now, names = self.before or self.moment, self.moment, self.maps.names
        gained, lost = defaultdict(list), defaultdict(list)
        for number in self.changed:
            gained[now.owners.get(number)].append(names[number])
            lost[was.owners.get(number)].append(names[number])
        held = {seat: figures.territories for seat, figures in now.figures.items()}
        held |= {seat: 0 for seat in was.figures if seat not in held}
        return [
            Holding(self.seats[seat], count, len(gained[seat]) - len(lost[seat]), gained[seat], lost[seat])
            for seat, count in held.items()
        ]
