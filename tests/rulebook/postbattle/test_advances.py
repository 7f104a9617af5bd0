"""POST-6."""

import pytest

from rulebook.outcome import Outcome
from rulebook.postbattle.effects import on_scale
from rulebook.roster import Change, Roster, Warrior
from rulebook.steps import Step
from rulebook.warbands.founding import learn_starting_spell
from rulebook.warbands.rating import rating
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, fought, mercenaries, play, with_trait


def champion(*changes):
    return edit(mercenaries(), 2, experience=11, changes=changes)


def warriors(*changes, experience=2):
    return edit(mercenaries(), 4, experience=experience, changes=changes)


def gains(roster, number, *script):
    before, after = roster.warrior(number), play("advances", roster, None, *script).roster.warrior(number)
    return [change.characteristic for change in after.changes[len(before.changes) :]]


def up(key, amount=1, source="advance"):
    return Change(key, amount, source)


def necromancer():
    return edit(learn_starting_spell(band("undead", "vampire", "necromancer"), CATALOGUE, 2, 1), 2, experience=11)


def test_a_champion_is_owed_nothing_until_11_and_then_only_once():
    assert gains(edit(mercenaries(), 2, experience=10), 2) == []
    advanced = play("advances", champion(), None, 34, "WS").roster
    assert (advanced.warrior(2).profile["WS"], gains(advanced, 2)) == (5, [])


@pytest.mark.parametrize(
    ("script", "key"),
    [
        ((33, 3), "S"),
        ((33, 4), "A"),
        ((34, "BS"), "BS"),
        ((44, 1), "I"),
        ((44, 6), "Ld"),
        ((45, 2), "W"),
        ((45, 5), "T"),
    ],
)
def test_the_hero_table_raises_a_characteristic(script, key):
    assert gains(champion(), 2, *script) == [key]


@pytest.mark.parametrize("roll", [11, 23, 46, 66])
def test_low_and_high_rolls_give_a_skill_from_his_own_lists_that_he_lacks(roll):
    played = play("advances", with_trait(champion(), 2, "step-aside"), None, roll, "mighty-blow")
    assert played.roster.warrior(2).has("mighty-blow")
    assert not {"step-aside", "dodge", "new-spell"} & set(played.offered())


def test_each_threshold_passed_is_an_advance():
    assert gains(edit(mercenaries(), 3, experience=6), 3, 33, 1, 44, 1, 45, 1) == ["S", "I", "W"]


def test_with_one_of_the_pair_at_its_maximum_he_takes_the_other():
    assert gains(champion(up("S")), 2, 33) == ["A"]


def test_with_both_at_their_maximum_he_chooses_any_that_is_not():
    played = play("advances", champion(up("S"), up("A", 3), up("M", -1, "injury")), None, 33, "M")
    assert played.offered() == ["M", "WS", "BS", "T", "W", "I", "Ld"]


def test_mutations_do_not_count_against_a_maximum():
    assert gains(champion(up("S", 1, "mutation")), 2, 33, 1) == ["S"]


def test_the_fighting_manual_raises_the_maximum_weapon_skill():
    assert gains(champion(up("WS", 2)), 2, 34) == ["BS"]
    assert gains(with_trait(champion(up("WS", 2)), 2, "fighting-manual"), 2, 34, "WS") == ["WS"]


@pytest.mark.parametrize(
    ("list_key", "units", "offered", "barred"),
    [
        ("reikland", ["mercenary-captain"], "battle-tongue", "sorcery"),
        ("undead", ["vampire"], "haggle", "battle-tongue"),
        ("undead", ["vampire", "necromancer"], "sorcery", "battle-tongue"),
        ("sisters-of-sigmar", ["matriarch"], "utter-determination", "sorcery"),
        ("sisters-of-sigmar", ["matriarch", "augur"], "absolute-faith", "utter-determination"),
    ],
)
def test_some_skills_are_only_for_some(list_key, units, offered, barred):
    roster = edit(band(list_key, *units), len(units), experience=24, advanced_to=20)
    assert barred not in play("advances", roster, None, 11, offered).offered()


def test_a_wizard_may_take_a_random_spell_and_roll_again_for_one_he_knows():
    hero = play("advances", necromancer(), None, 11, "new-spell", 1, "again", 4).roster.warrior(2)
    assert [trait.name for trait in hero.traits] == ["Lifestealer", "Spell of Doom"]


def test_a_spell_rolled_again_may_become_easier_each_time():
    script = (11, "new-spell", 1, "easier") * 2
    hero = play("advances", edit(necromancer(), 2, experience=14), None, *script).roster.warrior(2)
    assert hero.traits[0].text.startswith("Difficulty 8.")


def test_a_matriarchs_heir_may_take_a_prayer_for_her_next_advance_and_is_a_caster_from_then_on():
    """POST-3"""
    roster = edit(band("sisters-of-sigmar", "matriarch", "sister-superior"), 2, experience=14)
    played = play("injuries advances", roster, fought(roster, out={1: 1}), 11, "magic", 3, 11, "new-spell", 5)
    assert [trait.name for trait in played.roster.leader.traits] == ["Soulfire", "Healing Hand"]


