"""Turning a request into one operation, which a repeat of the request does not make again."""

import hashlib
import json
import re
from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from campaign.models import OperationRecord, Player
from campaign.operations import Repeated, operation
from campaign.submits import Change, require_same_stage
from campaign.visibility import Viewer
from campaign.work import settle
from cometfall.api import log
from cometfall.api.access import reader, token_of
from cometfall.api.errors import Failure, invalid
from cometfall.api.parsing import body_of
from cometfall.api.shapes import Shown

KEY = "Idempotency-Key"
LONGEST_KEY = 200
KEY_PATTERN = f"^[ -~]{{1,{LONGEST_KEY}}}$"


class Receipt(Shown):
    revision: int
    """The campaign's revision that this change made."""
    at: datetime
    log: list[log.LogLine]
    """The lines that it wrote, as far as you may read them. What followed from it is in the log."""


class AlreadyDone(Exception):
    def __init__(self, receipt: Receipt) -> None:
        super().__init__(receipt.revision)
        self.receipt = receipt


def writer(request: HttpRequest, slug: str) -> Viewer:
    """A repeat is answered here, since it may no longer pass its view's checks."""
    viewer = reader(request, slug)
    if token_of(request).read_only:
        raise PermissionDenied("This token may only read.")
    if (key := _key(viewer)) and (first := OperationRecord.objects.filter(campaign=viewer.campaign, key=key).first()):
        raise _repeat(viewer, first)
    return viewer


def perform(
    viewer: Viewer, kind: str, change: Change, *, player: Player | None = None, stage: str | None = None
) -> Receipt:
    """What `campaign.submits.attempt` is to a form. `kind` is the one that the page gives the same change."""
    if player and not viewer.may_act_for(player):
        raise PermissionDenied(f"Only {player} or an organiser can do that.")
    try:
        with operation(viewer.campaign, viewer.user, kind, player=player, key=_key(viewer)) as op:
            require_same_stage(op, stage, since="you read its stage")
            change(op)
            op.record.result = _fingerprint(viewer.request) if op.record.key else ""
    except Repeated as repeated:
        raise _repeat(viewer, repeated.first) from None
    if op.left_work:
        settle(viewer.campaign)
    return _receipt(viewer, op.record)


def _repeat(viewer: Viewer, first: OperationRecord) -> Exception:
    if first.result == _fingerprint(viewer.request):
        return AlreadyDone(_receipt(viewer, first))
    cause = f"That {KEY} was used for another request, at revision {first.number}. Give each request a new one."
    return Failure(422, cause, code="key-reused", field=KEY)


def _receipt(viewer: Viewer, record: OperationRecord) -> Receipt:
    entries = viewer.whole_log().filter(operation=record).select_related("operation")
    return Receipt(revision=record.number, at=record.at, log=log.lines(list(entries)))


def _key(viewer: Viewer) -> str:
    """Each person's keys are their own."""
    if (given := viewer.request.headers.get(KEY)) is None:
        return ""
    if not re.fullmatch(KEY_PATTERN, given):
        raise invalid(KEY, f"must be 1 to {LONGEST_KEY} printable ASCII characters")
    return _digest(["api", viewer.user.pk, given])


def _fingerprint(request: HttpRequest) -> str:
    return _digest([request.method, request.path, body_of(request)])


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
