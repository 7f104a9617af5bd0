"""POST-1: the order of the post-battle sequence, and running one step of it.

The state is JSON. It holds what the roster stops showing as the sequence changes it: `commander` (who led in the
battle), `standing` (models left standing, by warrior number), `boons` (those carried into the battle) and `away`
(lent heroes who have yet to rejoin). It also holds the `summary`, and the `battle`'s key.
"""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from rulebook.captives import steps as captives
from rulebook.market import Market
from rulebook.outcome import Outcome
from rulebook.postbattle import (
    advances,
    defenders,
    experience,
    exploration,
    injuries,
    rewards,
    selling,
    succession,
    wear,
)
from rulebook.postbattle.aftermath import Aftermath, Holdings, Kinds
from rulebook.postbattle.summary import Summary
from rulebook.recruiting import steps as recruiting
from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.scenarios import logics
from rulebook.steps import Answers, Step
from rulebook.trading import steps as trading

SALE = "sale"
UPKEEP = f"{SALE}/upkeep"
LENT_DICE = "exploration/lent-heroes"  # the step that needs `Outcome.lent_dice`
# A step's key starts with its stage.
STAGES = {
    "injuries": "Injuries",
    "experience": "Experience",
    "advances": "Advances",
    "rewards": "Rewards",
    "exploration": "Exploration",
    SALE: "Sale",
}


def first_steps(outcome: Outcome | None = None, *, on_the_map: bool = True) -> list[Step]:
    """A warband's, unless the outcome is another part's. A garrison may have nothing to do.

    Exploring can earn experience and can kill, so advances and the succession come round again after it.
    """
    for_fund = [Step("fund-rewards", "rewards")] if outcome and outcome.has_rewards else []
    if outcome and outcome.part == "garrison":
        # DEF-6: after a defeat there is nobody to roll for, unless it was in a game for no territory.
        stands = outcome.result != "lost" or outcome.short
        hurt = stands and any(showing.out_of_action for showing in outcome.showings)
        return [Step("roll-call", "injuries"), *for_fund] if hurt else for_fund
    opening = [
        Step("take-stock", "injuries/stock"),
        Step("roll-call", "injuries"),
        Step("wear", "injuries/wear"),
        Step("succession", "injuries/leader"),
        Step("experience", "experience"),
        Step("advances", "advances"),
    ]
    last_chance = Step("succession", "exploration/leader", {"last_chance": True})
    if outcome and outcome.part == "lent-heroes":
        search = [] if outcome.short else [Step("search-alone", LENT_DICE)]
        return [*opening, *for_fund, *outcome.further, *search, last_chance]
    rewarded = [Step("rewards", "rewards"), *(outcome.further if outcome else ())]
    if outcome and outcome.short:
        closing = [Step("succession", "rewards/leader", {"last_chance": True}), Step("advances", "rewards/advances")]
        return [*opening, *rewarded, *closing]
    return [
        *opening,
        *rewarded,
        *([Step("rejoin", LENT_DICE)] if outcome and outcome.away and on_the_map else []),
        Step("explore", "exploration"),
        last_chance,
        Step("advances", "exploration/advances"),
        Step("open-market", "exploration/market"),
        Step("sale", SALE),
        Step("upkeep", UPKEEP),
    ]


def stage_of(step_key: str) -> str:
    return step_key.partition("/")[0]


def run_step(
    step: Step,
    answers: Answers,
    roster: Roster,
    outcome: Outcome,
    rules: Ruleset,
    state: Mapping[str, Any],
    held: Holdings,
) -> Aftermath:
    """Changes none of its arguments. Raises `Waiting` for an answer, or `Refusal` if one no longer fits the roster."""
    run, rule = _KINDS[step.kind]
    own = {key: deepcopy(value) for key, value in state.items() if key != "summary"}
    after = Aftermath(step, answers, roster, outcome, rules, own, held, rule)
    run(after)
    summary = summary_of(state)
    summary.add(roster, after.roster, after.gains, fatal=step.key != UPKEEP)
    summary.collapsed |= after.collapsed
    after.state["summary"] = summary.model_dump(mode="json")
    return after


def summary_of(state: Mapping[str, Any]) -> Summary:
    return Summary.model_validate(state.get("summary", {}))


def _take_stock(after: Aftermath) -> None:
    present = [warrior for showing in after.outcome.showings if (warrior := after.active(showing.warrior))]
    commander = succession.in_command(after, (warrior for warrior in present if warrior.kind == "hero"))
    after.state["commander"] = commander.number if commander and after.outcome.leads else None
    after.state["away"] = list(after.outcome.away)
    after.state["standing"] = {
        str(warrior.number): max(0, warrior.models - after.showing(warrior.number).out_of_action) for warrior in present
    }

    # An extra game uses up nothing that the warband has put by for its next real one.
    is_its_turn = after.outcome.part == "warband" and not after.outcome.short
    held = after.roster.boons if is_its_turn else {}
    carried = {key: boon for key, boon in after.tables.boons.items() if key in held}
    after.state["boons"] = list(carried)
    enemies = {key for enemy in after.outcome.enemies for key in after.rules.catalogue.kin(enemy.list_key)}
    spent = {
        key for key, boon in carried.items() if not boon.lasting and (not boon.against or enemies & {*boon.against})
    }
    kept = {key: boon for key, boon in after.roster.boons.items() if key not in spent}
    market = Market() if is_its_turn else after.roster.market
    after.roster = replace(after.roster, boons=kept, market=market)


_KINDS: Kinds = {
    "take-stock": (_take_stock, "POST-1"),
    **rewards.KINDS,
    **logics.KINDS,
    **injuries.KINDS,
    **wear.KINDS,
    **succession.KINDS,
    **experience.KINDS,
    **advances.KINDS,
    **defenders.KINDS,
    **exploration.KINDS,
    **selling.KINDS,
    **trading.KINDS,
    **recruiting.KINDS,
    **captives.KINDS,
}
