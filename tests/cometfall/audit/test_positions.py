from campaign.models import Phase, Turn
from territories import rulings
from territories.forces import place
from tests.cometfall.audit.damage import said


def test_defenders_off_their_own_ground_are_named_unless_the_organiser_gave_it_away(war):
    """WAR-4, COM-5."""
    war.give(war.ilse, 2)
    war.station(war.ilse, 2, "warrior")
    with war.op() as op:
        rulings.change_owner(op, war.territory(2), war.otto, "It was never hers.")
    assert said(war) == []
    war.station(war.otto, 4, "zombie")
    lost = war.station(war.karl, 9, "verminkin")
    with war.op() as op:
        op.change(lost, territory=None)

    assert said(war) == [
        "Zombie guards Bone Yard, which Otto does not hold (WAR-4).",
        "Verminkin stands nowhere, and only a warband can be scattered (COM-5).",
    ]


def test_each_warband_is_on_the_map_once_and_for_its_own_player(war):
    """BAND-5, WAR-3."""
    ilse, otto, karl = (war.warband(player).roster for player in war.players)
    with war.op() as op:
        op.delete(war.warband(war.ilse))
        op.change(place(op, otto, war.territory(3), "warband"), player=war.ilse)
        op.change(karl, kind="disbanded")
        place(op, otto, war.territory(3), "hero", hero=(stranger := ilse.warriors.first()))
        op.change(stranger, status="gone")

    assert set(said(war)) == {
        f"{ilse} is neither on the map nor waiting to enter it.",
        f"{otto} is on the map 2 times.",
        f"{otto} belongs to Otto, and is on the map for Ilse.",
        f"A hero is detached from {otto} who is not one of its own (WAR-3).",
        f"{karl} has disbanded, and is still on the map (BAND-5).",
    }


def test_rivals_share_ground_only_in_movement_or_for_a_battle(war):
    """COM-1, COM-4, MOV-6."""
    war.order(war.karl, 8)
    with war.op() as op:
        op.change(war.warband(war.otto), territory=war.territory(1))
    assert said(war) == []
    order = f"The order that {war.warband(war.karl).roster} had in turn 1 was never carried out (MOV-6)."

    war.set_turn(1, Phase.COMBAT)
    assert said(war) == ["Ilse and Otto have met in Mill Lane, and there is no battle for it (COM-1).", order]
    war.set_turn(1, Phase.DIPLOMACY)
    assert said(war) == ["Ilse and Otto still share Mill Lane, although Combat has closed (COM-4).", order]


def test_a_missing_turn_a_wrong_initiative_and_a_removed_seats_land_are_named(war):
    """TRN-1, SEAT-5."""
    with war.op() as op:
        op.create(Turn(number=3, initiative=[1, 1]))
        op.change(war.karl, withdrawn=True)

    assert said(war, "positions") == [
        "The campaign has no turn 2.",
        "Ilse has 2 places in this turn’s initiative (TRN-1).",
        "Otto has 0 places in this turn’s initiative (TRN-1).",
        "Ferry Stairs is held by Karl, whose seat was removed (SEAT-5).",
        f"{war.warband(war.karl).roster} is on the map for Karl, whose seat was removed (SEAT-5).",
    ]
