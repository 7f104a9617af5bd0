"""Opening a battle, its scenario, and what the turn asks of it."""

import pytest

from campaign import prompts
from campaign.models import LogEntry, Status
from campaign.undo import standing, undo
from campaign.work import drain
from rulebook.refusal import Refusal
from rulebook.roster import Trait
from scenarios import battles, results
from scenarios.choosing import change_scenario
from scenarios.engagements import open_prompts
from scenarios.models import Battle, DataSheet, PostBattle, Side
from territories.models import Territory
from tests.scenarios.fights import CAPTAIN, CHAMPION, CHOICE, HUNT, ILSE_WINS, ROUT, WARRIORS, open_battle, report

WOUND = (Trait("injury", "old-battle-wound", "Old Battle Wound"),)


def test_the_owner_defends_and_ratings_are_those_from_before_the_battle(fight):
    """COM-1, POST-5"""
    fight.open(attackers=[fight.karl, fight.otto])
    fight.alter(fight.ilse, WARRIORS, models=1)
    sides = [(each.player, each.side.defends, each.side.rating, each.lineup.rating) for each in fight.now.parties]
    assert sides == [(fight.ilse, True, 81, 81), (fight.karl, False, 191, 191), (fight.otto, False, 141, 141)]
    assert fight.now.parties[0].lineup.models == 9


def test_the_dead_are_in_neither_the_rating_nor_the_sheet(fight):
    fight.alter(fight.ilse, CHAMPION, experience=14, status="dead")
    lineup = fight.open().now.parties[0].lineup
    assert lineup.rating == 81 - 13
    assert CHAMPION not in [each.number for each in lineup.forces[0].warriors]


def test_one_who_misses_the_game_counts_for_rating_and_not_for_routing(fight):
    fight.alter(fight.ilse, CHAMPION, misses=1)
    lineup = fight.open().now.parties[0].lineup
    assert (lineup.rating, lineup.models, lineup.rout_threshold) == (81, 8, 2)


@pytest.mark.parametrize(("roll", "absent"), [(1, ["Jost"]), (2, [])])
def test_an_old_battle_wound_is_rolled_when_the_battle_opens(fight, roll, absent):
    fight.alter(fight.ilse, CHAMPION, traits=WOUND)
    fight.open(dice={("D6", "battle-1/seat-01-roster-1/warrior-2/old-battle-wound"): roll})
    assert [each.name for each in fight.now.parties[0].lineup.absent] == absent
    assert LogEntry.objects.get(text__contains="old wound of Jost").dice[0]["faces"] == [roll]


def test_a_battle_needs_two_different_players_who_are_both_there(fight):
    with fight.club.op() as op:
        elsewhere = op.create(Territory(number=5, name="Eel Market", kind="urban"))
    for territory, attackers in [(fight.alley, []), (fight.alley, [fight.ilse]), (elsewhere, [fight.otto])]:
        with pytest.raises(Refusal, match=r"different players|no force of Ilse and Otto"), fight.club.op() as op:
            open_battle(op, territory, fight.ilse, attackers)
    assert not Battle.objects.exists()


def test_the_scenario_is_rolled_for_the_lowest_rating_and_logged_with_its_dice(fight):
    """SCN-1"""
    assert fight.open(HUNT).battle.scenario == "wyrdstone-hunt"
    entry = LogEntry.objects.get(text__contains="rolled Wyrdstone Hunt")
    assert (entry.text.split()[0], entry.dice[0]["total"], entry.rules) == ("Ilse", 5, ["SCN-1"])


@pytest.mark.parametrize("roll", [2, 12])
def test_on_a_two_or_a_twelve_the_lowest_rating_chooses(fight, roll):
    """SCN-1"""
    prompt = open_prompts(fight.open(roll).battle).first()
    assert (prompt.player, len(prompt.options)) == (fight.ilse, 9)
    assert [each.players for each in battles.holdups(fight.turn)] == [(fight.ilse,)]
    with pytest.raises(Refusal, match="Waiting for Ilse to choose"):
        fight.file(fight.otto, ILSE_WINS)
    with fight.club.op(fight.ilse) as op:
        prompts.answer_choice(op, prompt, ["occupy"])
    drain()
    assert fight.now.battle.scenario == "occupy"


def test_the_organisers_scenario_beats_a_choice_that_is_open_or_on_its_way(fight):
    prompt = open_prompts(fight.open(CHOICE).battle).first()
    with fight.club.op(fight.ilse) as op:
        prompts.answer_choice(op, prompt, ["occupy"])
    fight.do(None, change_scenario, "street-fight", "We have a new street")
    assert fight.now.battle.scenario == "street-fight"
    assert "Reason: We have a new street" in " ".join(fight.club.log())


