"""What the closing page tells of a finished campaign, beside its honours."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString

from campaign.models import Player
from campaign.moments import zone_of
from territories.plates import Plates
from turns.annals.roll import Roll
from turns.story.snapshots import Figures, Moment


class Placing(NamedTuple):
    player: Player
    figures: Figures
    warbands: list[str]
    victories: int


@dataclass
class Closing:
    roll: Roll
    start: Moment | None  # None if no turn was ever begun
    end: Moment
    maps: Plates | None

    @cached_property
    def table(self) -> list[Placing]:
        roll, bands = self.roll, self.roll.bands.values()
        winners = [side.seat for clash in roll.clashes if clash.fought for side in clash.sides if side.won]
        return [
            Placing(
                roll.seats[seat],
                figures,
                [band.name for band in bands if band.seat == seat and not band.disbanded],
                winners.count(seat),
            )
            for seat, figures in self.end.figures.items()
        ]

    @property
    def winners(self) -> list[Placing]:
        return [placing for placing in self.table if placing.player.won]

    @property
    def battles(self) -> int:
        return sum(clash.fought for clash in self.roll.clashes)

    @property
    def casualties(self) -> int:
        return sum(clash.casualties or 0 for clash in self.roll.clashes)

    @cached_property
    def fallen(self) -> list[tuple[str, list[str]]]:
        """The dead heroes and hired swords of each warband."""
        graves = defaultdict(list)
        for career in self.roll.careers:
            if career.status == "dead" and not career.is_group:
                graves[career.band].append(career.name)
        return [(band.name, names) for band, names in graves.items()]

    @property
    def deaths(self) -> int:
        return sum(len(names) for _, names in self.fallen)

    @cached_property
    def dates(self) -> list[date]:
        """When the campaign was opened and when its verdict was given, by the club's clock. One, if on the same day."""
        viewer = self.roll.viewer
        verdict = viewer.log().filter(text=viewer.campaign.verdict).order_by("-pk")
        instants = [viewer.campaign.created_at, *verdict.values_list("operation__at", flat=True)[:1]]
        return sorted({instant.astimezone(zone_of(viewer.campaign)).date() for instant in instants})

    @property
    def plates(self) -> list[tuple[str, SafeString]]:
        if not self.maps:
            return []
        shown = [("How it began", "first", self.start)] if self.start else []
        return [
            (title, self.maps.draw(self._owners(moment), label=f"The map: {title.lower()}.", name=name))
            for title, name, moment in [*shown, ("How it ended", "last", self.end)]
        ]

    def _owners(self, moment: Moment) -> dict[int, Player]:
        return {number: self.roll.seats[seat] for number, seat in moment.owners.items()}
