"""What waits on a person. It is only ever what their own home page shows them."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from campaign.models import Player, Prompt, Status
from campaign.models.news import Notice
from campaign.prompts import unanswered
from scenarios import battles
from scenarios.captives import holding
from scenarios.dates import attendance
from scenarios.games import Games
from turns.arrivals import news
from turns.deals import awaiting
from turns.herald.scene import Scene
from turns.models.seats import Arrival
from turns.pending import pending_for


class Matter(NamedTuple):
    """Something that is news for as long as it holds."""

    key: str
    text: str
    url: str
    icon: str
    lasts: Notice.Lasts = Notice.Lasts.EACH_TIME


def worded(text: str, url: str, icon: str) -> Matter:
    """For what has no name of its own but its words."""
    return Matter(f"matter/{hashlib.sha256(f'{url} {text}'.encode()).hexdigest()}", text, url, icon)


def notices(scene: Scene) -> Iterator[Notice]:
    if scene.campaign.status == Status.FINISHED:
        return
    prompts = list(unanswered(scene.campaign).exclude(kind=Prompt.Kind.RULING).select_related("sequence"))
    games = Games(scene.turn, any_sequels=pending_for(scene.campaign, scene.turn, None).sequels) if scene.turn else None
    for player, user in scene.people.items():
        for matter in _while_away(scene) if player.computer else _matters(scene, player, prompts, games):
            yield Notice(user=user, **matter._asdict())


def _while_away(scene: Scene) -> Iterator[Matter]:
    text = "The computer is playing your seat. Take it back whenever you like."
    yield Matter("away", text, scene.campaign.get_absolute_url(), "computer")


def _matters(scene: Scene, player: Player, prompts: list[Prompt], games: Games | None) -> Iterator[Matter]:
    campaign, home = scene.campaign, scene.campaign.get_absolute_url()
    for prompt in (each for each in prompts if each.player_id == player.pk):
        # A sequence is one piece of news, however many questions it asks.
        text = f"{prompt.sequence.title}. There is something to roll or choose." if prompt.sequence else prompt.text
        key = f"prompt/{prompt.sequence_id or prompt.pk}"
        yield Matter(key, text, prompt.url or home, "dice", Notice.Lasts.WHILE_TRUE)
    if campaign.status == Status.DRAFTING and player in scene.awaited:
        yield Matter("draft", "It is your turn to choose a home.", home, "flag")
    yield from (Matter(*told, "scroll") for told in news.decisions(scene, player))
    if campaign.status != Status.RUNNING or not games:
        return
    if Arrival.objects.filter(player=player).exists():
        text = f"You have been admitted to {campaign}. Found a warband to join the war."
        yield Matter("admitted", text, scene.url("warbands:mine"), "door", Notice.Lasts.WHILE_TRUE)
    pending = pending_for(campaign, scene.turn, player)  # which spares a busy site a dozen queries for each player
    yield from (worded(each.text, each.url, "battle") for each in battles.todo(player, games))
    if games.unsettled or pending.offers:
        yield from (worded(each.text, each.url, "calendar") for each in attendance.awaiting(player))
    if pending.captives:
        yield from (worded(text, url, "lock") for text, url in holding.awaiting(campaign, player))
    for deal in awaiting.for_player(campaign, player) if pending.deals else []:
        text = f"{deal.proposer} has offered you a deal."
        yield Matter(f"deal/{deal.pk}/{deal.revision}", text, deal.get_absolute_url(), "deal")
