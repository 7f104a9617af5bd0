import pytest

from campaign.models import LogEntry
from rulebook.refusal import Refusal
from scenarios.models import Battle
from tests.war import War
from turns import mustering, phases
from turns.models import Order
from warbands.models import Warrior


def test_in_order_a_player_moves_once_ready_and_all_before_have_moved(war):
    """MOV-1, MOV-6, TER-3."""
    war.order(war.otto, 4)
    war.ready(war.otto)
    assert war.position(war.otto) == 3

    war.order(war.ilse, 2)
    war.ready(war.ilse)
    assert [war.position(player) for player in war.players] == [2, 4, 9]
    assert war.owners() == {1: "Ilse", 2: "Ilse", 3: "Otto", 4: "Otto", 9: "Karl"}
    assert war.stage == "1-movement"


def test_sealed_orders_wait_for_the_phase_to_close(sealed):
    """MOV-6."""
    sealed.order(sealed.ilse, 2)
    for player in sealed.players:
        sealed.ready(player)
    assert sealed.position(sealed.ilse) == 1
    sealed.close()
    assert (sealed.position(sealed.ilse), sealed.stage) == (2, "1-combat")


@pytest.mark.django_db
@pytest.mark.parametrize("mode", ["in-order", "sealed"])
def test_both_modes_adjudicate_alike(mode):
    """MOV-6, TER-3, COM-1: Ilse comes first and takes Rook Alley, so she defends it against Otto."""
    war = War(movement=mode)
    for player, to in ((war.karl, 6), (war.otto, 2), (war.ilse, 2)):
        war.order(player, to)
        war.ready(player)
    war.close()
    assert war.owners() == {1: "Ilse", 2: "Ilse", 3: "Otto", 6: "Karl", 9: "Karl"}
    battle = Battle.objects.get()
    assert battle.territory.number == 2
    assert dict(battle.sides.values_list("player__name", "defends")) == {"Ilse": True, "Otto": False}


def test_a_voyage_takes_nothing_in_passing(war):
    """MOV-3."""
    war.order(war.karl, 6)
    war.close()
    assert war.owners() == {1: "Ilse", 3: "Otto", 6: "Karl", 9: "Karl"}


def test_a_saved_order_is_carried_out_even_if_never_confirmed(war):
    """MOV-5."""
    war.order(war.ilse, 6)
    war.close()
    assert [war.position(player) for player in war.players] == [6, 3, 9]


@pytest.mark.parametrize(
    ("to", "sentence"),
    [(4, "Bone Yard does not border Mill Lane"), (1, "already in Mill Lane"), (77, "not on the map")],
)
def test_an_order_that_can_never_work_is_refused(war, to, sentence):
    """MOV-2."""
    with pytest.raises(Refusal, match=sentence):
        war.order(war.ilse, to)
    assert not Order.objects.exists()


def test_a_player_who_has_moved_can_neither_order_nor_take_it_back(war):
    """MOV-1."""
    war.ready(war.ilse)
    with pytest.raises(Refusal, match="carried out already"):
        war.order(war.ilse, 2)
    with pytest.raises(Refusal, match="carried out already"), war.op(war.ilse) as op:
        phases.set_ready(op, war.ilse, False)


def test_orders_are_refused_outside_movement(war):
    """TRN-2."""
    war.close()
    with pytest.raises(Refusal, match="belongs to Movement, and the campaign is in turn 1, Combat"):
        war.order(war.ilse, 2)


@pytest.mark.django_db
@pytest.mark.parametrize(("pinning", "ends_in", "battles"), [(False, 4, 0), (True, 3, 1)])
def test_only_pinning_stops_a_warband_leaving_ground_that_a_rival_has_entered(pinning, ends_in, battles):
    """MOV-5, MOV-7."""
    war = War(pinning=pinning)
    war.order(war.ilse, 2)
    war.close(3)
    war.order(war.otto, 4, fallback=2)
    war.order(war.ilse, 3)
    war.ready(war.ilse)
    war.close()
    assert (war.position(war.otto), Battle.objects.count()) == (ends_in, battles)
    assert war.owners()[3] == ("Otto" if pinning else "Ilse")
    assert LogEntry.objects.filter(text__contains="is pinned in Old Orchard").count() == (2 if pinning else 0)


@pytest.mark.parametrize("change", [{"movement": "in-order"}, {"pinning": True}])
def test_the_rules_of_movement_cannot_change_under_orders_already_given(sealed, change):
    """MOV-6: switching to in-order would carry out, and so reveal, a sealed order."""

    def switch():
        with sealed.op() as op:
            mustering.change_settings(op, op.campaign.name, op.ruleset.settings.model_copy(update=change))

    sealed.order(sealed.ilse, 2)
    with pytest.raises(Refusal, match="once Movement has closed"):
        switch()
    sealed.close()
    switch()
    assert change.items() <= sealed.campaign.settings.items()


def test_a_warband_with_no_warriors_left_takes_no_ground_and_fights_no_battle(war):
    """COM-5."""
    war.order(war.otto, 4)
    war.order(war.ilse, 2)
    with war.op() as op:
        op.change_many((warrior, {"status": "dead"}) for warrior in Warrior.objects.filter(roster__player=war.otto))
    war.close(3)
    assert (war.position(war.otto), war.owners().get(4)) == (None, None)
    with pytest.raises(Refusal, match="no warriors left"):
        war.order(war.otto, 3)
    war.order(war.ilse, 3)
    war.close()
    assert (war.owners()[3], Battle.objects.count()) == ("Ilse", 0)
