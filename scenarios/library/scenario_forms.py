"""The parts that every scenario has one of: its briefing, how the game runs, and what follows it."""

from collections.abc import Iterator
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from campaign.forms import MergingForm, NameField
from rulebook.ruleset import Ruleset
from rulebook.scenarios.diagrams import DEPLOYMENTS
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.home_made import FAMILY, RULE
from scenarios.library.fields import Prose, choice, number, tick

BLANK = Scenario(key="", name="", family=FAMILY, rule=RULE, summary="", set_up="", ending="")
ROLES = {
    "none": "Nobody: the sides meet on equal terms",
    "chosen": "The lowest rating picks",
    "agreed": "As agreed, or by a roll-off",
    "fewest-defend": "The side with fewest models",
}
FIRST_TURN = {
    "roll-off": "The winner of a roll-off",
    "attacker": "The attacker",
    "initiative": "Highest D6 plus leader’s Initiative",
    "fewest": "The side with fewest models",
}
AFTERWARDS = {"full": "The whole sequence", "short": "Injuries, experience and rewards only"}
_AWARDS = ("survival", "winning_leader", "per_enemy")
_VALUED = ("winner", "attacker", "defender")


class PanelledForm(forms.Form):
    groups: ClassVar[dict[str, tuple[str, ...]]]  # the fields under each heading

    @property
    def panels(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        for heading, names in self.groups.items():
            yield heading, [self[name] for name in names if name in self.fields]


class PartForm(PanelledForm, MergingForm):
    """It changes its own fields of a scenario, and of those only the ones that were altered."""

    heading: ClassVar[str]
    deed: ClassVar[str]  # for the log

    def __init__(self, data: QueryDict | None, scenario: Scenario, rules: Ruleset) -> None:
        self.rules = rules
        super().__init__(data, initial=self._read(scenario))
        self.remember()

    def applied_to(self, scenario: Scenario) -> Scenario:
        changes = self._written(self.laid_over(self._read(scenario)), scenario)
        return Scenario.model_validate(dict(scenario) | changes)

    def _read(self, scenario: Scenario) -> dict[str, Any]:
        return {name: getattr(scenario, name) for name in self.base_fields}

    def _written(self, given: dict[str, Any], scenario: Scenario) -> dict[str, Any]:
        return given


class BriefingForm(PartForm):
    heading, deed = "The briefing", "changed the briefing"
    groups = {"": ("name", "summary", "set_up", "ending", "reward")}

    name = NameField(label="Name", max_length=60)
    summary = Prose("The story", lines=2, most=300, help_text="A sentence, shown wherever the scenario is offered.")
    set_up = Prose("Setting up", lines=5, help_text="The terrain, and who deploys where.")
    ending = Prose("How it ends", lines=3, help_text="For example: the last side that has not routed wins.")
    reward = Prose(
        "What is at stake", lines=3, required=False, help_text="In words. Tallies and rewards are what the app pays."
    )


class GameForm(PartForm):
    heading, deed = "The game", "changed how the game runs"
    groups = {
        "The start": ("deployment", "roles", "first_turn", "most_sides", "needs_set_up"),
        "The end": ("turns", "rout_tests", "objective"),
    }

    deployment = choice("Deployment diagram", {key: name for key, name in DEPLOYMENTS.items() if key != "generated"})
    roles = choice("Who defends", ROLES, "In a scenario with a defender, a territory’s owner always defends it.")
    first_turn = choice("Who moves first", FIRST_TURN)
    most_sides = number("Most sides", 12, 2, "Leave it empty for any number.")
    needs_set_up = tick("No data sheet until the set-up is done")
    turns = number("Length in turns", 99, 1, "Leave it empty for no limit.")
    rout_tests = choice("Who tests for rout", {"all": "Every side", "attackers": "Attackers only", "none": "Nobody"})
    objective = tick("It can be won without a rout", "This is always so once a tally can win it.")


class AfterwardsForm(PartForm):
    heading, deed = "After the game", "changed what follows the game"
    groups = {
        "Experience": (*_AWARDS, "underdog"),
        "The post-battle sequence": ("afterwards",),
        "Victory Value": _VALUED,
    }

    survival = number("For each hero or group that survives", 10, required=True)
    winning_leader = number("For the winning leader", 10, required=True)
    per_enemy = number("For a hero, for each enemy that he puts out of action", 10, required=True)
    underdog = tick("Underdogs earn their bonus")
    afterwards = choice("What follows", AFTERWARDS, "The short one has no exploration and no sale.")
    winner = number("For the winner", 99, 1, "It counts in the standings while that optional rule is on.")
    attacker = number("Or for a winning attacker", 99, 1)
    defender = number("And for a winning defender", 99, 1)

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("winner") and (given.get("attacker") or given.get("defender")):
            self.add_error("winner", "Give one value for any winner, or values by role, but not both.")

    def _read(self, scenario: Scenario) -> dict[str, Any]:
        values = dict.fromkeys(_VALUED) | {str(whose): value for whose, value in scenario.victory_value.items()}
        awards = dict(scenario.awards or self.rules.tables.awards)
        return awards | values | {"underdog": scenario.underdog, "afterwards": scenario.afterwards}

    def _written(self, given: dict[str, Any], scenario: Scenario) -> dict[str, Any]:
        awards = {name: given[name] for name in _AWARDS}
        return {
            "awards": None if scenario.awards is None and awards == dict(self.rules.tables.awards) else awards,
            "underdog": given["underdog"],
            "afterwards": given["afterwards"],
            "victory_value": {whose: given[whose] for whose in _VALUED if given[whose]},
        }
