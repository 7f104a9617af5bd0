"""What an import would come to if it joined now. It is worked out afresh, since the rules may have changed."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from campaign.models import Campaign, Status
from rulebook import roster as values
from rulebook.warbands.names import LONGEST_NAME
from turns.models.arrivals import RosterImport
from warbands import founding, rosters
from warbands.importing.matching import Matched, match
from warbands.importing.reading import Reading
from warbands.models import Roster

READING = TypeAdapter(Reading)


def as_stored(reading: Reading) -> dict[str, Any]:
    stored: dict[str, Any] = READING.dump_python(reading, mode="json")
    return stored


@dataclass(frozen=True)
class Prospect:
    campaign: Campaign
    row: RosterImport

    @cached_property
    def reading(self) -> Reading:
        return READING.validate_python(self.row.reading)

    @cached_property
    def matched(self) -> Matched:
        return match(self.reading, self.campaign.ruleset, self.campaign.house_rules, self.row.choices)

    @cached_property
    def target(self) -> Roster | None:
        """The warband or the draft whose place it takes."""
        chosen = Roster.objects.filter(pk=self.row.roster_id, kind=Roster.Kind.WARBAND) if self.row.roster_id else None
        return (chosen and chosen.select_related("player").first()) or founding.first_warband(self.row.player)

    @property
    def replaced(self) -> Roster | None:
        return self.target if self.target and self.target.founded else None

    @cached_property
    def before(self) -> values.Roster | None:
        return rosters.read(self.replaced) if self.replaced else None

    @property
    def started(self) -> bool:
        return self.campaign.status != Status.MUSTERING

    @property
    def name(self) -> str:
        written = self.matched.roster.name[:LONGEST_NAME].strip() if self.reading.name.strip() else ""
        usual = self.replaced.name if self.replaced else founding.named_after(self.row.player, "warband")
        return self.row.name or written or usual

    @property
    def roster(self) -> values.Roster:
        return replace(self.matched.roster, name=self.name)

    @property
    def gold(self) -> int:
        return self.matched.gold if self.row.gold is None else self.row.gold

    @property
    def shards(self) -> int:
        if self.campaign.ruleset.settings.wheel_of_time:  # WOT-3
            return 0
        return self.matched.shards if self.row.shards is None else self.row.shards

    @property
    def seal(self) -> str:
        """Changes whenever the preview would, so that nobody confirms what they have not seen."""
        shown = (self.roster, self.gold, self.shards, self.before)
        return hashlib.sha256(repr(shown).encode()).hexdigest()[:20]
