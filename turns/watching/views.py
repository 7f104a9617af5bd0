"""The campaign at large: its map, standings and chronicle."""

from django.http import Http404, HttpResponse

from campaign.pages import page
from campaign.sharing.onlookers import Onlooker, onlooker_view
from campaign.views.chronicle import log_context
from territories.boards import survey
from territories.drawing import map_context
from territories.gazetteer import gazetteer
from turns.describing import victory_in_words
from turns.phases import phases_of
from turns.races import races
from turns.standings import standings as standings_of
from turns.views.home import HEADLINES


@onlooker_view
def front(viewer: Onlooker) -> HttpResponse:
    rows = survey(viewer.campaign)
    context = {
        "phases": [(phase.value, phase.label) for phase in phases_of(viewer.ruleset)],
        "standings": standings_of(viewer.campaign, rows),
        "headlines": viewer.log().filter(headline=True).order_by("-pk")[:HEADLINES],
    }
    return page(viewer, "watching/front.html", context | map_context(viewer, rows=rows))


@onlooker_view
def whole_map(viewer: Onlooker) -> HttpResponse:
    return page(viewer, "watching/map.html", map_context(viewer))


@onlooker_view
def territories(viewer: Onlooker) -> HttpResponse:
    return page(viewer, "territories/list.html", {"entries": gazetteer(viewer, survey(viewer.campaign))})


@onlooker_view
def territory(viewer: Onlooker, number: int) -> HttpResponse:
    """With `?panel`, only what the map shows when the territory is tapped."""
    rows = survey(viewer.campaign)
    entry = next((each for each in gazetteer(viewer, rows) if each.territory.number == number), None)
    if entry is None:
        raise Http404
    if "panel" in viewer.request.GET:
        return page(viewer, "territories/_panel.html", {"entry": entry})
    return page(viewer, "territories/territory.html", {"entry": entry} | map_context(viewer, focus=number, rows=rows))


@onlooker_view
def standings(viewer: Onlooker) -> HttpResponse:
    rows, settings = survey(viewer.campaign), viewer.ruleset.settings
    table = standings_of(viewer.campaign, rows)
    context = {
        "standings": table,
        "victory": victory_in_words(settings),
        "races": races(settings.victory, viewer.turn, rows, table),
    }
    return page(viewer, "watching/standings.html", context)


@onlooker_view
def chronicle(viewer: Onlooker) -> HttpResponse:
    return page(viewer, "campaign/chronicle.html", log_context(viewer))
