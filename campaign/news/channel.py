"""A campaign's Discord channel: connecting it, queueing lines for it, and sending them."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

import httpx
from django.db import transaction
from django.urls import reverse

from campaign.models import Campaign, Organiser
from campaign.models.news import Notice, Outgoing, Outlet
from campaign.news import discord, inbox, outbox
from campaign.operations import Operation
from rulebook.refusal import Refusal

MESSAGES_AT_A_TIME = 5
_GONE = (401, 403, 404)
_DELETED = "Discord no longer accepts this campaign’s webhook, which has probably been deleted. Connect a new one."
_UNANSWERED = "Discord did not answer. The message may have arrived, so it is sent again only if you say so."


class Line(NamedTuple):
    key: str
    markdown: str  # whatever a person typed must have been through `discord.plain`
    expires: datetime | None = None


def channel_of(campaign: Campaign) -> Outlet | None:
    return Outlet.objects.filter(campaign=campaign, user=None).select_related("campaign").first()


def connect(op: Operation, webhook: str) -> None:
    """Players are told that the news now leaves the site, but not where for."""
    Outlet.objects.filter(campaign=op.campaign, user=None).delete()
    Outlet.objects.create(campaign=op.campaign, webhook=discord.webhook_address(webhook))
    op.log(f"{op.actor} connected a Discord channel, for public headlines and deadlines.", icon="bell")


def disconnect(op: Operation) -> None:
    if not Outlet.objects.filter(campaign=op.campaign, user=None).delete()[0]:
        raise Refusal("No Discord channel is connected.")
    op.log(f"{op.actor} disconnected the Discord channel.", icon="bell")


def queue(outlet: Outlet, lines: Iterable[Line]) -> None:
    rows = [Outgoing(outlet=outlet, key=line.key, line=line.markdown, expires=line.expires) for line in lines]
    Outgoing.objects.bulk_create(rows, ignore_conflicts=True)


def send(outlet: Outlet) -> None:
    """In order, and only for as long as Discord's limits leave the outlet ready."""
    for _ in range(MESSAGES_AT_A_TIME):
        with outbox.taking(outlet) as waiting:
            if not waiting:
                return
            _post(outlet, *_one_message(outlet.campaign, waiting))


def _one_message(campaign: Campaign, waiting: list[Outgoing]) -> tuple[str, list[Outgoing]]:
    content = f"**{discord.plain(campaign.name)}**"
    room = discord.LONGEST - discord.length(content)
    taken: list[Outgoing] = []
    for item in waiting:
        line = f"\n• {item.line}"  # at the start of a line, a name could begin a list or a heading
        if taken and discord.length(line) > room:
            break
        content += discord.cut(line, room)
        room -= discord.length(line)
        taken.append(item)
    return content, taken


def _post(outlet: Outlet, content: str, items: list[Outgoing]) -> None:
    try:
        answer = discord.post(outlet.webhook, content)
    except (httpx.ReadTimeout, httpx.ReadError, httpx.RemoteProtocolError):
        outbox.give_up(outlet, items, _UNANSWERED)
        return
    except httpx.HTTPError:
        outbox.try_later(outlet, "Discord could not be reached.")
        return
    if httpx.codes.is_success(answer.status):
        outbox.sent(outlet, items, answer.wait)
    elif answer.status == httpx.codes.TOO_MANY_REQUESTS:
        outbox.hold(outlet, answer.wait)
    elif answer.status in _GONE:
        _close(outlet)
    elif httpx.codes.is_server_error(answer.status):
        outbox.try_later(outlet, f"Discord is having trouble (error {answer.status}).")
    else:
        outbox.give_up(outlet, items, f"Discord did not take the message (status {answer.status}).")


@transaction.atomic
def _close(outlet: Outlet) -> None:
    """Discord bars those who go on calling a dead webhook."""
    if not Outlet.objects.filter(pk=outlet.pk).update(closed=True, webhook="", trouble=_DELETED):
        return
    outlet.outgoing.filter(state=Outgoing.State.WAITING).update(state=Outgoing.State.DROPPED)
    campaign = outlet.campaign
    key, url = f"webhook/{outlet.pk}", reverse("news:delivery", args=[campaign.slug])
    organisers = Organiser.objects.filter(campaign=campaign).select_related("user")
    inbox.give(
        campaign, (Notice(user=each.user, key=key, text=_DELETED, url=url, icon="warning") for each in organisers)
    )
