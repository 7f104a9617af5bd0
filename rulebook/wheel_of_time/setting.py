"""WOT-1 to WOT-4: the packs as a campaign in this setting plays them."""

from dataclasses import replace
from functools import cache
from typing import Any

from rulebook.packs import Entry
from rulebook.postbattle.effects import Chance
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.library import Library, core_library
from rulebook.settings import Settings
from rulebook.wheel_of_time.pack import TABLE, special_items, wheel_pack


def without_wyrdstone(rules: Ruleset) -> Ruleset:
    """It rewords every text, which is too slow to do for each request."""
    return replace(rules, catalogue=_reworded(rules.catalogue), tables=_reworded(rules.tables), library=_library())


def with_item_rules(rules: Ruleset) -> Ruleset:
    """They hold in any setting, since a village can give such items (VIL-6)."""
    written, items = rules.settings.wheel.item_rules, rules.catalogue.items
    explained = {
        key: items[key].model_copy(update={"text": f"{items[key].text.removesuffix('.')}: {written[key]}"})
        for key in special_items()
        if key in written
    }
    if not explained:
        return rules
    return replace(rules, catalogue=rules.catalogue.model_copy(update={"items": items | explained}))


def table_after(old: Settings, wheel_of_time: bool, chosen: str) -> str:
    """WOT-1: the setting brings its table, unless another is picked with it, and takes it away again."""
    if not wheel_of_time:
        return Settings().scenario_table if chosen == TABLE else chosen
    return TABLE if not old.wheel_of_time and chosen == old.scenario_table else chosen


@cache
def _library() -> Library:
    pack, core = wheel_pack(), core_library()
    scenarios = {key: _reworded(each) for key, each in core.scenarios.items() if key not in pack.without}
    for key, changes in pack.changes.items():
        scenarios[key] = Scenario.model_validate(dict(scenarios[key]) | changes)
    tables = {TABLE: pack.table} | {key: table.within(scenarios) for key, table in core.tables.items()}
    return Library(scenarios=scenarios, tables=tables)


def _reworded(part: Any) -> Any:
    match part:
        case str():
            for phrase, instead in wheel_pack().rewording.items():
                part = part.replace(phrase, instead)
        case Chance(of="wyrdstone"):
            return part.model_copy(update={"of": "pouches of coin"})
        case Entry():
            return part.model_copy(update=_reworded(dict(part)))
        case dict():
            return {key: _reworded(each) for key, each in part.items()}
        case tuple():
            return tuple(map(_reworded, part))
    return part
