"""An ambush from its secret declaration to changed rosters."""

import re

import pytest

from campaign import ledger
from campaign.models import DiceSecret, LogEntry, Phase
from rulebook.refusal import Refusal
from scenarios import battles, market, results
from scenarios.ambuscade.marshalling import marshal
from scenarios.models import Battle, PostBattle
from scenarios.models.ambushes import Ambush
from territories.models import Force
from tests.club import client_of
from tests.rulebook.scenarios.musters import report
from tests.scenarios.ambushes import Ambushes
from tests.scenarios.fights import CHAMPION, WARRIORS

pytestmark = pytest.mark.django_db


def public_log():
    return list(LogEntry.objects.filter(witnesses="").values_list("text", flat=True))


def test_from_the_briefing_to_changed_rosters_with_the_contents_hidden_until_the_result():
    """AMB-4 to AMB-7, AMB-9 to AMB-11"""
    game = Ambushes().spring()
    ilse, otto, helper = game.ilse, game.otto, game.club.url("ambuscade:marshalling", 1)
    assert "Captain Ilse, Jost, Uta and Pip." in [note.text for note in game.now.set_up.notes]
    assert "Sack: 137 gc, 2 shards and Heirloom blade" in client_of(ilse).get(helper).text
    rolls = {"turn": "2", "die-1-1-5": "1", "die-1-1-6": "3"}
    assert game.post(otto, helper, rolls).status_code == 403
    assert "shows 1 to 6" in game.post(ilse, helper, rolls | {"die-1-1-5": "7"}).text
    game.post(ilse, helper, rolls | {"horn": "on"})
    game.post(ilse, helper, {"turn": "2", "take-back": "yes"})
    game.post(ilse, helper, rolls)
    assert "the next are for turn 3" in game.post(ilse, helper, rolls).text
    assert [(call["face"], call["bonus"]) for call in Ambush.objects.get().calls] == [(1, 0), (3, 0)]

    typed = {"tally-2-marker-2": "1", "tally-2-1-2-carried-off": "on", "tally-1-1-5-lost": "on"}
    assert game.post(otto, game.url("sheet", 2), typed).status_code == 303
    reader = client_of(otto)
    for url in (helper, game.url("battle"), game.club.url("pack:pack", 1), game.club.url("campaign:chronicle")):
        assert not re.search("137 gc|Heirloom|win for", reader.get(url).text), url
    assert "A sealed result" in client_of(ilse).get(game.url("sheet", 1)).text
    with game.club.op() as op:
        ledger.enter(op, game.rosters[ilse].treasury, "Sold a shard", gold=35, shards=-1)
    game.post(ilse, game.url("sheet", 1), typed)

    # The sack was worth 197, against 111 for the chest and the artefact. The sold shard is owed as 30 gc.
    assert game.now.winner.player == otto
    assert (game.purse(otto), game.purse(ilse)) == ((167, 1), (16, 0))
    raiders, victims = game.roster(otto), game.roster(ilse)
    assert ([item.name for item in raiders.stash], victims.stash) == (["Heirloom blade"], ())
    assert [each.name for each in raiders.mayhem.containers] == ["Sack"]
    assert (victims.mayhem.containers, victims.mayhem.artefacts, victims.mayhem.reputations) == (
        (),
        ("Black Bell",),
        {},
    )
    assert (raiders.leader.experience, raiders.warrior(CHAMPION).experience) == (82, 10)
    assert (victims.warrior(5).experience, victims.warrior(WARRIORS).experience) == (0, 2)  # an underdog by 60
    assert not [step for each in PostBattle.objects.all() for step in each.sequence.queue if step["kind"] == "explore"]
    assert not re.search("167|Heirloom|111", " ".join(public_log()))


