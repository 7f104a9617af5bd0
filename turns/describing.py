"""A campaign's settings as sentences, for its pages and its log."""

from dataclasses import replace

from rulebook.map.income import terrain_income
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings, Victory
from rulebook.wording import counted, listed

MOVEMENT = {
    "in-order": "In order: each player’s move is shown once all before them have moved",
    "sealed": "Sealed: orders stay secret until the phase closes",
}
HOMES = {"fair-draw": "By a fair draw", "draft": "Players pick in turn", "organiser": "The organiser places them"}


def settings_in_words(settings: Settings, rules: Ruleset) -> dict[str, str]:
    land = counted(settings.starting_territories, "territory", "territories")
    return {
        "Victory": victory_in_words(settings.victory),
        "Movement": f"{MOVEMENT[settings.movement]}.",
        "Pinning": "A warband cannot leave ground that a rival has just entered." if settings.pinning else "Off.",
        "Homes": f"{HOMES[settings.homes]}, with {land} and {settings.starting_fund} gc in the fund.",
        "Income": _income_in_words(replace(rules, settings=settings)),
    }


def victory_in_words(victory: Victory) -> str:
    ways = [
        f"the most territories after {counted(victory.turns, 'turn')}" if victory.turns else "",
        f"{victory.share}% of the map" if victory.share else "",
        "every key territory" if victory.key_territories else "",
        "the last player with land" if victory.last_with_land else "",
    ]
    return f"{listed(filter(None, ways), 'or') or 'the organiser’s word'}.".capitalize()


def _income_in_words(rules: Ruleset) -> str:
    parts = []
    for key, terrain in rules.terrain.types.items():
        usual = terrain_income(key, "", rules)
        figures = {each.name: terrain_income(key, list_key, rules) for list_key, each in rules.catalogue.lists.items()}
        others = ", ".join(f"{name} {gold}" for name, gold in figures.items() if gold != usual)
        parts.append(f"{terrain.name} {usual} gc{f' ({others})' if others else ''}")
    return f"{'; '.join(parts)}."
