from itertools import combinations

import pytest

from campaign import seating
from campaign.models import Player, Roll, Status
from rulebook.refusal import Refusal
from territories.boards import load_board, survey, territory_key
from territories.models import Territory
from territories.rulings import mark_key
from tests.war import Muster
from turns import mustering, starting
from warbands.models import Roster

pytestmark = pytest.mark.django_db


def start(muster, placed=None):
    with muster.op() as op:
        starting.start(op, placed)


@pytest.mark.parametrize(("land", "fund"), [(3, 50), (1, 0)])
def test_each_player_starts_on_their_own_land_with_homes_apart(land, fund):
    """TER-4, in both presets."""
    muster = Muster(generated=True, starting_territories=land, starting_fund=fund)
    start(muster)
    owners, board = muster.owners(), load_board(muster.campaign)
    for player in muster.players:
        assert list(owners.values()).count(player.name) == land
        assert owners[muster.position(player)] == player.name
        assert muster.fund(player) == fund
    for one, other in combinations([territory_key(muster.position(player)) for player in muster.players], 2):
        assert other not in board.neighbours(one)


def test_initiative_follows_the_dice_that_were_rolled():
    """TRN-1."""
    muster = Muster(generated=True)
    start(muster)

    def rolls(seat):
        own = Roll.objects.filter(key__startswith=f"initiative/seat-{seat:02}/").order_by("pk")
        return [roll.faces[0] for roll in own]

    first, second, third = map(rolls, muster.campaign.current_turn().initiative)
    assert first > second > third


def test_the_campaign_waits_for_every_warband():
    muster = Muster(generated=True)
    late = muster.seat("Wolf")
    with pytest.raises(Refusal, match="Wolf has not founded a warband yet"):
        start(muster)
    with muster.op() as op:
        mustering.remove_seat(op, late)
    start(muster)
    assert muster.campaign.status == Status.RUNNING


def test_a_campaign_starts_once_and_then_takes_only_latecomers():
    muster = Muster(generated=True)
    start(muster)
    with pytest.raises(Refusal, match="started already"):
        start(muster)
    with pytest.raises(Refusal, match="seated as a latecomer"), muster.op() as op:
        seating.add_seat(op, "Wolf")
    assert muster.fund(muster.ilse) == 50


def test_a_removed_seat_takes_its_warband_with_it_and_its_number_is_not_used_again():
    muster = Muster()
    with muster.op() as op:
        mustering.remove_seat(op, muster.karl)
    assert not Roster.objects.filter(player=muster.karl.pk).exists()
    assert muster.seat("Wolf").seat == 4


def test_the_organiser_cannot_place_homes_side_by_side():
    """TER-4."""
    muster = Muster(homes="organiser", starting_territories=1)
    with pytest.raises(Refusal, match="Rook Alley borders Mill Lane, the home of Ilse"):
        start(muster, {"seat-01": "001", "seat-02": "002"})
    assert muster.campaign.status == Status.MUSTERING


def test_a_key_territory_victory_needs_a_key_territory():
    """VIC-1."""
    with pytest.raises(Refusal, match="none is marked"):
        start(Muster(victory={"key_territories": True}))


def test_in_a_draft_players_pick_homes_in_turn_and_the_last_pick_opens_turn_1():
    """TER-4."""
    muster = Muster(homes="draft", starting_territories=1)
    start(muster)

    def pick(player, number):
        with muster.op(player) as op:
            starting.pick_home(op, player, territory_key(number))

    first = starting.whose_pick(muster.campaign).player
    with pytest.raises(Refusal, match=f"It is the turn of {first} to choose"):
        pick(Player.objects.exclude(pk=first.pk).first(), 1)
    pick(first, 1)
    second = starting.whose_pick(muster.campaign).player
    offered = starting.homes_on_offer(muster.campaign, survey(muster.campaign), second)
    assert offered == ["003", "004", "005", "007", "008", "009"]
    with pytest.raises(Refusal, match="borders Mill Lane"):
        pick(second, 6)
    pick(second, 8)
    third = starting.whose_pick(muster.campaign).player
    pick(third, 4)
    assert muster.owners() == {1: first.name, 8: second.name, 4: third.name}
    assert muster.campaign.current_turn().number == 1


def test_key_territories_stay_as_they_are_during_a_draft():
    """TER-4: marking the last legal homes would leave the next player nothing to pick."""
    muster = Muster(homes="draft", starting_territories=1)
    start(muster)
    with pytest.raises(Refusal, match="until every home is chosen"), muster.op() as op:
        mark_key(op, Territory.objects.get(number=5), True)
