"""The steward's task. Every change to a campaign that may need it calls for one look, and a look does one deed."""

from celery import shared_task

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
    rows = Work.objects.filter(campaign=work.campaign_id, state__in=[Work.State.PENDING, Work.State.FAILED])
    return any(
        (other.pk > work.pk or other.state == Work.State.FAILED)
        if other.task == STEWARD
        else other.state == Work.State.PENDING and work.campaign.has_a_steward()
        for other in rows
    )