def test_an_heir_who_declines_is_not_asked_again():
    roster = edit(band("possessed", "magister", "mutant"), 2, experience=4)
    played = play("injuries advances", roster, fought(roster, out={1: 1}), 11, "roll", 33, 1, 33)
    assert played.roster.leader.traits == ()


def test_a_hired_sword_has_the_henchmans_thresholds_and_the_heros_table():
    ogre = CATALOGUE.hired_swords["ogre-bodyguard"]
    roster = Roster("reikland", "Hired", (Warrior(1, "Grut", ogre.key, "hired-sword", ogre.profile, experience=4),))
    assert gains(roster, 1, 45, 6) == ["T"]


@pytest.mark.parametrize(
    ("script", "key"),
    [((11,), "I"), ((22,), "I"), ((23,), "S"), ((33, "WS"), "WS"), ((34, "BS"), "BS"), ((44,), "A"), ((45,), "Ld")],
)
def test_the_henchman_table_raises_a_characteristic(script, key):
    assert gains(warriors(), 4, *script) == [key]


def test_a_henchman_characteristic_rises_once_only():
    assert gains(warriors(up("I"), up("WS")), 4, 11, 34) == ["BS"]


def test_a_henchman_at_the_racial_maximum_rolls_again():
    assert gains(edit(band("possessed", "magister", "darksoul"), 2, experience=2), 2, 23, 44) == ["A"]


def test_the_lad_keeps_what_he_had_and_rolls_at_once_while_the_rest_roll_again_past_talent():
    roster = warriors(up("I"))
    after = play("advances", roster, None, 55, "combat speed", 66, 23, 45, 6).roster
    lad, rest = after.warrior(5), after.warrior(4)
    assert (lad.kind, lad.unit, lad.experience, lad.skill_lists) == ("hero", "warrior", 2, ("combat", "speed"))
    assert (lad.changes, rest.changes, rest.models) == ((up("I"), up("T")), (up("I"), up("S")), 2)
    assert [item.key for item in lad.items] == [item.key for item in rest.items] == ["dagger"]
    assert rating(after, CATALOGUE) == rating(roster, CATALOGUE)


def test_a_lone_henchman_is_promoted_where_he_stands_and_keeps_the_advances_he_was_owed():
    roster = edit(warriors(experience=5), 4, models=1)
    after = play("advances", roster, None, 55, "combat speed", 45, 6, 33, 6).roster
    assert (len(after.warriors), after.warrior(4).kind, after.warrior(4).changes) == (4, "hero", (up("T"), up("A")))


def test_with_six_heroes_talent_is_rolled_again():
    units = ("assassin-adept", "eshin-sorcerer", *["black-skaven", "night-runner"] * 2, ("verminkin", 2))
    assert gains(edit(band("skaven", *units), 7, experience=2), 7, 66, 44) == ["A"]


def test_a_goblin_with_talent_is_killed():
    roster = edit(band("orcs", "orc-boss", ("goblin-warrior", 2)), 2, experience=2)
    after = play("advances", roster, None, 66, 44).roster
    assert (len(after.heroes), after.warrior(2).models, after.warrior(2).changes) == (1, 1, (up("A"),))


@pytest.mark.parametrize(("fallen", "dice"), [(2, 1234), (3, 123)])
def test_the_lad_explores_at_once_if_one_of_his_group_was_left_standing(fallen, dice):
    roster = warriors()
    played = play("advances exploration", roster, fought(roster, out={4: fallen}), 55, "combat speed", 23, 45, 6, dice)
    assert played.questions[-1].dice == f"{len(str(dice))}D6"


@pytest.mark.parametrize(
    ("group", "models", "named"),
    [("The Lads", 3, "Anneke"), ("Warriors 2", 1, "Anneke"), ("The Gate Guard", 1, "Anneke"), ("Hans", 1, "Hans")],
)
def test_a_new_hero_gets_a_free_name_unless_the_player_has_given_him_his_own(group, models, named):
    roster = edit(edit(warriors(), 4, name=group, models=models), 2, name="Dieter")
    script = (55, "combat speed", *([23] if models > 1 else []), 45, 6)
    assert play("advances", roster, None, *script).roster.heroes[-1].name == named


def test_a_promoted_dwarf_has_not_taken_the_slayers_oath():
    """POST-6"""
    roster = edit(band("dwarfs", "dwarf-noble", "beardling"), 2, experience=2)
    played = play("advances", roster, None, 55, "combat dwarf", 45, 6)
    assert played.offered(1) == ["combat", "shooting", "strength", "dwarf"]


def hired(key):
    sword = CATALOGUE.hired_swords[key]
    return Roster(
        "reikland", "Hired", (Warrior(1, "Grut", key, "hired-sword", sword.profile, skill_lists=sword.skill_lists),)
    )


