"""TER-1: incomes and the prices of enhancements are settings, but they are read, edited and shared as house rules."""

from typing import Any

from rulebook.house.written import REMOVED, Written, put, struck
from rulebook.house_rules import ruleset_for
from rulebook.map.terrain import core_terrain
from rulebook.settings import Settings


def folded(settings: Settings, written: Written) -> tuple[Settings, dict[str, Any]]:
    """The same rules, with those figures moved out of the settings and into what is written."""
    rules, whole = ruleset_for(settings, written), dict(written)
    for kind, figures in settings.income.items():
        if kind not in rules.terrain.types:
            continue
        if figures.income is not None:
            whole = put(whole, ["terrain", "types", kind, "income"], figures.income)
        for key in figures.income_by_list.keys() & rules.catalogue.lists.keys():
            whole = put(whole, ["terrain", "types", kind, "income_by_list", key], figures.income_by_list[key])
    for kind, price in settings.enhancement_prices.items():
        if kind in rules.terrain.enhancements:
            whole = put(whole, ["terrain", "enhancements", kind, "price"], price)
    return settings.model_copy(update={"income": {}, "enhancement_prices": {}}), whole


def unfolded(settings: Settings, whole: Written) -> tuple[Settings, dict[str, Any]]:
    """The other way, for sound rules. A house type of territory keeps its figures, as the packs' own types do."""
    written, core, terrain = dict(whole), core_terrain(), whole.get("terrain", {})
    income: dict[str, dict[str, Any]] = {}
    prices = {}
    for kind, printed in core.types.items():
        entry = terrain.get("types", {}).get(kind, {})
        written = struck(written, ["terrain", "types", kind, "income"])
        if entry.get("income", printed.income) != printed.income:
            income.setdefault(kind, {})["income"] = entry["income"]
        for key, gold in (entry.get("income_by_list") or {}).items() if entry.get("income_by_list") != REMOVED else ():
            if gold != REMOVED:
                written = struck(written, ["terrain", "types", kind, "income_by_list", key])
                if gold != printed.income_by_list.get(key):
                    income.setdefault(kind, {}).setdefault("income_by_list", {})[key] = gold
    for kind, work in core.enhancements.items():
        if (price := terrain.get("enhancements", {}).get(kind, {}).get("price", work.price)) != work.price:
            prices[kind] = price
        written = struck(written, ["terrain", "enhancements", kind, "price"])
    return Settings.model_validate(settings.model_dump() | {"income": income, "enhancement_prices": prices}), written
