"""The Wheel of Time setting: its table, its pouches and its chest."""

import re
from dataclasses import replace

import pytest

from rulebook.house_rules import ruleset_for
from rulebook.postbattle.effects import Shards, every_effect
from rulebook.scenarios.logics import tailored
from rulebook.scenarios.spoils import outcomes
from rulebook.scenarios.stakes import rewards_on_offer
from rulebook.settings import Settings
from rulebook.steps import Step
from rulebook.wheel_of_time.setting import table_after
from tests.rulebook.postbattle.playing import RULES, band, fought, mercenaries, play, run
from tests.rulebook.scenarios.musters import BLADES, COURT, DUEL, OTTO, report, set_up

WHEEL = ruleset_for(Settings(wheel_of_time=True), {})
WYRDSTONE = re.compile(r"\bshards?\b|wyrdstone", re.IGNORECASE)
ROLL_OFF = 61


def test_the_table():
    """WOT-1"""
    middle = "defend-the-village hidden-treasure occupy skirmish skirmish breakthrough surprise-attack chance-encounter"
    table = WHEEL.library.table("wheel-of-time")
    assert (table.dice, table.results) == ("2D6", dict(enumerate([None, *middle.split(), "defend-the-find", None], 2)))
    assert "wheel-of-time" not in RULES.library.tables


def test_wyrdstone_hunt_is_on_no_table():
    """WOT-1"""
    assert "wyrdstone-hunt" not in WHEEL.library.scenarios
    assert WHEEL.library.table("core").results[5] is None
    assert RULES.library.table("core").results[5] == "wyrdstone-hunt"


@pytest.mark.parametrize(
    ("was", "now", "chosen", "table"),
    [
        (False, True, "core", "wheel-of-time"),
        (False, True, "mayhem", "mayhem"),
        (True, True, "core", "core"),
        (True, False, "wheel-of-time", "core"),
        (True, False, "mayhem", "mayhem"),
    ],
)
def test_the_setting_brings_its_table_and_takes_it_away(was, now, chosen, table):
    assert table_after(Settings(wheel_of_time=was), now, chosen) == table


@pytest.mark.parametrize("key", ["breakthrough", "occupy", "skirmish", "surprise-attack"])
def test_four_scenarios_are_unchanged(key):
    """WOT-2"""
    assert WHEEL.library.scenario(key) == RULES.library.scenario(key)


def sentences(part):
    if isinstance(part, dict):
        return [each for key, value in part.items() if key not in ("do", "key") for each in sentences(value)]
    if isinstance(part, list | tuple):
        return [each for value in part for each in sentences(value)]
    return [part] if isinstance(part, str) else []


def test_no_pack_speaks_of_wyrdstone_but_by_a_skills_name():
    said = sentences([part.model_dump() for part in (WHEEL.library, WHEEL.tables, WHEEL.catalogue)])
    assert {each for each in said if WYRDSTONE.search(each)} == {"Wyrdstone Hunter"}
    assert not any(isinstance(effect, Shards) for effect in every_effect(WHEEL.library))


def earned(key, muster, sheet):
    scenario = tailored(WHEEL.library.scenario(key), muster, WHEEL)
    return [outcomes(sheet, scenario, muster, side)[0] for side in muster.sides]


def test_defend_the_find_pays_20_a_hero_for_three_at_most():
    """WOT-3"""
    paid = earned("defend-the-find", DUEL, report(1, heroes_inside={1: 4, 2: 1}))
    assert [(each.gold, each.shards) for each in paid] == [(60, 0), (20, 0)]


def test_a_pouch_changes_hands_in_a_chance_encounter():
    """WOT-3"""
    paid = earned("chance-encounter", DUEL, report(2, (OTTO, "2-1-1"), pouches_carried={1: 3, 2: 1}))
    assert [(each.gold, each.shards) for each in paid] == [(40, 0), (40, 0)]


