"""Computer seats, and removing a seat."""

from functools import partial

from django.http import HttpResponse

from campaign.models import Status
from campaign.pages import member_view, organiser_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from territories.models import Territory
from turns.seats import filling, standing_in, withdrawing
from turns.seats.forms import ComputerForm, RemovalForm
from warbands.rosters import warbands_of


@organiser_view
def add_computer(viewer: Viewer) -> HttpResponse:
    if viewer.campaign.status != Status.MUSTERING and viewer.posted is None:
        return go(viewer.request, viewer.url("seats:late-computer"))
    form, then = ComputerForm(viewer.posted, viewer.ruleset), viewer.url("campaign:players")
    if form.is_valid() and (
        done := attempt(viewer, "seat.add", partial(filling.add_computer, **form.cleaned_data), then=then, form=form)
    ):
        return done
    return page(viewer, "seats/computer.html", {"form": form})


@organiser_view
def fill(viewer: Viewer) -> HttpResponse:
    return act(viewer, "seat.fill", filling.fill_empty_seats)


@member_view
def stand_in(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    return act(viewer, "seat.away", partial(standing_in.hand_to_computer, player=player), player=player)


@member_view
def take_back(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    return act(viewer, "seat.back", partial(standing_in.take_back, player=player), player=player)


@organiser_view
def withdraw(viewer: Viewer, seat: int) -> HttpResponse:
    player, form, campaign = seat_or_404(viewer, seat), RemovalForm(viewer.posted), viewer.campaign
    if form.is_valid():
        change = partial(withdrawing.withdraw, player=player, reason=form.cleaned_data["reason"])
        then = viewer.url("campaign:players")
        if done := attempt(viewer, "seat.withdraw", change, then=then, form=form, staged=True):
            return done
    others = [other for other in viewer.players if other != player]
    context = {
        "player": player,
        "form": form,
        "obstacle": withdrawing.why_not(campaign, viewer.turn, player),
        "warbands": list(warbands_of(campaign).filter(player=player)),
        "land": Territory.objects.filter(owner=player).count(),
        "battles": [each.battle for each in withdrawing.unsettled_battles(campaign, viewer.turn, player)],
        "winner": others[0] if len(others) == 1 else None,
    }
    return page(viewer, "seats/withdraw.html", context)
