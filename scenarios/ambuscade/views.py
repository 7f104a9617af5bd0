"""The page on which ambushes are declared and answered, and the defender's helper for the table."""

from itertools import groupby
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from campaign.models import Player, Status, Turn
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act, attempt
from campaign.visibility import Viewer
from rulebook.scenarios.cache import markers_of
from rulebook.scenarios.marshalling import away, next_turn, part_of, still_away
from rulebook.wording import counted
from scenarios.ambuscade import attempts
from scenarios.ambuscade.forms import AttemptForm, Choice, MarshallingForm
from scenarios.ambuscade.marshalling import calls_of, marshal, take_back
from scenarios.ambuscade.records import ambushes, in_the_field, points_of
from scenarios.ambuscade.turn import choose_terrain
from scenarios.models.ambushes import Ambush
from scenarios.views.showing import engagement_or_404
from warbands.rosters import warbands_of


@member_view
def ambush(viewer: Viewer) -> HttpResponse:
    turn, player, posted = viewer.turn, viewer.player, viewer.posted
    rows = list(ambushes(viewer.campaign, turn__gte=turn.number)) if turn else []
    mine = [each for each in rows if each.player == player]
    plan = next((each for each in mine if each.state == Ambush.State.DECLARED), None)
    own, rivals = _choices(viewer, turn) if turn and player else ([], [])
    form = AttemptForm(posted, own, rivals, plan)
    if posted is not None and (done := _plan(viewer, form)):
        return done
    running = viewer.campaign.status == Status.RUNNING
    context: dict[str, Any] = {
        "closed": attempts.why_closed(viewer.campaign, turn),
        "form": form,
        "complaints": [error for errors in form.errors.values() for error in errors],
        "own": own,
        "rivals": rivals,
        "may_declare": any(not each.why_not for each in own),
        "plan": plan,
        "failed": next((each for each in mine if each.state == Ambush.State.FAILED), None),
        "sprung": [
            each
            for each in rows
            if each.battle or (running and each.state == Ambush.State.SPRUNG and in_the_field(each.defender))
        ],
    }
    return page(viewer, "ambuscade/ambush.html", context)


def _choices(viewer: Viewer, turn: Turn) -> tuple[list[Choice], list[Choice]]:
    spared, own, rivals = attempts.immune(viewer.campaign, attempts.coming_turn(turn)), [], []
    for row in warbands_of(viewer.campaign):
        if row.player == viewer.player:
            own.append(Choice(row, counted(points_of(row), "Ambush Point"), attempts.why_not_attack(row)))
        else:
            rivals.append(Choice(row, row.player.name, attempts.why_not_target(row, spared)))
    return own, rivals


def _plan(viewer: Viewer, form: AttemptForm) -> HttpResponse | None:
    """The operations name no seat, since a public "acted for" line would give the attacker away.

    So an organiser must have taken the seat up, which the log has told of already.
    """
    player, posted = viewer.player, viewer.request.POST
    if player is None or posted.get("seat") != str(player.seat):
        raise PermissionDenied("Only its player, or an organiser who is acting for them, can plan a warband’s ambush.")
    if "withdraw" in posted:
        return act(viewer, "ambush.withdraw", lambda op: attempts.withdraw(op, player), staged=True)
    if not form.is_valid():
        return None

    def declare(op: Operation) -> None:
        attempts.declare(op, form.chosen("warband"), form.chosen("against"))

    return attempt(viewer, "ambush.declare", declare, then=viewer.url("ambuscade:ambush"), form=form, staged=True)


@require_POST
@member_view
def terrain(viewer: Viewer, seat: int) -> HttpResponse:
    player, chosen = seat_or_404(viewer, seat), viewer.request.POST.get("terrain", "")
    then = viewer.url("ambuscade:ambush")
    return act(
        viewer, "ambush.terrain", lambda op: choose_terrain(op, player, chosen), then=then, player=player, staged=True
    )


@member_view
def marshalling(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    row = get_object_or_404(ambushes(viewer.campaign), battle=engagement.battle)
    muster, calls, defender = engagement.muster, calls_of(row), row.defender.player
    absent = still_away(muster, calls)
    form = MarshallingForm(viewer.posted, absent, viewer.ruleset.settings.dice)
    if viewer.posted is not None and (done := _roll(viewer, row, defender, form)):
        return done
    names = {key: part_of(muster.fighters[key], models) for key, models in away(muster).items()}
    context = {
        "engagement": engagement,
        "ambush": row,
        "form": form,
        "complaints": [error for errors in form.errors.values() for error in errors],
        "absent": [name for _, name in absent],
        "next_turn": next_turn(calls),
        "turns": [
            (turn, [(names[call.fighter], call) for call in made if call.fighter in names])
            for turn, made in groupby(reversed(calls), lambda call: call.turn)
        ],
        "may_roll": engagement.in_play and viewer.may_act_for(defender),
        "markers": markers_of(engagement.set_up),
        "sees_contents": viewer.sees_secrets_of(defender),
    }
    return page(viewer, "ambuscade/marshalling.html", context)


def _roll(viewer: Viewer, row: Ambush, defender: Player, form: MarshallingForm) -> HttpResponse | None:
    if not (battle := row.battle) or not form.is_valid():
        return None

    def change(op: Operation) -> None:
        if "take-back" in viewer.request.POST:
            take_back(op, battle, form.cleaned_data["turn"])
        else:
            marshal(op, battle, form.cleaned_data["turn"], form.bonus, form.typed)

    return attempt(viewer, "ambush.marshal", change, then=viewer.request.path, player=defender, form=form)