@pytest.mark.parametrize(
    ("key", "lists", "chosen"),
    [
        ("pit-fighter", {"combat", "strength", "speed"}, "dodge"),
        ("ogre-bodyguard", {"combat", "strength"}, "fearsome"),
        ("halfling-scout", {"shooting", "speed"}, "quick-shot"),
        ("warlock", {"academic"}, "sorcery"),
        ("freelancer", {"combat", "strength"}, "step-aside"),
        ("elf-ranger", {"shooting", "speed", "elven"}, "fey"),
        ("dwarf-troll-slayer", {"combat", "strength", "slayer"}, "berserker"),
    ],
)
def test_a_hired_sword_learns_from_his_own_lists(key, lists, chosen):
    played = play("advances", edit(hired(key), 1, experience=2), None, 11, chosen)
    assert {CATALOGUE.skills[each].skill_list for each in played.offered() if each != "new-spell"} == lists
    assert ("new-spell" in played.offered(), played.roster.warrior(1).has(chosen)) == (key == "warlock", True)


def test_a_warlock_may_take_lesser_magic():
    warlock = play("advances", edit(hired("warlock"), 1, experience=2), None, 66, "new-spell", 5).roster.warrior(1)
    assert [trait.name for trait in warlock.traits] == ["Luck of Shemtek"]


def test_a_hired_sword_is_held_to_his_own_races_maxima():
    halfling = edit(hired("halfling-scout"), 1, experience=2, changes=(up("S"),))
    assert gains(halfling, 1, 33) == ["A"]


def test_arcane_lore_makes_a_wizard_only_once_a_tome_has_taught_him():
    captain = with_trait(edit(mercenaries(), 1, experience=24), 1, "arcane-lore")
    assert not {"new-spell", "sorcery", "warrior-wizard"} & {*play("advances", captain, None, 11, "dodge").offered()}
    played = play("advances", with_trait(captain, 1, "fires-of-uzhul", "spell"), None, 11, "new-spell", 2)
    assert {"sorcery", "warrior-wizard"} <= {*played.offered(1)}
    assert played.roster.warrior(1).has("flight-of-zimmeran")


def test_a_wizard_goes_on_with_lesser_magic_only_if_he_has_arcane_lore():
    read = with_trait(necromancer(), 2, "fires-of-uzhul", "spell")
    assert "new-spell-of-lesser-magic" not in play("advances", read, None, 11, "dodge").offered()
    played = play("advances", with_trait(read, 2, "arcane-lore"), None, 11, "new-spell-of-lesser-magic", 2)
    assert played.offered(1)[0] == "new-spell"
    assert played.roster.warrior(2).has("flight-of-zimmeran")


def test_a_spell_that_needs_no_roll_cannot_become_easier():
    roster = with_trait(necromancer(), 2, "spell-of-awakening", "spell")
    assert play("advances", roster, None, 11, "new-spell", 6, 2).roster.warrior(2).has("re-animation")


def test_a_priest_takes_prayers_but_no_wizards_skills():
    priest = edit(band("witch-hunters", "witch-hunter-captain", "warrior-priest"), 2, experience=14)
    played = play("advances", priest, None, 11, "new-spell", 3)
    assert not {"sorcery", "arcane-lore", "warrior-wizard", "battle-tongue"} & {*played.offered(1)}
    assert played.roster.warrior(2).has("soulfire")


def test_a_hero_with_no_skill_left_to_learn_raises_any_characteristic():
    assert gains(edit(champion(), 2, skill_lists=()), 2, 11, "T") == ["T"]


def test_a_flagellant_keeps_the_leadership_that_he_has_above_the_maximum():
    roster = edit(band("witch-hunters", "witch-hunter-captain", "flagellant"), 2, experience=2)
    assert play("advances", roster, None, 45, 44).roster.warrior(2).profile["Ld"] == 10


@pytest.mark.parametrize("total", range(2, 13))
def test_both_tables_give_what_the_rules_print_for_every_roll(total):
    hero = {6: ("S", "A"), 7: ("WS", "BS"), 8: ("I", "Ld"), 9: ("W", "T")}.get(total, "skill")
    group = {5: ("S",), 6: ("WS", "BS"), 7: ("WS", "BS"), 8: ("A",), 9: ("Ld",)}.get(total)
    rows = [on_scale(table, total) for table in (RULES.tables.hero_advances, RULES.tables.henchman_advances)]
    assert [row.of or row.gives for row in rows] == [hero, group or (("I",) if total < 5 else "promotion")]
    assert [row.chosen for row in rows] == [total == 7, total in (6, 7)]


def test_a_promotion_owed_between_battles_needs_no_battle():
    steps = [Step("advances", "advances")]
    played = play("advances", warriors(), Outcome("drew", ()), 55, "combat speed", 23, 45, 6, steps=steps)
    assert len(played.roster.heroes) == 4