def test_exploring_and_mining_bring_pouches_and_nothing_is_sold():
    """WOT-3, POST-7: a total of 6 is two shards, and Dwarfs find one more."""
    dwarfs = band("dwarfs", next(key for key, unit in WHEEL.catalogue.lists["dwarfs"].units.items() if unit.leader))
    played = play("exploration sale", dwarfs, None, 6, rules=WHEEL)
    assert (played.gold, played.shards) == (60, 0)
    assert "found 2 pouches of 20 gc, and 1 more by mining" in played.log
    assert not WYRDSTONE.search(played.log)


def test_a_locations_shards_are_pouches():
    """WOT-3: the Shattered Building has D3 of them."""
    steps = [Step("take-stock", "stock"), Step("location", "exploration/location", {"dice": [5] * 5})]
    played = play("exploration", mercenaries(), None, 3, 66, steps=steps, rules=WHEEL)
    assert (played.gold, played.shards) == (60, 0)
    assert not WYRDSTONE.search(" ".join([played.log, *(question.text for question in played.questions)]))


@pytest.mark.parametrize("kind", ["rewards", "fund-rewards"])
def test_a_home_made_scenarios_shards_are_pouches(kind):
    roster = mercenaries()
    played = play("rewards", roster, fought(roster, gold=5, shards=2), steps=[Step(kind, "rewards")], rules=WHEEL)
    assert (played.gold, played.shards) == (45, 0)
    assert not WYRDSTONE.search(played.log)
    old = RULES.library.scenario("defend-the-find").model_copy(update={"family": "home-made", "reward": ""})
    assert rewards_on_offer(old, WHEEL) == ["Heroes inside the building: 20 gc each, for 3 at most."]


def opened(muster, *answers):
    left, roster = list(answers), mercenaries()
    outcome = replace(fought(roster, "won"), prizes=earned("hidden-treasure", muster, report(1))[0].prizes)
    played = run(roster, outcome, lambda question: left.pop(0), ["rewards"], rules=WHEEL)
    assert not left
    return played.gold, [(item.name, item.worth) for item in played.roster.stash]


def agreed(prize):
    return set_up("hidden-treasure", [BLADES, COURT], ROLL_OFF, prize, ROLL_OFF, rules=WHEEL)[0]


GOLD, NO_MORE = [1, 2, 3], ([1], [1], [1])


@pytest.mark.parametrize(
    ("prize", "rolls", "gold", "stash"),
    [
        ("nothing", [], 6, []),
        ("heron-marked-sword", [[5]], 6, [("Heron-marked sword", None)]),
        ("heron-marked-sword", [[4]], 6, []),
        ("swordbreaker", [[6]], 6, [("Swordbreaker", None)]),
        ("daggers", [[5], [3]], 6, [("Jewelled dagger", 2)] * 3),
        ("small-angreal", [[5]], 6, [("Small angreal", None)]),
        ("gold", [[5]], 41, []),
    ],
)
def test_the_chest_holds_what_was_agreed(prize, rolls, gold, stash):
    """WOT-4"""
    assert opened(agreed(prize), GOLD, *rolls, *NO_MORE) == (gold, stash)


def test_a_terangreal_is_the_whole_chest_and_is_named():
    """WOT-4"""
    muster = agreed("terangreal")
    assert opened(muster, "A $ring") == (0, [("Ter'angreal: A $ring", None)])
    assert "3D6" not in tailored(WHEEL.library.scenario("hidden-treasure"), muster, WHEEL).reward


def test_with_nothing_agreed_the_chest_has_its_usual_contents():
    """WOT-4: armour on 4+, a sword on 3+, and D3 gems of 10 on 5+."""
    assert opened(DUEL, GOLD, [4], [3], [5], [2]) == (26, [("Light armour", None), ("Sword", None)])


@pytest.mark.parametrize("wheel", [False, True])
def test_the_organisers_rules_are_on_the_item_in_any_setting(wheel):
    """WOT-4, VIL-6"""
    rules = ruleset_for(Settings(wheel_of_time=wheel, wheel={"item_rules": {"swordbreaker": "Parries twice."}}), {})
    assert rules.catalogue.items["swordbreaker"].text == "Its rules are set by the organiser: Parries twice."
    assert RULES.catalogue.items["swordbreaker"].text == "Its rules are set by the organiser."
