"""Rosters and battles, less purses, notes, photographs, dates, and sheets that are not yet agreed."""

from django.http import Http404, HttpResponse

from campaign.pages import page
from campaign.sharing.onlookers import Onlooker, onlooker_view
from rulebook.warbands.rating import rating
from scenarios.views.by_turn import listing
from scenarios.views.showing import account, engagement_or_404
from turns.standings import rated_warbands
from warbands import rosters
from warbands.cards import Card, GarrisonCard, sections
from warbands.models import Roster
from warbands.views.finding import roster_or_404
from warbands.whereabouts import whereabouts


@onlooker_view
def warbands(viewer: Onlooker) -> HttpResponse:
    return page(viewer, "watching/warbands.html", {"warbands": rated_warbands(viewer.campaign)})


@onlooker_view
def roster(viewer: Onlooker, seat: int, number: int) -> HttpResponse:
    row, rules = roster_or_404(viewer, seat, number), viewer.ruleset
    if not row.founded:
        raise Http404
    value, where = rosters.read(row), whereabouts(row)
    context = {"roster": row, "where": where, "rating": rating(value, rules.catalogue), "models": value.models}
    if row.kind == Roster.Kind.GARRISON:
        cards = [GarrisonCard(warrior, row.list_key, rules) for warrior in value.active if where.at]
        context |= {"title": "Defenders", "sections": [("Profile", cards)] if cards else []}
    else:
        context |= {
            "title": rules.catalogue.warband_list(row.list_key).name,
            "sections": sections(value, rules),
            "absent": [Card(each, row.list_key, rules) for each in value.warriors if each.status != "active"],
        }
    return page(viewer, "watching/roster.html", context)


@onlooker_view
def battles(viewer: Onlooker) -> HttpResponse:
    return page(viewer, "watching/battles.html", {"listing": listing(viewer)})


@onlooker_view
def battle(viewer: Onlooker, number: int) -> HttpResponse:
    engagement = engagement_or_404(viewer, number)
    context = {
        "engagement": engagement,
        "battle": engagement.battle,
        "account": account(engagement, engagement.report) if engagement.report else None,
        "entries": viewer.log().filter(topic=engagement.battle.topic),
    }
    return page(viewer, "watching/battle.html", context)
