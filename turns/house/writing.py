"""The one way in which a campaign's house rules change."""

import json
from collections.abc import Sequence

from campaign.models import Status
from campaign.operations import Operation
from rulebook.house.checking import check
from rulebook.house.differences import differences
from rulebook.house.written import Written
from rulebook.house_rules import ruleset_for
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from rulebook.wording import counted
from scenarios.library.writing import ask_all_afresh
from turns.house.in_use import check_nothing_is_lost

_MOST_TOLD = 40  # differences in one line of the chronicle


def rewrite(op: Operation, written: Written, said: str = "") -> None:
    """Check and store the whole of the house rules, and log what changed. `said` replaces that account."""
    campaign, old = op.campaign, op.ruleset
    check_still_played(op)
    check(old.settings, written)
    stored = json.loads(json.dumps(written))
    if stored == campaign.house_rules:
        return
    new = ruleset_for(old.settings, stored)
    check_nothing_is_lost(campaign, old, new)
    account = said or _account(old.settings, campaign.house_rules, stored)
    op.change(campaign, house_rules=stored)
    if (incomes := _incomes_left(campaign.settings.get("income", {}), new)) != campaign.settings.get("income", {}):
        op.change(campaign, settings=campaign.settings | {"income": incomes})
    if account:
        op.log(account, "HOUSE-1", icon="book")
    if new.library != old.library:
        ask_all_afresh(op)


def check_still_played(op: Operation) -> None:
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so its rules stay as they were played.", "HOUSE-1")


def in_brief(opening: str, told: Sequence[str]) -> str:
    """Differences, as one line of the chronicle."""
    untold = len(told[_MOST_TOLD:])
    rest = [f"The page of house rules has {counted(untold, 'more change')}."] if untold else []
    return " ".join([opening, *told[:_MOST_TOLD], *rest])


def _account(settings: Settings, before: Written, after: Written) -> str:
    told = differences(settings, before, after)
    return in_brief("The house rules have changed.", told) if told else ""


def _incomes_left(incomes: Written, rules: Ruleset) -> Written:
    """The settings keep no figure for a type of territory or a list that is gone."""
    left = {kind: dict(figures) for kind, figures in incomes.items() if kind in rules.terrain.types}
    for figures in left.values():
        if by_list := figures.get("income_by_list"):
            figures["income_by_list"] = {key: gold for key, gold in by_list.items() if key in rules.catalogue.lists}
    return left
