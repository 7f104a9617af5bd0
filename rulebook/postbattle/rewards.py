"""What the scenario pays."""

from dataclasses import replace
from typing import Any

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.applying import apply
from rulebook.postbattle.scope import Scope
from rulebook.scenarios.entries import Reward
from rulebook.wheel_of_time.pouches import as_paid
from rulebook.wording import counted, listed

_REASON = "The scenario's reward"


def _collect(after: Aftermath) -> None:
    gold, shards = as_paid(after.outcome.gold, after.outcome.shards, after.rules.settings)
    if gold or shards:
        after.gain(_REASON, gold=gold, shards=shards)
        won = listed(filter(None, [f"{gold} gc" if gold else "", counted(shards, "shard") if shards else ""]))
        after.say(f"The scenario brings {after.roster.name} {won}.")
    for prize in after.outcome.prizes:
        _open(after, Reward.model_validate(prize))


def _open(after: Aftermath, reward: Reward) -> None:
    after.say(f"{reward.name}.")
    apply(after, reward.effects, Scope(source=reward.name))
    if reward.for_organiser:
        after.refer(reward.for_organiser)


def _collect_for_fund(after: Aftermath) -> None:
    """SCN-3: of all that a side with no warband wins, it keeps the gold."""
    outcome = after.outcome
    gold, shards = as_paid(outcome.gold, outcome.shards, after.rules.settings)
    if gold:
        after.gain(_REASON, gold=gold)
    kept = [{**prize, "effects": _only_gold(prize["effects"])} for prize in outcome.prizes]
    for prize in kept:
        _open(after, Reward.model_validate(prize))
    after.lines, after.gains = [], [replace(gain, to_fund=True) for gain in after.gains]
    if gold := sum(gain.gold for gain in after.gains):
        after.say(f"The scenario brings {gold} gc to the territory fund.")
    lost = [counted(shards, "shard")] * bool(shards)
    lost += ["any other loot"] * (kept != list(outcome.prizes))
    if lost:
        after.say(f"With no warband to carry it off, the defenders leave {listed(lost)} behind.")


def _only_gold(effects: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Without the rolls that could give no gold."""
    kept = []
    for effect in effects:
        if effect["do"] == "gold" and not effect.get("form"):
            kept.append(effect)
        elif effect["do"] == "chance" and (inner := _only_gold(effect["effects"])):
            kept.append({**effect, "effects": inner})
        elif effect["do"] == "roll":
            rows = {least: {"effects": _only_gold(row["effects"])} for least, row in effect["rows"].items()}
            if any(row["effects"] for row in rows.values()):
                kept.append({**effect, "rows": rows, "on_double": None})
    return kept


KINDS: Kinds = {"rewards": (_collect, "POST-1"), "fund-rewards": (_collect_for_fund, "SCN-3")}
