"""The Rescue: picking sentries and rescuers (RES-2), how it ends (RES-8), and the captive's own experience (RES-9)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rulebook.outcome import Outcome, Showing
from rulebook.postbattle.effects import on_scale
from rulebook.refusal import Refusal
from rulebook.rescue import camp
from rulebook.rescue.figures import figures
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.forces import Fighter, Force, Lineup
from rulebook.scenarios.logic import Logic, Verdict
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.report import Report
from rulebook.steps import Option
from rulebook.wording import counted, listed


class RescueLogic(Logic):
    def prepare(self, ready: Preparation) -> None:
        """The edge comes last, so that the captor posts his sentries without knowing it."""
        muster = ready.muster
        if muster.defender is None or (captive := camp.captive_in(muster)) is None:
            return
        (rescuers,) = muster.attackers
        _post_sentries(ready, muster.defender)
        _pick_rescuers(ready, rescuers)
        ready.record(extras={rescuers.number: (captive,)})
        ready.note("The captive", f"{captive.name}, wherever the captor likes.")
        edge = ready.roll("edge", "D6", "Which edge do the rescuers come from?", rescuers).total
        ready.note("The rescuers' edge", on_scale(figures().entry, edge))

    def tailor(self, scenario: Scenario, muster: Muster, rules: Ruleset) -> Scenario:
        if (captive := camp.captive_in(muster)) is None:
            return scenario
        tallies = tuple(
            tally.model_copy(
                update={"name": tally.name.replace("the captive", captive.name), "not_for": (captive.key,)}
            )
            for tally in scenario.tallies
        )
        summary = (
            f"{captive.name} has been captured, and a few friends steal into the enemy's camp to attempt a rescue."
        )
        return scenario.model_copy(update={"summary": summary, "tallies": tallies})

    def check(self, report: Report, scenario: Scenario, muster: Muster) -> None:
        if (captive := camp.captive_in(muster)) is None:
            return
        name, fell = captive.name, bool(report.hands(captive.key))
        escaped, given_up = _ticked(report, "escaped"), _ticked(report, "routed")
        if not _ticked(report, "freed") and (escaped or fell or report.felled(captive.key)):
            raise Refusal(f"Say who freed {name}, who could not move, fight or be hurt until then.", "RES-3")
        endings = {f"{name} got away": escaped, f"{name} went out of action": fell, "the captor routed": given_up}
        if len(told := [ending for ending, happened in endings.items() if happened]) > 1:
            raise Refusal(f"This sheet says that {listed(told)}, but the game ends with the first of those.", "RES-8")

    def verdict(self, report: Report, scenario: Scenario, muster: Muster) -> Verdict | None:
        guards, captive = muster.defender, camp.captive_in(muster)
        if guards is None or captive is None or not muster.attackers:
            return None
        (rescuers,) = muster.attackers
        if report.hands(captive.key):
            return Verdict(guards.number, f"{captive.name} went out of action, and was retaken.")
        if _ticked(report, "escaped"):
            return Verdict(rescuers.number, f"{captive.name} got away.")
        if _ticked(report, "routed"):
            return Verdict(rescuers.number, f"The captor routed, and gave up {captive.name}.")
        still_bound = 0 if _ticked(report, "freed") else captive.models
        if report.losses(guards) == guards.models and report.losses(rescuers) < rescuers.models - still_bound:
            return Verdict(rescuers.number, f"Nobody was left to guard {captive.name}.")
        return Verdict(guards.number, f"{captive.name} did not get away.")

    def award(
        self, outcome: Outcome, report: Report, scenario: Scenario, muster: Muster, side: Lineup, force: Force
    ) -> Outcome:
        """Once freed, the captive has taken part."""
        if not side.extras or not _ticked(report, "freed"):
            return outcome
        (captive,) = side.extras
        showing = Showing(captive.number, len(report.hands(captive.key)), report.felled(captive.key))
        return replace(outcome, showings=(*outcome.showings, showing))


def _ticked(report: Report, tally: str) -> bool:
    return any(count.tally == tally for count in report.counts)


def _post_sentries(ready: Preparation, guards: Lineup) -> None:
    rolled = ready.roll("sentries", figures().sentries, "How many sentries may the captor post?", guards).total
    posted = most = min(rolled, guards.models)
    if most > 1:
        options = [Option(str(number), counted(number, "sentry", "sentries")) for number in range(most, 0, -1)]
        posted = int(ready.choose("posted", f"Up to {most} sentries may stand watch. How many do?", options, guards))
    question = f"Who stands watch? Pick {counted(posted, 'model')}."
    ready.remember(**{camp.SENTRIES: dict(_pick_models(ready, "watch", question, posted, guards))})
    _name_them(ready, "Sentries", camp.on_watch(ready.muster))
    _name_them(ready, "Guards who wait for the alarm", camp.reserves(ready.muster))


def _pick_rescuers(ready: Preparation, rescuers: Lineup) -> None:
    rolled = ready.roll("rescuers", figures().rescuers, "How many go to the rescue?", rescuers).total
    going = _pick_models(ready, "party", f"Who goes to the rescue? Pick {rolled} models.", rolled, rescuers)
    ready.record(fielded={fighter.key: going[fighter.key] for fighter in rescuers.fighters})
    _name_them(ready, "Rescuers", ready.muster.numbered[rescuers.number].fighters)


def _name_them(ready: Preparation, title: str, fighters: Iterable[Fighter]) -> None:
    ready.note(title, f"{listed(map(camp.headcount, fighters)) or 'Nobody'}.")


def _pick_models(ready: Preparation, name: str, question: str, pick: int, side: Lineup) -> Counter[str]:
    """How many of each fighter's models are picked, by key. All of them, unasked, if there are no more."""
    options = [
        Option(f"{fighter.key}/{model}", camp.model_name(fighter, model), fighter.unit)
        for fighter in side.fighters
        for model in range(1, fighter.models + 1)
    ]
    return Counter(key.partition("/")[0] for key in ready.choose_several(name, question, options, pick, side))
