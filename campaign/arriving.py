"""All that any page needs to know of a campaign and its reader, in one query."""

from typing import Any

from django.db.models import Exists, F, Func, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest

from accounts.models import User
from campaign.models import Campaign, Organiser, Player, Turn
from campaign.news import inbox
from campaign.prepared import first, prepared
from campaign.visibility import Viewer


def viewer_at(request: HttpRequest, user: User, slug: str) -> Viewer | None:
    """None if there is no such campaign. They may not be a member of it."""
    found: Any = first(_in_play(slug, user)) or first(_before_turn_one(slug, user))
    if found is None:
        return None
    turn = found if isinstance(found, Turn) else None
    viewer = Viewer(request, user, turn.campaign if turn else found)
    viewer.turn, viewer.is_appointed, viewer.unread = turn, found.appointed, found.unread
    return viewer


def revision_for(user: User, slug: str) -> int | None:
    """None unless they hold a seat or have been made an organiser."""
    return first(_revision(slug, user))


def _about(campaign: Any, user: User) -> dict[str, Any]:
    unread = inbox.unread(campaign, user).order_by().values(n=Func(F("pk"), function="COUNT"))
    return {"appointed": _appointed(campaign, user), "unread": Subquery(unread, output_field=IntegerField())}


def _appointed(campaign: OuterRef, user: User) -> Exists:
    return Exists(Organiser.objects.filter(campaign=campaign, user=user))


@prepared
def _in_play(slug: str, user: User) -> QuerySet[Turn]:
    turns = Turn.objects.filter(campaign__slug=slug).select_related("campaign")
    return turns.annotate(**_about(OuterRef("campaign"), user)).order_by("-number")[:1]


@prepared
def _before_turn_one(slug: str, user: User) -> QuerySet[Campaign]:
    return Campaign.objects.filter(slug=slug).annotate(**_about(OuterRef("pk"), user))


@prepared
def _revision(slug: str, user: User) -> "QuerySet[Campaign, int]":
    seated = Exists(Player.objects.filter(campaign=OuterRef("pk"), user=user, withdrawn=False))
    member = Q(seated) | Q(_appointed(OuterRef("pk"), user))
    return Campaign.objects.filter(member, slug=slug).values_list("revision", flat=True)
