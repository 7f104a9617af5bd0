"""Taking a pack of house rules into a campaign."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from campaign.models import Campaign
from campaign.operations import Operation
from rulebook.house.checking import check
from rulebook.house.differences import Difference, compare
from rulebook.house.pack_file import Pack
from rulebook.house.sharing import joined, rekeyed, scenario_keys
from rulebook.house.written import Unsound, put
from rulebook.house_rules import ruleset_for
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.home_made import FAMILY, RULE, shelved
from rulebook.scenarios.soundness import made_sound
from scenarios.library import writing as library
from turns.house.in_use import check_nothing_is_lost
from turns.house.packs.storing import check_blockades, store, whole_rules


@dataclass(frozen=True)
class Plan:
    whole: dict[str, Any]
    changes: list[Difference]

    @property
    def mark(self) -> str:
        """The same mark means the same changes, so what is stored is what was shown."""
        return hashlib.sha256(json.dumps([repr(each) for each in self.changes]).encode()).hexdigest()


def plan(campaign: Campaign, pack: Pack, *, replacing: bool) -> Plan:
    bare, now = whole_rules(campaign)
    keys: dict[str, str] = {}
    try:
        keys = scenario_keys(now, pack.written)
        whole = joined(now, rekeyed(pack.written, keys), replacing=replacing)
        for key in keys.values():
            whole = put(whole, ["scenarios", key], whole["scenarios"][key] | {"family": FAMILY, "rule": RULE})
        check(bare, whole)
        scenarios = ruleset_for(bare, whole).library.scenarios
        for key in keys.values() & scenarios.keys():
            whole = shelved(whole, "scenarios", key, made_sound(scenarios[key]))
        after = ruleset_for(bare, whole)
        check_nothing_is_lost(campaign, campaign.ruleset, after)
    except Unsound as unsound:
        theirs = {ours: key for key, ours in keys.items()}
        raise pack.located(Unsound(unsound.message, [theirs.get(step, step) for step in unsound.path])) from None
    check_blockades(campaign, after)
    _check_scenarios(campaign, after)
    return Plan(whole, compare(bare, now, whole))


def adopt(op: Operation, pack: Pack, mark: str, *, replacing: bool) -> None:
    planned, before = plan(op.campaign, pack, replacing=replacing), op.ruleset
    if planned.mark != mark:
        raise Refusal("The pack or the house rules have changed since that preview. Check this one, and import again.")
    after = ruleset_for(before.settings, planned.whole)
    for key in _altered(before, after):
        library.keep_history(op, key)
    name = f" “{' '.join(pack.name.split())}”" if pack.name else ""
    store(op, planned.whole, f"{'replaced the house rules with' if replacing else 'imported'} the pack{name}")


def _altered(before: Ruleset, after: Ruleset) -> list[str]:
    """The home-made scenarios that are changed or gone."""
    own = {key: each for key, each in before.library.scenarios.items() if each.family == FAMILY}
    return [key for key, each in own.items() if after.library.scenarios.get(key) != each]


def _check_scenarios(campaign: Campaign, after: Ruleset) -> None:
    for key in _altered(campaign.ruleset, after):
        scenario = campaign.ruleset.library.scenarios[key]
        why_not = library.why_not_edit if key in after.library.scenarios else library.why_needed
        if problem := why_not(campaign, scenario):
            raise Refusal(problem, RULE)
