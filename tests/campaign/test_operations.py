import threading

import pytest
from django.db import connection

from campaign import ledger
from campaign.models import LedgerLine, LogEntry, Player, Roll
from campaign.operations import Repeated
from rulebook.refusal import Refusal
from tests.club import Club
from tests.write_watch import UnjournaledWrite


def test_a_refusal_leaves_nothing_half_done(club):
    ilse = club.players[0]
    revision, log = club.campaign.revision, club.log()
    with pytest.raises(Refusal, match="takes 11 gc, and the territory fund holds 10 gc"), club.op(ilse) as op:
        op.change(ilse, name="Ilse the Bold")
        op.log("Renamed.")
        ledger.enter(op, ledger.fund_of(ilse), "Income", gold=10)
        ledger.enter(op, ledger.fund_of(ilse), "Tower", gold=-11)
    assert Player.objects.get(pk=ilse.pk).name == "Ilse"
    assert (club.campaign.revision, club.log(), LedgerLine.objects.count()) == (revision, log, 0)


def test_a_one_time_key_acts_once(club):
    fund = ledger.fund_of(club.players[0])
    with club.op(key="abc") as op:
        ledger.enter(op, fund, "Income", gold=10)
    with pytest.raises(Repeated), club.op(key="abc") as op:
        ledger.enter(op, fund, "Income", gold=10)
    assert ledger.balance(fund).gold == 10


def test_the_journal_takes_the_old_value_from_the_database_not_from_a_stale_copy(club):
    stale = Player.objects.get(seat=1)
    with club.op() as op:
        op.change(club.players[0], name="Second")
    with club.op() as op:
        op.change(stale, name="Ilse")
    entry = op.record.journal.get()
    assert (entry.before, entry.after) == ({"name": "Second"}, {"name": "Ilse"})


def test_an_operation_cannot_write_another_campaigns_rows(club):
    other = Club(["Wolf"], organiser="Hanna")
    with pytest.raises(LookupError), club.op() as op:
        op.change(other.players[0], name="Stolen")


@pytest.mark.parametrize(
    "write",
    [
        lambda player: player.save(),
        lambda player: Player.objects.update(name="x"),
        lambda player: Player.objects.bulk_create([Player(campaign=player.campaign, seat=9)]),
        lambda player: Player.objects.filter(seat=9).delete(),
        lambda player: LogEntry.objects.update(text=""),
    ],
)
def test_the_watch_catches_writes_behind_the_journals_back(club, write):
    with pytest.raises(UnjournaledWrite), club.op():
        write(club.players[0])


def test_the_same_key_rolls_the_same_dice_within_a_turn_only(club):
    def forty_dice(key):
        with club.op() as op:
            return op.roll("40D6", key).faces

    club.set_turn(1)
    first = forty_dice("seat-01/injury")
    assert forty_dice("seat-01/injury") == first
    assert forty_dice("seat-02/injury") != first
    club.set_turn(2)
    assert forty_dice("seat-01/injury") != first


def test_real_dice_are_recorded_as_real(club):
    with club.op() as op:
        op.log("Injury.", dice=[op.roll("D66", "injury", "4, 1")])
    assert LogEntry.objects.last().dice == [{"dice": "D66", "faces": [4, 1], "total": 41, "real": True}]
    assert Roll.objects.get().real


def test_a_secret_act_for_another_seat_leaves_one_public_line(club):
    with club.op() as op:
        ilse = op.change(club.players[0], user=None)
    for _ in range(2):
        with club.op(ilse) as op:
            op.log("Ordered to Rook Alley.", secret_to=[ilse])
    assert club.log().count("Greta acted for Ilse.") == 1
    assert LogEntry.objects.get(text="Greta acted for Ilse.").witnesses == ""


@pytest.mark.django_db(transaction=True)
def test_two_purchases_at_once_with_gold_for_one_never_overdraw():
    club = Club(["Ilse"])
    fund = ledger.fund_of(club.players[0])

    def buy(together, outcomes):
        together.wait()
        try:
            with club.op() as op:
                ledger.enter(op, fund, "Tower", gold=-50)
            outcomes.append("bought")
        except Refusal:
            outcomes.append("refused")
        finally:
            connection.close()

    for _ in range(20):
        with club.op() as op:
            ledger.enter(op, fund, "Income", gold=50)
        together, outcomes = threading.Barrier(2), []
        buyers = [threading.Thread(target=buy, args=(together, outcomes)) for _ in range(2)]
        for buyer in buyers:
            buyer.start()
        for buyer in buyers:
            buyer.join()
        assert sorted(outcomes) == ["bought", "refused"]
        assert ledger.balance(fund).gold == 0
