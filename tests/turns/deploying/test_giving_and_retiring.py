from rulebook.warbands.rating import rating
from territories.models import Force
from warbands import rosters


def gear(force):
    return [item.name for item in rosters.read(force.roster).active[0].items if not item.free]


def test_a_gift_takes_a_piece_for_each_model_from_the_stash_and_from_warriors(war, ilse):
    """WAR-1."""
    unit, stashed = war.station(war.ilse, 1, "warrior", 3), ilse.stash("sword", 2)
    before, gerhardts = ilse.roster(), ilse.carried(2, "sword")
    assert "This cannot be taken back" in ilse.read("deploying:gift", 1, unit.roster.number)

    assert "It takes 3 pieces to equip Warrior, one for each model. You ticked 2" in ilse.give(unit, "Sword", stashed)
    assert "You ticked 4" in ilse.give(unit, "Sword", [*stashed, gerhardts, ilse.carried(1, "sword")])
    assert ilse.roster() == before

    ilse.give(unit, "Sword", [*stashed, gerhardts])
    assert gear(unit) == ["Sword"]
    assert not ilse.roster().stash
    assert [item.key for item in ilse.roster().warrior(2).items] == ["dagger", "hammer"]
    assert "no longer at hand" in ilse.give(unit, "Sword", [*stashed, gerhardts])

    ilse.undo()
    assert (ilse.roster(), gear(unit)) == (before, [])


def test_a_group_gives_up_every_piece_and_the_rest_go_to_the_stash(war, ilse):
    """WAR-1: the four Warriors stay equipped alike."""
    unit = war.station(war.ilse, 1, "warrior", 3)
    ilse.give(unit, "Hammer", [ilse.carried(7, "hammer")])
    assert gear(unit) == ["Hammer"]
    assert [item.key for item in ilse.roster().warrior(7).items] == ["dagger"]
    assert [item.key for item in ilse.roster().stash] == ["hammer"]


def test_a_unit_is_given_only_what_it_can_use_and_carry(war, ilse):
    """WAR-1, BAND-2."""
    unit, hired = war.station(war.ilse, 1, "warrior"), war.station(war.ilse, 1, "ogre-bodyguard")
    assert "free dagger is never handed on" in ilse.give(unit, "Dagger", [ilse.carried(1, "dagger")])
    assert "Long bow is not on the equipment list" in ilse.give(unit, "Long bow", [ilse.carried(6, "long-bow")])
    assert "has no defence unit called" in ilse.give(hired, "Sword", [ilse.carried(1, "sword")])
    assert "Tick pieces from the list" in ilse.give(unit, "Sword", ["a sword"])
    ilse.give(unit, "Gromril axe", ilse.stash("axe", 1, "gromril"))
    ilse.give(unit, "Sword", [ilse.carried(1, "sword")])
    assert "Two melee weapons is the limit" in ilse.give(unit, "Spear", [ilse.carried(4, "spear")])
    assert gear(unit) == ["Gromril axe", "Sword"]


def test_nothing_comes_back_from_a_unit_or_leaves_a_detached_hero(war, ilse):
    """WAR-1."""
    unit, other = war.station(war.ilse, 1, "warrior"), war.station(war.ilse, 1, "warrior")
    ilse.give(unit, "Sword", [ilse.carried(1, "sword")])
    passed_on = ilse.post("deploying:gift", unit.roster.number, other.roster.number, name="Sword", items=[1])
    assert "is not a warband on the map" in passed_on
    ilse.send(2, 1)
    assert "no longer at hand" in ilse.give(other, "Sword", [ilse.carried(2, "sword")])
    assert (gear(unit), gear(other)) == (["Sword"], [])


def test_a_retired_group_takes_its_gear_its_places_and_its_rating_with_it(war, ilse):
    """WAR-2: Marksmen are a limited type, and cannot be bought as a defence unit."""
    before, catalogue = ilse.roster(), war.campaign.ruleset.catalogue
    assert "This cannot be taken back" in ilse.read("deploying:warband", 1)
    ilse.retire(6)

    unit = Force.objects.get(player=war.ilse, kind="defence")
    (settled,), group = rosters.read(unit.roster).warriors, before.warrior(6)
    assert (unit.territory.number, settled.models, settled.profile, settled.items) == (1, 3, group.profile, group.items)
    assert ilse.models_on_the_map() == before.models - 3
    assert rating(ilse.roster(), catalogue) == rating(before, catalogue) - 15
    assert "The Long Watch 3 Marksmen, 0 experience Retired" in ilse.read("warbands:roster", 1)
    assert "no longer with" in ilse.retire(6)
    assert "Only henchmen retire" in ilse.retire(2)

    ilse.undo()
    assert ilse.roster() == before
    assert not Force.objects.filter(kind="defence").exists()


def test_a_group_retires_only_where_there_is_room(war, ilse):
    """WAR-2, DEF-4: seven Marksmen at most, and fifteen models."""
    war.station(war.ilse, 1, "marksman", 5)
    assert "would have 8 Marksmen, and may have 7" in ilse.retire(6)
    war.station(war.ilse, 1, "warrior", 5)
    war.station(war.ilse, 1, "warrior", 2)
    assert "would have 16 models, and may have 15" in ilse.retire(7)
    assert ilse.roster().models == 12


def test_a_group_retires_only_on_quiet_ground_of_its_own_and_outside_a_battle(war, ilse):
    """WAR-2, and WAR-1 for the battle."""
    unit = war.station(war.ilse, 1, "warrior")
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.ready(war.ilse)
    war.ready(war.otto)
    assert "Rook Alley is contested: forces of Otto are there" in ilse.retire(7)
    war.close()
    assert "which has no result yet" in ilse.retire(7)
    war.fight(winner=war.ilse)
    assert "post-battle sequence" in ilse.retire(7)
    assert "post-battle sequence" in ilse.give(unit, "Sword", [ilse.carried(1, "sword")])
    assert (ilse.roster().warrior(7).status, gear(unit)) == ("active", [])

    war.answer_prompts()
    war.close()
    ilse.retire(7)
    assert Force.objects.get(roster__name="The Gate Guard").territory.number == 2