def test_an_unanswered_ambush_lapses_unnamed_even_if_an_organiser_declared_it():
    """AMB-1, AMB-2"""
    game = Ambushes()
    ilse, otto, url = game.ilse, game.otto, game.club.url("ambuscade:ambush")
    plan = {"seat": "2", "warband": "seat-02-roster-1", "against": "seat-01-roster-1"}
    for player, victim, cause in ((ilse, otto, "no Ambush Point"), (otto, otto, "rival’s warband")):
        with pytest.raises(Refusal, match=cause):
            game.declare(player, victim)
    greta = client_of(game.club.organiser)
    assert game.post(game.karl, url, plan).status_code == greta.post(url, plan).status_code == 403
    greta.post(game.club.url("campaign:act-for", 2))
    before = len(public_log())
    greta.post(url, plan)
    game.declare(game.karl, otto)
    game.post(game.karl, url, {"seat": "3", "withdraw": "yes"})
    assert (len(public_log()), Ambush.objects.get().player) == (before, otto)

    game.close()
    assert game.points() == [1, 1]
    assert [holdup.players for holdup in battles.holdups(game.turn)] == [(ilse,)]
    assert battles.progress(game.turn) == {ilse: ("To choose", True)}
    shut = [bool(market.why_closed(game.club.campaign, game.rosters[each])) for each in (ilse, otto)]
    assert shut == [True, False]
    choice = game.club.url("ambuscade:terrain", 1)
    assert game.post(otto, choice, {"terrain": "urban"}).status_code == 403
    with pytest.raises(Refusal, match="urban or rural"):
        game.choose("lunar")
    with pytest.raises(Refusal, match="declared during Movement"):
        game.declare(game.karl, otto)
    game.close(draw_unplayed=True)
    assert (game.points(), Battle.objects.count()) == ([2, 1], 0)
    assert [line for line in public_log()[before:] if re.search("Wolves|Otto", line)] == [
        "Otto made no move.",
        "Reikwald Wolves and Order of the Pyre were offered a friendly.",  # GAME-2: like any bystander
        "Otto collected 0 gc from 0 territories.",
    ]
    game.club.set_turn(2)
    game.declare(otto, ilse)


def test_the_game_waits_for_a_battle_on_the_map_and_a_conceding_defender_loses_the_cache():
    """AMB-1, AMB-2, AMB-8"""
    game = Ambushes()
    with game.club.op() as op:
        op.create_many(
            Force(player=each, roster=game.rosters[each], territory=game.alley) for each in (game.ilse, game.karl)
        )
    game.declare(game.otto, game.ilse)
    game.close()
    game.choose()
    assert Battle.objects.get().territory == game.alley
    game.do(game.karl, results.concede, game.karl)
    game.battle = Battle.objects.get(occasion="ambuscade")
    game.do(game.ilse, results.concede, game.ilse)
    assert (game.purse(game.otto), game.purse(game.ilse)) == ((148, 2), (0, 0))
    assert game.roster(game.otto).mayhem.artefacts == ("Black Bell",)
    assert "Won by Reikwald Wolves" in client_of(game.karl).get(game.club.url("ambuscade:marshalling", 2)).text
    game.club.set_turn(2)
    with pytest.raises(Refusal, match="last turn’s victim"):
        game.declare(game.karl, game.ilse)
    game.club.set_turn(3)
    game.declare(game.karl, game.ilse)


def test_with_no_map_it_is_declared_in_diplomacy_and_a_winning_defender_gains_the_reputation():
    """AMB-1, AMB-7, AMB-10"""
    game = Ambushes(has_map=False, dice="app")
    game.keep(game.ilse, reputations={"Against All Odds": 1})
    game.declare(game.otto, game.ilse)
    game.declare(game.karl, game.ilse)
    DiceSecret.objects.create(campaign=game.club.campaign, turn=2, secret="camp", fingerprint="")
    game.close()
    assert (game.club.campaign.current_turn().phase, game.points()) == (Phase.COMBAT, [1, 0])
    game.choose("urban")
    game.do(game.ilse, marshal, 2, 2, {})
    assert {call["bonus"] for call in Ambush.objects.get(player=game.otto).calls} == {2}
    for player in (game.ilse, game.otto):
        game.file(player, report(None, marker_1={2: 1}))
    assert game.now.winner.player == game.ilse
    assert game.roster(game.ilse).mayhem.reputations == {"Against All Odds": 2}
    assert (game.purse(game.otto), game.purse(game.ilse)) == ((11, 0), (137, 2))
    assert not [line for line in public_log() if "Pyre" in line and "offered a friendly" not in line]
