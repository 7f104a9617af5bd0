"""What the pages say of a battle's date."""

from dataclasses import dataclass
from functools import cached_property

from campaign.models import Player
from campaign.visibility import Viewer
from scenarios import reordering
from scenarios.dates import diary
from scenarios.dates.meetings import Meeting, meeting_of, page_of
from scenarios.engagements import Engagement
from scenarios.unplayed.stand_ins import stood_in_for


def speaks_for(viewer: Viewer, engagement: Engagement) -> Player | None:
    """The side for which the reader arranges this battle: their own, or one for which they stand in."""
    own = next((party for party in engagement.playing if party.player == viewer.player), None)
    party = own or (stood_in_for(viewer, engagement) if engagement.unplayed else None)
    return party.player if party else None


@dataclass
class Arrangement:
    """One battle, for one reader."""

    viewer: Viewer
    engagement: Engagement

    @cached_property
    def player(self) -> Player | None:
        return speaks_for(self.viewer, self.engagement)

    @property
    def is_open(self) -> bool:
        return self.engagement.in_play and self.engagement.unplayed

    @cached_property
    def meeting(self) -> Meeting | None:
        return meeting_of(self.engagement.battle) if self.is_open else None

    @property
    def to_answer(self) -> bool:
        return bool(self.meeting and self.player and self.meeting.awaits(self.player))

    @property
    def rivals(self) -> list[Player]:
        return [party.player for party in self.engagement.playing if party.player != self.player]

    @cached_property
    def clashes(self) -> list[diary.Clash]:
        """Where somebody is on a given evening is only for those who are arranging to meet them."""
        if self.meeting is None or self.meeting.past or self.player is None:
            return []
        return diary.clashes(self.meeting, self.viewer.user)

    @cached_property
    def why_not_first(self) -> str:
        return reordering.why_not_first(self.engagement)

    @property
    def url(self) -> str:
        return page_of(self.engagement.battle)
