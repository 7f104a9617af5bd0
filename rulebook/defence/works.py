"""ENH-1 to ENH-8: what each enhancement costs, and where it can be built."""

from rulebook.map.board import Territory
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.library import Scenario

PINNED = "pinned-scenario"
BLOCKADE = "blockade"
FORGE = "forge"
FORGE_BONUS = 1

EFFECTS = {
    "tower": "A big tower stands at the centre of the table. The owner can deploy in it, in any scenario.",
    PINNED: "Every battle here plays the scenario that the buyer names.",
    BLOCKADE: "Rivals can sail as far as here, but not past. The owner sails freely.",
    "rubble": "All of the table is difficult ground, for every side.",
    "altar": "Witch Hunters and Sisters of Sigmar, on any side, get +2 to rout tests here.",
    "totem": "Magic users on any side get +1 to casting rolls here.",
    "fortified": "The defender lays out the terrain, and deploys first.",
    FORGE: "The owner's warbands get +1 to find rare items, wherever they are. A second forge adds no more.",
}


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
