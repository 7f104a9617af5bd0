from campaign import ledger
from campaign.models import LedgerLine, OperationRecord
from cometfall.audit import findings
from tests.cometfall.audit.damage import behind_the_apps_back, said
from turns import rewinding


def test_a_purse_that_was_overdrawn_for_a_time_is_named(war):
    """TER-2."""
    fund = ledger.fund_of(war.ilse)
    for reason, gold in (("Income", 30), ("A tower", -30), ("More income", 100)):
        with war.op() as op:
            ledger.enter(op, fund, reason, gold=gold)
    assert said(war) == []
    with behind_the_apps_back():
        LedgerLine.objects.filter(reason="A tower").update(gold=-45)

    [found] = findings(war.campaign)
    assert found.text == "The territory fund of Ilse was overdrawn by 15 gc in turn 1 (“A tower”)."
    assert (found.secret, found.seat) == (True, 1)


def test_the_lines_of_an_undone_action_must_be_cancelled(war):
    war.give(war.ilse, gold=30)
    gift = OperationRecord.objects.latest("number")
    with war.op() as op:
        rewinding.undo(op, gift, "A slip.")
    assert (war.fund(war.ilse), said(war)) == (0, [])
    with behind_the_apps_back():
        LedgerLine.objects.filter(gold=-30, purse=ledger.fund_of(war.ilse)).delete()

    assert said(war) == [
        "The territory fund of Ilse holds 30 gc, but the actions that have not been undone come to nothing."
    ]


def test_gold_in_the_wrong_purse_is_named(war):
    """TER-2: income is the fund's, and loot and wyrdstone are a treasury's."""
    fund, roster = ledger.fund_of(war.otto), war.warband(war.otto).roster
    with war.op() as op:
        ledger.enter(op, fund, "Loot", shards=2)
        ledger.enter(op, fund, "Sold a sword", gold=5, rule="TRADE-3")
        ledger.enter(op, roster.treasury, "Income", gold=8, rule="DIP-1")

    assert set(said(war)) == {
        "The territory fund of Otto has wyrdstone entered in turn 1 (“Loot”), which only a treasury can hold (TER-2).",
        "The territory fund of Otto has 5 gc entered in turn 1 (“Sold a sword”), which belongs in a treasury (TER-2).",
        f"The treasury of {roster} has 8 gc entered in turn 1 (“Income”), which belongs in the territory fund (TER-2).",
    }


def test_missing_purses_and_the_gold_that_was_in_them_are_named(war):
    """TER-2."""
    war.give(war.karl, gold=12)
    roster = war.warband(war.otto).roster
    with war.op() as op:
        op.delete(ledger.fund_of(war.karl))
        op.change(roster, treasury=None)

    assert said(war) == [
        "Karl has no territory fund (TER-2).",
        f"{roster} has no treasury of its own (TER-2).",
        "The ledger has 12 gc in a purse that is not this campaign’s (“A windfall”).",
    ]
