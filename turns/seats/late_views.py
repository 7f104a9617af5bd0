"""Joining a campaign that has started (SEAT-6)."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.models import User
from campaign import seating
from campaign.forms import ArmsForm
from campaign.models import Campaign, Status
from campaign.pages import organiser_view, page
from campaign.submits import Change, act, attempt, go
from campaign.views.joining import NO_SUCH_INVITATION, dead_link
from campaign.visibility import ASKED, Viewer
from territories.boards import load_board
from turns.models.seats import Petition
from turns.seats import admitting, petitions
from turns.seats.forms import TermsForm


def ask(request: HttpRequest, token: str) -> HttpResponse:
    """Where the invite link leads once the campaign has started."""
    campaign = Campaign.objects.filter(invite_token=token).first()
    if campaign is None:
        return dead_link(request, NO_SUCH_INVITATION)
    viewer = Viewer(request, request.user, campaign) if isinstance(request.user, User) else None
    if viewer and viewer.seat:
        return go(request, campaign.get_absolute_url())
    if campaign.status == Status.MUSTERING:
        return go(request, reverse("campaign:join", args=[token]))
    if campaign.status == Status.FINISHED:
        return dead_link(request, f"{campaign} is over, so nobody can join it.")
    players = seating.seated(campaign)
    petition = Petition.objects.filter(campaign=campaign, user=viewer.user).first() if viewer else None
    context: dict[str, object] = {"campaign": campaign, "players": players, "petition": petition}
    if viewer and petition and (viewer.is_organiser or viewer.posted is not None):
        return go(request, petition.get_absolute_url() if viewer.is_organiser else request.path)
    if viewer and not petition and len(players) < seating.MOST_SEATS:
        form = context["form"] = ArmsForm(viewer.posted, players, name=str(viewer.user))
        if form.is_valid():
            change = partial(petitions.ask, user=viewer.user, **form.cleaned_data)
            if done := attempt(viewer, ASKED, change, then=request.path, form=form):
                return done
    return render(request, "seats/ask.html", context, status=422 if request.method == "POST" else 200)


@organiser_view
def admit(viewer: Viewer, number: int) -> HttpResponse:
    petition = next((each for each in petitions.petitions(viewer.campaign) if each.number == number), None)
    then = viewer.url("campaign:players")
    if petition is None:
        messages.info(viewer.request, petitions.GONE)
        return go(viewer.request, then)
    if "decline" in viewer.request.POST:
        return act(viewer, "seat.decline", partial(petitions.decline, petition=petition), then=then)

    def change(form: TermsForm) -> Change:
        return partial(admitting.admit, petition=petition, **form.given)

    return _set_terms(viewer, f"Admit {petition.name}", petition.name, change, petition)


@organiser_view
def late_seat(viewer: Viewer) -> HttpResponse:
    return _set_terms(
        viewer, "Add a player who has no account", "", lambda form: partial(admitting.add_late_seat, **form.given)
    )


@organiser_view
def late_computer(viewer: Viewer) -> HttpResponse:
    def change(form: TermsForm) -> Change:
        return partial(admitting.add_late_computer, list_key=form.cleaned_data["list_key"], **form.given)

    return _set_terms(viewer, "Add a computer player", None, change)


def _set_terms(
    viewer: Viewer,
    title: str,
    name: str | None,
    change: Callable[[TermsForm], Change],
    petition: Petition | None = None,
) -> HttpResponse:
    turn, then = viewer.turn, viewer.url("campaign:players")
    form = TermsForm(viewer.posted, load_board(viewer.campaign), turn.number if turn else 1, viewer.ruleset, name)
    if form.is_valid() and (done := attempt(viewer, "seat.admit", change(form), then=then, form=form)):
        return done
    context = {"title": title, "form": form, "petition": petition, "obstacle": admitting.why_not(viewer.campaign, turn)}
    return page(viewer, "seats/terms.html", context)
