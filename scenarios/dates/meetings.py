"""A battle's date, read together with who has yet to accept it."""

from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse
from django.utils import timezone

from campaign.models import Player
from scenarios.models import Battle
from scenarios.models.dates import GAME_LENGTH, Fixture


@dataclass(frozen=True)
class Meeting:
    fixture: Fixture
    at: datetime
    players: list[Player]  # those who have not conceded

    @property
    def battle(self) -> Battle:
        return self.fixture.battle

    @property
    def unanswered(self) -> list[Player]:
        """The computer is free on any day."""
        return [each for each in self.players if each.seat not in self.fixture.accepted and not each.computer]

    @property
    def agreed(self) -> bool:
        return not self.unanswered

    @property
    def ends(self) -> datetime:
        return self.at + GAME_LENGTH

    @property
    def past(self) -> bool:
        return self.ends <= timezone.now()

    def awaits(self, player: Player) -> bool:
        return player in self.unanswered and not self.past

    def overlaps(self, other: "Meeting") -> bool:
        return self.battle != other.battle and self.at < other.ends and other.at < self.ends


def meeting_of(battle: Battle) -> Meeting | None:
    """It costs no query for the battle of an engagement."""
    fixture: Fixture | None = getattr(battle, "fixture", None)
    if fixture is None or fixture.at is None:
        return None
    return Meeting(fixture, fixture.at, [side.player for side in battle.sides.all() if not side.conceded])


def page_of(battle: Battle) -> str:
    return reverse("dates:date", args=[battle.campaign.slug, battle.number])
