"""A page's notices, with the offer to take back what the reader has just done."""

from collections.abc import Iterable
from typing import NamedTuple

from django import template
from django.contrib.messages.storage.base import Message

from campaign.models import OperationRecord
from campaign.submits import JUST_DONE
from campaign.visibility import Viewer
from turns import rewinding

register = template.Library()


class Offer(NamedTuple):
    number: int
    back: str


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
        last = shown.pop() if shown and shown[-1].tone == "success" else Notice("success", "Done.")
        shown.append(last._replace(offer=offer))
    return shown


def _offer(viewer: Viewer, done: str) -> Offer | None:
    """Only if it would work. What left no line, such as a tap in a draft, is not worth a notice."""
    record_id, _, back = done.partition(" ")
    own = OperationRecord.objects.filter(campaign=viewer.campaign, actor=viewer.user.pk, log__isnull=False)
    record = own.filter(pk=record_id).first() if viewer.seat and viewer.request.method == "GET" else None
    return Offer(record.number, back) if record and not rewinding.why_not_take_back(record, viewer.user) else None
