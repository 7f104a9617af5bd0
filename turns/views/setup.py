"""Creating a campaign, and getting it to its first turn."""

from urllib.parse import urlencode
from uuid import NAMESPACE_URL, uuid4, uuid5

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from campaign import seating
from campaign.models import Campaign, Status
from campaign.operations import Operation, operation
from campaign.pages import member_view, organiser_view, page, seat_or_404
from campaign.submits import act, attempt, go, one_time_key
from campaign.visibility import Viewer
from campaign.work import settle
from rulebook.refusal import Refusal
from rulebook.wheel_of_time.pack import special_items
from territories.boards import survey
from territories.drawing import map_context
from turns import mustering, starting
from turns.describing import plays_mayhem, settings_in_words
from turns.forms import HomesForm, RedrawForm
from turns.seats.filling import add_computer
from turns.settings_forms import NewCampaignForm, SettingsForm
from turns.under_way import position
from warbands.models import Item


@login_required
def new(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = NewCampaignForm(request.POST if request.method == "POST" else None, user.zone)
    if not form.is_valid():
        return render(request, "turns/new.html", {"form": form}, status=422 if form.is_bound else 200)
    # There is no campaign yet to hold a one-time key, so the key becomes its id, and a repeat collides with it.
    key, given = one_time_key(request), form.cleaned_data
    campaign_id = uuid5(NAMESPACE_URL, key) if key else uuid4()
    campaign = seating.unsaved_campaign(given["name"], given["seats"], form.settings(), id=campaign_id)
    try:
        with operation(campaign, user, "campaign.create") as op:
            mustering.create_campaign(op, user, plays=given["plays"])
            for _ in range(given["computers"] or 0):
                add_computer(op)
    except IntegrityError:
        campaign = Campaign.objects.get(pk=campaign_id)
    settle(campaign)
    return go(request, campaign.get_absolute_url())


@member_view
def settings(viewer: Viewer) -> HttpResponse:
    """Every member may read them."""
    rules = viewer.ruleset
    context: dict[str, object] = {"in_words": settings_in_words(rules.settings, rules)}
    if viewer.is_organiser and viewer.campaign.status != Status.FINISHED:
        context |= {"has_special_items": _has_special_items(viewer), "has_mayhem_figures": plays_mayhem(rules)}
    return page(viewer, "turns/settings.html", context)


def _has_special_items(viewer: Viewer) -> bool:
    """VIL-6: a village can give one in any setting."""
    chosen = viewer.ruleset.settings
    found = Item.objects.filter(campaign=viewer.campaign, key__in=special_items())
    return chosen.wheel_of_time or bool(chosen.wheel.item_rules) or found.exists()


@organiser_view
def change_settings(viewer: Viewer) -> HttpResponse:
    form = SettingsForm(viewer.posted, viewer.campaign)

    def change(op: Operation) -> None:
        mustering.change_settings(op, *form.applied_to(op.campaign))

    then = viewer.url("turns:settings")
    if form.is_valid() and (done := attempt(viewer, "campaign.settings", change, then=then, form=form)):
        return done
    return page(viewer, "turns/change_settings.html", {"form": form})


@organiser_view
def redraw(viewer: Viewer) -> HttpResponse:
    form = RedrawForm(viewer.posted)

    def draw(op: Operation) -> None:
        if not form.is_valid():
            raise Refusal(f"A map is drawn for 2 to {seating.MOST_SEATS} players.")
        mustering.redraw_map(op, form.cleaned_data["seats"], discard="discard" in viewer.request.POST)

    home = viewer.campaign.get_absolute_url()
    if done := attempt(viewer, "map.redraw", draw, then=home):
        return done
    # The home page keeps itself up to date from its own address, so the refused number goes back to it there.
    typed = viewer.request.POST.get("seats", "")[:10]
    return go(viewer.request, f"{home}?{urlencode({'seats': typed})}" if typed else home)


@organiser_view
def remove_seat(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    return act(viewer, "seat.remove", lambda op: mustering.remove_seat(op, player), then=viewer.url("campaign:players"))


@organiser_view
def start(viewer: Viewer) -> HttpResponse:
    home, settings = viewer.campaign.get_absolute_url(), viewer.ruleset.settings
    if viewer.campaign.status != Status.MUSTERING:
        if viewer.posted is not None:
            messages.info(viewer.request, "The campaign has started already.")
        return go(viewer.request, home)
    form = HomesForm(viewer.posted, survey(viewer.campaign), placing=settings.has_map and settings.homes == "organiser")
    if form.is_valid() and (
        done := attempt(
            viewer, "campaign.start", lambda op: starting.start(op, form.placed(op.campaign)), then=home, form=form
        )
    ):
        return done
    context = {
        "form": form,
        "obstacle": starting.obstacle(viewer.campaign),
        "written": position.read(viewer.campaign) != position.Written(),
        "in_words": settings_in_words(settings, viewer.ruleset),
    }
    return page(viewer, "turns/start.html", (map_context(viewer) if form.fields else {}) | context)
