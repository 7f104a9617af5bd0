"""ENH-1 to ENH-8: what each enhancement costs, and where it can be built."""

from rulebook.map.board import Territory
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario

PINNED = "pinned-scenario"
BLOCKADE = "blockade"
FORGE = "forge"
FORGE_BONUS = 1


def price(kind: str, rules: Ruleset) -> int:
    return rules.settings.enhancement_prices.get(kind, rules.terrain.enhancements[kind].price)


def building_problem(kind: str, territory: Territory, rules: Ruleset) -> str:
    """Empty if it can be bought there. A pinned scenario can be bought again, to change it."""
    if kind in territory.enhancements and kind != PINNED:
        return "A territory can have each enhancement once, and this one is built already."
    if kind == BLOCKADE and not rules.terrain.types[territory.type].navigable:
        return "A blockade can be built only on the riverfront."
    return ""


def pinnable(rules: Ruleset) -> list[Scenario]:
    return rules.library.choices(rules.settings.scenario_table)


def scenario_to_pin(key: str, pinned: str, rules: Ruleset) -> Scenario:
    """ENH-2. `pinned` is the one that is played there now, if any."""
    scenario = next((scenario for scenario in pinnable(rules) if scenario.key == key), None)
    if scenario is None:
        raise Refusal("Choose a scenario from this campaign's table.", "ENH-2")
    if key == pinned:
        raise Refusal(f"{scenario.name} is pinned here already. Choose another to change it.", "ENH-2")
    return scenario
