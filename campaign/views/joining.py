"""Invitations. A link's token is what lets somebody who is not yet a member in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.addresses import qr_svg, reach
from accounts.models import User
from campaign import invitations, seating
from campaign.forms import ArmsForm
from campaign.models import Campaign, Player, Status
from campaign.operations import Operation
from campaign.pages import organiser_view, page
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer

NO_SUCH_INVITATION = "This invite link is mistyped, or the organiser has replaced it or turned it off."


def invitation(request: HttpRequest, url_name: str, token: str) -> dict[str, object]:
    """What `campaign/_invitation.html` shows."""
    site = reach(request)
    link = site.base_url + reverse(url_name, args=[token])
    return {"link": link, "qr": qr_svg(link), "phones_can_reach": site.phones_can_reach}


@organiser_view
def invite(viewer: Viewer) -> HttpResponse:
    if viewer.posted is not None:
        then = viewer.url("campaign:invite")
        if viewer.posted.get("link") == "off":
            return act(viewer, "invitation.end", invitations.end_invitation, then=then)
        return act(viewer, "invitation.renew", invitations.renew_invitation, then=then)
    token = viewer.campaign.invite_token
    shown = invitation(viewer.request, "campaign:join", token) if invitations.is_on(token) else None
    return page(viewer, "campaign/invite.html", {"invitation": shown})


def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = Campaign.objects.filter(invite_token=token).first()
    if campaign is None:
        return dead_link(request, NO_SUCH_INVITATION)
    players = seating.seated(campaign)
    context: dict[str, object] = {"campaign": campaign, "players": players}
    if isinstance(user := request.user, User):
        viewer = Viewer(request, user, campaign)
        if viewer.seat:
            home = campaign.get_absolute_url()
            return go(request, viewer.url("warbands:mine") if viewer.posted is not None else home)
    if campaign.status != Status.MUSTERING:
        return go(request, reverse("seats:ask", args=[token]))
    if isinstance(user, User) and len(players) < seating.MOST_SEATS:
        form = context["form"] = ArmsForm(viewer.posted, players, name=str(user))

        def take_seat(op: Operation) -> None:
            invitations.require_invitation(op, token)
            seating.add_seat(op, user=user, **form.cleaned_data)

        if form.is_valid() and (
            done := attempt(viewer, "seat.join", take_seat, then=viewer.url("warbands:mine"), form=form)
        ):
            return done
    return render(request, "campaign/join.html", context, status=422 if request.method == "POST" else 200)


def claim(request: HttpRequest, token: str) -> HttpResponse:
    player = Player.objects.filter(claim_token=token).select_related("campaign").first()
    if player and player.user_id and player.user_id == request.user.pk:
        return go(request, player.campaign.get_absolute_url())
    if player is None or not seating.claimable(token).exists():
        return dead_link(request, "This seat has been taken already, or its link is mistyped or cancelled.")
    if player.campaign.archived:
        return dead_link(request, "This campaign is archived. The link will work if an organiser brings it back.")
    if isinstance(user := request.user, User) and request.method == "POST":
        viewer, home = Viewer(request, user, player.campaign), player.campaign.get_absolute_url()
        return act(viewer, "seat.claim", lambda op: seating.claim_seat(op, token, user), then=home)
    held = Viewer(request, user, player.campaign).seat if isinstance(user, User) else None
    return render(request, "campaign/claim.html", {"campaign": player.campaign, "player": player, "held": held})


def dead_link(request: HttpRequest, cause: str) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(request, "campaign/dead_link.html", {"cause": cause}, status=404)
