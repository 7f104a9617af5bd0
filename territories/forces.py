"""Putting forces on the map, and taking them off it. Whether that is allowed is for the caller to check."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import Max

from campaign.models import Player
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.defence.units import defender_name
from territories.models import Force, Territory
from warbands import rosters
from warbands.models import Roster, Warrior


def place(op: Operation, roster: Roster, territory: Territory | None, kind: str, hero: Warrior | None = None) -> Force:
    """With no territory it is scattered."""
    last = Force.objects.filter(player=roster.player).aggregate(last=Max("number"))["last"] or 0
    force = Force(player=roster.player, number=last + 1, kind=kind, roster=roster, hero=hero)
    force.territory = force.began_at = territory
    return op.create(force)


def station(op: Operation, player: Player, territory: Territory, warrior: values.Warrior) -> Force:
    """A henchman group as a defence unit, or a hired sword as a hired defender, on a garrison roster of its own."""
    roster = Roster(player=player, kind=Roster.Kind.GARRISON, number=rosters.next_roster_number(player), founded=True)
    roster.name, roster.list_key = warrior.name, player.list_key
    rosters.store(op, op.create(roster), values.Roster(player.list_key, warrior.name, (replace(warrior, number=1),)))
    return place(op, roster, territory, Force.Kind.HIRED if warrior.kind == "hired-sword" else Force.Kind.DEFENCE)


def comrades(player: Player) -> list[values.Warrior]:
    """All whose names a new defender's must differ from."""
    held = rosters.read_many(Roster.objects.filter(player=player, founded=True))
    return [warrior for roster in held.values() for warrior in roster.active]


def station_unnamed(op: Operation, player: Player, territory: Territory, warrior: values.Warrior) -> Force:
    """`station`, under his type's name, numbered if the player has that already."""
    return station(op, player, territory, replace(warrior, name=defender_name("", warrior.name, comrades(player))))


def remove_forces(op: Operation, forces: Sequence[Force]) -> None:
    """A garrison's roster stays, for the battles that name it, with nobody left on it."""
    garrisons = [force.roster_id for force in forces if force.kind in (Force.Kind.DEFENCE, Force.Kind.HIRED)]
    op.change_many((row, {"status": "gone"}) for row in Warrior.objects.filter(roster__in=garrisons, status="active"))
    op.delete_many(forces)
