"""The offer to take back what the reader has just done."""

from typing import Any

from django import template

from campaign.models import OperationRecord
from campaign.submits import JUST_DONE
from campaign.visibility import Viewer
from turns import rewinding

register = template.Library()


@register.simple_tag
def just_done(viewer: Viewer | str) -> dict[str, Any]:
    """Offered once, and only if it would work. What left no line, such as a tap in a draft, is not worth a notice."""
    if not isinstance(viewer, Viewer) or viewer.request.method != "GET" or JUST_DONE not in viewer.request.session:
        return {}
    record_id, back = viewer.request.session.pop(JUST_DONE)
    own = OperationRecord.objects.filter(campaign=viewer.campaign, actor=viewer.user.pk, log__isnull=False)
    record = own.filter(pk=record_id).first()
    if record is None or rewinding.why_not_take_back(record, viewer.user):
        return {}
    return {"number": record.number, "back": back}
