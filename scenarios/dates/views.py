"""A battle's date and its place in the order, and the page that gives out a calendar's address."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_POST

from campaign import moments
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from scenarios import reordering
from scenarios.dates import arranging, diary
from scenarios.dates.forms import DateForm
from scenarios.dates.meetings import meeting_of
from scenarios.dates.showing import speaks_for
from scenarios.models.dates import CalendarFeed, new_feed_token
from scenarios.unplayed.stand_ins import at_the_table
from scenarios.views.showing import engagement_or_404


@member_view
def date(viewer: Viewer, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    viewer = at_the_table(viewer, engagement)
    battle, player = engagement.battle, speaks_for(viewer, engagement)
    zone = moments.zone_of(viewer.campaign, viewer.user)
    form = DateForm(viewer.posted, zone, meeting_of(battle))

    def offer(op: Operation) -> None:
        if player is None:
            raise Refusal(f"Only those who play {battle} can offer a date for it.", "GAME-1")
        arranging.propose(op, battle, player, form.cleaned_data["at"], form.cleaned_data["place"])

    then = battle.get_absolute_url()
    if form.is_valid() and (done := attempt(viewer, "date.offer", offer, then=then, player=player, form=form)):
        return done
    context = {
        "engagement": engagement,
        "battle": battle,
        "player": player,
        "form": form,
        "zone": zone,
        "others": [each for each in diary.to_come(viewer.user) if each.battle != battle],
    }
    return page(viewer, "dates/date.html", context)


@require_POST
@member_view
def answer(viewer: Viewer, number: int, offer: int, seat: int) -> HttpResponse:
    engagement, player = engagement_or_404(viewer, number), seat_or_404(viewer, seat)
    viewer, battle = at_the_table(viewer, engagement), engagement.battle
    verb = viewer.request.POST.get("do", "")
    change = {"accept": arranging.accept, "call-off": arranging.call_off}.get(verb)
    if change is None:
        raise Http404
    return act(viewer, f"date.{verb}", lambda op: change(op, battle, player, offer), player=player)


@require_POST
@member_view
def bring_forward(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    battle, player = engagement_or_404(viewer, number).battle, seat_or_404(viewer, seat)
    return act(viewer, "battle.first", lambda op: reordering.bring_forward(op, battle, player), player=player)


@member_view
def calendar(viewer: Viewer) -> HttpResponse:
    feed, _ = CalendarFeed.objects.get_or_create(user=viewer.user)
    if viewer.request.POST.get("do") == "renew":
        feed.token = new_feed_token()
        feed.save(update_fields=["token"])
        messages.success(viewer.request, "Your calendar has a new address. The old one no longer works.")
        return go(viewer.request, viewer.url("dates:calendar"))
    address = viewer.request.build_absolute_uri(reverse("calendar:feed", args=[feed.token]))
    context = {"address": address, "webcal": f"webcal:{address.partition(':')[2]}", "games": diary.to_come(viewer.user)}
    response = page(viewer, "dates/calendar.html", context)
    patch_cache_control(response, private=True, no_store=True)
    return response
