"""POST-7."""

from dataclasses import replace

import pytest

from rulebook.outcome import Enemy
from rulebook.steps import Step
from tests.rulebook.postbattle.playing import band, edit, fought, mercenaries, play, with_trait

STOCK, EXPLORE = Step("take-stock", "injuries/stock"), Step("explore", "exploration")
LEADERS = {
    "reikland": "mercenary-captain",
    "skaven": "assassin-adept",
    "undead": "vampire",
    "possessed": "magister",
    "witch-hunters": "witch-hunter-captain",
    "orcs": "orc-boss",
}


def heroes(count, list_key="reikland"):
    """A leader and copies of him, since only the number of heroes matters."""
    roster = band(list_key, LEADERS[list_key])
    for number in range(2, count + 1):
        roster = roster.with_warrior(replace(roster.warrior(1), number=number, leader=False, items=()))
    return roster


def visit(dice, *script, list_key="reikland"):
    return play("exploration", heroes(len(str(dice)), list_key), None, dice, *script)


def at_location(dice, roster, *script, **more):
    """Whatever the number of heroes."""
    step = Step("location", "exploration/location", {"dice": [int(face) for face in str(dice)]})
    return play("exploration", roster, None, *script, steps=[step], **more)


def carrying(roster, *boons):
    return replace(roster, boons={boon: {} for boon in boons})


def test_only_heroes_who_fought_and_were_left_standing_give_a_die():
    roster = mercenaries()
    assert play("exploration", roster, fought(roster, out={1: 1}, sat_out=[2]), 6).shards == 2


def test_the_winner_has_a_die_even_with_no_hero_standing_and_a_loser_finds_nothing():
    roster = heroes(1)
    assert play("exploration", roster, fought(roster, "won", out={1: 1}), 5).shards == 1
    assert play("exploration", roster, fought(roster, "drew", out={1: 1})).shards == 0


def test_of_seven_dice_the_player_keeps_six():
    roster = heroes(6)
    played = play("exploration", roster, fought(roster, "won"), 1234566, "234566", 4)
    best = played.questions[1].options[0]
    assert (best.label, best.detail) == ("Drop a 1", "Total 26: 5 shards, and a location (Ruined Hovels)")
    assert (len(played.offered(1)), played.shards, played.gold) == (6, 5, 4)


def test_dwarfs_find_one_more_shard():
    assert play("exploration", band("dwarfs", "dwarf-noble"), None, 5).shards == 2


def test_the_augur_rolls_two_dice_and_keeps_one():
    assert play("exploration", band("sisters-of-sigmar", "matriarch", "augur"), None, 2, 14, "4").shards == 2


def test_a_straggler_gives_one_more_die_to_drop_next_time_only():
    questioned = visit(44).roster
    played = play("exploration", questioned, None, 156, "56")
    assert (played.shards, played.roster.boons) == (2, {})


def test_no_die_is_rolled_again_twice():
    roster = carrying(with_trait(heroes(2), 1, "wyrdstone-hunter"), "catacomb-entrance")
    played = play("exploration", roster, None, 13, "1", 2, "3", 6)
    assert played.offered(3) == ["leave", "3"]
    assert (played.shards, list(played.roster.boons)) == (2, ["catacomb-entrance"])


def test_a_resource_hunter_helps_though_out_of_action_and_a_wyrdstone_hunter_does_not():
    roster = with_trait(with_trait(heroes(3), 3, "resource-hunter"), 3, "wyrdstone-hunter")
    played = play("exploration", roster, fought(roster, out={3: 1}), 56, "5-to-6", 3)
    assert played.offered(1) == ["leave", "5-to-6", "5-to-4", "6-to-5"]
    assert (played.shards, played.gold) == (3, 3)


def test_the_well_gives_a_shard_or_costs_a_game():
    assert visit(11, "2", 3).shards == 2
    played = visit(11, "2", 4)
    assert (played.shards, played.roster.warrior(2).misses) == (1, 1)


def test_a_dwarf_smithy_gives_gromril():
    (axe,) = visit(333333, 3).roster.stash
    assert (axe.key, axe.material, axe.name) == ("axe", "gromril", "Gromril axe")


def test_some_lists_fare_differently():
    assert visit(44, 34, list_key="skaven").gold == 7
    assert visit(44, list_key="possessed").roster.leader.experience == 21
    assert visit(111, 6666, list_key="undead").gold == 24
    assert visit(333, 123, list_key="skaven").gold == 6
    assert visit(333, 11, list_key="orcs").roster.boons == {}
    assert visit(333, 2, "2", "2", list_key="possessed").roster.warrior(2).experience == 22


