import pytest

from campaign import ledger, seating
from campaign.models import Organiser, Player, Purse
from campaign.undo import undo
from rulebook.refusal import Refusal


def undo_it(club, record):
    with club.op() as op:
        undo(op, record)
    return op.record


def rename(club, player, name):
    with club.op() as op:
        op.change(player, name=name)
    return op.record


def pay(club, player, gold):
    with club.op() as op:
        ledger.enter(op, ledger.fund_of(player), "Dues", gold=gold)
    return op.record


def test_an_earlier_change_can_be_undone_when_nothing_later_touches_it(club):
    ilse, otto, _ = club.players
    first = rename(club, ilse, "Ilse the Bold")
    rename(club, otto, "Otto the Grim")
    undo_it(club, first)
    assert list(Player.objects.values_list("name", flat=True)) == ["Ilse", "Otto the Grim", "Karl"]


def test_a_later_change_to_the_same_row_must_be_undone_first(club):
    first, second = rename(club, club.players[0], "A"), rename(club, club.players[0], "B")
    with pytest.raises(Refusal, match="1 later change"):
        undo_it(club, first)
    undo_it(club, second)
    undo_it(club, first)
    assert Player.objects.get(seat=1).name == "Ilse"


@pytest.mark.parametrize("tie", ["relied", "caused", "closed"])
def test_what_relied_on_it_was_caused_by_it_or_closed_its_phase_depends_on_it(club, tie):
    first = rename(club, club.players[0], "A")
    with club.op(cause=first if tie == "caused" else None) as op:
        op.record.closes_phase = tie == "closed"
        if tie == "relied":
            op.reload(club.players[0])
    with pytest.raises(Refusal, match="Undo what came of it first"):
        undo_it(club, first)


def test_a_row_that_a_later_one_points_at_cannot_be_unmade(club):
    with club.op() as op:
        wolf = seating.add_seat(op, "Wolf")
    with club.op() as later:
        later.create(Purse(player=wolf, kind=Purse.Kind.TREASURY))
    with pytest.raises(Refusal, match="Undo what came of it first"):
        undo_it(club, op.record)


def test_a_row_cannot_come_back_to_point_at_one_that_has_gone(club):
    karl = club.players[2]
    with club.op() as op:
        op.delete(ledger.fund_of(karl))
    with club.op() as later:
        later.delete(karl)
    with pytest.raises(Refusal, match="Undo what came of it first"):
        undo_it(club, op.record)


def test_a_deleted_row_comes_back_whole(club):
    before = list(Organiser.objects.values())
    with club.op() as op:
        op.delete(Organiser.objects.get())
    undo_it(club, op.record)
    assert list(Organiser.objects.values()) == before


def test_gold_is_cancelled_by_an_opposite_line_and_never_overdrawn(club):
    ilse = club.players[0]
    income, spending = pay(club, ilse, 30), pay(club, ilse, -20)
    with pytest.raises(Refusal, match="has been spent since"):
        undo_it(club, income)
    undo_it(club, spending)
    undo_it(club, income)
    assert list(ledger.fund_of(ilse).lines.values_list("gold", flat=True)) == [30, -20, 20, -30]


def test_nothing_is_undone_twice(club):
    income = pay(club, club.players[0], 30)
    undoing = undo_it(club, income)
    for record in (income, undoing):
        with pytest.raises(Refusal, match="undone already"):
            undo_it(club, record)


def test_undoing_a_secret_does_not_tell_it(club):
    with club.op(club.players[0]) as op:
        op.log("Ordered to Rook Alley.", secret_to=[club.players[0]])
    undo_it(club, op.record)
    assert club.log()[-1] == "A change was undone."


def test_a_row_cannot_come_back_to_a_place_that_another_has_taken(club):
    with club.op() as op:
        op.delete(Organiser.objects.get())
    with club.op() as later:
        later.create(Organiser(user=club.organiser))
    with pytest.raises(Refusal, match="has taken the place"):
        undo_it(club, op.record)
