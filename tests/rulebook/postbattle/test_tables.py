from itertools import product

import pytest
from pydantic import ValidationError

from rulebook.dice import Dice
from rulebook.postbattle.effects import ByList, Enlist, Find, OpenSkills, Table, every_effect
from rulebook.postbattle.tables import core_tables
from rulebook.warbands.catalogue import core_catalogue

TABLES = core_tables()


@pytest.mark.parametrize(
    ("gaps", "bonus"),
    [((-80, 0, 50), 0), ((51, 75), 1), ((76, 100), 2), ((101, 150), 3), ((151, 300), 4), ((301, 9000), 5)],
)
def test_the_underdog_bonus_changes_at_the_edges_of_its_bands(gaps, bonus):
    """POST-5"""
    assert {TABLES.underdog_bonus(gap) for gap in gaps} == {bonus}


@pytest.mark.parametrize(("start", "first"), [(0, 2), (8, 11), (10, 11), (12, 14), (15, 17), (20, 24)])
def test_starting_experience_earns_no_advance(start, first):
    """POST-6"""
    assert TABLES.advances_due("hero", start, first - 1) == 0
    assert TABLES.advances_due("hero", start, first) == 1


@pytest.mark.parametrize(("kind", "advances"), [("hero", 21), ("henchman", 4), ("hired-sword", 4)])
def test_each_track_has_an_end(kind, advances):
    """POST-6"""
    assert TABLES.advances_due(kind, 0, 500) == advances


@pytest.mark.parametrize(
    ("sums", "shards"),
    [((0,), 0), ((1, 5), 1), ((6, 11), 2), ((12, 17), 3), ((18, 24), 4), ((25, 30), 5), ((31, 35), 6), ((36,), 7)],
)
def test_shards_follow_the_sum_of_the_dice(sums, shards):
    """POST-7"""
    assert {TABLES.shards_found([6] * (total // 6) + [1] * (total % 6)) for total in sums} == {shards}


@pytest.mark.parametrize(
    ("kept", "multiple"),
    [([], ()), ([1, 2, 3], ()), ([1, 3, 1, 3], (3, 3)), ([6, 6, 1, 1, 1], (1, 1, 1)), ([2, 2, 2, 5, 5, 5], (5, 5, 5))],
)
def test_the_largest_set_gives_the_location_and_the_higher_breaks_a_tie(kept, multiple):
    """POST-7"""
    assert TABLES.multiple(kept) == multiple


@pytest.mark.parametrize(
    ("shards", "warriors", "gold"),
    [(0, 5, 0), (1, 3, 45), (1, 4, 40), (5, 11, 80), (7, 11, 110), (3, 15, 55), (3, 16, 50), (8, 9, 130), (30, 9, 130)],
)
def test_a_sale_fetches_one_price_by_shards_and_size(shards, warriors, gold):
    """POST-8"""
    assert TABLES.sale_price(shards, warriors) == gold


def test_every_set_of_matching_dice_has_a_location():
    """POST-7"""
    assert set(TABLES.locations) == {int(face * size) for face in "123456" for size in range(2, 7)}


def test_the_tables_name_only_what_the_catalogue_defines():
    catalogue, effects = core_catalogue(), list(every_effect(TABLES))
    items = {effect.item for effect in effects if isinstance(effect, Find)}
    lists = {key for effect in effects if isinstance(effect, ByList) for case in effect.cases for key in case.lists}
    assert "gromril-armour" in items <= set(catalogue.items)
    assert "skaven" in lists | set(TABLES.succession) <= set(catalogue.lists)
    assert {effect.skill_list for effect in effects if isinstance(effect, OpenSkills)} <= set(catalogue.skill_lists)
    assert {effect.or_item for effect in effects if isinstance(effect, Find)} - set(catalogue.items) == {""}
    assert {effect.unit for effect in effects if isinstance(effect, Enlist)} <= set(catalogue.lists["undead"].units)
    assert set(TABLES.handed_out) <= items
    assert set(TABLES.artefacts) == {key for key, item in catalogue.items.items() if item.unique}
    qualities = {*TABLES.aids, *TABLES.test_re_rolled_by, *TABLES.leadership_passed_by, *TABLES.injury_re_rolled_by}
    assert qualities <= {*catalogue.rules, *catalogue.skills, *catalogue.items, *TABLES.boons}


def test_every_roll_on_every_table_finds_a_row_and_every_row_can_be_rolled():
    """POST-2 and POST-7"""
    tables = [effect for effect in every_effect(TABLES) if isinstance(effect, Table)]
    assert TABLES.serious_injuries in tables
    for table in tables:
        dice = Dice.parse(table.dice)
        rolls = [dice.showing(faces) for faces in product(range(1, dice.sides + 1), repeat=dice.count)]
        assert min(table.rows) <= min(rolled.total for rolled in rolls)
        rows = [*table.rows.values(), *filter(None, [table.on_double])]
        assert {id(table.row_for(rolled)) for rolled in rolls} == set(map(id, rows)), table.question


@pytest.mark.parametrize("advances", [TABLES.hero_advances, TABLES.henchman_advances])
def test_the_advance_tables_start_at_2_and_end_by_12(advances):
    """POST-6"""
    assert min(advances) == 2 < max(advances) <= 12


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ({2: {}}, "no row for the lowest roll"),
        ({1: {"first_roll_only": True}}, "further rolls can end on"),
        ({1: {"effects": [{"do": "dance"}]}}, "dance"),
        ({1: {"effects": [{"do": "gold", "amount": "lots"}]}}, "not a roll"),
    ],
)
def test_a_faulty_table_is_rejected_on_loading(rows, fault):
    with pytest.raises(ValidationError, match=fault):
        Table.model_validate({"question": "What?", "rows": rows})
