"""The steward's task. Every change to a campaign that may need it calls for one look, and a look does one deed."""

from celery import shared_task
from django.db.models import Q

from campaign.deeds import do_first
from campaign.models import Work
from campaign.operations import STEWARD
from campaign.work import taking_up
from turns.steward.duties import duties


@shared_task(name=STEWARD, ignore_result=True)
def look(work_id: int) -> None:
    with taking_up(work_id) as work:
        if work:
            if not _should_wait(work):
                do_first(work, duties)
            Work.objects.filter(pk=work.pk).delete()  # a look is no part of the campaign's history


def _should_wait(work: Work) -> bool:
    """Other work will call for another look when it is done, and so will a retry of a look that failed."""
    later_look = Q(state=Work.State.PENDING, task=STEWARD, pk__gt=work.pk)
    other_work = Q(state=Work.State.PENDING) & ~Q(task=STEWARD)
    failed_look = Q(state=Work.State.FAILED, task=STEWARD)
    return Work.objects.filter(later_look | other_work | failed_look, campaign=work.campaign_id).exists()
