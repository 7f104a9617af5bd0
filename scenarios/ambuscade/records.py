"""Reading ambushes, and what a warband keeps for them."""

from dataclasses import replace

from django.db.models import QuerySet

from campaign.models import Campaign, Status
from campaign.operations import Operation
from rulebook.mayhem.keeping import Keeping
from scenarios.models.ambushes import Ambush
from warbands.models import Roster


def ambushes(campaign: Campaign, **filters: object) -> QuerySet[Ambush]:
    found = Ambush.objects.filter(campaign=campaign, **filters)
    return found.select_related("player", "attacker__player", "defender__player", "battle")


def points_of(roster: Roster) -> int:
    return Keeping.from_json(roster.mayhem).ambush_points


def add_points(op: Operation, roster: Roster, points: int) -> None:
    roster = op.reload(roster)
    keeping = Keeping.from_json(roster.mayhem)
    op.change(roster, mayhem=replace(keeping, ambush_points=keeping.ambush_points + points).as_json())


def in_the_field(roster: Roster) -> bool:
    return roster.kind == Roster.Kind.WARBAND and roster.founded


def why_ambushed(roster: Roster) -> str:
    """AMB-4: a warned defender may not spend the cache before it is laid out. The attacker's market shows nothing."""
    if Ambush.objects.filter(defender=roster, state=Ambush.State.SPRUNG, campaign__status=Status.RUNNING).exists():
        return f"{roster} has been ambushed, and its treasury is at stake until that game is over."
    return ""
