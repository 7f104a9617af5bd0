"""What depends on what, on bare rows. Whole campaigns are in tests/turns/rewinding."""

import pytest

from campaign import ledger, seating, undo
from campaign.dependence import with_dependants
from campaign.models import LogEntry, Player, Purse
from rulebook.refusal import Refusal


def do(club, change, player=None, **options):
    with club.op(player, **options) as op:
        change(op)
    return op.record


def reverse(club, record):
    plan = undo.undoing(record)
    return do(club, lambda op: undo.carry_out(op, plan, plan.outcomes()))


def alter(club, row, **values):
    return do(club, lambda op: op.change(row, **values))


def pay(club, player, gold, **options):
    return do(club, lambda op: ledger.enter(op, ledger.fund_of(player), "Dues", gold=gold), **options)


def test_of_a_row_that_everybody_uses_only_the_same_field_ties_two_changes(club):
    """UNDO-2."""
    ilse, otto, _ = club.players
    first = alter(club, ilse, name="A")
    alter(club, otto, name="Otto the Grim")
    alter(club, ilse, list_key="skaven")
    do(club, lambda op: op.reload(ilse))
    second = alter(club, ilse, name="B")
    assert with_dependants(first) == [first, second]
    with pytest.raises(Refusal, match="depends on it"):
        do(club, lambda op: undo.undo(op, first))
    reverse(club, first)
    assert list(Player.objects.values_list("name", "list_key"))[:2] == [("Ilse", "skaven"), ("Otto the Grim", "")]


@pytest.mark.parametrize("tie", ["relied", "caused", "closed"])
def test_what_relied_on_it_was_caused_by_it_or_closed_its_phase_depends_on_it(club, tie):
    """UNDO-2."""
    first = alter(club, club.players[0], list_key="skaven")
    with club.op(cause=first if tie == "caused" else None) as op:
        op.record.closes_phase = tie == "closed"
        if tie == "relied":
            op.reload(club.players[0])
    later = alter(club, club.players[1], name="B")
    assert with_dependants(first) == [first, op.record, *[later] * (tie == "closed")]


def test_a_task_that_depends_on_it_brings_the_action_that_started_it_unless_it_did_nothing(club):
    """UNDO-2."""
    ilse, otto, karl = club.players
    starter, idler = alter(club, otto, name="B"), alter(club, karl, name="C")
    income = pay(club, ilse, 30)
    task = pay(club, ilse, -30, cause=starter)
    listed = alter(club, ilse, list_key="skaven")
    do(club, lambda op: op.reload(ilse), cause=idler)
    assert with_dependants(income) == [starter, income, task]
    assert with_dependants(listed) == [listed]


def test_no_row_is_left_pointing_at_one_that_has_gone(club):
    """UNDO-2."""
    seated = do(club, lambda op: seating.add_seat(op, "Wolf"))
    purse = do(club, lambda op: op.create(Purse(player=Player.objects.get(name="Wolf"), kind=Purse.Kind.TREASURY)))
    karl, before = club.players[2], list(Purse.objects.order_by("pk").values())
    emptied = do(club, lambda op: op.delete(ledger.fund_of(karl)))
    removed = do(club, lambda op: op.delete(karl))
    assert (with_dependants(seated), with_dependants(emptied)) == ([seated, purse], [emptied, removed])
    reverse(club, emptied)
    assert list(Purse.objects.order_by("pk").values()) == before


def test_whatever_took_a_place_that_it_left_free_depends_on_it(club):
    """UNDO-2."""
    ilse, otto, karl = club.players
    emptied = do(club, lambda op: op.delete(ledger.fund_of(karl)))
    do(club, lambda op: op.create(Purse(player=karl, kind=Purse.Kind.TREASURY)))
    replaced = do(club, lambda op: op.create(Purse(player=karl, kind=Purse.Kind.FUND)))
    renamed, usurped = alter(club, ilse, name="A"), alter(club, otto, name="Ilse")
    assert (with_dependants(emptied), with_dependants(renamed)) == ([emptied, replaced], [renamed, usurped])


def test_rows_that_have_changed_places_change_back(club):
    ilse, otto, _ = club.players
    first = alter(club, ilse, seat=9)
    alter(club, otto, seat=1)
    alter(club, ilse, seat=2)
    reverse(club, first)
    assert list(Player.objects.values_list("name", "user__username")) == [
        (name, name) for name in ("Ilse", "Otto", "Karl")
    ]


def test_only_the_spending_that_would_have_overdrawn_goes_with_the_gold(club):
    """UNDO-2: of 10 gc, 8 can be spent, and then not 20 but 2. What came in later is too late."""
    ilse = club.players[0]
    _, income, _, dear, _, _ = (pay(club, ilse, gold) for gold in (10, 30, -8, -20, -2, 100))
    assert with_dependants(income) == [income, dear]
    reverse(club, income)
    assert list(ledger.fund_of(ilse).lines.values_list("gold", flat=True)) == [10, 30, -8, -20, -2, 100, 20, -30]


def test_everything_depends_on_a_change_of_the_rules_but_not_of_the_timetable(club):
    """UNDO-2."""
    settings = club.campaign.settings
    ruled = alter(club, club.campaign, settings=(settings := settings | {"most_warbands": 3}))
    timetable = settings["timetable"] | {"reminder_hours": 5}
    timed = alter(club, club.campaign, settings=settings | {"timetable": timetable})
    paid = pay(club, club.players[0], 5)
    assert (with_dependants(ruled), with_dependants(timed)) == ([ruled, timed, paid], [timed])


def test_nothing_is_undone_twice(club):
    income = pay(club, club.players[0], 30)
    undoing = do(club, lambda op: undo.undo(op, income))
    for record in (income, undoing):
        with pytest.raises(Refusal, match="undone already"):
            do(club, lambda op, record=record: undo.undo(op, record))


def test_taking_back_a_secret_is_a_secret(club):
    """UNDO-1."""
    ilse = club.players[0]
    secret = do(club, lambda op: op.log("Ordered to Rook Alley.", secret_to=[ilse]), ilse)
    public = do(club, lambda op: op.log("Ilse is ready."), ilse)
    for record, witnesses in ((secret, ",1,"), (public, "")):
        do(club, lambda op, record=record: undo.undo(op, record), ilse)
        assert LogEntry.objects.values_list("text", "witnesses").last() == ("Ilse took back an action.", witnesses)
