"""Defend the Village: the villagers who join the defender, and the experience for keeping them safe."""

from dataclasses import replace
from functools import cache

from rulebook.outcome import Outcome
from rulebook.packs import Entry, read_pack
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario, Section
from rulebook.scenarios.forces import Fighter, Force, Gear, Lineup
from rulebook.scenarios.logic import Logic
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.report import Report
from rulebook.steps import Option
from rulebook.warbands.entries import Profile, Roll
from rulebook.wording import counted, listed

_SPARED = ("for keeping the villagers safe", 1)


class Villagers(Entry):
    dice: Roll
    profile: Profile


@cache
def _villagers() -> Villagers:
    return Villagers.model_validate(read_pack("scenarios/village")["villagers"])


class VillageLogic(Logic):
    def prepare(self, ready: Preparation) -> None:
        """VIL-3"""
        if not (side := ready.muster.defender):
            return
        count = ready.roll("villagers", _villagers().dice, f"How many villagers join {side.name}?", side).total
        options = [Option(str(bows), _armed(bows, count - bows)) for bows in range(count + 1)]
        # The count is in the name, so that an answer about another crowd is asked again.
        bows = int(ready.choose(f"arms-of-{count}", f"How are the {count} villagers armed?", options, side))
        groups = [("Village archers", "short-bow", bows), ("Village spearmen", "spear", count - bows)]
        extras = tuple(
            Fighter(
                key=f"{side.number}-0-{number}",  # no roster has the number 0
                number=number,
                name=name,
                kind="henchman",
                unit="Villager",
                models=models,
                profile=_villagers().profile,
                gear=(Gear(weapon, ready.rules.catalogue.items[weapon].name),),
                qualities=("villager",),
            )
            for number, (name, weapon, models) in enumerate(groups, 1)
            if models
        )
        ready.record(extras={side.number: extras})
        ready.note("Villagers", f"{count} join {side.name}, with {_armed(bows, count - bows)}.")

    def tailor(self, scenario: Scenario, muster: Muster, rules: Ruleset) -> Scenario:
        """The briefing gives this battle's own figures."""
        if not (side := muster.defender) or not side.extras:
            return scenario
        figures = {"VIL-5": f"In this battle no more than {_may_fall(side)} may fall."}
        if side.rout_threshold:
            figures["VIL-4"] = f"{side.name} tests at {side.rout_threshold:g} out of action."
        sections = tuple(_carried_on(section, figures.get(section.rule, "")) for section in scenario.sections)
        return scenario.model_copy(update={"sections": sections})

    def award(
        self, outcome: Outcome, report: Report, scenario: Scenario, muster: Muster, side: Lineup, force: Force
    ) -> Outcome:
        """VIL-5"""
        fallen = sum(len(report.hands(group.key)) for group in side.extras)
        if outcome.result != "won" or not side.extras or fallen > _may_fall(side):
            return outcome
        return replace(
            outcome, showings=tuple(replace(each, deeds=(*each.deeds, _SPARED)) for each in outcome.showings)
        )


def _may_fall(side: Lineup) -> int:
    """VIL-5: the most that is still fewer than a quarter."""
    return (sum(group.models for group in side.extras) - 1) // 4


def _armed(bows: int, spears: int) -> str:
    return listed(counted(pieces, weapon) for pieces, weapon in ((bows, "short bow"), (spears, "spear")) if pieces)


def _carried_on(section: Section, sentence: str) -> Section:
    return section.model_copy(update={"text": f"{section.text} {sentence}".strip()})
