import pytest

from rulebook.refusal import Refusal
from rulebook.warbands.corrections import Correction
from scenarios.engagements import engagements
from scenarios.models import Battle
from tests.turns.deploying.officer import Officer
from tests.war import War
from warbands import correcting


def fighters(war, player, territory):
    (battle,) = engagements(war.campaign, territory__number=territory)
    return [each.name for party in battle.parties if party.player == player for each in party.lineup.fighters]


def two_battles(war):
    """Ilse's garrison defends Salt Wharf against Karl, and her warband Rook Alley against Otto."""
    war.give(war.ilse, 8)
    war.station(war.ilse, 8, "warrior", 5)
    war.station(war.ilse, 8, "warrior", 5)
    for player, to in ((war.ilse, 2), (war.otto, 2), (war.karl, 8)):
        war.order(player, to)


def test_a_hero_is_away_for_the_turn_and_his_roster_says_where(war, ilse):
    """WAR-3."""
    war.give(war.ilse, 7)
    assert "Ilse does not own Old Orchard" in ilse.send(2, 3)
    assert "not on the map" in ilse.send(2, 99)
    assert "Choose a hero from the list" in ilse.send("Gerhardt", 7)
    assert "not one of the heroes" in ilse.send(7, 7)
    ilse.send(2, 7)
    assert "sent already" in ilse.send(2, 1)
    assert (ilse.away(), ilse.models_on_the_map()) == ({"Gerhardt": 7}, 11)
    assert "Away this turn, defending Eel Market" in Officer(war, war.ilse, war.otto).read("warbands:roster", 1)

    war.close(2)
    assert "sent in Movement or Combat" in ilse.send(3, 7)
    war.close()
    assert (ilse.away(), ilse.models_on_the_map()) == ({}, 12)


def test_one_hero_stays_and_the_wounded_are_not_sent(war, ilse):
    """WAR-3."""
    with war.op() as op:
        correcting.correct_warrior(op, ilse.row(), 5, Correction(misses=1), "A smashed leg.")
    assert "Lenz must miss 1 game" in ilse.send(5, 1)
    with war.op() as op:
        correcting.correct_warrior(op, ilse.row(), 5, Correction(status="dead"), "It festered.")
    for hero in (1, 2, 3):
        ilse.send(hero, 1)
    assert "One hero must stay with the warband, and Jost is the last" in ilse.send(4, 1)
    assert len(ilse.away()) == 3


def test_in_combat_both_battles_are_drawn_up_again_until_one_begins(war, ilse):
    """WAR-3."""
    two_battles(war)
    war.close()

    def sides():
        return ["Gerhardt" in fighters(war, war.ilse, territory) for territory in (2, 8)]

    assert "is in Rook Alley itself" in ilse.send(2, 2)
    ilse.send(2, 8)
    assert sides() == [False, True]
    ilse.recall(2)
    assert sides() == [True, False]
    ilse.undo()
    assert sides() == [False, True]

    assert Battle.objects.latest("number").territory.number == 8
    war.fight(winner=war.ilse)
    assert "The battle for Salt Wharf has begun" in ilse.send(3, 8)
    ilse.recall(2)
    assert ilse.away() == {"Gerhardt": 8}


def test_a_hero_sent_in_movement_is_not_called_back_in_combat(war, ilse):
    """WAR-3."""
    two_battles(war)
    ilse.send(2, 8)
    war.close()
    assert "The phase in which he was sent is over" in ilse.recall(2)
    assert "Gerhardt" in fighters(war, war.ilse, 8)


@pytest.mark.parametrize("movement", ["in-order", "sealed"])
def test_a_hero_is_called_back_until_a_rival_confirms_and_secret_orders_never_show(db, movement):
    """WAR-3, MOV-6."""
    war = War(movement=movement)
    ilse = Officer(war, war.ilse)
    war.give(war.ilse, 2)
    war.ready(war.karl)
    ilse.send(2, 2)
    unthreatened = ilse.read("deploying:warband", 1)
    war.order(war.otto, 2)
    assert ilse.read("deploying:warband", 1) == unthreatened
    ilse.recall(2)
    assert ilse.away() == {}

    ilse.send(2, 2)
    war.ready(war.otto)
    assert "A rival has confirmed orders" in ilse.recall(2)
    assert ilse.away() == {"Gerhardt": 2}


def test_a_detached_hero_and_a_defence_unit_never_attack(war, ilse):
    """WAR-4."""
    ilse.send(2, 1)
    with pytest.raises(Refusal, match="stays where he was sent"):
        war.order(war.ilse, 2, force=war.ilse.forces.get(kind="hero"))
    ilse.retire(7)
    war.order(war.ilse, 2, force=war.ilse.forces.get(kind="defence"))
    war.close()
    assert war.ilse.forces.get(kind="defence").territory.number == 1
    assert 2 not in war.owners()


def test_the_last_defender_of_ground_under_attack_is_not_called_back(war, ilse):
    """WAR-3: Otto would be left standing on ground that he had not taken."""
    with war.op() as op:
        op.change(op.turn, initiative=[2, 1, 3])
    war.give(war.ilse, 2)
    unit = war.station(war.ilse, 2, "warrior")
    war.order(war.otto, 2)
    war.ready(war.otto)
    ilse.send(2, 2)
    war.order(war.ilse, 1, force=unit)
    war.ready(war.ilse)
    assert "He is the last defender of Rook Alley" in ilse.recall(2)


def test_no_hero_reopens_the_defence_of_ground_that_its_garrison_fled(war, ilse):
    """WAR-3, DEF-9: Otto and Karl fight for it between them."""
    war.give(war.ilse, 2)
    war.station(war.ilse, 2, "warrior")
    with war.op() as op:
        op.change(war.warband(war.karl), territory=war.territory(7), began_at=war.territory(7))
    war.order(war.otto, 2)
    war.order(war.karl, 2)
    war.close()
    assert "The defenders of Rook Alley have left it" in ilse.send(2, 2)
    assert ilse.away() == {}
