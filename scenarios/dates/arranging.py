"""GAME-1: offering, accepting and calling off a battle's date."""

from datetime import datetime, timedelta

from django.utils import timezone

from campaign import moments
from campaign.models import Player
from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios.dates.meetings import Meeting, meeting_of
from scenarios.dates.pledges import pledge
from scenarios.engagements import Engagement, still_open
from scenarios.models import Battle
from scenarios.models.dates import Fixture

_FARTHEST = timedelta(days=366)


def propose(op: Operation, battle: Battle, player: Player, at: datetime, place: str = "") -> None:
    """It takes the place of any earlier date, even one that was agreed. To offer the same is to accept it."""
    battle, now = _to_be_played(op, battle, player).battle, timezone.now()
    if at <= now:
        raise Refusal("That time has passed. Choose one that is still to come.", "GAME-1", field="day")
    if at > now + _FARTHEST:
        raise Refusal("That is more than a year away. Check the year.", "GAME-1", field="day")
    earlier = meeting_of(battle)
    if earlier and (earlier.at, earlier.fixture.place) == (at, place):
        accept(op, battle, player, earlier.fixture.number)
        return
    offer = {"at": at, "place": place, "proposer": player, "number": op.record.number, "accepted": [player.seat]}
    offered = pledge(player.seat, at, "offered")
    if hasattr(battle, "fixture"):
        op.change(battle.fixture, **offer, willing=[*battle.fixture.willing, offered])
    else:
        op.create(Fixture(battle=battle, **offer, willing=[offered]))
    _tell(op, battle, f"{player} offered to play {battle} {_when(op, at, place)}{' instead' if earlier else ''}.")


def accept(op: Operation, battle: Battle, player: Player, number: int) -> None:
    """`number` names the offer that was read."""
    meeting = _as_read(op, battle, player, number)
    fixture = meeting.fixture
    if player.seat in fixture.accepted:
        raise Refusal(f"{player} has agreed to that date already.", "GAME-1")
    if meeting.past:
        raise Refusal("That date has passed. Offer another.", "GAME-1")
    accepted, pledges = sorted([*fixture.accepted, player.seat]), [pledge(player.seat, meeting.at, "accepted")]
    if meeting.unanswered == [player]:
        pledges = [pledge(seat, meeting.at, "agreed") for seat in accepted]
    op.change(fixture, accepted=accepted, willing=[*fixture.willing, *pledges])
    _tell(op, battle, f"{player} agreed to play {battle} {_when(op, meeting.at, fixture.place)}.")


def call_off(op: Operation, battle: Battle, player: Player, number: int) -> None:
    """Whoever goes back on a date no longer counts as having offered one. The others still do."""
    meeting = _as_read(op, battle, player, number)
    fixture = meeting.fixture
    backs_out = player.seat in fixture.accepted
    willing = [each for each in fixture.willing if each["seat"] != player.seat or not backs_out]
    op.change(fixture, at=None, accepted=[], willing=willing)
    _tell(op, battle, f"{player} cannot play {battle} {_when(op, meeting.at)}.")


def _to_be_played(op: Operation, battle: Battle, player: Player) -> Engagement:
    engagement = still_open(op, battle)
    engagement.playing_party(player)
    if not engagement.unplayed:
        raise Refusal(f"A data sheet shows that {battle} has been played, so it needs no date.", "GAME-1")
    return engagement


def _as_read(op: Operation, battle: Battle, player: Player, number: int) -> Meeting:
    meeting = meeting_of(_to_be_played(op, battle, player).battle)
    if meeting is None:
        raise Refusal("That date has been called off. Offer another.", "GAME-1")
    if meeting.fixture.number != number:
        raise Refusal("The date has changed since you read it. Look at the new one before you answer.", "GAME-1")
    return meeting


def _when(op: Operation, at: datetime, place: str = "") -> str:
    when = f"on {moments.spelled(at, moments.zone_of(op.campaign))}"
    return f"{when} ({place})" if place else when


def _tell(op: Operation, battle: Battle, text: str) -> None:
    op.log(text, "GAME-1", icon="calendar", topic=battle.topic)
