"""SHEET-1: merging two phones' entries, and the data sheet that they come to."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.scenarios.checking import validate
from rulebook.scenarios.entries import Tally
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.scoreboard import Scoreboard
from rulebook.scenarios.tracking import Tap, merge
from tests.rulebook.scenarios.musters import (
    BLADES,
    BRAWL,
    COUNT,
    COURT,
    DREG,
    DUEL,
    GHOULS,
    HANS,
    ILSE,
    KARL,
    OTTO,
    SCENARIOS,
    SKRITCH,
    SPEARS,
    report,
)

EXITS = Tally(key="exits", name="Exits", per="warrior", most=20, each=1, places=2)


class Table:
    """Taps in order of arrival. A phone has seen nothing unless it is said to be `in_sight`."""

    def __init__(self, scenario="skirmish", muster=DUEL, **changes):
        self.board, self.taps = Scoreboard(SCENARIOS[scenario].model_copy(update=changes), muster), []

    def tap(self, phone, subject, value=None, *, strikes=(), in_sight=False):
        number = len(self.taps) + 1
        seen = number - 1 if in_sight else 0
        self.taps.append(Tap(f"t{number}", phone, subject, value, tuple(strikes), seen, number, author=phone))
        return f"t{number}"

    def fell(self, phone, victim, hand, **how):
        return self.tap(phone, f"out/{victim}", hand, **how)

    @property
    def merged(self):
        return merge(self.taps, self.board.subjects)

    @property
    def report(self):
        return self.board.report(self.merged)

    @property
    def disputes(self):
        return [[(claim.value, *claim.authors) for claim in event.claims] for event in self.merged.disputes]


@pytest.mark.parametrize("victim", [COUNT, GHOULS])
def test_a_fall_entered_by_both_sides_counts_once(victim):
    table = Table()
    table.fell("ann", victim, OTTO)
    table.fell("bob", victim, OTTO)
    assert (table.report, table.disputes) == (report(None, (victim, OTTO)), [])
    assert table.merged.events[0].claims[0].authors == ["ann", "bob"]


def test_a_fall_entered_in_sight_of_the_last_is_another_model_while_there_is_one():
    table = Table()
    for phone in ("ann", "bob", "ann", "bob"):
        table.fell(phone, GHOULS, OTTO, in_sight=True)
    assert (table.report, table.disputes) == (report(None, *[(GHOULS, OTTO)] * 3), [])


def test_a_phone_that_missed_a_fall_does_not_dispute_it():
    table = Table()
    table.fell("bob", GHOULS, ILSE)
    table.fell("ann", GHOULS, OTTO)
    table.fell("ann", GHOULS, ILSE)
    assert (table.report, table.disputes) == (report(None, (GHOULS, OTTO), (GHOULS, ILSE)), [])


@pytest.mark.parametrize("victim", [COUNT, GHOULS])
def test_two_hands_for_one_fall_are_a_conflict_that_counts_as_one_loss(victim):
    table = Table()
    table.fell("ann", victim, OTTO)
    table.fell("bob", victim, "nobody")
    assert table.disputes == [[(OTTO, "ann"), ("nobody", "bob")]]
    assert table.report == report(None, (victim, OTTO))


def test_a_hero_cannot_fall_twice_even_in_sight_of_the_first_entry():
    table = Table()
    table.fell("ann", COUNT, OTTO)
    table.fell("bob", COUNT, ILSE, in_sight=True)
    assert table.disputes == [[(OTTO, "ann"), (ILSE, "bob")]]


@pytest.mark.parametrize(("bobs_answer", "disputes"), [(OTTO, []), (ILSE, [[(OTTO, "ann"), (ILSE, "bob")]])])
def test_settling_on_both_phones_at_once_loses_nothing(bobs_answer, disputes):
    table = Table()
    both = [table.fell("ann", COUNT, ILSE), table.fell("bob", COUNT, OTTO)]
    table.fell("ann", COUNT, OTTO, strikes=both)
    table.fell("bob", COUNT, bobs_answer, strikes=both)
    assert (table.report, table.disputes) == (report(None, (COUNT, OTTO)), disputes)


def test_a_conflict_in_a_group_may_be_settled_as_two_falls():
    table = Table()
    both = [table.fell("ann", GHOULS, OTTO), table.fell("bob", GHOULS, ILSE)]
    table.fell("bob", GHOULS, OTTO, strikes=both)
    table.fell("bob", GHOULS, ILSE, strikes=both)
    assert (table.report, table.disputes) == (report(None, (GHOULS, OTTO), (GHOULS, ILSE)), [])


def test_taking_back_an_entry_leaves_one_that_the_phone_had_not_seen():
    table = Table()
    own, other = table.fell("ann", COUNT, OTTO), table.fell("bob", COUNT, OTTO)
    table.fell("ann", COUNT, None, strikes=[own])
    assert table.report == report(None, (COUNT, OTTO))
    table.fell("ann", COUNT, None, strikes=[other])
    assert table.report is None


HANDS = st.lists(st.sampled_from([OTTO, ILSE, KARL]), max_size=3)


@settings(max_examples=60, deadline=None)
@given(HANDS, st.data())
def test_two_true_accounts_merge_into_the_fuller_in_any_order(truth, data):
    part = data.draw(st.permutations(truth))[: data.draw(st.integers(0, 3))]
    table = Table()
    for phone, hand in data.draw(st.permutations([("ann", hand) for hand in truth] + [("bob", hand) for hand in part])):
        table.fell(phone, GHOULS, hand)
    assert (sorted(event.value for event in table.merged.events), table.disputes) == (sorted(truth), [])


@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from([OTTO, ILSE, HANS]), st.booleans()), max_size=9))
def test_every_entry_is_shown_once_and_no_group_loses_more_than_it_has(entries):
    table = Table()
    made = [table.fell(phone, GHOULS, hand, in_sight=in_sight) for phone, hand, in_sight in entries]
    events, strays = table.merged.events, table.merged.strays
    shown = [*(tap for event in events for claim in event.claims for tap in claim.taps), *strays]
    assert sorted(tap.id for tap in shown) == sorted(made)
    assert len(events) <= 3


def test_the_later_turn_stands_and_turns_alone_fill_in_no_sheet():
    table = Table()
    both = [table.tap("ann", "turn", "10"), table.tap("bob", "turn", "9")]
    assert ([event.value for event in table.merged.events], table.disputes, table.report) == (["10"], [], None)
    table.tap("bob", "turn", "8", strikes=both)
    assert [event.value for event in table.merged.events] == ["8"]


def test_counts_agree_or_conflict_and_decide_the_winner():
    table = Table("occupy")
    for phone, own in (("ann", "1"), ("bob", "2")):
        table.tap(phone, "count/buildings-held/2", "3")
        table.tap(phone, "count/buildings-held/1", own)
    assert table.disputes == [[("1", "ann"), ("2", "bob")]]
    assert table.report == report(2, buildings_held={1: 1, 2: 3})
    table.tap("bob", "count/routed/2", "1")
    assert table.report.winner == 1


def test_places_come_first_and_an_empty_one_is_closed_up():
    table = Table(muster=BRAWL, tallies=(EXITS,))
    table.tap("ann", "place/exits/2", SKRITCH)
    assert table.report == report(None, exits=[SKRITCH])
    table.tap("ann", "place/exits/1", SPEARS)
    table.tap("ann", f"count/exits/{SPEARS}", "2")
    counts = report(None, exits=[SPEARS, SKRITCH]).counts + report(None, exits={SPEARS: 2}).counts
    assert table.report == replace(report(None), counts=counts)
    validate(table.report, table.board.scenario, BRAWL)
    table.tap("bob", "place/exits/1", DREG)
    assert table.board.subjects[table.merged.disputes[0].subject].question == "Exits: who was first?"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_tally_of_every_scenario_can_be_kept(scenario):
    table = Table(scenario)
    for tally in table.board.scenario.tallies:
        scorer = table.board.scorers(tally)[0]
        if tally.places:
            table.tap("ann", f"place/{tally.key}/1", scorer.key)
        else:
            table.tap("ann", f"count/{tally.key}/{scorer.key}", "1")
        assert table.report.count(scorer.side, tally) == 1
    table.fell("ann", COUNT, OTTO)
    assert (table.report.hands(COUNT), table.merged.strays) == ((OTTO,), ())


def test_a_count_that_nobody_touched_is_the_least_that_it_can_be():
    table = Table("chance-encounter")
    table.tap("ann", "count/shards-carried/1", "3")
    assert table.report == report(None, shards_carried={1: 3, 2: 1})


@pytest.mark.parametrize(
    ("subject", "value"),
    [
        (f"out/{HANS}", COUNT),  # he sits this game out
        (f"out/{COUNT}", SKRITCH),  # that side has gone
        (f"out/{COUNT}", DREG),  # a friend
        (f"count/counters-held/{OTTO}", "1"),  # another scenario's
        (f"count/broke-through/{OTTO}", "1"),  # only the attacker's
        (f"count/broke-through/{GHOULS}", "4"),
        (f"count/broke-through/{GHOULS}", "-1"),
        ("turn", "0"),
        ("turn", "٣"),
        ("turn", "²"),
    ],
)
def test_an_entry_that_does_not_fit_is_kept_apart(subject, value):
    table = Table("breakthrough", Muster((replace(BLADES, role="defender"), replace(COURT, role="attacker"))))
    table.tap("ann", subject, value)
    assert (table.merged.strays, table.merged.events, table.report) == (tuple(table.taps), (), None)
