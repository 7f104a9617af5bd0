"""What the pages show of a battle's table."""

from typing import Any

from rulebook.generator.chance import seeded
from rulebook.generator.terrain import lay_terrain
from rulebook.scenarios.special.pitched import game_of, score_of
from scenarios.engagements import Engagement
from scenarios.generator.drawing import Army, Drawing
from scenarios.models.layouts import Layout, PickedZone

MORDHEIM_FEET = 4


def table_context(engagement: Engagement) -> dict[str, Any]:
    """For `generator/_table.html`."""
    report, scenario = engagement.report, engagement.scenario if is_pitched(engagement) else None
    return {
        "laid_table": table_of(engagement),
        "table_score": score_of(report, scenario, engagement.muster) if report and scenario else None,
    }


def table_of(engagement: Engagement) -> Drawing | None:
    if game := game_of(engagement.set_up):
        facts = engagement.set_up.facts["pitched"]
        parties = {party.lineup.number: party for party in engagement.parties}
        armies = [Army(parties[side].lineup.name, parties[side].player.colour) for side in facts["sides"]]
        picked = PickedZone.objects.filter(battle=engagement.battle, seed=facts["seed"]).first()
        return Drawing(game.terrain, game, armies, picked.zone if picked else "")
    layout = None if is_pitched(engagement) else Layout.objects.filter(battle=engagement.battle).first()
    return Drawing(lay_terrain(seeded(layout.seed), MORDHEIM_FEET)) if layout else None


def is_pitched(engagement: Engagement) -> bool:
    return engagement.scenario is not None and engagement.scenario.logic == "pitched"
