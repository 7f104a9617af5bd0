"""What drawing up needs to know of each roster, read for any number of them at once."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from campaign.operations import Operation
from rulebook import roster as values
from scenarios.models import PostBattle
from territories.models import Force
from warbands import rosters
from warbands.models import Roster, Warrior


@dataclass(frozen=True)
class MusterRoll:
    row: Roster
    value: values.Roster
    detached: list[Force]  # WAR-3: its heroes who have been sent somewhere
    unfinished: list[PostBattle]


def muster_rolls(op: Operation, wanted: Iterable[Roster]) -> dict[UUID, MusterRoll]:
    """As they are now that the lock is held. The operation depends on each roster and its warriors."""
    ids = {roster.pk for roster in wanted}
    rows = list(Roster.objects.filter(pk__in=ids).select_related("player"))
    op.rely_on(*rows)
    op.rely_on_ids(Warrior, Warrior.objects.filter(roster__in=ids).values_list("pk", flat=True))
    detached, unfinished = defaultdict(list), defaultdict(list)
    for force in Force.objects.filter(roster__in=ids, kind=Force.Kind.HERO).prefetch_related("hero", "territory"):
        detached[force.roster_id].append(force)
    for post_battle in PostBattle.objects.filter(roster__in=ids, sequence__done=False).select_related("sequence"):
        unfinished[post_battle.roster_id].append(post_battle)
    read = rosters.read_many(rows)
    return {row.pk: MusterRoll(row, read[row.pk], detached[row.pk], unfinished[row.pk]) for row in rows}
