"""RES-1, RES-8 and RES-9 on stored rosters. Otto's Court holds Ilse's Jost, who has a sword."""

import pytest

from campaign import prompts, undo
from campaign.models import Roll
from rulebook.refusal import Refusal
from scenarios import battles, preparing, results
from scenarios.captives import holding, records
from scenarios.models import PostBattle
from scenarios.rescue import offering
from tests.club import Club, client_of
from tests.rulebook.scenarios.musters import report
from tests.scenarios.captives.dungeon import Dungeon, hero, stash
from tests.scenarios.rescue.raids import answer_all, call, games, rule, set_up

CAPTAIN, JOST, VAMPIRE, DREG = "1-1-1", "1-1-2", "2-1-1", "2-1-3"


@pytest.fixture
def dungeon(club):
    return Dungeon(club)


def roll_on(club, injury="46"):
    """Through every post-battle sequence. 46 is a full recovery."""
    answer_all(club, prompts.unanswered(club.campaign), {"D66": injury, "2D6": "34", "D6": "3"})


def test_a_rescue_is_played_from_the_offer_to_the_rosters(dungeon):
    club, ilse, otto = dungeon.club, client_of(dungeon.ilse), client_of(dungeon.otto)
    captive = dungeon.take(decline=False)
    url, before = club.url("rescue:answer", captive.pk), [hero(dungeon.blades, n).experience for n in (1, 2)]
    assert [each.url for each in battles.todo(dungeon.ilse)] == [captive.get_absolute_url()]
    assert (battles.holdups(club.campaign.current_turn()), holding.awaiting(club.campaign, dungeon.otto)) == ([], [])
    with pytest.raises(Refusal, match="until Ilse has called or declined a Rescue"):
        dungeon.do(dungeon.otto, holding.release, captive, dungeon.otto)
    assert (otto.post(url, {"do": "decline"}).status_code, ilse.post(url, {"do": "call"}).status_code) == (403, 303)
    with pytest.raises(Refusal, match="called already"):
        call(dungeon, captive)
    with pytest.raises(Refusal, match="until the Rescue has a result"):
        dungeon.do(dungeon.otto, holding.release, captive, dungeon.otto)

    game = set_up(club)
    assert (game.battle.parent, game.battle.territory) == (captive.post_battle.battle, None)
    assert "Jost has been captured" in ilse.get(game.battle.get_absolute_url()).text
    sheet = {"place-1-freed": CAPTAIN, "tally-1-escaped": "1", f"out-{DREG}-1": "on", f"by-{DREG}-1": JOST}
    for client, party in zip((otto, ilse), game.playing, strict=True):
        assert client.post(party.sheet_url, sheet).status_code == 303
    roll_on(club, injury="61")

    jost, captain = hero(dungeon.blades), hero(dungeon.blades, 1)
    assert (jost.status, [item.key for item in jost.items], stash(dungeon.court)) == ("active", ["dagger"], ["sword"])
    assert (captain.experience - before[0], jost.experience - before[1]) == (3, 2)  # survive, lead, free; survive, fell
    assert not Roll.objects.filter(key__contains="exploration").exists()
    dreg = records.held(club.campaign).get()
    assert (dreg.warrior.number, holding.why_waiting(dreg)) == (3, "")
    with pytest.raises(Refusal, match="No Rescue was offered"):
        call(dungeon, dreg)


def test_two_captives_are_two_games_in_turn_and_a_failure_is_final(db):
    dungeon = Dungeon(Club(dice="real"))
    club, jost, youngblood = dungeon.club, dungeon.take(decline=False), dungeon.take(number=3, decline=False)
    call(dungeon, jost)
    call(dungeon, youngblood)
    assert len(games(club)) == 1
    assert "which has no result yet" in client_of(dungeon.ilse).get(youngblood.get_absolute_url()).text
    game = set_up(club)
    helpers = club.url("rescue:helpers", game.battle.number)
    refused = client_of(dungeon.otto).post(helpers, {"helper": "moves"}, follow=True, HTTP_REFERER=helpers)
    assert "played with real dice" in refused.text

    rule(dungeon, game, report(2, (JOST, VAMPIRE), freed=[CAPTAIN]))
    answer_all(
        club, prompts.unanswered(club.campaign).filter(sequence__post_battle__isnull=False), {"2D6": "34", "D6": "3"}
    )
    jost = records.held(club.campaign).get(pk=jost.pk)
    assert (holding.why_waiting(jost), hero(dungeon.blades).items[-1].key) == ("", "sword")
    with pytest.raises(Refusal, match="no second try"):
        call(dungeon, jost)
    _, second = games(club)
    dungeon.do(dungeon.otto, results.concede, second.battle, dungeon.otto)
    assert (hero(dungeon.blades, 3).status, hero(dungeon.blades).status) == ("active", "captive")


