"""The same pages for members and for the shared link: they hold nothing that is secret from anybody."""

from django.http import HttpResponse

from campaign.models import Status
from campaign.pages import page
from campaign.visibility import Viewer
from territories.boards import survey
from territories.plates import plates
from turns.annals.charts import chart, measures_of
from turns.annals.closing import Closing
from turns.annals.plotting import Plot
from turns.annals.replay import Frame
from turns.annals.roll import Roll, seats_of
from turns.annals.steps import steps
from turns.models import Snapshot
from turns.story import snapshots

_CROWD = 8  # more lines than this cannot all be followed at once


def replay(viewer: Viewer) -> HttpResponse:
    """With `?frame`, only what the slider swaps. Either way it reads two turns, however many have been played."""
    campaign, query = viewer.campaign, viewer.request.GET
    every = steps(campaign, sorted(Snapshot.objects.filter(campaign=campaign).values_list("turn", flat=True)))
    if not (every and viewer.ruleset.settings.has_map and (maps := plates(viewer))):
        return page(viewer, "annals/replay.html")
    step = next((each for each in every if str(each.after) == query.get("after")), every[-1])
    before, moment = snapshots.either_end(campaign, step.after)
    frame = Frame(step, moment, before, seats_of(viewer), maps)
    if "frame" in query:
        return page(viewer, "annals/_frame.html", {"frame": frame})
    index = every.index(step)
    context = {
        "frame": frame,
        "first": every[0],
        "last": every[-1],
        "earlier": every[max(index - 1, 0)],
        "later": every[min(index + 1, len(every) - 1)],
    }
    return page(viewer, "annals/replay.html", context)


def charts(viewer: Viewer) -> HttpResponse:
    """`?seat=` picks out one player's line. In a crowd one is picked anyway: the reader's own, or the leader's."""
    campaign, seats = viewer.campaign, seats_of(viewer)
    moments = snapshots.series(campaign)
    picked = next((seat for seat in seats if str(seat) == viewer.request.GET.get("seat")), None)
    if "seat" not in viewer.request.GET and moments and len(seats) > _CROWD:
        picked = viewer.player.seat if viewer.player else next(iter(moments[-1].figures), None)
    plots = [Plot(chart(measure, campaign, moments, seats), picked) for measure in measures_of(campaign) if moments]
    return page(viewer, "annals/charts.html", {"plots": plots, "seats": seats.values(), "picked": picked})


def honours(viewer: Viewer) -> HttpResponse:
    moments = snapshots.series(viewer.campaign) if viewer.ruleset.settings.has_map else []
    return page(viewer, "annals/honours.html", {"roll": Roll(viewer, moments)})


def closing(viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    if campaign.status != Status.FINISHED:
        return page(viewer, "annals/unfinished.html")
    rows = survey(campaign)
    end = snapshots.present(campaign, rows)
    moments = snapshots.series(campaign, end)
    roll, start = Roll(viewer, moments), snapshots.opening(campaign, moments[0].turn or 0) if moments else None
    maps = plates(viewer, rows.territories.values()) if viewer.ruleset.settings.has_map else None
    winners = [seat for seat, player in roll.seats.items() if player.won]
    course = chart(measures_of(campaign)[0], campaign, moments, roll.seats)
    plot = Plot(course, winners[0] if len(winners) == 1 else None) if moments else None
    context = {"closing": Closing(roll, start, end, maps), "roll": roll, "plot": plot}
    return page(viewer, "annals/closing.html", context)
