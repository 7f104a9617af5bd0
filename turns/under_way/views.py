"""Writing a position down, a player and a territory at a time, and starting from it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.models import Status
from campaign.operations import Operation
from campaign.pages import View, organiser_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.warbands.entries import Unit
from rulebook.wording import listed
from territories.boards import Survey, survey
from territories.drawing import map_context
from territories.models import Territory
from turns.under_way import position, taking_up
from turns.under_way.forms import GuardForm, SeatForm, TurnForm, WorksForm
from turns.under_way.position import Ground, Guard, Written

P = ParamSpec("P")
_WRITE = "position.write"


def _during_the_muster(view: Callable[Concatenate[Viewer, P], HttpResponse]) -> View:
    @wraps(view)
    def check(viewer: Viewer, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if viewer.campaign.status == Status.MUSTERING:
            return view(viewer, *args, **kwargs)
        messages.info(viewer.request, "The campaign has started already. Its figures can be corrected here.")
        return go(viewer.request, viewer.url("history:put-right"))

    return organiser_view(check)


@_during_the_muster
def overview(viewer: Viewer) -> HttpResponse:
    written, rows, starts = position.read(viewer.campaign), survey(viewer.campaign), "start" in viewer.request.POST
    form, home = TurnForm(viewer.posted, initial={"turn": written.turn}), viewer.campaign.get_absolute_url()
    if form.is_valid():
        if starts:
            done = attempt(viewer, "campaign.start", lambda op: _start(op, form), then=home, form=form)
        else:
            done = _save(viewer, form, viewer.request.path)
        if done:
            return done
    players = [
        (player, written.seat(player).fund, written.camp_of(player, rows), written.land_of(player, rows))
        for player in rows.players.values()
    ]
    context = {
        "form": form,
        "players": players,
        "places": [
            (each, written.owner_of(each, rows), _in_brief(written.ground(each), viewer.ruleset))
            for each in sorted(rows.territories.values(), key=lambda territory: territory.number)
        ],
        "obstacles": list(taking_up.obstacles(viewer.campaign, written, rows)),
    }
    return page(viewer, "under_way/overview.html", context | map_context(viewer, rows=_as_written(written, rows)))


@_during_the_muster
def seat(viewer: Viewer, seat: int) -> HttpResponse:
    player, written, rows = seat_or_404(viewer, seat), position.read(viewer.campaign), survey(viewer.campaign)
    if not viewer.ruleset.settings.has_map:
        raise Http404
    form = SeatForm(viewer.posted, player, written, rows)
    if form.is_valid() and (done := _save(viewer, form, viewer.url("under-way:overview"))):
        return done
    context = {"player": player, "form": form}
    return page(viewer, "under_way/seat.html", context | map_context(viewer, rows=_as_written(written, rows)))


@_during_the_muster
def territory(viewer: Viewer, number: int) -> HttpResponse:
    place = get_object_or_404(Territory, campaign=viewer.campaign, number=number)
    written, rules, sent = position.read(viewer.campaign), viewer.ruleset, viewer.request.POST
    if "dismiss" in sent:
        return act(viewer, _WRITE, lambda op: position.amend(op, lambda now, _: _without(now, place, sent["dismiss"])))
    owner = written.owner_of(place, survey(viewer.campaign))
    works = WorksForm(viewer.posted if "build" in sent else None, place, written, rules)
    guard = (
        GuardForm(viewer.posted if "guard" in sent else None, place, owner, rules) if owner and owner.list_key else None
    )
    for form in (works, guard):
        if form and form.is_valid() and (done := _save(viewer, form, viewer.request.path)):
            return done
    guards = [(each.model_dump_json(), _told(each, rules)) for each in written.ground(place).guards]
    context = {"territory": place, "owner": owner, "guards": guards, "works": works, "guard": guard}
    return page(viewer, "under_way/territory.html", context)


def _start(op: Operation, form: TurnForm) -> None:
    position.amend(op, form.applied)
    taking_up.take_up(op)


def _save(viewer: Viewer, form: TurnForm | SeatForm | WorksForm | GuardForm, then: str) -> HttpResponse | None:
    if done := attempt(viewer, _WRITE, lambda op: position.amend(op, form.applied), then=then, form=form):
        messages.success(viewer.request, "Saved.")
    return done


def _without(written: Written, territory: Territory, dismissed: str) -> Written:
    """A unit is named by all that it is, since its place in the list may have changed."""
    guards = list(written.ground(territory).guards)
    found = next((each for each in guards if each.model_dump_json() == dismissed), None)
    if found is None:
        raise Refusal("Those defenders have been removed already.")
    guards.remove(found)
    return written.with_ground(territory, guards=tuple(guards))


def _as_written(written: Written, rows: Survey) -> Survey:
    """For drawing alone: the rows that it colours are never saved."""
    board = rows.board
    for key, territory in rows.territories.items():
        if owner := written.owner_of(territory, rows):
            territory.owner, board = owner, board.with_owner(key, owner.key)
    return replace(rows, board=board)


def _told(guard: Guard, rules: Ruleset) -> str:
    catalogue = rules.catalogue
    racks: list[Mapping[str, Unit]] = [catalogue.hired_swords, *(each.units for each in catalogue.lists.values())]
    name = next((rack[guard.unit].called(guard.models) for rack in racks if guard.unit in rack), "of a deleted type")
    extras = [catalogue.items[key].noun for key in guard.gear if key in catalogue.items]
    extras += [f"{guard.experience} experience"] if guard.experience else []
    return f"{guard.models} {name}{f', with {listed(extras)}' if extras else ''}"


def _in_brief(ground: Ground, rules: Ruleset) -> str:
    built = (each.name for key, each in rules.terrain.enhancements.items() if key in ground.enhancements)
    return "; ".join([*(_told(guard, rules) for guard in ground.guards), *built])
