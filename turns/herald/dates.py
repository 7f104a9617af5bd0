"""GAME-1: the answers that a date has had."""

from collections.abc import Iterator

from campaign import moments
from campaign.models.news import Notice
from scenarios.dates.diary import TO_BE_PLAYED, dated
from scenarios.dates.meetings import page_of
from scenarios.models import Battle, Side
from scenarios.models.dates import Fixture
from scenarios.models.unplayed import Stance
from turns.herald.scene import Scene


def notices(scene: Scene) -> Iterator[Notice]:
    yield from _accepted(scene)
    yield from _called_off(scene)


def _accepted(scene: Scene) -> Iterator[Notice]:
    """For whoever offered it, and their stand-in."""
    for meeting in dated(Side.objects.filter(campaign=scene.campaign), TO_BE_PLAYED):
        fixture, url = meeting.fixture, page_of(meeting.battle)
        rivals = [each for each in meeting.players if each.seat in fixture.accepted and each != fixture.proposer]
        for player, user in scene.present.items():
            if meeting.side_of(player) != fixture.proposer:
                continue
            when = moments.spelled(meeting.at, moments.zone_of(scene.campaign, user))
            for rival in rivals:
                text = f"{rival} accepted your date for {meeting.battle}: {when}."
                key = f"date/{fixture.number}/{rival.seat}"
                yield Notice(user=user, key=key, text=text, url=url, icon="calendar", lasts=Notice.Lasts.WHILE_TRUE)


def _called_off(scene: Scene) -> Iterator[Notice]:
    """For all who were to play, but the one who did it."""
    undated = Battle.objects.filter(TO_BE_PLAYED, campaign=scene.campaign, fixture__at=None)
    for change in scene.changes(Fixture).filter(after__has_key="at").select_related("operation"):
        if (change.after or {}).get("at") or not (battle := undated.filter(fixture=change.row).first()):
            continue
        told = {*battle.sides.filter(conceded=False).values_list("player", flat=True)}
        told |= {*Stance.objects.filter(battle=battle, player__in=told).values_list("stand_in", flat=True)}
        key, text = f"called-off/{change.operation.number}", f"The date for {battle} has been called off."
        for player, user in scene.present.items():
            if player.pk in told and user.pk != change.operation.actor_id:
                yield Notice(user=user, key=key, text=text, url=page_of(battle), icon="calendar")