@pytest.mark.parametrize(
    ("dice", "script", "boon"), [(333, (11,), "freed-prisoner"), (666, (), "returned-favour"), (6666, (), "catacombs")]
)
def test_some_boons_last_until_the_next_battle(dice, script, boon):
    roster = visit(dice, *script).roster
    assert list(roster.boons) == [boon]
    assert play("injuries", roster, None).roster.boons == {}


def test_the_undead_raise_a_straggler_and_prisoners_as_zombies():
    (zombie,) = visit(44, list_key="undead").roster.warriors[2:]
    played = visit(333, 3, list_key="undead")
    assert (zombie.unit, zombie.models, played.roster.warrior(4).models, played.gold) == ("zombie", 1, 3, 0)


def test_zombies_join_only_as_far_as_there_is_room():
    roster = band("undead", "vampire", "dreg", "dreg", ("ghoul", 5), ("ghoul", 5), "zombie")
    played = play("exploration", roster, None, 333, 3)
    assert (played.roster.models, played.roster.warrior(6).models) == (15, 2)
    assert "The warband gains 1 Zombie. There is no room for 2 more Zombies." in played.log


def test_an_augur_has_a_second_try_at_the_well():
    roster = band("sisters-of-sigmar", "matriarch", "augur")
    assert play("exploration", roster, None, 1, 11, "2", 4, 3).shards == 2


def test_a_crazed_leader_keeps_order_in_the_tavern_without_a_roll():
    assert play("exploration", with_trait(heroes(3), 1, "crazed"), None, 111, 2222).gold == 8


def test_whoever_stands_in_for_a_wounded_leader_takes_his_test():
    roster = edit(mercenaries(), 1, misses=1)
    assert at_location(111, roster, 44, 3).gold == 3  # 8 would pass the Captain, but not the Champion


def test_with_nobody_fit_to_lead_the_tavern_is_drunk_dry():
    assert at_location(111, edit(heroes(1), 1, misses=1), 5).gold == 5


def test_lent_heroes_are_sent_nowhere_by_their_warband():
    roster = mercenaries()
    played = play(
        "exploration", roster, fought(roster, "won", sat_out=[1], away=(1,)), 112, "2", 1, steps=[STOCK, EXPLORE]
    )
    assert played.offered(1) == ["2", "3"]


def test_the_manual_opens_combat_skills_to_one_who_has_not_studied_it():
    roster = edit(with_trait(mercenaries(), 1, "fighting-manual"), 3, skill_lists=("speed",))
    played = at_location(555555, roster, "study", "3")
    reader = played.roster.warrior(3)
    assert (played.offered(), reader.skill_lists, reader.has("fighting-manual")) == (
        ["2", "3"],
        ("speed", "combat"),
        True,
    )


def test_a_manual_that_nobody_can_study_is_sold():
    assert at_location(555555, with_trait(heroes(1), 1, "fighting-manual")).gold == 100


def test_experience_from_a_location_brings_its_advance_at_once():
    roster = edit(heroes(4, "witch-hunters"), 2, experience=23)
    after = play("exploration", roster, None, 5555, 2, "2", "3", 45, 6).roster
    assert [hero.experience for hero in after.heroes] == [20, 24, 21, 20]
    assert after.warrior(2).profile["T"] == 4


def test_a_leader_lost_in_the_pit_is_succeeded():
    roster = edit(heroes(6), 4, experience=21)
    assert play("exploration", roster, None, 111111, "send", "1", 1).roster.leader.number == 4
    assert visit(111111, "send", "1", 2, 6).shards == 2 + 7


def test_the_alchemists_notes_open_academic_skills():
    played = at_location(22222, edit(mercenaries(), 2, skill_lists=("combat",)), 111, "2")
    assert (played.gold, played.roster.warrior(2).skill_lists) == (3, ("combat", "academic"))
    assert played.offered() == ["2", "3"], "the Captain has them already"


def test_grave_robbers_stay_hated_until_they_meet_sigmarites():
    roster = visit(5555, "rob", 3).roster
    assert "grave-robbers" in play("injuries", roster, None).roster.boons
    outcome = fought(roster, enemies=(Enemy("The Rock", "sisters-of-sigmar"),))
    assert play("injuries", roster, outcome).roster.boons == {}
