"""All that any page needs to know of a campaign and its reader, in one query."""

from typing import Any

from django.db.models import Exists, F, Func, IntegerField, OuterRef, Q, QuerySet, Subquery, Value
from django.http import HttpRequest

from accounts.models import User
from campaign.models import Campaign, Organiser, Player, Turn
from campaign.news import inbox
from campaign.operations import Operation, keyed
from campaign.prepared import first, prepared
from campaign.visibility import Viewer

_NEXT = "next_viewer"


def viewer_at(request: HttpRequest, user: User, slug: str, key: str = "") -> Viewer | None:
    """None if there is no such campaign. They may not be a member of it. `key` is a submit's one-time key."""
    kept: Viewer | None = vars(request).pop(_NEXT, None)
    if kept and kept.campaign.slug == slug:
        kept.request = request
        return kept
    asked = (slug, user, key) if key else (slug, user)
    found: Any = first(_in_play(*asked)) or first(_before_turn_one(*asked))
    if found is None:
        return None
    turn = found if isinstance(found, Turn) else None
    viewer = Viewer(request, user, turn.campaign if turn else found)
    viewer.turn, viewer.is_appointed, viewer.unread = turn, found.appointed, found.unread
    viewer.is_repeating = found.repeated
    return viewer


def carry_over(viewer: Viewer, op: Operation) -> None:
    """A page that follows in the same request can use what the operation read under the lock, if that still holds."""
    vars(viewer.request).pop(_NEXT, None)
    if not op.left_work and not op.has_written(Campaign, Organiser, Player, Turn):
        kept = vars(viewer.request)[_NEXT] = Viewer(viewer.request, viewer.user, op.campaign)
        kept.turn, kept.is_appointed, kept.unread = op.turn, viewer.is_appointed, viewer.unread
        kept.players = [each for each in op.seats if not each.withdrawn]
        kept.just_logged = op.record if op.has_logged else None


def revision_for(user: User, slug: str) -> int | None:
    """None unless they hold a seat or have been made an organiser."""
    return first(_revision(slug, user))


def _about(campaign: Any, user: User, key: str) -> dict[str, Any]:
    unread = inbox.unread(campaign, user).order_by().values(n=Func(F("pk"), function="COUNT"))
    return {
        "appointed": _appointed(campaign, user),
        "unread": Subquery(unread, output_field=IntegerField()),
        "repeated": Exists(keyed(campaign, key)) if key else Value(False),
    }


def _appointed(campaign: OuterRef, user: User) -> Exists:
    return Exists(Organiser.objects.filter(campaign=campaign, user=user))


@prepared
def _in_play(slug: str, user: User, key: str = "") -> QuerySet[Turn]:
    turns = Turn.objects.filter(campaign__slug=slug).select_related("campaign")
    return turns.annotate(**_about(OuterRef("campaign"), user, key)).order_by("-number")[:1]


@prepared
def _before_turn_one(slug: str, user: User, key: str = "") -> QuerySet[Campaign]:
    return Campaign.objects.filter(slug=slug).annotate(**_about(OuterRef("pk"), user, key))


@prepared
def _revision(slug: str, user: User) -> "QuerySet[Campaign, int]":
    seated = Exists(Player.objects.filter(campaign=OuterRef("pk"), user=user, withdrawn=False))
    member = Q(seated) | Q(_appointed(OuterRef("pk"), user))
    return Campaign.objects.filter(member, slug=slug).values_list("revision", flat=True)