def test_closing_combat_ends_every_offer_call_and_unplayed_game(dungeon):
    club = dungeon.club
    opened, called, offered = (dungeon.take(number=number, decline=False) for number in (1, 2, 3))
    call(dungeon, opened)
    call(dungeon, called)
    assert [each.unplayed for each in battles.holdups(club.campaign.current_turn())] == [True, True]
    dungeon.do(None, battles.settle_unplayed)
    held = records.held(club.campaign)
    assert [(each.rescue.state, holding.why_waiting(each)) for each in held] == [("failed", ""), *[("lapsed", "")] * 2]
    with pytest.raises(Refusal, match="no longer on offer"):
        dungeon.do(dungeon.ilse, offering.decline, offered)


def test_a_garrison_guards_its_own_captive_rolls_for_its_fallen_and_keeps_no_gear(dungeon):
    garrison = dungeon.garrison(dungeon.otto)
    call(dungeon, dungeon.take(by=garrison, decline=False))
    game = set_up(dungeon.club)
    assert game.muster.defender.name == "Otto’s garrison"
    rule(dungeon, game, report(1, ("2-2-1", "")))
    assert ([item.key for item in hero(dungeon.blades).items], stash(garrison)) == (["dagger"], [])
    assert PostBattle.objects.get(roster=garrison).sequence.prompts.get().rule == "POST-2"


def test_with_nobody_fit_on_one_side_there_is_no_game(dungeon):
    for number in (1, 2):
        dungeon.alter(dungeon.coven, number, misses=1)
    call(dungeon, dungeon.take(by=dungeon.coven, decline=False))
    assert (hero(dungeon.blades).status, stash(dungeon.coven)) == ("active", ["sword"])
    dungeon.alter(dungeon.coven, 1, misses=0)
    call(dungeon, dungeon.take(dungeon.coven, 1, decline=False))
    assert (games(dungeon.club), records.held(dungeon.club.campaign).get().rescue.state) == ([], "lapsed")


def test_none_is_offered_when_rescues_are_off(db):
    dungeon = Dungeon(Club(rescue=False))
    assert (holding.why_waiting(dungeon.take(decline=False)), battles.todo(dungeon.ilse)) == ("", [])


def test_the_helpers_roll_afresh_for_the_two_players_and_remember_who_has_arrived(dungeon):
    """RES-4 to RES-7. The Vampire, whose Initiative is 5, is the first to be posted."""
    club, otto = dungeon.club, client_of(dungeon.otto)
    call(dungeon, dungeon.take(decline=False))
    url = club.url("rescue:helpers", 2)

    def press(helper, **data):
        return otto.post(url, {"helper": helper, **data}, follow=True, HTTP_REFERER=url).text

    assert "have yet to be chosen" in press("moves")
    dungeon.do(dungeon.otto, preparing.use_own_dice, games(club)[0].battle, dungeon.otto)
    set_up(club)
    assert "needs 5+ to spot a rescuer within 10" in press("spotting", look="5-2-cover")
    assert "No sentry can spot" in press("spotting", look="5-3-cover")
    assert "A sentry falls to 2 rescuers" in press("noise", rescuers="2")
    assert "Tap the number of rescuers who" in press("noise", rescuers="0")
    press("reinforcements", absent=[DREG])
    dreg, _ = Roll.objects.get(key="battle-2/reinforcements/1").faces
    assert records.held(club.campaign).get().rescue.arrived == ["2-1-2", *[DREG] * (dreg >= 4)]
    for _ in range(2):
        otto.post(url, {"helper": "moves"})
    assert Roll.objects.filter(key__in=["battle-2/moves/1", "battle-2/moves/2"]).count() == 2
    second = Roll.objects.get(key="battle-2/moves/2")
    with club.op() as op:
        undo.undo(op, second.operation)
    otto.post(url, {"helper": "moves"})  # DICE-1: the same roll again
    assert [roll.faces for roll in Roll.objects.filter(key=second.key)] == [second.faces] * 2
    karl = client_of(dungeon.karl)
    assert (karl.post(url, {"helper": "moves"}).status_code, "Move the sentries" in karl.get(url).text) == (403, False)
    assert karl.get(club.url("rescue:helpers", 1)).status_code == 404
