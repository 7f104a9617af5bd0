import pytest

from campaign.models import Phase, Status
from campaign.undo import undo
from rulebook.refusal import Refusal
from territories.models import Territory
from territories.rulings import change_owner, mark_key, put_warband, rename

BLADES = "seat-01-force-01"


def rule(city, ruling, number, *arguments):
    with city.club.op() as op:
        ruling(op, city.place(number), *arguments)
    return op.record


def refused(city, ruling, number, *arguments):
    """The sentence, having checked that nothing changed."""
    before = city.board, city.club.log()
    with pytest.raises(Refusal) as refusal:
        rule(city, ruling, number, *arguments)
    assert (city.board, city.club.log()) == before
    return refusal.value.message


def test_a_new_name_is_tidied_and_logged(city):
    old = city.place(2).name
    rule(city, rename, 2, "  Greta’s \n Folly ")
    assert city.place(2).name == "Greta’s Folly"
    assert city.club.log()[-1] == f"{old} is now called Greta’s Folly."


def test_a_name_that_is_blank_or_taken_is_refused(city):
    assert refused(city, rename, 2, " ") == "A territory needs a name."
    assert "Territory 3 is called" in refused(city, rename, 2, city.place(3).name.upper())


def test_a_key_territory_reaches_the_board_and_can_be_unmarked(city):
    """VIC-1"""
    rule(city, mark_key, 2, True)
    assert city.board.territories["002"].key_territory
    rule(city, mark_key, 2, False)
    assert not city.board.territories["002"].key_territory


def test_a_change_of_owner_shows_its_reason_and_moves_nobody(city):
    rule(city, change_owner, 1, city.club.players[1], "A side bet")
    assert (city.board.owner("001"), city.board.forces[BLADES].at) == ("seat-02", "001")
    assert city.club.log()[-1] == f"Greta gave {city.place(1)}, held by Ilse, to Otto. Reason: A side bet"
    rule(city, change_owner, 1, None, "Fire")
    assert city.board.owner("001") is None


def test_a_ruling_needs_a_reason_and_must_change_something(city):
    assert "Give a reason" in refused(city, change_owner, 1, None, " ")
    assert "Give a reason" in refused(city, put_warband, 2, city.forces[0], "")
    assert "held by Ilse already" in refused(city, change_owner, 1, city.club.players[0], "Why not")
    assert "already" in refused(city, put_warband, 1, city.forces[0], "Why not")


def test_a_warband_that_is_put_somewhere_takes_no_ground_and_keeps_its_move(city):
    """MOV-1, TER-3"""
    before = city.board
    record = rule(city, put_warband, 5, city.forces[0], "Wrong home")
    force = city.board.forces[BLADES]
    assert (force.at, force.has_moved, city.board.owner("005")) == ("005", False, None)
    with city.club.op() as op:
        undo(op, record)
    assert city.board == before


def test_a_warband_that_has_moved_gets_no_second_move_and_keeps_its_line_of_retreat(city):
    """MOV-1, COM-4"""
    city.march(city.forces[0], 2)
    rule(city, put_warband, 5, city.forces[0], "A slip of the thumb")
    assert (city.board.forces[BLADES].at, city.board.forces[BLADES].began_at) == ("005", "001")


def test_a_scattered_warband_can_be_put_back(city):
    """COM-5"""
    city.march(city.forces[0], None)
    rule(city, put_warband, 5, city.forces[0], "Mercy")
    assert f"from off the map to {city.place(5)}" in city.club.log()[-1]


def test_in_combat_no_warband_is_put_into_or_taken_out_of_a_battle(city):
    """COM-1"""
    city.march(city.forces[0], 8)
    city.club.set_turn(phase=Phase.COMBAT)
    assert "is in the battle for" in refused(city, put_warband, 2, city.forces[0], "Fled")
    assert "battles are already set" in refused(city, put_warband, 8, city.forces[2], "Joined in")
    rule(city, put_warband, 2, city.forces[2], "No battle there")
    assert city.board.contested() == ["008"]


@pytest.mark.parametrize(
    ("status", "cause"), [(Status.MUSTERING, "until the campaign starts"), (Status.FINISHED, "over")]
)
def test_owners_and_warbands_change_only_while_the_campaign_runs(city, status, cause):
    with city.club.op() as op:
        op.change(op.campaign, status=status)
    assert cause in refused(city, change_owner, 2, city.club.players[0], "Gift")
    assert cause in refused(city, put_warband, 2, city.forces[0], "Gift")


def test_key_territories_can_be_chosen_before_the_start(mapped):
    """VIC-1"""
    with mapped.op() as op:
        mark_key(op, Territory.objects.get(number=4), True)
    assert [territory.number for territory in Territory.objects.filter(is_key=True)] == [4]
