"""SHEET-1 and COM-6: from data sheets, concessions and rulings to a result."""

import pytest

from campaign.models import Status
from rulebook.refusal import Refusal
from scenarios import battles, results, sheets
from scenarios.choosing import change_scenario
from scenarios.models import DataSheet, PostBattle
from tests.scenarios.fights import CAPTAIN, HUNT, ILSE_WINS, ROUT, key, report

DEFEND_THE_FIND = 11


@pytest.mark.parametrize(("ilse_says", "otto_says"), [(None, 1), (1, 2)], ids=["draw and loss", "win and win"])
def test_conflicting_results_are_a_dispute_and_nothing_comes_of_them(fight, ilse_says, otto_says):
    fight.open().file(fight.ilse, report(ilse_says))
    fight.file(fight.otto, report(otto_says))
    assert fight.now.disputed
    assert (battles.winners(fight.turn), PostBattle.objects.count()) == ({}, 0)
    assert [each.unplayed for each in battles.holdups(fight.turn)] == [False]


def test_a_dispute_ends_when_either_side_comes_round(fight):
    fight.open().file(fight.ilse, report(1))
    fight.file(fight.otto, ILSE_WINS)
    fight.do(fight.ilse, sheets.confirm_sheet, fight.ilse, fight.now.seal(ILSE_WINS))
    assert (fight.now.report, PostBattle.objects.count()) == (ILSE_WINS, 2)


def test_withdrawing_a_sheet_ends_the_dispute_but_settles_nothing(fight):
    fight.open().file(fight.ilse, ILSE_WINS)
    fight.file(fight.otto, report(2))
    fight.do(fight.otto, sheets.withdraw_sheet, fight.otto)
    assert fight.now.standing == "Waiting for a data sheet from Otto."


def test_the_organisers_ruling_stands_and_needs_a_reason(fight):
    fight.open().file(fight.ilse, ILSE_WINS)
    with pytest.raises(Refusal, match="Give a reason"):
        fight.do(None, sheets.rule, report(2), " ")
    fight.do(None, sheets.rule, report(2), "I watched the game")
    assert (battles.winners(fight.turn), PostBattle.objects.count()) == ({4: fight.otto}, 2)
    assert any(line.endswith("Reason: I watched the game") for line in fight.club.log())


def test_a_sheet_that_changed_after_it_was_read_cannot_be_confirmed(fight):
    fight.open().file(fight.ilse, ILSE_WINS)
    seal = fight.now.seal(ILSE_WINS)
    fight.file(fight.ilse, report(1, *ROUT, (key(2, CAPTAIN), key(1, CAPTAIN))))
    with pytest.raises(Refusal, match="has changed since"):
        fight.do(fight.otto, sheets.confirm_sheet, fight.otto, seal)
    assert DataSheet.objects.count() == 1


def test_three_sides_must_all_agree(fight):
    fight.open(attackers=[fight.otto, fight.karl]).file(fight.ilse, ILSE_WINS)
    fight.file(fight.otto, ILSE_WINS)
    assert fight.now.standing == "Waiting for a data sheet from Karl."
    fight.file(fight.karl, report(3, *ROUT))
    assert fight.now.differences == [
        "The result: a win for The Altdorf Blades, says Ilse and Otto; a win for Order of the Pyre, says Karl."
    ]
    fight.file(fight.karl, ILSE_WINS)
    assert PostBattle.objects.count() == 3


def test_a_new_scenario_means_that_every_sheet_is_filed_again(fight):
    fight.open(HUNT).file(fight.ilse, report(1, *ROUT, counters_held={"1-1-1": 2}))
    fight.do(None, change_scenario, "skirmish", "They played the wrong one")
    fight.file(fight.otto, ILSE_WINS)
    assert (fight.now.standing, fight.now.unplayed) == ("Waiting for a data sheet from Ilse.", False)
    fight.file(fight.ilse, ILSE_WINS)
    assert fight.now.settled


