"""Raising and arming defence units. A unit is a henchman group, alone on a roster."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulebook.map.board import Board, Force
from rulebook.map.garrisons import lack_of_room
from rulebook.recruiting.hired_swords import as_he_comes
from rulebook.refusal import Refusal
from rulebook.roster import Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Unit, WarbandList
from rulebook.warbands.founding import enlist
from rulebook.warbands.names import spare_name, tidy_name
from rulebook.warbands.outfitting import buy_item
from rulebook.wording import counted, listed

LARGEST_UNIT = 5  # DEF-1, even for a type whose groups in a warband may be bigger

Piece = tuple[str, str]  # an item's key, and its material


def unit_types(warband_list: WarbandList) -> list[Unit]:
    """DEF-2: the rule's table names exactly the henchmen that have no limit."""
    return [unit for unit in warband_list.units.values() if unit.kind == "henchman" and unit.limit is None]


def types_on_offer(list_key: str, catalogue: Catalogue) -> list[Unit]:
    return [unit for unit in unit_types(catalogue.warband_list(list_key)) if not catalogue.withheld(unit, list_key)]


def usual_gear(warband_list: WarbandList, unit_key: str) -> list[Piece]:
    """What the type carries in the list's ready-made warband."""
    recruit = next((recruit for recruit in warband_list.ready_made if recruit.unit == unit_key), None)
    return [(key, "") for key in recruit.items] if recruit else []


def raise_unit(list_key: str, catalogue: Catalogue, unit_key: str, models: int, gear: Sequence[Piece] = ()) -> Roster:
    """DEF-1."""
    unit, types = catalogue.warband_list(list_key).units.get(unit_key), types_on_offer(list_key, catalogue)
    if unit and (problem := catalogue.withheld(unit, list_key)):
        raise Refusal(problem, "HOUSE-2")
    if not types:
        raise Refusal("This list has no henchmen who can be bought as defence units.", "DEF-2")
    if unit_key not in {unit.key for unit in types}:
        raise Refusal(f"This list can buy only {listed(unit.called(2) for unit in types)} as defence units.", "DEF-2")
    if not 1 <= models <= LARGEST_UNIT:
        raise Refusal(f"A defence unit has 1 to {LARGEST_UNIT} models.", "DEF-1")
    return arm(enlist(Roster(list_key, ""), catalogue, unit_key, models=models), catalogue, gear)


def granted(
    list_key: str, catalogue: Catalogue, unit_key: str, models: int, gear: Sequence[str] = (), experience: int = 0
) -> Warrior:
    """A unit or a hired defender that an organiser places, whatever the limits. Advances are entered afterwards."""
    unit = catalogue.unit(list_key, unit_key)
    if experience and not unit.gains_experience:
        raise Refusal(f"{unit.called(2)} never gain experience.", "POST-4", field="experience")
    if sword := catalogue.hired_swords.get(unit_key):
        if models > 1 or gear:
            cause = "A hired defender is one model, who brings his own gear."
            raise Refusal(cause, "DEF-5", field="models" if models > 1 else None)
        warrior = as_he_comes(catalogue, sword, 0)
    else:
        bare = enlist(Roster(list_key, ""), catalogue, unit_key, models=models)
        warrior = arm(bare, catalogue, [(key, "") for key in gear]).active[0]
    return replace(warrior, experience=experience, advanced_to=experience) if experience else warrior


def arm(unit: Roster, catalogue: Catalogue, gear: Sequence[Piece]) -> Roster:
    """One of each piece for every model. A gift that it carries already is not judged again."""
    number = unit.active[0].number
    for key, material in gear:
        unit = buy_item(unit, catalogue, number, key, material)
    carried = {item.key for item in unit.warrior(number).items}
    for piece in (catalogue.items[key] for key, _ in gear):
        if piece.needs and piece.needs not in carried:
            raise Refusal(f"{piece.name} cannot be used without {catalogue.items[piece.needs].noun}.", "BAND-2")
    return unit


def room_problem(board: Board, territory: str, player: str, unit: Unit, models: int, rules: Ruleset) -> str:
    """DEF-4: why so many of this type cannot be bought for the garrison. Empty if they can."""
    arrival = Force(player, "defence", territory, territory, models, unit=unit.key)
    if problem := lack_of_room(board, territory, player, [arrival], rules):
        return problem
    if unit.ratio is None:
        return ""
    garrison = [force for force in board.side(territory, player).values() if force.kind == "defence"]
    alike = models + sum(force.models for force in garrison if force.unit == unit.key)
    others = sum(force.models for force in garrison if force.unit in unit.ratio.of)
    each, noun = unit.ratio.each, unit.ratio.noun
    if alike > each * others:
        return f"A garrison may have only {each} {unit.called(each)} for each {noun}, and has {counted(others, noun)}."
    return ""


def defender_name(typed: str, usual: str, comrades: Iterable[Warrior]) -> str:
    """Orders and data sheets tell a player's warriors apart by name, wherever each of them stands."""
    everyone = Roster("", "", tuple(comrades))
    if not typed.strip():
        return spare_name(everyone, usual)
    name = tidy_name(typed)
    if any(other.name.casefold() == name.casefold() for other in everyone.warriors):
        raise Refusal(f"You already have warriors called {name}. Pick another name.", field="name")
    return name
