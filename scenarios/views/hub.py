"""The parts of a battle's page: a card for each side, the question being asked, and the links for the table."""

from dataclasses import dataclass
from typing import NamedTuple

from campaign.models import Prompt
from campaign.visibility import Viewer
from rulebook.scenarios.ground import Effect, effects
from rulebook.scenarios.routing import threshold
from rulebook.wording import listed
from scenarios import results
from scenarios.engagements import Engagement, Party, open_prompts
from scenarios.generator.showing import table_of
from scenarios.models import Battle


@dataclass(frozen=True)
class SideCard:
    party: Party
    underdogs: list[tuple[str, int]]  # who gains a bonus, and how much
    effects: list[Effect]
    may_act: bool
    no_conceding: str  # why not, if so
    tests_at: float | None


class Link(NamedTuple):
    icon: str
    label: str
    url: str


def side_cards(viewer: Viewer, engagement: Engagement) -> list[SideCard]:
    ground, cards = effects(engagement.battle.enhancements, engagement.muster, viewer.ruleset.catalogue), []
    for party in engagement.parties:
        may_act = engagement.in_play and not party.side.conceded and viewer.may_act_for(party.player)
        no_conceding = results.why_not_concede(engagement, party) if may_act else ""
        own = [effect for effect in ground if party.lineup.number in effect.sides]
        tests_at = threshold(engagement.scenario, party.lineup)
        cards.append(SideCard(party, underdogs(viewer, engagement, party), own, may_act, no_conceding, tests_at))
    return cards


def underdogs(viewer: Viewer, engagement: Engagement, party: Party) -> list[tuple[str, int]]:
    """POST-5. A lent hero goes by his own warband's rating (WAR-3), and a garrison gains nothing (DEF-3)."""
    side, scenario, bonuses = party.lineup, engagement.scenario, {}
    for force in side.forces:
        if force.part != "garrison" and not party.side.conceded:
            survivors = "each survivor" if len(side.warbands) == len(side.forces) else "each survivor of a warband"
            who = survivors if force.part == "warband" else listed(hero.name for hero in force.fighters)
            gap = engagement.muster.rating_gap(side, force) if not scenario or scenario.underdog else 0
            bonuses[who] = viewer.ruleset.tables.underdog_bonus(gap)
    return [(who, bonus) for who, bonus in bonuses.items() if who and bonus]


def readers_prompt(viewer: Viewer, engagement: Engagement) -> Prompt | None:
    """An organiser who plays is asked their own questions first."""
    asked = filter(viewer.may_answer, open_prompts(engagement.battle) if engagement.in_play else ())
    return min(asked, key=lambda prompt: prompt.player != viewer.player, default=None)


def table_links(viewer: Viewer, engagement: Engagement) -> list[Link]:
    """The pages that are used during the game, for those who play it or organise it."""
    battle, links = engagement.battle, []
    if not engagement.in_play or not any(viewer.may_act_for(party.player) for party in engagement.playing):
        return []
    if engagement.playable:
        links.append(Link("skull", "Tracker", viewer.url("tracker:tracker", battle.number)))
    if battle.occasion == Battle.Occasion.RESCUE:
        links.append(Link("bell", "Sentries and alarm", viewer.url("rescue:helpers", battle.number)))
    if battle.occasion == Battle.Occasion.AMBUSCADE:
        links.append(Link("bell", "Marshalling", viewer.url("ambuscade:marshalling", battle.number)))
    if (laid_out := table_of(engagement)) or engagement.unplayed:
        label = "The table" if laid_out else "Lay out the table"
        links.append(Link("compass", label, viewer.url("generator:battle", battle.number)))
    return links
