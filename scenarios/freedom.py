"""What a warband owes its being between battles to."""

from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery

from campaign.models import Sequence, Turn
from campaign.operations import Operation
from campaign.prepared import prepared
from scenarios.models import Battle, PostBattle
from warbands.models import Roster
from warbands.models.between_battles import Errand


def rely_on_being_free(op: Operation, *rosters: Roster) -> None:
    """UNDO-2: whatever ended their battles and sequences cannot be undone under this operation."""
    if ids := [roster.pk for roster in rosters]:
        op.rely_on_ids(Battle, _battles(op.turn, *ids))
        op.rely_on_ids(Sequence, (pk for latest in _latest_sequences(*ids) for pk in latest if pk))


@prepared
def _battles(turn: Turn, *rosters: UUID) -> "QuerySet[Battle, UUID]":
    fought = Battle.objects.filter(turn=turn, sides__participants__roster__in=Roster.objects.filter(pk__in=rosters))
    return fought.values_list("pk", flat=True)


@prepared
def _latest_sequences(*rosters: UUID) -> "QuerySet[Roster, tuple[UUID | None, UUID | None]]":
    after_battles = PostBattle.objects.filter(roster=OuterRef("pk")).order_by("-battle__number").values("sequence")
    errands = Errand.objects.filter(roster=OuterRef("pk")).order_by("-number").values("sequence")
    return Roster.objects.filter(pk__in=rosters).values_list(Subquery(after_battles[:1]), Subquery(errands[:1]))
