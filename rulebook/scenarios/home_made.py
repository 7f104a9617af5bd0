"""WOT-5: the scenarios and the table that an organiser has written, laid over the packs."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal

from rulebook.house.written import put
from rulebook.packs import Entry
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.library import Table

RULE = "WOT-5"
FAMILY = "home-made"
OWN_TABLE = "home-made"
Shelf = Literal["scenarios", "tables"]


def with_home_made(rules: Ruleset, written: Mapping[str, Any]) -> Ruleset:
    shelves = [written.get(shelf, {}) for shelf in ("scenarios", "tables")]
    if not any(shelves):
        return rules
    own_scenarios, own_tables = _read(json.dumps(shelves))
    scenarios = rules.library.scenarios | own_scenarios
    tables = rules.library.tables | {key: table.within(scenarios) for key, table in own_tables.items()}
    return replace(rules, library=rules.library.model_copy(update={"scenarios": scenarios, "tables": tables}))


@lru_cache(maxsize=128)
def _read(stored: str) -> tuple[dict[str, Scenario], dict[str, Table]]:
    scenarios, tables = json.loads(stored)
    return (
        {key: Scenario.model_validate(entry | {"key": key}) for key, entry in scenarios.items()},
        {key: Table.model_validate(entry) for key, entry in tables.items()},
    )


def shelved(written: Mapping[str, Any], shelf: Shelf, key: str, entry: Entry | None) -> dict[str, Any]:
    """The house rules with this entry in place, or with none under that key."""
    entries = {other: each for other, each in written.get(shelf, {}).items() if other != key}
    if entry:
        entries[key] = entry.model_dump(mode="json", exclude={"key"})
    elif shelf == "scenarios" and key in (banned := written.get("banned", {}).get(shelf, ())):
        written = put(written, ("banned", shelf), [other for other in banned if other != key])
    return {**written, shelf: entries}


def why_not_copy(scenario: Scenario) -> str:
    if scenario.logic or not scenario.pickable:
        return f"{scenario.name} has rules that the app works out for it alone, so it cannot be copied."
    return ""


def copy_of(scenario: Scenario, rules: Ruleset) -> Scenario:
    """Under a name that is free. It still has its original's key."""
    if problem := why_not_copy(scenario):
        raise Refusal(problem, RULE)
    taken = {each.name.casefold() for each in rules.library.scenarios.values()}
    stem = re.sub(r" \(copy( \d+)?\)$", "", scenario.name)[:48].strip()
    names = (f"{stem} (copy{f' {n}' if n > 1 else ''})" for n in range(1, len(taken) + 2))
    name = next(name for name in names if name.casefold() not in taken)
    return scenario.model_copy(update={"name": name, "family": FAMILY, "rule": RULE})
