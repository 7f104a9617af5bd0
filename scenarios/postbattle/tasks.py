from uuid import UUID

from campaign.operations import Operation
from campaign.work import work_task
from scenarios.models import PostBattle
from scenarios.postbattle import sequence
from scenarios.unplayed.recalling import recall_steward


@work_task(sequence.TASK)
def run_post_battle(op: Operation, sequence_id: UUID) -> None:
    found = PostBattle.objects.filter(sequence=sequence_id).select_related("battle", "roster__treasury", "sequence")
    if post_battle := found.first():
        sequence.carry_on(op, post_battle)
        recall_steward(op)
