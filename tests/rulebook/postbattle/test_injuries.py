"""POST-2 and POST-3."""

from dataclasses import replace
from random import Random

import pytest

from rulebook.outcome import Enemy, Outcome, Showing
from rulebook.postbattle.aftermath import Fallen
from rulebook.postbattle.sequence import summary_of
from rulebook.roster import Item
from rulebook.warbands.outfitting import new_item
from rulebook.warbands.rating import rating
from tests.rulebook.postbattle.playing import (
    CATALOGUE,
    ENEMY,
    at_random,
    band,
    edit,
    fought,
    mercenaries,
    play,
    run,
    with_trait,
)

KIT = ["dagger", "sword", "bow", "light-armour", "helmet", "lucky-charm"]


def injure(*script, roster=None, number=2):
    roster = roster or mercenaries()
    return play("injuries", roster, fought(roster, out={number: 1}), *script)


def injure_at_random(first_roll):
    roster, script, others = mercenaries(), [[int(face) for face in first_roll]], at_random(Random(first_roll))
    return run(
        roster, fought(roster, out={2: 1}), lambda asked: script.pop() if script else others(asked), ["injuries"]
    )


def armed():
    roster = mercenaries()
    for key in KIT[1:]:
        roster = edit(roster, 2, items=(*roster.warrior(2).items, new_item(roster, CATALOGUE, key)))
    return roster


def keys(items):
    return [item.key for item in items]


def test_henchmen_die_on_a_1_or_a_2_with_a_die_for_each_model():
    roster = mercenaries()
    group = play("injuries", roster, fought(roster, out={4: 3}), 123).roster.warrior(4)
    assert (group.models, group.status) == (1, "active")


def test_a_group_that_loses_its_last_model_stays_in_the_history_only():
    roster = mercenaries()
    after = play("injuries", roster, fought(roster, out={4: 3}), 121).roster
    assert (after.warrior(4).status, after.warrior(4).items, after.models) == ("dead", (), 3)


def test_a_troll_never_rolls():
    roster = band("orcs", "orc-boss", "troll")
    assert injure(roster=roster).roster == roster


def test_a_ball_and_chain_rolls_even_when_left_standing():
    roster = edit(band("orcs", "orc-boss", "goblin-warrior"), 2, items=(Item(9, "ball-and-chain", "Ball and chain"),))
    assert play("injuries", roster, None, 2).roster.warrior(2).status == "dead"


@pytest.mark.parametrize("roll", [11, 15])
def test_a_dead_hero_with_14_experience_takes_exactly_19_off_the_rating(roll):
    roster = edit(mercenaries(), 2, experience=14, advanced_to=14)
    after = injure(roll, roster=roster).roster
    assert rating(roster, CATALOGUE) - rating(after, CATALOGUE) == 19
    assert (after.warrior(2).status, after.warrior(2).items) == ("dead", ())


@pytest.mark.parametrize(("roll", "key"), [(22, "M"), (26, "T"), (31, "BS"), (33, "I"), (34, "WS")])
def test_a_wound_lowers_one_characteristic(roll, key):
    before = mercenaries().warrior(2).profile
    assert injure(roll).roster.warrior(2).profile == before | {key: before[key] - 1}


@pytest.mark.parametrize(
    ("script", "trait"),
    [
        ((23, 1), "one-armed"),
        ((24, 3), "stupidity"),
        ((24, 4), "frenzy"),
        ((25, 1), "smashed-leg"),
        ((32,), "old-battle-wound"),
        ((62,), "hardened"),
        ((63,), "hardened"),
        ((64,), "horrible-scars"),
    ],
)
def test_a_lasting_injury_becomes_a_trait(script, trait):
    assert [each.key for each in injure(*script).roster.warrior(2).traits] == [trait]


@pytest.mark.parametrize(("script", "games"), [((23, 2), 1), ((25, 6), 1), ((35, 3), 3)])
def test_some_injuries_cost_games(script, games):
    assert injure(*script).roster.warrior(2).misses == games


@pytest.mark.parametrize("roll", [41, 46, 55])
def test_a_full_recovery_changes_nothing(roll):
    assert injure(roll).roster == mercenaries()


def test_the_robbed_lose_everything_and_a_lucky_survivor_gains_experience():
    assert injure(36).roster.warrior(2).items == ()
    assert injure(66).roster.warrior(2).experience == 9


