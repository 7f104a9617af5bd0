"""Emptying the outbox. Any number of workers may do so at once."""

from django.conf import settings

from campaign.news import channel, letters, outbox


def send_to_discord() -> None:
    for outlet in outbox.ready().filter(user=None):
        channel.send(outlet)


def send_mail() -> None:
    """A dead server is waited for once, however many letters there are."""
    if not settings.COMETFALL_SENDS_EMAIL:
        return
    trouble = ""
    for outlet in outbox.ready().exclude(user=None):
        if trouble:
            outbox.try_later(outlet, trouble)
        else:
            trouble = letters.send(outlet)
