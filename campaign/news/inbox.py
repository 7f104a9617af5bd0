"""Putting notices in people's inboxes, once each, and taking back those that no longer hold."""

from collections.abc import Iterable

from django.conf import settings
from django.db.models import Q, QuerySet

from accounts.models import User
from campaign.models import Campaign
from campaign.models.news import Notice, Outgoing, Outlet


def notices_of(campaign: Campaign, user: User) -> QuerySet[Notice]:
    return Notice.objects.filter(campaign=campaign, user=user)


def unread(campaign: Campaign, user: User) -> QuerySet[Notice]:
    return notices_of(campaign, user).filter(read=False, lapsed=False)


def give(campaign: Campaign, notices: Iterable[Notice]) -> None:
    """Unsaved notices, less those that have been given before. Each is also queued for its person's email."""
    for notice in notices:
        known = Notice.objects.filter(campaign=campaign, user=notice.user, key=notice.key)
        if not known.exists():
            notice.campaign = campaign
            notice.save()
            _queue_email(notice)


def bring_up_to_date(campaign: Campaign, notices: list[Notice]) -> None:
    """`notices` is all that holds now, and what has newly happened. Call it in a transaction, one caller at a time."""
    fresh = {(notice.user_id, notice.key): notice for notice in notices}
    standing = Notice.objects.filter(campaign=campaign).exclude(lasts=Notice.Lasts.ALWAYS)
    for notice in standing.filter(Q(lapsed=False) | Q(key__in={key for _, key in fresh})):
        stored = Notice.objects.filter(pk=notice.pk)
        if still := fresh.pop((notice.user_id, notice.key), None):
            if notice.lapsed or notice.due != still.due:
                stored.update(lapsed=False, due=still.due)
        elif not notice.lapsed:
            frees_its_key = notice.lasts == Notice.Lasts.EACH_TIME
            stored.update(lapsed=True, key=f"lapsed/{notice.pk}" if frees_its_key else notice.key)
    give(campaign, fresh.values())


def wants_email(campaign: Campaign, user: User) -> bool:
    return not Outlet.objects.filter(campaign=campaign, user=user, closed=True).exists()


def choose_email(campaign: Campaign, user: User, wanted: bool) -> None:
    outlet, _ = Outlet.objects.get_or_create(campaign=campaign, user=user)
    Outlet.objects.filter(pk=outlet.pk).update(closed=not wanted, trouble="", failures=0)
    if not wanted:
        outlet.outgoing.exclude(state=Outgoing.State.SENT).update(state=Outgoing.State.DROPPED)


def _queue_email(notice: Notice) -> None:
    if settings.COMETFALL_SENDS_EMAIL and notice.user.email:
        outlet, _ = Outlet.objects.get_or_create(campaign=notice.campaign, user=notice.user)
        if not outlet.closed:
            Outgoing.objects.create(outlet=outlet, key=f"notice/{notice.pk}", notice=notice)
