"""Answering the offer of a Rescue, and the page of helpers for playing one."""

from itertools import groupby
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from campaign.models import Player
from campaign.operations import Operation
from campaign.pages import member_view, page
from campaign.submits import act
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from rulebook.rescue import camp, watch
from rulebook.rescue.figures import figures
from rulebook.scenarios.muster import Muster
from scenarios.captives.records import captures
from scenarios.models import Battle
from scenarios.models.rescues import Rescue
from scenarios.rescue import offering, rolling
from scenarios.views.showing import engagement_or_404

_ANSWERS = {"call": offering.call, "decline": offering.decline}
_NO_BUTTON = "Press one of the buttons on the page."


@require_POST
@member_view
def answer(viewer: Viewer, captive_id: UUID) -> HttpResponse:
    captive = get_object_or_404(captures(viewer.campaign), pk=captive_id)
    given = viewer.request.POST.get("do", "")

    def change(op: Operation) -> None:
        if given not in _ANSWERS:
            raise Refusal(_NO_BUTTON)
        _ANSWERS[given](op, captive)

    return act(viewer, "rescue.answer", change, player=captive.home.player)


@member_view
def helpers(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    battle, rescue = engagement.battle, get_object_or_404(Rescue, battle=engagement.battle)
    player = next((seat for seat in (viewer.player, viewer.seat) if engagement.party(seat)), None)
    if viewer.posted is not None:
        return _roll(viewer, battle, player)
    context = {
        "engagement": engagement,
        "battle": battle,
        "captive": camp.captive_in(engagement.muster),
        "rolls": bool(player) and engagement.in_play and viewer.ruleset.settings.dice != "real",
        "latest": {
            helper: viewer.log().filter(topic=rolling.topic(battle, helper)).order_by("-pk")[:1]
            for helper in rolling.RULES
        },
        "arrived": rescue.arrived,
    }
    return page(viewer, "rescue/helpers.html", context | _tables(engagement.muster))


def _tables(muster: Muster) -> dict[str, Any]:
    sentries = camp.sentries(muster)
    alike = groupby(sorted(sentries, key=lambda each: -each.initiative), lambda each: each.initiative)
    return {
        "sentries": sentries,
        "moves": [(face, watch.sentry_move(face), abs(watch.sentry_move(face))) for face in watch.FACES],
        "sights": [(initiative, [each.name for each in same], watch.looks(initiative)) for initiative, same in alike],
        "faces": watch.FACES,
        "reserves": [(guard.key, camp.headcount(guard)) for guard in camp.reserves(muster)],
        "arrives_on": figures().arrives_on,
        "edges": [(face, watch.arrival_edge(face)) for face in watch.FACES],
    }


def _roll(viewer: Viewer, battle: Battle, player: Player | None) -> HttpResponse:
    if player is None:
        raise PermissionDenied("Only the two players of this Rescue, or an organiser acting for one, can roll for it.")
    posted = viewer.request.POST

    def change(op: Operation) -> None:
        table = rolling.at_the_table(op, battle, player)
        match posted.get("helper"):
            case "moves":
                table.move_sentries()
            case "spotting":
                table.look_out(posted.get("look", ""))
            case "noise":
                table.listen(posted.get("rescuers", ""))
            case "reinforcements":
                table.reinforce(posted.getlist("absent"))
            case _:
                raise Refusal(_NO_BUTTON)

    return act(viewer, "rescue.roll", change, then=viewer.request.path, player=player)
