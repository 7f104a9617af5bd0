"""House rules at work in the rule book."""

import json
from dataclasses import replace
from random import Random

import pytest

from rulebook.captives import fates
from rulebook.defence import hirelings, standing, units
from rulebook.house import laying
from rulebook.house.shipped import SECTIONS, shipped
from rulebook.house.written import merged
from rulebook.map.income import terrain_income
from rulebook.recruiting import hiring, reinforcing
from rulebook.recruiting.hired_swords import willing
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.scenarios.combatants import Combatant
from rulebook.scenarios.forces import Fighter, Gear
from rulebook.scenarios.muster import Muster
from rulebook.simulator.hosts import hosts_of
from rulebook.steps import Step
from rulebook.trading import wares
from rulebook.warbands import founding
from rulebook.warbands.costs import cost
from rulebook.warbands.legality import problems
from rulebook.warbands.outfitting import buy_item
from tests.rulebook.house.wardens import WARDENS, laid, like
from tests.rulebook.postbattle.playing import at_random, band, edit, fought, fought_at_random, mercenaries, play, run
from tests.rulebook.simulator import sparring
from warbands.workshop.keeping import fits

RULES = laid(WARDENS)


@pytest.mark.parametrize("section", SECTIONS)
def test_the_packs_need_no_tidying(section):
    """Laying tidies only what is written, so a pack's numbered rows must be in order already."""
    assert json.dumps(laying.laid(section, {section: shipped(section)})) == json.dumps(shipped(section))


CATALOGUE = RULES.catalogue


def ready(rules, key):
    return founding.ready_made(Roster(key, "The Lost"), rules.catalogue, key)


def test_a_house_rule_changes_what_it_names_and_nothing_else():
    """HOUSE-1: in the Wheel of Time setting too, and never for another campaign."""
    written = {"items": {"sword": {"price": 7}}, "post_battle": {"underdog": {"51": "removed", "20": 4}}}
    for rules in (laid(written), laid(written, wheel_of_time=True)):
        assert (rules.catalogue.items["sword"].price, rules.catalogue.items["axe"].price) == (7, 5)
        assert list(rules.tables.underdog) == [0, 20, 76, 101, 151, 301]
        assert rules.tables.underdog_bonus(60) == 4
    assert laid(written).catalogue is laid(written).catalogue
    assert laid({}) == Ruleset()


def test_a_house_weapon_and_skill_change_the_dice_in_the_pack_and_the_simulator():
    """HOUSE-1, PACK-2: S3, with +2 for the spade and +1 for the skill."""
    profile = CATALOGUE.lists["wardens"].leader.profile
    man = Fighter(
        "1-1-1", 1, "Odo", "hero", profile=profile, gear=(Gear("spade", "Spade"),), qualities=("strong-back",)
    )
    assert [attack.strength for attack in Combatant(man, CATALOGUE).attacks] == [6]
    sides = Muster((sparring.band(1, man), sparring.band(2, man)))
    blunt = laid(merged(WARDENS, {"arms": {"melee": {"spade": {"bonus": 0}}}}))
    blows = [hosts_of(sides, (), each.catalogue)[0].recruits[0].build.grip.later[0] for each in (RULES, blunt)]
    assert [blow.strength for blow in blows] == [6, 4]


def test_what_is_banned_cannot_be_founded_hired_bought_or_raised():
    """HOUSE-2."""
    roster = mercenaries()
    attempts = [
        lambda: founding.start_over(roster, CATALOGUE, "skaven"),
        lambda: founding.hire(roster, CATALOGUE, "marksman"),
        lambda: buy_item(roster, CATALOGUE, 1, "sword"),
        lambda: wares.on_sale(roster, RULES, "sword"),
        lambda: hiring.hire_new(roster, CATALOGUE, "marksman"),
        lambda: hiring.hire_sword(roster, CATALOGUE, "ogre-bodyguard"),
        lambda: hirelings.hire(CATALOGUE, "reikland", "ogre-bodyguard", 0, ()),
        lambda: units.raise_unit("reikland", CATALOGUE, "warrior", 1, [("sword", "")]),
    ]
    for attempt in attempts:
        with pytest.raises(Refusal, match="A house rule bans"):
            attempt()
    armed = buy_item(roster, Ruleset().catalogue, 4, "sword")
    assert problems(armed, CATALOGUE) == ["Warriors: A house rule bans Sword."]
    with pytest.raises(Refusal, match="must come from the stash"):
        reinforcing.reinforce(armed, CATALOGUE, 4)
    assert RULES.library.table("core").results[7] is None
    assert "skirmish" not in [each.key for each in RULES.library.pickable()]


