from dataclasses import replace

import pytest

from campaign.models import JournalEntry
from rulebook.map.board import Force, Player
from rulebook.map.movement import Order, move_player
from territories.boards import store_board, survey
from territories.mapping import stored_city
from territories.models import CityMap

BLADES = "seat-01-force-01"


def test_the_board_holds_players_owners_borders_and_living_models(city):
    board = city.board
    assert board.players["seat-02"] == Player("undead", "Otto")
    assert {key: board.owner(key) for key in board.territories if board.owner(key)} == {
        "001": "seat-01",
        "008": "seat-02",
        "015": "seat-03",
    }
    assert tuple((int(a), int(b)) for a, b in board.borders) == stored_city(CityMap.objects.get()).borders
    assert board.forces[BLADES] == Force("seat-01", "warband", "001", "001", 6, "The Altdorf Blades")


def test_a_survey_and_the_links_between_its_rows_take_three_queries(city, django_assert_num_queries):
    campaign = city.club.campaign
    with django_assert_num_queries(3):
        rows = survey(campaign)
        held = [(force.roster.name, force.territory.owner.name) for force in rows.forces.values()]
    assert held[0] == ("The Altdorf Blades", "Ilse")


def test_a_move_is_stored_as_one_change_of_owner_and_one_of_position(city):
    """TER-3"""
    before = city.board
    with city.club.op() as op:
        after, _ = move_player(before, "seat-01", [Order(BLADES, "002")], op.ruleset)
        store_board(op, before, after)
    assert city.board == after
    assert (after.owner("002"), after.forces[BLADES].at) == ("seat-01", "002")
    assert JournalEntry.objects.filter(operation=op.record, action="change").count() == 2


def test_scattering_losing_ground_a_new_turn_and_a_destroyed_force_are_stored(city):
    """COM-5, DEF-6"""
    before = city.board
    after = before.with_force_at(BLADES, None).with_owner("001", None).next_turn().without_force("seat-03-force-01")
    with city.club.op() as op:
        store_board(op, before, after)
    assert city.board == after


def test_a_force_with_no_row_is_never_dropped_in_silence(city):
    before = city.board
    after = replace(before, forces={**before.forces, "stray": before.forces[BLADES]})
    with pytest.raises(ValueError, match="stray"), city.club.op() as op:
        store_board(op, before, after)
