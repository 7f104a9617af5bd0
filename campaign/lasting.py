"""UNDO-7: what no undo reverses. It is who may come in, and what people write of their battles: no part of the game."""

from django.db.models import Q

from campaign.models import OperationRecord

_KINDS = (
    *("campaign.export", "campaign.import", "discord.", "invitation.", "keeping.", "organiser.", "report.", "sharing."),
    *("seat.act-for", "seat.ask", "seat.claim", "seat.decline", "seat.offer", "seat.release"),
)
TABLES = ("campaign.organiser", "turns.battlereport", "turns.petition", "turns.reportphotograph")
FIELDS = {
    "campaign.campaign": {"archived", "invite_token", "seed"},
    "campaign.player": {"claim_token", "offered", "user_id"},
}

LASTING = Q(Q(number=1), *(Q(kind__startswith=kind) for kind in _KINDS), _connector=Q.OR)  # `is_lasting`, for a query


def is_lasting(record: OperationRecord) -> bool:
    """It is never undone, and never stands in the way of an undo."""
    return record.number == 1 or record.kind.startswith(_KINDS)
