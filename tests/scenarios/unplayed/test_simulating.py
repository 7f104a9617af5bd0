from campaign.models import Roll
from campaign.work import drain
from rulebook.dice import derived_number
from rulebook.outcome import Outcome
from rulebook.scenarios.checking import validate
from scenarios import battles, choosing
from scenarios.engagements import engagements, open_prompts
from scenarios.models import Battle, Captive
from scenarios.unplayed import forfeits, simulating, stances
from tests.club import Club, client_of
from tests.scenarios.ambushes import Ambushes
from tests.scenarios.captives.dungeon import Dungeon
from tests.scenarios.fights import CHOICE, ILSE_WINS, Fight
from tests.scenarios.rescue import raids
from tests.scenarios.sieges import ALLEY, Siege, text_of, undo_back_to
from tests.scenarios.unplayed.idling import to_the_computer
from turns import phases

QUAY = 6


def wish(fight, player, wanted, by=None):
    return fight.post(by or player, fight.club.url("unplayed:stance", 1, player.seat), {"wish": wanted})


def test_it_is_simulated_once_every_side_agrees(fight):
    """IDLE-1, IDLE-2: though no scenario has been chosen."""
    fight.open(CHOICE)
    assert "Agree to simulate it" in text_of(fight.ilse, fight.url("battle"))
    wish(fight, fight.ilse, "simulate")
    wish(fight, fight.ilse, "play")
    wish(fight, fight.otto, "simulate")
    assert wish(fight, fight.ilse, "simulate", by=fight.otto).status_code == 403
    assert "Otto agrees to it." in text_of(fight.ilse, fight.url("battle"))
    assert fight.now.unplayed

    wish(fight, fight.ilse, "simulate")
    now = fight.now
    assert (now.battle.ending, len(now.post_battles), open_prompts(now.battle).count()) == ("simulated", 2, 0)
    validate(now.report, now.scenario, now.muster)
    outcomes = [Outcome.from_json(each.outcome) for each in now.post_battles]
    assert {(each.spares_heroes, each.pay) for each in outcomes} == {(True, "less")}
    page = text_of(fight.karl, fight.url("battle"))
    assert ", by simulation." in page
    assert "Underdog" not in page
    assert now.battle.account[-1].replace("'", "")[-12:] in page.replace("'", "")


def test_it_follows_from_the_secret_in_use_and_not_from_one_that_was_replaced(fight, monkeypatch):
    """DICE-4, IDLE-2."""
    fight.open()
    with fight.club.op() as op:
        new = op.replace_secret("the last one has been revealed")
    seeds = []
    monkeypatch.setattr(simulating, "fight", lambda *given: seeds.append(given[-1]))
    simulating.simulation(fight.now, "as a test")
    assert seeds == [derived_number(new.secret, "battle-1/simulation")]


def test_a_sheet_ends_all_talk_of_simulating(fight):
    """IDLE-1: the loser of a game at the table gets no second chance."""
    fight.open()
    wish(fight, fight.ilse, "simulate")
    assert [each.text for each in battles.todo(fight.otto)] == [
        "Ilse would have the battle for Rook Alley simulated. Agree, or play it."
    ]
    fight.file(fight.ilse, ILSE_WINS)
    wish(fight, fight.otto, "simulate")
    fight.post(fight.club.organiser, fight.club.url("unplayed:simulate", 1), {})
    assert not fight.now.settled


def test_any_scenario_gives_the_same_battle_and_pages_that_open(db):
    """IDLE-2: the dice are the turn's and the battle's, whatever was chosen or set up, and after an undo."""
    fight = Fight(Club(wheel_of_time=True)).open()
    club, reports = fight.club, set()
    for key in ("defend-the-village", "pitched-battle"):
        before = club.campaign.revision
        fight.do(None, choosing.change_scenario, key, "For a change.")
        if key == "pitched-battle":
            raids.answer_all(club, open_prompts(fight.now.battle), {})
        assert fight.post(fight.otto, club.url("unplayed:simulate", 1), {}).status_code == 403
        fight.post(club.organiser, club.url("unplayed:simulate", 1), {})
        reports.add(fight.now.report)
        for url in (fight.url("battle"), club.url("pack:pack", 1), club.url("scenarios:sheets")):
            assert client_of(club.organiser).get(url).status_code == 200
        undo_back_to(club, before)
    assert len(reports) == 1
    assert None not in reports
    assert not Roll.objects.filter(key__contains="simulation").exists()


def test_the_computer_agrees_and_confirms(fight):
    """IDLE-7."""
    fight.open(attackers=[fight.otto, fight.karl])
    to_the_computer(fight.club, fight.karl)
    assert "Karl agrees to it." in text_of(fight.ilse, fight.url("battle"))
    fight.file(fight.ilse, ILSE_WINS)
    assert [party.player for party in fight.now.unfiled] == [fight.otto, fight.karl]
    fight.file(fight.otto, ILSE_WINS)
    assert (fight.now.battle.ending, fight.now.party(fight.karl).sheet.filed_by) == ("agreed", None)


def test_a_forfeited_ambush_costs_every_other_marker(db):
    """IDLE-2, IDLE-5: of the chest (11 gc), the sack and the bell, the first and the third go."""
    camp = Ambushes().spring()
    camp.do(None, forfeits.forfeit, [camp.otto], "Never answered.")
    assert (camp.purse(camp.ilse), camp.roster(camp.otto).mayhem.artefacts) == ((137, 2), ("Black Bell",))
    assert "by forfeit" in text_of(camp.ilse, camp.url("battle"))


def test_a_simulated_rescue_decides_the_captives_fate(db):
    """IDLE-2, RES-8."""
    club = Club(wheel_of_time=True)
    dungeon = Dungeon(club)
    captive = dungeon.take(decline=False)
    raids.call(dungeon, captive)
    dungeon.do(None, stances.order_simulation, raids.games(club)[0].battle)
    (game,) = raids.games(club)
    freed = game.winner is not None and game.winner.player == captive.home.player
    assert (game.battle.ending, game.scenario.afterwards) == ("simulated", "short")
    assert (Captive.objects.get().fate == Captive.Fate.RESCUED) == freed
    assert "Simulated battle" in text_of(club.organiser, game.battle.get_absolute_url())


def test_the_deadline_sees_a_lent_heros_two_battles_through(db):
    """IDLE-9, WAR-3: one waits for the other, and Combat closes with nobody's help."""
    siege = Siege(unplayed="simulate")
    siege.station(siege.ilse, ALLEY, "warrior", 5)
    siege.order(siege.ilse, QUAY)
    siege.order(siege.karl, QUAY)
    siege.attack()
    siege.lend(2)
    assert sorted(bool(each.waits_for) for each in engagements(siege.campaign)) == [False, True]
    with siege.op() as op:
        phases.call_time(op)
    drain()
    assert list(Battle.objects.values_list("ending", flat=True)) == ["simulated"] * 2
    assert siege.campaign.current_turn().phase == "diplomacy"
