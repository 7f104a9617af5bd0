"""POST-4, POST-5: what an agreed report hands to each warband's post-battle sequence."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from rulebook.roster import Roster
from rulebook.scenarios.entries import Payment
from rulebook.scenarios.muster import Muster, muster_force
from rulebook.scenarios.spoils import outcomes
from tests.rulebook.scenarios.musters import (
    BLADES,
    BRAWL,
    COUNT,
    COURT,
    DREG,
    DUEL,
    GHOULS,
    ILSE,
    KARL,
    OTTO,
    SCENARIOS,
    SKRITCH,
    SPEARS,
    brawls,
    report,
    warrior,
)


def both(scenario, sheet, muster=DUEL):
    return [outcomes(sheet, SCENARIOS[scenario], muster, side)[0] for side in muster.sides]


def test_each_warband_learns_who_fell_at_whose_hand_and_who_felled_how_many():
    sheet = report(1, (GHOULS, OTTO), (GHOULS, OTTO), (DREG, SPEARS), (ILSE, COUNT), (KARL, ""))
    blades, court = both("skirmish", sheet)
    shown = {
        each.warrior: (each.out_of_action, each.felled, each.felled_by, each.felled_by_hero) for each in blades.showings
    }
    assert (blades.result, court.result) == ("won", "lost")
    assert shown == {
        1: (0, 2, "", False),
        2: (1, 0, "Count", True),
        3: (1, 0, "", False),
        4: (0, 0, "", False),
        5: (0, 1, "", False),
        6: (0, 0, "", False),
    }
    assert [(each.out_of_action, each.felled_by_hero) for each in court.showings] == [(0, False), (1, False), (2, True)]
    assert (blades.sat_out, blades.rating_gap, court.rating_gap) == ((7,), 60, 0)
    assert [(each.warband, each.list_key, each.leader) for each in blades.enemies] == [("Court", "list-2", "Count")]
    assert (blades.gold, blades.shards, blades.prizes) == (0, 0, ())


def test_a_draw_is_a_draw_for_every_side():
    assert [each.result for each in both("occupy", report(None), BRAWL)] == ["drew"] * 3


def test_the_winner_heads_a_losers_enemies():
    assert [enemy.warband for enemy in both("skirmish", report(3), BRAWL)[0].enemies] == ["Rats", "Court"]


def test_defend_the_find_pays_a_shard_for_each_hero_inside_and_three_at_most():
    assert [each.shards for each in both("defend-the-find", report(1, heroes_inside={1: 4, 2: 1}))] == [3, 1]


@pytest.mark.parametrize(
    ("carried", "fallen", "shards"),
    [
        ({1: 2, 2: 3}, [], [2, 3]),
        ({1: 2, 2: 3}, [(DREG, SPEARS), (GHOULS, OTTO)], [3, 2]),
        ({1: 1, 2: 1}, [(OTTO, COUNT), (ILSE, COUNT), (KARL, GHOULS)], [0, 2]),
        ({1: 1, 2: 2}, [(OTTO, COUNT), (ILSE, COUNT), (DREG, KARL)], [1, 2]),
        ({1: 3, 2: 1}, [(OTTO, "")], [2, 1]),
    ],
)
def test_in_a_chance_encounter_fallen_heroes_lose_their_shards_to_the_enemy(carried, fallen, shards):
    assert [each.shards for each in both("chance-encounter", report(1, *fallen, shards_carried=carried))] == shards


def test_a_pack_can_pay_gold_for_a_tally():
    hunt = SCENARIOS["wyrdstone-hunt"]
    pouches = hunt.model_copy(update={"tallies": (hunt.tallies[0].model_copy(update={"pays": Payment(gold=20)}),)})
    (blades,) = outcomes(report(1, counters_held={OTTO: 2}), pouches, DUEL, BLADES)
    assert (blades.gold, blades.shards) == (40, 0)


def test_two_warbands_on_one_side_each_have_an_outcome_and_are_paid_once():
    """WAR-5"""
    second = muster_force(Roster("list-1", "Daggers", (warrior(1, "Uta"),)), "1-2", 30, {})
    allies = replace(BLADES, forces=(*BLADES.forces, second))
    sheet = report(1, (COUNT, "1-2-1"), counters_held={OTTO: 2})
    first, other = outcomes(sheet, SCENARIOS["wyrdstone-hunt"], Muster((allies, COURT)), allies)
    assert (first.shards, other.shards, other.result, other.rating_gap) == (2, 0, "won", 30)
    assert (first.showings[0].felled, other.showings[0].felled) == (0, 1)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(brawls())
def test_every_casualty_is_counted_once_as_a_loss_and_at_most_once_as_a_kill(sheet):
    showings = [showing for outcome in both("chance-encounter", sheet, BRAWL) for showing in outcome.showings]
    assert sum(showing.out_of_action for showing in showings) == len(sheet.casualties)
    assert sum(showing.felled for showing in showings) == len([each for each in sheet.casualties if each.by])


@pytest.mark.parametrize(
    ("winner", "hand", "blamed"),
    [(3, COUNT, "Court"), (3, "3-1-2", "Rats"), (1, GHOULS, "Court"), (3, "", "Rats"), (1, "", None), (None, "", None)],
)
def test_a_fall_is_put_down_to_the_warband_that_caused_it_and_a_mishap_to_an_enemy_who_won(winner, hand, blamed):
    """POST-2"""
    blades = both("skirmish", report(winner, (OTTO, hand)), BRAWL)[0]
    otto, *unhurt = blades.showings
    assert (None if otto.enemy is None else blades.enemies[otto.enemy].warband) == blamed
    assert {each.enemy for each in unhurt} == {None}


def test_a_carried_shard_goes_to_only_one_of_the_sides_that_felled_its_bearers():
    """The Blades carry one shard and lose a hero to each enemy. The winner takes it."""
    sheet = report(3, (OTTO, COUNT), (ILSE, SKRITCH), shards_carried={1: 1, 2: 1, 3: 1})
    paid = [outcomes(sheet, SCENARIOS["chance-encounter"], BRAWL, side)[0].shards for side in BRAWL.sides]
    assert paid == [0, 1, 2]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(brawls())
def test_a_chance_encounter_never_pays_more_shards_than_were_carried(sheet):
    paid = sum(outcomes(sheet, SCENARIOS["chance-encounter"], BRAWL, side)[0].shards for side in BRAWL.sides)
    assert paid <= sum(count.count for count in sheet.counts)


@pytest.mark.parametrize(
    ("scenario", "tallies", "experience"),
    [
        ("wyrdstone-hunt", {"counters_held": {OTTO: 2, SPEARS: 1}}, {1: 2, 5: 1}),
        ("breakthrough", {"broke_through": {ILSE: 1, SPEARS: 3}}, {2: 1, 5: 1}),
        ("street-fight", {"first_hero_out": [KARL]}, {3: 1}),
        ("hidden-treasure", {"hero_found_chest": [KARL]}, {3: 2}),
    ],
)
def test_a_scenarios_own_experience_goes_to_the_warrior_who_earned_it(scenario, tallies, experience):
    blades, court = both(scenario, report(1, **tallies))
    assert {each.warrior: sum(dict(each.deeds).values()) for each in blades.showings if each.deeds} == experience
    assert not any(each.deeds for each in court.showings)


def test_only_the_winner_opens_the_chest():
    assert [len(each.prizes) for each in both("hidden-treasure", report(1, hero_found_chest=[DREG]))] == [1, 0]
