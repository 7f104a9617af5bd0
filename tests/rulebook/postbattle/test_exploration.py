"""POST-7."""

from dataclasses import replace

import pytest

from rulebook.outcome import Enemy
from tests.rulebook.postbattle.playing import band, edit, fought, mercenaries, play, with_trait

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


@pytest.mark.parametrize(
    ("dice", "script", "gold", "stash"),
    [
        (22, (1,), 1, ["lucky-charm"]),
        (22, (5,), 5, []),
        (33, (2, 4), 4, []),
        (33, (6,), 0, ["light-armour"]),
        (55, (4, 35), 8, []),
        (55, (5, "sell"), 12, []),
        (55, (6, "keep"), 0, ["sword", "dagger"]),
        (55, (1, 5), 0, ["mordheim-map"]),
        (111, (44, 1234), 10, []),
        (111, (45, 2), 2, []),
        (222, (4, 3), 0, ["halberd"] * 3),
        (444, (5,), 0, ["hunting-arrows"]),
        (555, (26,), 8, []),
        (1111, (3,), 0, ["duelling-pistol"] * 2),
        (2222, (123,), 6, []),
        (3333, (666,), 18, []),
        (4444, (2, "bucklers", 2), 0, ["buckler"] * 2),
        (5555, ("leave",), 0, []),
        (11111, (4,), 40, []),
        (33333, (6, "sell", 3), 45, []),
        (33333, (5, "sell"), 50, []),
        (44444, (25,), 35, []),
        (44444, (33, "2"), 0, []),
        (55555, (1, 26), 0, ["wardog"]),
        (222222, (11112, 3, 5, 4, 4, 3, 4, 5, 4), 60, ["holy-relic", "holy-tome"]),
        (333333, (6,), 0, ["gromril-armour"]),
        (444444, (123, 1, 3, 4, 3, 4, 3, 1, 1, 3, 2, 2), 30, ["dagger", "sword", "helmet", "helmet"]),
        (555555, ("sell",), 100, []),
        (666666, (3, 2), 0, ["crimson-shade"] * 2),
    ],
)
def test_a_location_gives_its_gold_and_equipment(dice, script, gold, stash):
    played = visit(dice, *script)
    assert (played.gold, played.stash, played.rulings) == (gold, stash, [])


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
    assert visit(333, 11, list_key="orcs").rulings == []


@pytest.mark.parametrize(
    ("dice", "script", "list_key", "about"),
    [
        (44, (), "undead", "Zombie"),
        (333, (11,), "reikland", "prisoner"),
        (666, (), "reikland", "hired sword"),
        (666666, (5,), "reikland", "artefact"),
    ],
)
def test_a_rare_result_goes_to_the_organiser(dice, script, list_key, about):
    (ruling,) = visit(dice, *script, list_key=list_key).rulings
    assert about in ruling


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
    roster = edit(heroes(5), 2, skill_lists=("combat",))
    assert play("exploration", roster, None, 22222, 111, "2").roster.warrior(2).skill_lists == ("combat", "academic")


def test_grave_robbers_stay_hated_until_they_meet_sigmarites():
    roster = visit(5555, "rob", 3).roster
    assert "grave-robbers" in play("injuries", roster, None).roster.boons
    outcome = fought(roster, enemies=(Enemy("The Rock", "sisters-of-sigmar"),))
    assert play("injuries", roster, outcome).roster.boons == {}