@pytest.mark.parametrize(
    ("change", "args"), [(change_scenario, ("occupy", "Quicker")), (results.award, (None, "Snowed in"))]
)
def test_a_choice_that_no_longer_matters_is_withdrawn(fight, change, args):
    fight.open(CHOICE).do(None, change, *args)
    assert not prompts.unanswered(fight.club.campaign).exists()


def test_when_the_chooser_concedes_the_next_lowest_chooses(fight):
    fight.open(CHOICE, [fight.karl, fight.otto]).do(fight.ilse, results.concede, fight.ilse)
    assert [prompt.player for prompt in prompts.unanswered(fight.club.campaign)] == [fight.otto]


def test_combat_is_held_up_until_there_is_a_result_and_then_by_each_post_battle_sequence(fight):
    """COM-3, COM-7"""

    def held():
        return [(each.players, each.unplayed) for each in battles.holdups(fight.turn)]

    fight.open()
    assert held() == [((fight.ilse, fight.otto), True)]
    fight.file(fight.ilse, ILSE_WINS)
    assert held() == [((fight.otto,), False)]
    assert battles.winners(fight.turn) == {}
    fight.file(fight.otto, ILSE_WINS)
    assert held() == [((fight.ilse,), False), ((fight.otto,), False)]
    assert battles.winners(fight.turn) == {4: fight.ilse}


def test_each_warband_is_handed_its_own_outcome(fight):
    """COM-3, POST-4, POST-5"""
    sheet = report(1, *ROUT, counters_held={"1-1-1": 2})
    fight.open(HUNT).file(fight.ilse, sheet)
    fight.file(fight.otto, sheet)
    won, lost = (PostBattle.objects.get(roster=fight.rosters[each]).outcome for each in (fight.ilse, fight.otto))
    assert (won["result"], won["rating_gap"], won["shards"]) == ("won", 60, 2)
    assert {each["warrior"]: each["felled"] for each in won["showings"] if each["felled"]} == {CAPTAIN: 2}
    assert (lost["result"], lost["rating_gap"], lost["shards"]) == ("lost", 0, 0)
    assert {each["warrior"]: each["out_of_action"] for each in lost["showings"] if each["out_of_action"]} == {
        CHAMPION: 1,
        WARRIORS: 2,
    }


def test_closing_draws_an_unplayed_battle_without_a_post_battle_sequence(fight):
    """COM-2, COM-6"""
    fight.open()
    with fight.club.op() as op:
        battles.settle_unplayed(op)
    assert (fight.now.standing, battles.holdups(fight.turn)) == ("Drawn, unplayed.", [])
    assert (battles.winners(fight.turn), PostBattle.objects.count()) == ({}, 0)


def test_closing_never_draws_a_battle_that_has_a_sheet(fight):
    fight.open().file(fight.ilse, ILSE_WINS)
    with fight.club.op() as op:
        battles.settle_unplayed(op)
    assert not fight.now.settled


def test_each_player_is_told_their_own_next_step(fight):
    def told(player):
        return [each.text for each in battles.todo(player)]

    fight.open()
    assert told(fight.ilse) == ["Play the battle for Rook Alley against Reikwald Wolves, then file your data sheet."]
    assert told(fight.karl) == []
    fight.file(fight.ilse, ILSE_WINS)
    assert told(fight.ilse) == []
    assert told(fight.otto) == ["Confirm the data sheet that Ilse filed for the battle for Rook Alley."]
    assert battles.todo(fight.otto)[0].url == fight.url("sheet", 2)
    fight.file(fight.otto, report(2))
    assert "disagree" in told(fight.ilse)[0]
    with fight.club.op() as op:
        op.change(op.campaign, status=Status.FINISHED)
    assert told(fight.ilse) == []


def test_a_battle_can_be_undone_step_by_step_and_rolls_the_same_scenario_again(fight):
    start = fight.club.campaign.revision
    fight.open(HUNT).file(fight.ilse, ILSE_WINS)
    first_sheet = standing(fight.club.campaign).last()
    fight.file(fight.otto, ILSE_WINS)
    with pytest.raises(Refusal, match="depends on it"), fight.club.op() as op:
        undo(op, first_sheet)
    for record in standing(fight.club.campaign).filter(number__gt=start).reverse():
        with fight.club.op() as op:
            undo(op, record)
    assert [model.objects.count() for model in (Battle, Side, DataSheet, PostBattle)] == [0, 0, 0, 0]
    with fight.club.op() as op:
        assert open_battle(op, fight.alley, fight.ilse, [fight.otto]).scenario == "wyrdstone-hunt"
