"""The battle pack's tags. With them `pack/_briefing.html` needs to be given only a scenario."""

from dataclasses import dataclass
from itertools import cycle

from django import template

from campaign.visibility import Viewer
from rulebook.ruleset import Ruleset
from rulebook.scenarios.charts import ALWAYS, NEVER
from rulebook.scenarios.drawing import Drawing, Holder, Patch, draw
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.stakes import experience_on_offer, rewards_on_offer

register = template.Library()
_STAND_IN_COLOURS = ("blue", "crimson", "amber", "green")


@dataclass(frozen=True)
class Briefing:
    drawing: Drawing | None
    colours: dict[Holder, str]
    experience: list[str]
    rewards: list[str]

    @property
    def legend(self) -> list[tuple[Holder, str]]:
        return list(self.colours.items())

    @property
    def patches(self) -> list[tuple[Patch, str]]:
        return [(patch, self.colours[patch.holder]) for patch in self.drawing.patches] if self.drawing else []


@register.simple_tag(takes_context=True)
def briefing_of(context: template.Context, scenario: Scenario, muster: Muster | None) -> Briefing:
    """A page with no muster passes an empty string, which is what a missing variable is in a template."""
    viewer: Viewer | None = context.get("viewer")
    rules = viewer.ruleset if viewer else Ruleset()
    drawing = draw(scenario.deployment, muster or None)
    seats = {player.seat: player.colour for player in viewer.players} if viewer and muster else {}
    colours = {
        holder: seats.get(holder.side or 0, stand_in)
        for holder, stand_in in zip(drawing.holders if drawing else (), cycle(_STAND_IN_COLOURS))
    }
    return Briefing(drawing, colours, experience_on_offer(scenario, rules), rewards_on_offer(scenario, rules))


@register.filter
def needed(score: int) -> str:
    return {ALWAYS: "auto", NEVER: "no"}.get(score, f"{score}+")
