"""Warband lists that can be founded and played, and bans that leave something to play with."""

from rulebook.house.written import Unsound
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue, core_catalogue
from rulebook.warbands.entries import Unit, WarbandList
from rulebook.warbands.names import tidy_name
from rulebook.warbands.references import given, known

ICONS = (
    *("warband", "griffin", "wolf", "hammer", "skull", "rat", "raven", "lion", "bat", "flame", "dwarf", "orc"),
    *("daemon", "boar", "eagle", "dragon", "serpent", "lily", "sun", "moon", "rose", "tower", "axe", "bell", "stag"),
    *("coins", "comet", "flag", "shard", "grave", "spell", "sword", "shield", "bow", "sail"),
)


def check_lists(catalogue: Catalogue) -> None:
    for key, sword in catalogue.hired_swords.items():
        if sword.kind != "hired-sword":
            raise Unsound("A hired sword is of no other kind.", ("hired_swords", key, "kind"))
        _check_unit(catalogue, sword, "hired_swords", key)
    for warband_list in catalogue.lists.values():
        _check_list(catalogue, warband_list, "lists", warband_list.key)
    if not catalogue.on_offer(catalogue.lists):
        raise Unsound("Every warband list is banned. Leave at least one.", ("banned", "lists"))


def check_bans(rules: Ruleset) -> None:
    catalogue, library = rules.catalogue, rules.library
    units = {f"{key}/{unit}" for key, each in catalogue.lists.items() for unit in each.units}
    among = {**dict(catalogue), "units": units}
    for section, keys in rules.banned:
        if section != "scenarios":
            known(keys, among[section], "banned", section)
    left = [each for each in library.scenarios.values() if each.pickable and each.key not in rules.banned.scenarios]
    if not any(scenario.suits(2) for scenario in left):
        raise Unsound("Every scenario is banned. Leave at least one.", ("banned", "scenarios"))
    for key in rules.banned.scenarios:
        if (scenario := library.scenarios.get(key)) and not scenario.pickable:
            message = f"{scenario.name} is never picked or rolled, so it cannot be banned. Its setting turns it off."
            raise Unsound(message, ("banned", "scenarios"))


def _check_list(catalogue: Catalogue, warband_list: WarbandList, *at: str) -> None:
    name, shipped = warband_list.name, core_catalogue().lists
    if warband_list.like and warband_list.key in shipped:
        raise Unsound("Only a list of the campaign's own can count as another.", (*at, "like"))
    known(given(warband_list.like), shipped, *at, "like")
    if warband_list.icon not in ICONS:
        raise Unsound(f"There is no icon called “{warband_list.icon}”. There are {', '.join(ICONS)}.", (*at, "icon"))
    for given_name in warband_list.given_names:
        _check_name(given_name, *at, "given_names")
    for key, unit in warband_list.units.items():
        if unit.kind == "hired-sword":
            raise Unsound("A list's own warriors are heroes or henchmen.", (*at, "units", key, "kind"))
        if key in catalogue.hired_swords:
            raise Unsound(f"A hired sword has the key “{key}” already.", (*at, "units", key))
        _check_unit(catalogue, unit, *at, "units", key)
    if catalogue.withheld(warband_list):
        return
    if warband_list.min_models > warband_list.max_models:
        raise Unsound(f"The least size of {name} is more than its greatest.", (*at, "min_models"))
    if catalogue.withheld(warband_list.leader, warband_list.key):
        message = f"{name} cannot be founded without its {warband_list.leader.name}. Ban the whole list instead."
        raise Unsound(message, ("banned", "units") if not warband_list.leader.imported else (*at, "units"))
    if not warband_list.ready_made:
        wanted = f"{warband_list.min_models} models, with the leader, within its limits and the bans"
        raise Unsound(
            f"{name} could not be founded: {warband_list.starting_gold} gc will not hire {wanted}.",
            at,
        )


def _check_unit(catalogue: Catalogue, unit: Unit, *at: str) -> None:
    if not unit.imported:
        _check_name(unit.name, *at, "name")
        _check_name(unit.plural or unit.name, *at, "plural")
    spells = [spell for spell in catalogue.spells_of(unit.spell_list) if not catalogue.ban_on(spell)]
    if unit.spell_list and len(spells) < unit.starting_spells:
        magic = catalogue.spell_lists[unit.spell_list].name
        message = f"The {unit.name} starts with {unit.starting_spells} from {magic}, and too few are left unbanned."
        raise Unsound(message, ("banned", "spells"))


def _check_name(name: str, *path: str) -> None:
    try:
        tidy_name(name)
    except Refusal as refusal:
        raise Unsound(refusal.message, path) from refusal
