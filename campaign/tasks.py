from celery import shared_task

from campaign.work import offer_lost_work


@shared_task(name="campaign.tick", ignore_result=True)
def tick() -> None:
    offer_lost_work()
