"""GAME-1: people's dated games across all their campaigns, and those that clash."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from accounts.models import User
from campaign.models import Player, Status
from campaign.visibility import campaigns_of
from scenarios.dates.meetings import Meeting, meeting_of
from scenarios.models import Battle, Side
from scenarios.models.dates import GAME_LENGTH
from scenarios.models.unplayed import Stance

TO_BE_PLAYED = Q(state=Battle.State.OPEN, campaign__status=Status.RUNNING) & ~Q(sides__sheet__isnull=False)


@dataclass(frozen=True)
class Clash:
    player: Player
    other: Meeting | None  # None where the reader may not know what it is


def dated(sides: QuerySet[Side], *conditions: Q) -> list[Meeting]:
    """The battles of these sides that have a date, the soonest first."""
    playing = sides.filter(conceded=False, player__withdrawn=False).values("battle")
    found = (
        Battle.objects.filter(*conditions, pk__in=playing, fixture__at__isnull=False)
        .select_related("fixture__proposer", "territory", "campaign")
        .prefetch_related(Prefetch("sides", Side.objects.select_related("player")))
        .order_by("fixture__at", "campaign__slug", "number")
    )
    return [meeting for battle in found if (meeting := meeting_of(battle))]


def sides_of(players: Iterable[Player]) -> QuerySet[Side]:
    """Their own sides, and those for which they stand in."""
    stood_in = Stance.objects.filter(battle=OuterRef("battle"), player=OuterRef("player"), stand_in__in=players)
    return Side.objects.filter(Q(player__in=players) | Exists(stood_in))


def played_by(user: User) -> QuerySet[Side]:
    return sides_of(Player.objects.filter(user=user)).filter(campaign__in=campaigns_of(user).filter(archived=False))


def to_come(user: User) -> list[Meeting]:
    return [each for each in dated(played_by(user), TO_BE_PLAYED) if not each.past]


def clashes(meeting: Meeting, reader: User) -> list[Clash]:
    """Of another campaign, the reader is told only that the player is busy, unless they are in that game too."""
    people = {player.user_id: player for player in meeting.at_the_table.values() if player.user_id}
    near = Q(fixture__at__gt=meeting.at - GAME_LENGTH, fixture__at__lt=meeting.ends)
    found = []
    for other in filter(meeting.overlaps, dated(sides_of(Player.objects.filter(user__in=people)), TO_BE_PLAYED, near)):
        users = [player.user_id for player in (*other.players, *other.stand_ins.values())]
        known = reader.pk in users or other.battle.campaign_id == meeting.battle.campaign_id
        for side, there in other.at_the_table.items():
            promised = side.seat in other.fixture.accepted or there.user_id == reader.pk
            if there.user_id and there.user_id in people and promised:
                found.append(Clash(people[there.user_id], other if known else None))
    return [clash for place, clash in enumerate(found) if clash not in found[:place]]
