"""What a warband owes its being between battles to."""

from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery, Value

from campaign.models import Sequence, Turn
from campaign.operations import Operation
from campaign.prepared import prepared
from scenarios.models import Battle, PostBattle
from warbands.models import Roster
from warbands.models.between_battles import Errand


def rely_on_being_free(op: Operation, *rosters: Roster) -> None:
    """UNDO-2: whatever ended their battles and sequences cannot be undone under this operation."""
    for pk, is_battle in _ended(op.turn, *rosters) if rosters else ():
        if pk:
            op.rely_on_ids(Battle if is_battle else Sequence, [pk])


@prepared
def _ended(turn: Turn, *ids: UUID) -> "QuerySet[Battle, tuple[UUID | None, bool]]":
    """This turn's battles, and each roster's latest sequence of either kind."""
    rosters = Roster.objects.filter(pk__in=ids).order_by()
    fought = Battle.objects.filter(turn=turn, sides__participants__roster__in=rosters).order_by()
    after_battles = PostBattle.objects.filter(roster=OuterRef("pk")).order_by("-battle__number")
    errands = Errand.objects.filter(roster=OuterRef("pk")).order_by("-number")
    latest = (Subquery(each.values("sequence")[:1]) for each in (after_battles, errands))
    sequences = (rosters.values_list(each, Value(False)) for each in latest)
    return fought.values_list("pk", Value(True)).union(*sequences, all=True)
