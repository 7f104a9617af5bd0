import pytest
from pydantic import ValidationError

from rulebook.refusal import Refusal
from rulebook.warbands.catalogue import Catalogue, core_catalogue, read_catalogue

CATALOGUE = core_catalogue()
UNITS = [unit for each in CATALOGUE.lists.values() for unit in each.units.values()]


def test_the_ten_lists_have_their_gold_size_and_hero_slots():
    assert {key: (each.starting_gold, each.max_models, each.hero_slots) for key, each in CATALOGUE.lists.items()} == {
        "reikland": (500, 15, 5),
        "middenheim": (500, 15, 5),
        "marienburg": (600, 15, 5),
        "possessed": (500, 15, 5),
        "witch-hunters": (500, 12, 5),
        "sisters-of-sigmar": (500, 15, 5),
        "undead": (500, 15, 5),
        "skaven": (500, 20, 6),
        "orcs": (500, 20, 4),
        "dwarfs": (500, 12, 4),
    }


@pytest.mark.parametrize(
    ("city", "strength", "aim", "champion", "youngblood"),
    [
        ("reikland", 3, 4, "combat shooting strength", "combat shooting speed"),
        ("middenheim", 4, 3, "combat strength speed", "combat strength speed"),
        ("marienburg", 3, 3, "combat shooting speed", "combat shooting speed"),
    ],
)
def test_each_mercenary_city_has_its_own_gifts(city, strength, aim, champion, youngblood):
    units = CATALOGUE.lists[city].units
    assert units["mercenary-captain"].profile["S"] == units["champion"].profile["S"] == strength
    assert units["youngblood"].profile["S"] == 3
    assert units["marksman"].profile["BS"] == aim
    assert units["champion"].skill_lists == tuple(champion.split())
    assert units["youngblood"].skill_lists == tuple(youngblood.split())


def test_the_exceptions_among_units_are_just_those_that_the_rules_name():
    assert {unit.key for unit in UNITS if unit.large} == {"rat-ogre", "troll"}
    assert {unit.key for unit in UNITS if unit.animal} == {"warhound", "dire-wolf", "giant-rat", "cave-squig"}
    assert {unit.key for unit in UNITS if not (unit.gains_experience or unit.animal or unit.large)} == {"zombie"}
    assert {unit.key for unit in UNITS if not unit.rolls_for_injury} == {"troll"}
    assert {unit.key for unit in UNITS if not unit.may_lead} == {"flagellant"}
    assert {unit.key for unit in UNITS if not unit.may_be_promoted} == {"goblin-warrior"}


def test_a_unit_has_the_maxima_of_its_race():
    assert list(CATALOGUE.unit("undead", "ghoul").maxima.values()) == [5, 5, 2, 4, 5, 3, 5, 5, 7]
    assert CATALOGUE.unit("reikland", "elf-ranger").maxima["I"] == 9


def test_no_hero_of_the_possessed_has_shooting_skills_to_pass_on():
    assert set(CATALOGUE.lists["possessed"].skill_lists) == {"combat", "academic", "strength", "speed"}


def test_a_unit_of_another_list_is_refused():
    with pytest.raises(Refusal, match="The Undead list has no such warrior"):
        CATALOGUE.unit("undead", "champion")


@pytest.mark.parametrize(
    ("field", "value", "complaint"),
    [
        ("equipment", "armoury", "dreg names armoury"),
        ("rules", ["flying"], "dreg names flying"),
        ("race", "", "needs a race"),
        ("profile", [4, 3, 3], "shorter"),
        ("leader", True, "limit of 1"),
        ("random_movement", "far", "not a roll"),
        ("colour", "grey", "Extra inputs"),
    ],
)
def test_a_mistake_in_a_pack_is_caught_on_loading(field, value, complaint):
    raw = read_catalogue()
    raw["lists"]["undead"]["units"]["dreg"][field] = value
    with pytest.raises(ValidationError, match=complaint):
        Catalogue.model_validate(raw)
