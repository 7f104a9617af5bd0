"""The organiser's pages for the timetable and the clock."""

from django.contrib import messages
from django.http import HttpResponse

from campaign.moments import spelled, zone_of
from campaign.operations import Operation
from campaign.pages import organiser_view, page
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from turns.clock import adjusting
from turns.clock.forms import ConfirmDateForm, NewDateForm, TimetableForm
from turns.clock.showing import face_for


@organiser_view
def timetable(viewer: Viewer) -> HttpResponse:
    form = TimetableForm(viewer.posted, viewer.campaign)

    def change(op: Operation) -> None:
        adjusting.change_timetable(op, form.applied_to(op.campaign))

    then = f"{viewer.url('turns:organise')}#clock"
    if form.is_valid() and (done := attempt(viewer, "campaign.timetable", change, then=then, form=form)):
        messages.success(viewer.request, "The timetable is saved.")
        return done
    return page(viewer, "clock/timetable.html", {"form": form})


@organiser_view
def pause(viewer: Viewer) -> HttpResponse:
    return act(viewer, "clock.pause", adjusting.pause, staged=True)


@organiser_view
def resume(viewer: Viewer) -> HttpResponse:
    return act(viewer, "clock.resume", adjusting.resume)


@organiser_view
def deadline(viewer: Viewer) -> HttpResponse:
    """A GET shows what the new date would be, and a POST applies the date that was shown."""
    organise, confirmed = f"{viewer.url('turns:organise')}#clock", ConfirmDateForm(viewer.posted)

    def move(op: Operation) -> None:
        if not confirmed.is_valid():
            raise Refusal("That is not a date. Choose the new deadline again.")
        given = confirmed.cleaned_data
        adjusting.move(op, given["date"], given["was"], was_paused=given["paused"])

    if viewer.posted is not None:
        return act(viewer, "clock.move", move, then=organise, staged=True)
    if (face := face_for(viewer)) is None:
        messages.info(viewer.request, "No phase is open, so there is no deadline to move.")
        return go(viewer.request, organise)
    asked, zone = viewer.request.GET, zone_of(viewer.campaign, viewer.user)
    form = NewDateForm(asked if "to" in asked else None, zone, face.later(1))
    context: dict[str, object] = {"face": face, "form": form}
    if form.is_valid():
        to = context["to"] = form.cleaned_data["to"]
        if (for_the_campaign := spelled(to, zone_of(viewer.campaign))) != spelled(to, zone):
            context["for_the_campaign"] = for_the_campaign
    return page(viewer, "clock/deadline.html", context)
