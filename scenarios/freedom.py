"""What a warband owes its being between battles to."""

from campaign.models import Sequence
from campaign.operations import Operation
from scenarios.models import Battle
from warbands.models import Roster


def rely_on_being_free(op: Operation, roster: Roster) -> None:
    """UNDO-2: whatever ended its battles and their sequences cannot be undone under this operation."""
    op.rely_on(*Battle.objects.filter(turn=op.turn, sides__participants__roster=roster).only("pk"))
    after_battles = Sequence.objects.filter(post_battle__roster=roster).order_by("-post_battle__battle__number")
    errands = Sequence.objects.filter(errand__roster=roster).order_by("-errand__number")
    op.rely_on(*after_battles.only("pk")[:1], *errands.only("pk")[:1])