@pytest.mark.parametrize("roll", [16, 21])
def test_multiple_injuries_roll_again_past_death_capture_and_themselves(roll):
    hero = injure(roll, 3, 11, 22, 61, 16, 22, 35, 2).roster.warrior(2)
    assert (hero.status, hero.profile["M"], hero.misses) == ("active", 2, 2)


def test_games_to_miss_are_served_together():
    assert injure(16, 2, 35, 2, 23, 4).roster.warrior(2).misses == 2


def test_losing_the_other_eye_retires_a_hero_and_ends_his_rolls():
    assert injure(16, 4, 31, 31).roster.warrior(2).status == "gone"


def test_a_characteristic_at_0_stores_no_penalty():
    assert injure(31, roster=band("possessed", "magister", "possessed")).roster.warrior(2).changes == ()


@pytest.mark.parametrize("roll", [24, 56])
def test_a_vampire_ignores_madness_and_hatred(roll):
    roster = band("undead", "vampire")
    assert injure(roll, roster=roster, number=1).roster == roster


@pytest.mark.parametrize(
    ("by_hero", "roll", "hated"),
    [
        (True, 3, "Skrit of The Gutter Runners"),
        (False, 3, "Snikk of The Gutter Runners"),
        (True, 4, "Snikk of The Gutter Runners"),
        (True, 5, "everyone in The Gutter Runners"),
        (True, 6, "every Skaven"),
    ],
)
def test_bitter_enmity_names_who_is_hated(by_hero, roll, hated):
    outcome = Outcome("lost", (Showing(2, 1, 0, "Skrit", by_hero),), enemies=(ENEMY,))
    assert hated in play("injuries", mercenaries(), outcome, 56, roll).roster.warrior(2).traits[0].text


@pytest.mark.parametrize(
    ("script", "told"), [((61,), "Held by Da Ladz"), ((56, 1), "Hates Gruk of Da Ladz"), ((56, 6), "every Orc Mob")]
)
def test_nobody_is_asked_which_enemy_it_was_when_the_data_sheet_has_said(script, told):
    outcome = Outcome("lost", (Showing(2, 1, 0, "Gruk", True, enemy=1),), enemies=(ENEMY, Enemy("Da Ladz", "orcs")))
    assert told in play("injuries", mercenaries(), outcome, *script).log


@pytest.mark.parametrize(
    ("script", "lines"),
    [
        ((11,), ["Champion: Dead. All equipment is lost."]),
        ((61,), ["Champion: Captured. Held by The Gutter Runners."]),
        ((35, 2), ["Champion: Deep Wound. Misses the next 2 games."]),
        ((24, 4), ["Champion: Madness. Starts every battle frenzied."]),
        (
            (16, 1, 66),
            ["Champion: Multiple Injuries.", "Champion, roll 1 of 1: Survives Against the Odds. Gains 1 experience."],
        ),
    ],
)
def test_a_log_line_names_the_hero_and_his_fate_once(script, lines):
    assert [line.text for line in injure(*script).lines][: len(lines)] == lines


@pytest.mark.parametrize(("roll", "good"), [(32, False), (62, True), (64, True)])
def test_the_summary_tells_a_blessing_from_a_wound(roll, good):
    assert [note.good for note in summary_of(injure(roll).state).fortunes[0].notes] == [good]


@pytest.mark.parametrize(("roll", "fate"), [(61, "taken"), (11, "slain")])
def test_when_the_sheet_blames_none_of_several_enemies_the_player_says_which_has_him(roll, fate):
    roster, ladz = mercenaries(), Enemy("Da Ladz", "orcs")
    played = play("injuries", roster, fought(roster, out={2: 1}, enemies=(ENEMY, ladz)), roll, "1")
    assert getattr(played, fate) == [Fallen(roster.warrior(2), ladz)]


def test_names_are_never_read_as_placeholders():
    played = injure(35, 1, roster=edit(mercenaries(), 2, name="$enemy {0}"))
    assert played.questions[1].text == "Deep Wound. How many games does $enemy {0} miss?"


def test_a_captive_keeps_his_equipment_and_his_command_until_his_fate_is_known():
    played = injure(61, number=1)
    assert played.roster.warrior(1) == replace(mercenaries().warrior(1), status="captive")
    assert (played.roster.leader, played.rulings, played.slain) == (None, [], [])


