"""Each tick: visiting the campaigns that have changed, or whose reminder has fallen due."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from campaign.models import Campaign, Work
from campaign.models.news import Round
from campaign.news import channel, inbox
from turns.herald import dates, deadlines, outcomes, personal, stuck
from turns.herald.scene import Scene

logger = logging.getLogger(__name__)
DUST_SETTLES = timedelta(minutes=2)
_REMEMBERED = ("revision", "stage", "due", "paused", "reminder", "remind_at", "at")


def make_rounds() -> None:
    for pk in _to_visit(timezone.now()).values_list("pk", flat=True):
        try:
            _visit(pk)
        except Exception:
            logger.exception("The news of campaign %s failed; the next tick will try again.", pk)


def _to_visit(now: datetime) -> QuerySet[Campaign]:
    """Not while the app is in the middle of something, which would make news of what is about to change."""
    seen = Round.objects.filter(campaign=OuterRef("pk"), revision=OuterRef("revision"))
    reminding = Round.objects.filter(campaign=OuterRef("pk"), remind_at__lte=now, remind_at__gt=F("at"))
    busy = Work.objects.filter(campaign=OuterRef("pk"), state=Work.State.PENDING, cause__at__gt=now - DUST_SETTLES)
    return Campaign.objects.filter(~Exists(seen) | Exists(reminding), ~Exists(busy), archived=False)


def _visit(pk: UUID) -> None:
    """It reads with no lock held, then writes only if neither the campaign nor another herald has moved meanwhile."""
    last, _ = Round.objects.get_or_create(campaign_id=pk)
    now = timezone.now()
    if not (campaign := _to_visit(now).filter(pk=pk).first()):
        return
    scene = Scene(campaign, last.revision)
    this = deadlines.read_clock(scene, last, now)
    notices = [*outcomes.notices(scene), *deadlines.notices(scene, last, this)]
    notices += [*personal.notices(scene), *dates.notices(scene), *stuck.notices(scene)]
    outlet = channel.channel_of(campaign)
    lines = [*outcomes.lines(scene), *deadlines.lines(scene, last, this)] if outlet and not outlet.closed else []
    with transaction.atomic():
        unmoved = Round.objects.filter(pk=last.pk, revision=last.revision, at=last.at)
        if not Campaign.objects.filter(pk=pk, revision=campaign.revision).exists():
            return
        if unmoved.update(**{name: getattr(this, name) for name in _REMEMBERED}):
            inbox.bring_up_to_date(campaign, notices)
            if outlet:
                channel.queue(outlet, lines)
