"""WOT-1 to WOT-4: the packs as a campaign in this setting plays them."""

from dataclasses import replace
from functools import cache
from typing import Any

from rulebook.packs import Entry
from rulebook.postbattle.effects import Chance
from rulebook.postbattle.tables import Tables, core_tables
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.library import Library, core_library
from rulebook.settings import Settings
from rulebook.warbands.catalogue import Catalogue, core_catalogue
from rulebook.wheel_of_time.pack import TABLE, special_items, wheel_pack


def in_its_setting(rules: Ruleset) -> Ruleset:
    """The first layer over the packs. Item rules hold in any setting, since a village can give such items (VIL-6)."""
    if rules.settings.wheel_of_time:
        catalogue, tables, library = _without_wyrdstone()
        rules = replace(rules, catalogue=catalogue, tables=tables, library=library)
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
def _without_wyrdstone() -> tuple[Catalogue, Tables, Library]:
    pack, core = wheel_pack(), core_library()
    scenarios = {key: _reworded(each) for key, each in core.scenarios.items() if key not in pack.without}
    for key, changes in pack.changes.items():
        scenarios[key] = Scenario.model_validate(dict(scenarios[key]) | changes)
    tables = {TABLE: pack.table} | {key: table.within(scenarios) for key, table in core.tables.items()}
    return _reworded(core_catalogue()), _reworded(core_tables()), Library(scenarios=scenarios, tables=tables)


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
