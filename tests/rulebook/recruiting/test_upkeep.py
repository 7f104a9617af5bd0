from dataclasses import replace

import pytest

from rulebook.recruiting.hired_swords import take_on
from rulebook.recruiting.hiring import hire_new
from rulebook.refusal import Refusal
from rulebook.steps import Step
from rulebook.warbands.founding import hire
from rulebook.warbands.limits import size
from rulebook.warbands.outfitting import buy_item, new_item
from tests.rulebook.postbattle.playing import CATALOGUE, band, edit, fought, mercenaries, play


def serving(roster, *swords):
    for key in swords:
        roster = take_on(roster, CATALOGUE, key)
    return roster


def upkeep(roster, gold, *script, outcome=None, unattended=False):
    step = Step("upkeep", "sale/upkeep", {"unattended": unattended})
    return play("", roster, outcome, *script, gold=gold, steps=[step])


def statuses(played, *numbers):
    return [played.roster.warrior(number).status for number in numbers]


def mob(goblins=2):
    """The Troll is 2, the Goblins 3 and the Squig 4."""
    return buy_item(band("orcs", "orc-boss", "troll", ("goblin-warrior", goblins), "cave-squig"), CATALOGUE, 3, "spear")


def overfull():
    """Sixteen models, by grace of the Scout, who is 2. Group 3 is the least experienced."""
    roster = serving(band("reikland", "mercenary-captain"), "halfling-scout")
    for _ in range(3):
        roster = hire(roster, CATALOGUE, "warrior", models=5)
    return edit(edit(roster, 4, experience=2), 5, experience=1)


def test_a_warband_with_nobody_to_pay_is_asked_and_told_nothing():  # POST-10
    played = upkeep(mercenaries(), 50)
    assert (played.gold, played.lines, played.roster) == (50, [], mercenaries())


@pytest.mark.parametrize(
    ("key", "due"),
    {
        **{"pit-fighter": 15, "ogre-bodyguard": 30, "halfling-scout": 5, "warlock": 15},
        **{"freelancer": 20, "elf-ranger": 20, "dwarf-troll-slayer": 10},
    }.items(),
)
def test_a_hired_sword_is_paid_or_leaves_with_his_gear(key, due):  # POST-10
    roster = serving(mercenaries(), key)
    paid, refused, short = upkeep(roster, due, "pay"), upkeep(roster, due, "let-go"), upkeep(roster, due - 1)
    assert [(each.gold, *statuses(each, 5)) for each in (paid, refused, short)] == [
        (0, "active"),
        (due, "gone"),
        (due - 1, "gone"),
    ]
    assert refused.roster.stash == ()


def test_nothing_is_due_to_the_dead_the_dismissed_or_those_who_did_not_fight():  # POST-10
    roster = serving(mercenaries(), "warlock", "pit-fighter", "freelancer")
    outcome = fought(roster, sat_out=[7])
    played = upkeep(edit(edit(roster, 5, status="dead"), 6, status="gone"), 99, outcome=outcome)
    assert (played.gold, statuses(played, 7)) == (99, ["active"])


def test_one_answer_pays_everyone_and_elf_and_dwarf_ask_more_together():  # POST-10
    played = upkeep(serving(mercenaries(), "elf-ranger", "dwarf-troll-slayer"), 137, "pay-60")
    assert (played.gold, len(played.questions)) == (77, 1)
    public = played.log + played.questions[0].text + played.questions[0].options[0].label
    assert "137" not in public
    assert "77" not in public


def test_the_higher_rate_is_due_even_if_the_other_died():  # POST-10
    roster = serving(mercenaries(), "elf-ranger", "dwarf-troll-slayer")
    assert upkeep(edit(roster, 6, status="dead"), 40, "pay", outcome=fought(roster)).gold == 0


