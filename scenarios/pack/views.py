"""The battle pack: all that is needed at the table, on one page."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaign.pages import member_view, page, seat_or_404
from campaign.submits import act
from campaign.views.answering import AnswerForm, answer_posted
from campaign.visibility import Viewer
from rulebook.roster import CHARACTERISTICS
from rulebook.scenarios.ground import effects
from rulebook.scenarios.matchups import Matchup, matchup
from rulebook.scenarios.routing import rout_notes
from scenarios import preparing
from scenarios.engagements import Engagement, Party
from scenarios.generator.showing import table_context
from scenarios.pack.forces import Listing, glossary, listing
from scenarios.views.hub import readers_prompt, table_links, underdogs
from scenarios.views.showing import engagement_or_404


@dataclass(frozen=True)
class PackedSide:
    party: Party
    listing: Listing
    rout: list[str]
    underdogs: list[tuple[str, int]]
    matchup: Matchup | None  # None once every enemy has conceded


@member_view
def pack(viewer: Viewer, number: int) -> HttpResponse:
    engagement, form = engagement_or_404(viewer, number), AnswerForm(viewer.posted)
    if done := answer_posted(viewer, form):
        return done
    battle = engagement.battle
    sides = [_packed(viewer, engagement, party) for party in engagement.playing]
    sides.sort(key=lambda side: side.party.player != viewer.player)
    ground = effects(battle.enhancements, engagement.muster, viewer.ruleset.catalogue)
    context = {
        "engagement": engagement,
        "battle": battle,
        "scenario": engagement.scenario,
        "muster": engagement.muster,
        "attackers": [side.name for side in engagement.muster.attackers],
        "sides": sides,
        "characteristics": CHARACTERISTICS,
        "glossary": glossary([side.listing for side in sides]),
        "ground": ground,
        "overrides": [effect.name for effect in ground if effect.overrides_set_up],
        "links": table_links(viewer, engagement),
        "prompt": readers_prompt(viewer, engagement),
        "answer_form": form,
        "complaints": [error for errors in form.errors.values() for error in errors],
        "entries": viewer.log().filter(topic=battle.preparing.topic) if battle.preparing else [],
        "own_dice": _may_use_own_dice(viewer, engagement),
    }
    return page(viewer, "pack/pack.html", table_context(engagement) | context)


def _packed(viewer: Viewer, engagement: Engagement, party: Party) -> PackedSide:
    side, muster, rules = party.lineup, engagement.muster, viewer.ruleset
    return PackedSide(
        party,
        listing(side, rules),
        rout_notes(engagement.scenario, side),
        underdogs(viewer, engagement, party),
        matchup(side, muster, rules.catalogue) if muster.enemies(side) else None,
    )


def _may_use_own_dice(viewer: Viewer, engagement: Engagement) -> Party | None:
    """The side in whose name the reader would ask."""
    if not engagement.in_play or preparing.why_not_own_dice(engagement):
        return None
    parties = (party for party in engagement.playing if viewer.may_act_for(party.player))
    return min(parties, key=lambda party: party.player != viewer.player, default=None)


@require_POST
@member_view
def own_dice(viewer: Viewer, number: int, seat: int) -> HttpResponse:
    battle, player = engagement_or_404(viewer, number).battle, seat_or_404(viewer, seat)
    then = viewer.url("pack:pack", number)
    return act(
        viewer, "battle.own-dice", lambda op: preparing.use_own_dice(op, battle, player), then=then, player=player
    )
