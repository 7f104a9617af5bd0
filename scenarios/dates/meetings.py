"""A battle's date, read together with who has yet to accept it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from uuid import UUID

from django.urls import reverse
from django.utils import timezone

from campaign.models import Player
from scenarios.models import Battle
from scenarios.models.dates import GAME_LENGTH, Fixture
from scenarios.models.unplayed import Stance


@dataclass(frozen=True)
class Meeting:
    fixture: Fixture
    at: datetime
    players: list[Player]  # those who have not conceded

    @property
    def battle(self) -> Battle:
        return self.fixture.battle

    @cached_property
    def stand_ins(self) -> dict[UUID, Player]:
        """IDLE-6: by the player whose side they play."""
        named = Stance.objects.filter(battle=self.battle, stand_in__withdrawn=False).select_related("stand_in")
        return {each.player_id: each.stand_in for each in named if each.stand_in}

    @property
    def at_the_table(self) -> dict[Player, Player]:
        """By side: the person who is to come for it."""
        sides = [each for each in self.players if self._needs_a_person(each)]
        return {each: self.stand_ins.get(each.pk, each) for each in sides}

    def side_of(self, person: Player) -> Player | None:
        """Their own, or the one for which they stand in."""
        if person in self.players:
            return person
        return next((each for each in self.players if self.stand_ins.get(each.pk) == person), None)

    @property
    def unanswered(self) -> list[Player]:
        return [each for each in self.players if each.seat not in self.fixture.accepted and self._needs_a_person(each)]

    def _needs_a_person(self, side: Player) -> bool:
        """The computer is free on any day."""
        return not side.computer or side.pk in self.stand_ins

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
