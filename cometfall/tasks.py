"""What happens because time passes. Beat runs these when hosted, and the embedded worker's threads otherwise."""

from celery import shared_task

from campaign.news.sending import send_mail, send_to_discord
from campaign.work import offer_lost_work
from cometfall.backups import daily
from turns.clock.firing import fire_deadlines
from turns.herald.rounds import make_rounds


@shared_task(name="cometfall.tick", ignore_result=True)
def tick() -> None:
    offer_lost_work()
    fire_deadlines()
    make_rounds()


@shared_task(name="cometfall.post", ignore_result=True)
def post() -> None:
    """Apart from the tick, so that a slow server delays no deadline."""
    send_to_discord()


@shared_task(name="cometfall.mail", ignore_result=True)
def mail() -> None:
    send_mail()


@shared_task(name="cometfall.backup", ignore_result=True)
def backup() -> None:
    """Apart from the tick, so that a large database delays no deadline."""
    daily.follow_restored_key()
    daily.back_up_if_due()