def test_the_player_may_keep_some_and_never_overspends():  # POST-10
    roster = serving(mercenaries(), "ogre-bodyguard", "warlock", "halfling-scout")
    picky, greedy = upkeep(roster, 50, "each", "let-go", "pay", "pay"), upkeep(roster, 36, "pay", "pay")
    assert (picky.gold, statuses(picky, 5, 6, 7)) == (30, ["gone", "active", "active"])
    assert (greedy.gold, statuses(greedy, 5, 6, 7)) == (1, ["active", "gone", "active"])


def test_a_troll_is_fed_two_goblins_or_squigs_only_when_gold_is_short():  # POST-10
    paid, fed = upkeep(mob(), 15, "pay"), upkeep(mob(), 14, "feed", "3", "4")
    assert (paid.gold, paid.offered()) == (0, ["pay", "let-go"])
    assert (fed.gold, statuses(fed, 2, 3, 4), fed.roster.warrior(3).models) == (14, ["active", "active", "dead"], 1)
    assert fed.stash == ["spear"]


def test_an_unfed_troll_leaves():  # POST-10
    assert statuses(upkeep(mob(), 0, "let-go"), 2) == ["gone"]
    assert statuses(upkeep(edit(mob(1), 4, status="dead"), 0), 2, 3) == ["gone", "active"]


def test_a_warband_shrinks_when_its_halfling_goes():  # POST-10
    played = upkeep(overfull(), 5, "let-go", "4")
    assert (size(played.roster, CATALOGUE), played.roster.warrior(4).models) == (15, 4)


def test_a_new_halfling_can_be_hired_instead():  # POST-10
    played = upkeep(edit(overfull(), 2, status="dead"), 15, "halfling-scout")
    assert (size(played.roster, CATALOGUE), played.gold, played.roster.warrior(6).unit) == (16, 0, "halfling-scout")


def test_a_wardog_can_give_up_its_place():  # POST-10
    roster = edit(edit(overfull(), 2, status="dead"), 3, models=4)
    dog = new_item(roster, CATALOGUE, "wardog")
    played = upkeep(edit(roster, 1, items=(dog,)), 0, f"beast-{dog.number}")
    assert (size(played.roster, CATALOGUE), played.stash) == (15, ["wardog"])


def test_unattended_upkeep_asks_nothing():  # POST-10
    hired = upkeep(serving(mercenaries(), "warlock", "ogre-bodyguard", "halfling-scout"), 40, unattended=True)
    assert (hired.gold, statuses(hired, 5, 6, 7)) == (20, ["active", "gone", "active"])
    assert statuses(upkeep(mob(), 0, unattended=True), 2, 3, 4) == ["gone", "active", "active"]
    assert [group.models for group in upkeep(overfull(), 0, unattended=True).roster.warriors[2:]] == [4, 5, 5]


def test_a_new_vampire_is_hired_after_one_more_game_and_takes_command():  # HIRE-1
    whole = band("undead", "vampire", "necromancer", ("zombie", 2))
    bereft = edit(edit(whole, 1, status="dead", leader=False), 2, leader=True)
    same_battle = upkeep(bereft, 0, outcome=fought(whole)).roster
    with pytest.raises(Refusal, match="once the warband has fought a battle without one"):
        hire_new(same_battle, CATALOGUE, "vampire")

    hired = hire_new(upkeep(same_battle, 0).roster, CATALOGUE, "vampire")
    assert (hired.price, [each.number for each in hired.roster.warriors if each.leader]) == (110, [4])
    with pytest.raises(Refusal, match="without one"):
        hire_new(edit(hired.roster, 4, status="dead"), CATALOGUE, "vampire")


def test_a_game_fought_while_the_vampire_is_captive_or_lent_does_not_count():  # HIRE-1
    whole = band("undead", "vampire", "necromancer")
    assert upkeep(edit(whole, 1, status="captive"), 0).roster.boons == {}
    slain = edit(whole, 1, status="dead")
    assert upkeep(slain, 0, outcome=replace(fought(slain), away=(1,))).roster.boons == {}
