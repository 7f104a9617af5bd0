import pytest

from campaign.undo import undo
from rulebook.city import generate
from rulebook.dice import derived_number
from rulebook.refusal import Refusal
from territories.mapping import draw_city, stored_city
from territories.models import Border, CityMap, Territory


def plan():
    return stored_city(CityMap.objects.get())


def test_the_stored_city_is_the_one_that_the_campaigns_secret_gives(mapped):
    assert plan() == generate(str(derived_number("comet", "map/1")), 3)
    assert mapped.log()[-1] == "The city was drawn, with 15 territories."


def test_drawing_again_replaces_the_whole_map(mapped):
    first = plan()
    with mapped.op() as op:
        draw_city(op, 5)
    assert plan().landmarks != first.landmarks
    assert Territory.objects.count() == 25
    assert Border.objects.count() == len(plan().borders)


def test_undoing_a_new_map_brings_the_old_one_back_and_redoing_gives_the_same_new_one(mapped):
    first = plan()
    with mapped.op() as redrawing:
        draw_city(redrawing, 3)
    second = plan()
    with mapped.op() as op:
        undo(op, redrawing.record)
    assert plan() == first != second
    with mapped.op() as op:
        draw_city(op, 3)
    assert plan() == second


def test_a_campaign_that_has_started_keeps_its_map(city):
    first = plan()
    with pytest.raises(Refusal, match="has started"), city.club.op() as op:
        draw_city(op, 3)
    assert plan() == first


def test_too_many_seats_leave_the_old_map(mapped):
    first = plan()
    with pytest.raises(Refusal, match="2 to 24 players"), mapped.op() as op:
        draw_city(op, 25)
    assert plan() == first