def test_what_is_banned_is_not_learnt_rolled_or_found():
    """HOUSE-2: a banned skill is not offered, a banned spell is rolled again, and a banned find is left."""
    hero = edit(founding.start_over(Roster("", "X"), CATALOGUE, "wardens"), 1, experience=24)
    learnt = play("advances", hero, None, 11, steps=[Step("advance", "advances", {"warrior": 1})], rules=RULES)
    assert [trait.key for trait in learnt.roster.warrior(1).traits] == ["strong-back"]

    first = Ruleset().catalogue.spells_of("necromancy")[0]
    rules = laid({"banned": {"spells": [first.key], "items": ["sword"]}})
    with pytest.raises(Refusal, match="which a house rule bans"):
        founding.learn_starting_spell(band("undead", "vampire", "necromancer"), rules.catalogue, 2, 1)
    assert founding.faces_rolled_again(band("undead", "necromancer").warrior(1), rules.catalogue, "necromancy") == [1]

    finds = [{"do": "find", "item": "sword"}, {"do": "find", "item": "axe", "material": "gromril"}]
    rows = {"post_battle": {"serious_injuries": {"rows": {"22": {"effects": finds}}}}}
    rules = laid(rows | {"banned": {"items": ["sword"], "materials": ["gromril"]}})
    found = play("injuries", mercenaries(), fought(mercenaries(), out={2: 1}), 22, rules=rules)
    assert [item.name for item in found.roster.stash] == ["Axe"]


def test_what_an_import_brought_is_offered_only_to_its_own_list_at_a_known_price():
    """HOUSE-3."""
    brought = {
        "lists": {"wardens": {"imported": True, "units": {"verger": {"cost": 0}}}},
        "items": {"spade": {"imported": True}},
        "hired_swords": {"mourner": {"imported": True}},
    }
    rules, own = laid(merged(WARDENS, brought)), founding.start_over(Roster("", "X"), CATALOGUE, "wardens")
    catalogue = rules.catalogue
    assert "wardens" not in [each.key for each in catalogue.on_offer(catalogue.lists)]
    assert "mourner" not in [each.key for each in willing(catalogue, "wardens")]
    assert ["spade" in [ware.key for ware in wares.chart(each, rules)] for each in (own, mercenaries())] == [
        True,
        False,
    ]
    assert hiring.hire_new(own, catalogue, "digger").price == 20
    assert cost(units.raise_unit("wardens", catalogue, "digger", 2, [("spade", "")])) == 48
    with pytest.raises(Refusal, match="came with an imported roster"):
        hiring.hire_new(own, catalogue, "verger")


def test_the_workshop_takes_no_draft_that_needs_house_rules():
    """COMP-7: its pages read every saved warband by the shipped rules."""
    assert fits(mercenaries(), Ruleset().catalogue)
    assert not fits(ready(RULES, "wardens"), Ruleset().catalogue)
    assert not fits(mercenaries(), laid({"lists": {"reikland": {"units": {"champion": "removed"}}}}).catalogue)


def test_every_list_keeps_a_legal_ready_made_roster():
    """HOUSE-4: after bans, with a dearer leader and less gold, and for a list that was written without one."""
    dear = laid({"lists": {"dwarfs": {"starting_gold": 220, "min_models": 4}}})
    for rules in (RULES, dear):
        for each in rules.catalogue.on_offer(rules.catalogue.lists):
            assert problems(ready(rules, each.key), rules.catalogue) == []
    wardens = ready(RULES, "wardens")
    assert {warrior.unit for warrior in wardens.active} == {"sexton", "verger", "digger"}
    assert all("spade" in [item.key for item in warrior.items] for warrior in wardens.active)


def test_a_list_counts_as_the_one_that_it_is_like():
    """HOUSE-5, TER-1: the Undead earn 6 gc in a necropolis. Only a list with Zombies raises the dead."""
    assert terrain_income("necropolis", "wardens", RULES) == 6
    own = laid(merged(WARDENS, {"terrain": {"types": {"necropolis": {"income_by_list": {"wardens": 2}}}}}))
    assert terrain_income("necropolis", "wardens", own) == 2
    assert fates.dooms(Roster("wardens", ""), RULES) == ["sold"]
    undead = laid(like("undead"))
    assert fates.dooms(Roster("copy", ""), undead) == ["sold", "raised"]
    assert willing(undead.catalogue, "copy") == willing(undead.catalogue, "undead") != []
    assert standing.may_stand("copy", laid(like("dwarfs")))


@pytest.mark.parametrize("list_key", ["undead", "sisters-of-sigmar"])
def test_a_copy_of_a_list_fares_just_as_its_original_does(list_key):
    """HOUSE-5: the same dice give the same battles' aftermath, and the same traders' terms."""
    rules = laid(like(list_key))
    original = ready(rules, list_key)
    ends = []
    for roster in (original, replace(original, list_key="copy")):
        chance, said = Random(4), [(ware.asking, ware.rarity, ware.problem) for ware in wares.chart(roster, rules)]
        for _ in range(6):
            played = run(roster, fought_at_random(roster, chance), at_random(chance), rules=rules)
            roster, said = played.roster, [*said, played.log]
        ends.append(said)
    assert ends[0] == ends[1]


def test_a_list_without_the_warriors_that_a_rule_names_follows_the_usual_rule():
    """HOUSE-5, POST-3: with no Necromancer on the list, any hero succeeds."""
    roster = founding.hire(founding.start_over(Roster("", "X"), CATALOGUE, "wardens"), CATALOGUE, "verger")
    after = play("injuries leader", roster, fought(roster, out={1: 1}), 11, rules=RULES)
    assert after.roster.leader.unit == "verger"