def test_the_slain_are_remembered_with_the_gear_that_they_fell_in():
    played = injure(13, roster=armed())
    assert [keys(fallen.hero.items) for fallen in played.slain] == [KIT]
    assert (played.roster.warrior(2).items, played.stash) == ((), [])


def test_one_who_retires_blind_leaves_all_but_his_free_dagger_in_the_stash():
    played = injure(31, roster=injure(31, roster=armed()).roster)
    assert (played.roster.warrior(2).status, played.roster.warrior(2).items, played.stash) == ("gone", (), KIT[1:])


def test_an_augur_has_no_eye_to_lose():
    roster = band("sisters-of-sigmar", "matriarch", "augur")
    assert injure(31, roster=roster).roster == roster


def test_each_of_the_36_rolls_gives_the_result_that_the_rules_print():
    printed = {
        "Dead": "11 12 13 14 15",
        "Multiple Injuries": "16 21",
        "Leg Wound": "22",
        "Arm Wound": "23",
        "Madness": "24",
        "Smashed Leg": "25",
        "Chest Wound": "26",
        "Blinded in One Eye": "31",
        "Old Battle Wound": "32",
        "Nervous Condition": "33",
        "Hand Injury": "34",
        "Deep Wound": "35",
        "Robbed": "36",
        "Full Recovery": "41 42 43 44 45 46 51 52 53 54 55",
        "Bitter Enmity": "56",
        "Captured": "61",
        "Hardened": "62 63",
        "Horrible Scars": "64",
        "Sold to the Pits": "65",
        "Survives Against the Odds": "66",
    }
    results = {roll: name for name, rolls in printed.items() for roll in rolls.split()}
    assert len(results) == 36
    for roll, name in results.items():
        played = injure_at_random(roll)
        assert played.lines[0].text.startswith(f"Champion: {name}.")
        assert played.rulings == []


@pytest.mark.parametrize(("face", "charger"), [(3, "The Pit Fighter charges."), (4, "Champion charges.")])
def test_the_pit_fight_shows_who_charges_and_what_he_is_up_against(face, charger):
    asked = injure(65, face, "won").questions[-1].text
    assert asked.startswith(charger)
    assert "M4 WS4 BS3 S4 T4 W1 I4 A2 Ld7, with morning star, spiked gauntlet and helmet" in asked


def test_the_winner_in_the_pits_gains_50_gc_and_2_experience_and_keeps_everything():
    played = injure(65, 1, "won", roster=armed())
    assert (played.gold, played.roster) == (50, edit(armed(), 2, experience=10))


def test_the_loser_in_the_pits_rolls_until_35_or_less_and_keeps_no_weapons_or_armour():
    played = injure(65, 6, "lost", 36, 61, 35, 2, roster=armed())
    hero = played.roster.warrior(2)
    assert (played.gold, hero.experience, hero.misses, keys(hero.items)) == (0, 8, 2, ["lucky-charm"])


def test_a_leader_killed_in_the_pits_is_succeeded_and_leaves_no_body_on_the_field():
    played = injure(65, 6, "lost", 15, number=1)
    assert (played.roster.warrior(1).status, played.roster.leader.number, played.slain) == ("dead", 2, [])


def test_multiple_injuries_are_all_rolled_before_each_pit_fight_among_them():
    played = injure(16, 3, 65, 34, 65, 1, "won", 1, "won")
    assert "WS3 BS3" in played.questions[-1].options[0].detail
    assert (played.gold, len(set(played.keys))) == (100, len(played.keys))


def test_one_who_has_retired_meanwhile_fights_in_no_pit():
    assert injure(16, 3, 65, 31, 31).roster.warrior(2).status == "gone"


def test_extra_tough_offers_one_re_roll_which_stands():
    roster = with_trait(band("dwarfs", "dwarf-noble", "dwarf-engineer"), 2, "extra-tough")
    assert injure(11, "again", 22, roster=roster).roster.warrior(2).profile["M"] == 2
    assert injure(41, "keep", roster=roster).roster == roster


def test_only_those_who_sat_out_count_a_game_off():
    roster = edit(edit(mercenaries(), 2, misses=2), 1, misses=1)
    outcome = Outcome("lost", (Showing(3, 1),), sat_out=(2, 4))
    after = play("injuries", roster, outcome, 35, 1).roster
    assert [warrior.misses for warrior in after.warriors] == [1, 1, 1, 0]
