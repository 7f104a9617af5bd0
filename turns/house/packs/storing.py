"""Storing house rules that may hold incomes and prices, whose home is the settings."""

from typing import Any

from campaign.models import Campaign
from campaign.operations import Operation
from rulebook.house.checking import check
from rulebook.house.differences import differences
from rulebook.house.figures import folded, unfolded
from rulebook.house.written import Written
from rulebook.house_rules import ruleset_for
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from territories.models import Enhancement
from turns.house.writing import check_still_played, in_brief, rewrite


def whole_rules(campaign: Campaign) -> tuple[Settings, dict[str, Any]]:
    return folded(campaign.ruleset.settings, campaign.house_rules)


def store(op: Operation, whole: Written, done: str) -> None:
    """`whole` is in the shape that `whole_rules` gives. `done` opens the log's line: "imported a pack"."""
    check_still_played(op)
    bare, before = whole_rules(op.campaign)
    check(bare, whole)
    if not (told := differences(bare, before, whole)):
        return
    check_blockades(op.campaign, ruleset_for(bare, whole))
    settings, written = unfolded(bare, whole)
    said = in_brief(f"{op.actor} {done}.", told)
    if written != op.campaign.house_rules:
        rewrite(op, written, said)
    else:
        op.log(said, "TER-1", icon="book")
    if settings != op.ruleset.settings:
        op.change(op.campaign, settings=settings.model_dump(mode="json"))


def check_blockades(campaign: Campaign, rules: Ruleset) -> None:
    types = rules.terrain.types
    dry = [key for key, each in types.items() if not each.navigable and _was_navigable(campaign, key)]
    if blockade := Enhancement.objects.filter(campaign=campaign, kind="blockade", territory__kind__in=dry).first():
        cause = f"{blockade.territory} has a blockade, so its type must stay navigable."
        raise Refusal(cause, "ENH-3", field="navigable")


def _was_navigable(campaign: Campaign, key: str) -> bool:
    types = campaign.ruleset.terrain.types
    return key in types and types[key].navigable
