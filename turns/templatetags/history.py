"""A page's notices, with the offer to take back what the reader has just done."""

from collections.abc import Iterable
from typing import NamedTuple

from django import template
from django.contrib.messages.storage.base import Message
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from campaign.lasting import is_lasting
from campaign.models import Campaign, OperationRecord
from campaign.prepared import first, prepared
from campaign.submits import JUST_DONE
from campaign.visibility import Viewer
from turns import rewinding, taking_back
from turns.history.wording import as_a_notice

register = template.Library()


class Offer(NamedTuple):
    number: int
    back: str
    kind: str


class Notice(NamedTuple):
    tone: str
    message: str
    offer: Offer | None = None


@register.simple_tag
def notices(messages: Iterable[Message], viewer: Viewer | str) -> list[Notice]:
    """The offer joins the last of them, so that an action brings one notice and not two."""
    shown = [Notice(each.level_tag, each.message) for each in messages if each.level != JUST_DONE]
    done = [each.message for each in messages if each.level == JUST_DONE]
    if done and isinstance(viewer, Viewer) and (offer := _offer(viewer, done[-1])):
        last = shown.pop() if shown and shown[-1].tone == "success" else Notice("success", as_a_notice(offer.kind))
        shown.append(last._replace(offer=offer))
    return shown


def _offer(viewer: Viewer, done: str) -> Offer | None:
    """Only if it would work. What left no line, such as a tap in a draft, is not worth a notice."""
    record_id, _, back = done.partition(" ")
    if not viewer.seat or viewer.request.method != "GET":
        return None
    record = viewer.just_logged or first(_logged(viewer.campaign, viewer.user, int(record_id)))
    if record and (_is_plainly_free(viewer, record) or not rewinding.why_not_take_back(record, viewer.user)):
        return Offer(record.number, back, record.kind)
    return None


def _is_plainly_free(viewer: Viewer, record: OperationRecord) -> bool:
    """The usual case, which needs no search: nothing can depend on the campaign's latest operation."""
    latest = record.number == viewer.campaign.revision and timezone.now() - record.at < taking_back.RECENT
    binds = record.reveals or record.closes_phase or record.undoes_id or is_lasting(record) or viewer.campaign.overdue
    return latest and not binds and viewer.seat is not None and record.seat == viewer.seat.seat


@prepared
def _logged(campaign: Campaign, actor: User, pk: int) -> QuerySet[OperationRecord]:
    return OperationRecord.objects.filter(pk=pk, campaign=campaign, actor=actor, log__isnull=False)[:1]
