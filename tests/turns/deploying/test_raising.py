import pytest

from campaign import ledger
from campaign.models import Purse
from scenarios.models import Battle, Participant
from territories.boards import load_board
from tests.journeys.crawling import in_battle
from tests.turns.deploying.officer import Officer
from tests.war import Muster, War
from tests.warbands.hands import words
from turns import starting


def draw_up(officer):
    """For Ilse, a Captain at 60 gc and two Warriors at 25."""
    officer.post("deploying:second", begin="yes")
    for _ in range(2):
        officer.post("warbands:draft", 2, hire="warrior")


def treasuries(war):
    return sorted(ledger.balance(purse).gold for purse in Purse.objects.filter(player=war.ilse, kind="treasury"))


def test_a_second_warband_costs_the_fund_what_was_spent_and_has_an_empty_treasury(war, ilse):
    """WAR-5, TER-2."""
    war.give(war.ilse, 7, gold=249)
    (first,) = treasuries(war)
    draw_up(ilse)
    assert "140 gc left" in ilse.read("warbands:draft", 2)
    assert "must hold the whole 250 gc, and it holds 249" in ilse.post("deploying:second", territory=7)
    war.give(war.ilse, gold=1)
    assert "Only a first warband has starting gold" in ilse.post("warbands:draft", 2, found="yes")
    assert "Ilse does not own Old Orchard" in ilse.post("deploying:second", territory=3)
    assert war.fund(war.ilse) == 250

    assert "Reikland Mercenaries, played by Ilse, in Eel Market" in ilse.post("deploying:second", territory=7)
    ilse.post("warbands:reopen", 2)
    assert ilse.row(2).founded
    assert (war.fund(war.ilse), treasuries(war)) == (140, [0, first])
    assert "A player may have 2 warbands" in ilse.post("deploying:second", begin="yes")
    assert "Ilse’s second warband" in ilse.read("warbands:seat")

    ilse.undo()
    assert (war.fund(war.ilse), treasuries(war), war.ilse.forces.count()) == (250, [first], 1)


def test_the_price_is_the_whole_budget_and_both_figures_are_settings(db):
    """WAR-5."""
    war = War(warband_price=120, most_warbands=3)
    ilse = Officer(war, war.ilse)
    war.give(war.ilse, gold=999)
    draw_up(ilse)
    ilse.post("warbands:draft", 2, hire="warrior")
    assert "costs 15 gc more than you have" in ilse.post("deploying:second", territory=1)
    ilse.post("warbands:draft", 2, warrior=4, unit="warrior", dismiss="yes")
    ilse.post("deploying:second", territory=1)
    ilse.post("deploying:second", begin="yes")
    assert (war.fund(war.ilse), ilse.row(3).name) == (889, "Ilse’s warband 3")


def test_an_abandoned_draft_costs_nothing_and_rolls_no_spell_twice(war):
    """WAR-5, BAND-4."""
    otto = Officer(war, war.otto)
    war.give(war.otto, gold=250)
    otto.post("deploying:second", begin="yes")
    otto.post("warbands:draft", 2, hire="necromancer")
    otto.post("warbands:draft", 2, warrior=2, unit="necromancer", die="3")
    (spell,) = otto.roster(2).warrior(2).traits

    assert "Draw it up" in otto.post("deploying:second", abandon="yes")
    assert "abandoned on another screen" in otto.post("warbands:draft", 2, hire="dreg")
    assert "No warband is being drawn up" in otto.post("deploying:second", territory=3)
    otto.post("deploying:second", begin="yes")
    otto.post("warbands:draft", 2, hire="necromancer")
    assert (otto.roster(2).warrior(2).traits, war.fund(war.otto)) == ((spell,), 250)


def test_one_raised_in_combat_joins_no_battle_and_makes_none(war, ilse):
    """WAR-5, COM-1."""
    war.give(war.ilse, gold=250)
    draw_up(ilse)
    in_battle(war)
    assert "Rook Alley is contested" in ilse.post("deploying:second", territory=2)
    assert "It first moves next turn" in ilse.read("deploying:second")
    ilse.post("deploying:second", territory=1)
    assert ilse.row(2).founded
    assert (load_board(war.campaign).contested(), Battle.objects.count()) == (["002"], 1)
    assert not Participant.objects.filter(roster=ilse.row(2)).exists()


def test_a_draft_is_secret_and_only_its_seat_deploys(war, ilse):
    war.make_organiser_play()
    draw_up(ilse)
    rival, organiser = Officer(war, war.ilse, war.otto), Officer(war, war.ilse, war.organiser)
    assert "second warband" not in words(rival.client.get(war.url("warbands:all")))
    assert rival.client.get(rival.url("warbands:roster", 2)).status_code == 404
    for url in (rival.url("deploying:second"), rival.url("deploying:warband", 1)):
        assert rival.client.get(url).status_code == rival.client.post(url).status_code == 403
    assert "fund and drafts are secret" in organiser.post("deploying:second", abandon="yes")
    assert ilse.roster(2).models == 3
    organiser.send(2, 1)
    assert ilse.away() == {"Gerhardt": 1}


def test_a_garrison_is_no_warband_but_has_a_page_and_can_be_corrected(war, ilse):
    """DEF-3, TER-2."""
    number = war.station(war.ilse, 1, "marksman", 2).roster.number
    assert "Marksman" not in words(ilse.client.get(war.url("warbands:all")))
    shown = ilse.read("deploying:warband", number)
    assert all(each in shown for each in ("A defence unit of Ilse", "It holds Mill Lane", "Gains no experience"))
    figures = ilse.roster(number).active[0].profile | {"experience": 0, "misses": 0, "status": "active"}
    sent = figures | {"name": "The Lookouts", "models": 3, "gold": 50, "reason": "Miscounted."}
    Officer(war, war.ilse, war.organiser).post("warbands:correct", number, **sent)
    assert (ilse.row(number).name, ilse.roster(number).models, war.fund(war.ilse)) == ("The Lookouts", 3, 0)


@pytest.mark.parametrize(("has_map", "sentence"), [(True, "until the first turn"), (False, "has no map")])
def test_with_no_war_on_a_map_each_page_says_why(db, has_map, sentence):
    muster = Muster(has_map=has_map)
    if not has_map:
        with muster.op() as op:
            starting.start(op)
    ilse = Officer(muster, muster.ilse)
    for said in (ilse.post("deploying:second", begin="yes"), ilse.send(2, 1), ilse.retire(7)):
        assert sentence in said
    assert muster.ilse.rosters.count() == 1
    assert "Lend, retire or give" not in ilse.read("warbands:roster", 1)