def test_conceding_loses_the_battle_with_no_post_battle_sequence(fight):
    fight.open().do(fight.ilse, results.concede, fight.ilse)
    assert (battles.winners(fight.turn), battles.holdups(fight.turn)) == ({4: fight.otto}, [])
    assert not PostBattle.objects.exists()


def test_after_a_concession_the_others_play_on_and_its_rating_no_longer_counts(fight):
    fight.open(attackers=[fight.otto, fight.karl]).do(fight.karl, results.concede, fight.karl)
    with pytest.raises(Refusal, match="Karl has conceded"):
        fight.file(fight.karl, ILSE_WINS)
    with pytest.raises(Refusal, match="winner must be one of the sides"):
        fight.file(fight.ilse, report(3))
    fight.file(fight.ilse, ILSE_WINS)
    fight.file(fight.otto, ILSE_WINS)
    assert {each.side.player: each.outcome["rating_gap"] for each in PostBattle.objects.all()} == {
        fight.ilse: 60,
        fight.otto: 0,
    }


def test_an_owner_who_conceded_is_still_known_to_have_lost_when_the_others_draw(fight):
    fight.open(attackers=[fight.otto, fight.karl]).do(fight.ilse, results.concede, fight.ilse)
    fight.do(None, results.award, None, "Snowed in")
    assert (battles.winners(fight.turn), battles.concessions(fight.turn)) == ({}, {4: [fight.ilse]})


def test_a_side_that_never_came_can_concede_after_the_others_have_agreed(fight):
    sheet = report(1, *ROUT, heroes_inside={1: 2, 2: 2, 3: 1})
    fight.open(DEFEND_THE_FIND, [fight.otto, fight.karl]).file(fight.ilse, sheet)
    fight.file(fight.otto, sheet)
    fight.do(fight.karl, results.concede, fight.karl)
    assert fight.now.report == report(1, *ROUT, heroes_inside={1: 2, 2: 2})
    assert PostBattle.objects.count() == 2


@pytest.mark.parametrize(("sides", "sheet"), [(2, report(1)), (3, ILSE_WINS)])
def test_nobody_concedes_a_game_that_a_sheet_shows_they_played(fight, sides, sheet):
    fight.open(attackers=fight.club.players[1:sides]).file(fight.ilse, sheet)
    with pytest.raises(Refusal, match="too late to concede"):
        fight.do(fight.otto, results.concede, fight.otto)


def test_the_organiser_awards_only_a_battle_that_was_not_played(fight):
    fight.open().file(fight.ilse, ILSE_WINS)
    with pytest.raises(Refusal, match="Rule on it instead"):
        fight.do(None, results.award, fight.otto, "Ilse is away")
    fight.do(fight.ilse, sheets.withdraw_sheet, fight.ilse)
    with pytest.raises(Refusal, match="Karl has no side"):
        fight.do(None, results.award, fight.karl, "Ilse is away")
    fight.do(None, results.award, fight.otto, "Ilse is away")
    assert (battles.winners(fight.turn), PostBattle.objects.count()) == ({4: fight.otto}, 0)


@pytest.mark.parametrize("why", ["result already", "Combat has just closed", "campaign is over"])
def test_nothing_changes_a_battle_that_is_settled_closing_or_left_behind(fight, why):
    fight.open()
    with fight.club.op() as op:
        if why == "result already":
            battles.settle_unplayed(op)
        elif why == "Combat has just closed":
            op.change(op.turn, closing=True)
        else:
            op.change(op.campaign, status=Status.FINISHED)
    for change, *args in [
        (sheets.file_sheet, fight.ilse, ILSE_WINS),
        (sheets.confirm_sheet, fight.ilse, "seal"),
        (sheets.withdraw_sheet, fight.ilse),
        (sheets.rule, ILSE_WINS, "Because"),
        (results.concede, fight.ilse),
        (results.award, None, "Because"),
        (change_scenario, "occupy", "Because"),
    ]:
        with pytest.raises(Refusal, match=why):
            fight.do(None, change, *args)
