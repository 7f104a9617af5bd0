"""POST-2 and POST-3."""

from dataclasses import replace

import pytest

from rulebook.outcome import Enemy, Outcome, Showing
from rulebook.postbattle.sequence import summary_of
from rulebook.roster import Item
from rulebook.warbands.rating import rating
from tests.rulebook.postbattle.playing import CATALOGUE, ENEMY, band, edit, fought, mercenaries, play, with_trait


def injure(*script, roster=None, number=2):
    roster = roster or mercenaries()
    return play("injuries", roster, fought(roster, out={number: 1}), *script)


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
        ((23, 1), "lost-arm"),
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
    ("script", "told"), [((61,), "captive of Da Ladz"), ((56, 1), "Hates Gruk of Da Ladz"), ((56, 6), "every Orc Mob")]
)
def test_nobody_is_asked_which_enemy_it_was_when_the_data_sheet_has_said(script, told):
    outcome = Outcome("lost", (Showing(2, 1, 0, "Gruk", True, enemy=1),), enemies=(ENEMY, Enemy("Da Ladz", "orcs")))
    assert told in play("injuries", mercenaries(), outcome, *script).log


@pytest.mark.parametrize(
    ("script", "lines"),
    [
        ((11,), ["Champion: Dead. All equipment is lost."]),
        ((61,), ["Champion: Captured."]),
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


def test_when_the_sheet_blames_none_of_several_enemies_the_player_says_which_took_the_captive():
    roster = mercenaries()
    outcome = fought(roster, out={2: 1}, enemies=(ENEMY, Enemy("Da Ladz", "orcs")))
    assert "captive of Da Ladz" in play("injuries", roster, outcome, 61, "1").rulings[0]


def test_names_are_never_read_as_placeholders():
    assert "$enemy {0} must duel" in injure(65, roster=edit(mercenaries(), 2, name="$enemy {0}")).rulings[0]


def test_a_captive_keeps_his_equipment_and_his_command_while_the_organiser_rules():
    played = injure(61, number=1)
    assert played.roster.warrior(1) == replace(mercenaries().warrior(1), status="captive")
    assert played.roster.leader is None
    assert len(played.rulings) == 1


def test_extra_tough_offers_one_re_roll_which_stands():
    roster = with_trait(band("dwarfs", "dwarf-noble", "dwarf-engineer"), 2, "extra-tough")
    assert injure(11, "again", 22, roster=roster).roster.warrior(2).profile["M"] == 2
    assert injure(41, "keep", roster=roster).roster == roster


def test_only_those_who_sat_out_count_a_game_off():
    roster = edit(edit(mercenaries(), 2, misses=2), 1, misses=1)
    outcome = Outcome("lost", (Showing(3, 1),), sat_out=(2, 4))
    after = play("injuries", roster, outcome, 35, 1).roster
    assert [warrior.misses for warrior in after.warriors] == [1, 1, 1, 0]
