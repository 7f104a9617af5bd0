"""The players and organisers of a campaign, as its members manage them."""

from functools import partial
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from campaign import invitations, seating
from campaign.forms import ArmsForm, OrganiserForm, SeatForm
from campaign.models import Organiser, Player
from campaign.operations import Operation
from campaign.pages import member_view, organiser_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.views.joining import invitation
from campaign.visibility import Viewer


@member_view
def players(viewer: Viewer) -> HttpResponse:
    adding = viewer.request.POST.get("add")
    if viewer.posted is not None and not viewer.is_organiser:
        raise PermissionDenied("Only an organiser of this campaign can do that.")
    seat_form = SeatForm(viewer.posted if adding == "seat" else None, prefix="seat")
    organiser_form = OrganiserForm(viewer.posted if adding == "organiser" else None, prefix="organiser")

    def add_seat(op: Operation) -> None:
        seating.add_seat(op, seat_form.cleaned_data["name"])

    def add_organiser(op: Operation) -> None:
        seating.add_organiser(op, organiser_form.cleaned_data["name"])

    for form, kind, change in ((seat_form, "seat.add", add_seat), (organiser_form, "organiser.add", add_organiser)):
        if form.is_valid() and (done := attempt(viewer, kind, change, then=viewer.url("campaign:players"), form=form)):
            return done
    organisers = Organiser.objects.filter(campaign=viewer.campaign).select_related("user").order_by("user__username")
    context: dict[str, object] = {"seat_form": seat_form, "organiser_form": organiser_form, "organisers": organisers}
    context["empty_seats"] = max(0, viewer.campaign.seats - len(viewer.players))
    context["inviting"] = invitations.is_on(viewer.campaign.invite_token)
    context["removed"] = Player.objects.filter(campaign=viewer.campaign, withdrawn=True)
    return page(viewer, "campaign/players.html", context)


@member_view
def seat(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    if not viewer.may_act_for(player):
        raise PermissionDenied(f"Only {player} or an organiser can change this seat.")
    form = ArmsForm(viewer.posted, others=[other for other in viewer.players if other != player], player=player)

    def change(op: Operation) -> None:
        seating.change_arms(op, player, **form.cleaned_data)

    then = viewer.url("campaign:players")
    if form.is_valid() and (done := attempt(viewer, "seat.arms", change, then=then, player=player, form=form)):
        return done
    context: dict[str, object] = {"player": player, "form": form}
    if invitations.has_a_link(player):
        context["invitation"] = invitation(viewer.request, "campaign:claim", player.claim_token)
    return page(viewer, "campaign/seat.html", context)


@member_view
def release(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    then = viewer.url("campaign:seat", seat) if viewer.is_organiser else "/"
    change = partial(seating.release_seat, player=player, to_computer=viewer.request.POST.get("to") == "computer")
    return act(viewer, "seat.release", change, then=then, player=player)


@member_view
def offer(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    then = viewer.url("campaign:seat", seat)
    if viewer.request.POST.get("offer") == "no":
        return act(
            viewer, "invitation.end-offer", partial(invitations.end_offer, player=player), then=then, player=player
        )
    return act(viewer, "seat.offer", partial(seating.offer_seat, player=player), then=then, player=player)


@organiser_view
def remove_organiser(viewer: Viewer, organiser_id: UUID) -> HttpResponse:
    organiser = get_object_or_404(Organiser, campaign=viewer.campaign, pk=organiser_id)
    then = "/" if organiser.user == viewer.user else viewer.url("campaign:players")
    return act(viewer, "organiser.remove", lambda op: seating.remove_organiser(op, organiser), then=then)


@organiser_view
def act_for(viewer: Viewer, seat: int) -> HttpResponse:
    player = seat_or_404(viewer, seat)
    back = viewer.request.POST.get("next", "")
    then = back if back.startswith(viewer.campaign.get_absolute_url()) else viewer.campaign.get_absolute_url()
    if viewer.request.method != "POST":
        return go(viewer.request, then)
    viewer.take_up(None if player == viewer.seat else player)
    if player == viewer.seat:
        return go(viewer.request, then)
    say = partial(seating.say_taken_up, player=player, by_a_rival=not viewer.sees_all_secrets)
    return act(viewer, "seat.act-for", say, then=then)


@organiser_view
def stop_acting(viewer: Viewer) -> HttpResponse:
    if viewer.request.method == "POST":
        viewer.take_up(None)
    return go(viewer.request, viewer.campaign.get_absolute_url())
