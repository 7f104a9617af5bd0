"""GAME-3: the order of battles that share a roster.

A friendly, a Rescue or an Ambuscade opens only for a warband that is free, and a force stands in one territory. So only
a lent hero (WAR-3) can put a roster in two open battles, and no other battle costs a query here.
"""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef

from rulebook.postbattle.sequence import LENT_DICE, SALE, stage_of
from scenarios.engagements.parties import Party
from scenarios.models import Battle, DataSheet, Participant, PostBattle
from scenarios.models.tracking import TrackerEntry


def place_of(battle: Battle) -> tuple[bool, int, int]:
    """Sorts a turn's battles. It is one order for everybody, so no two can wait for each other."""
    moved = battle.precedence.number if hasattr(battle, "precedence") else 0
    return battle.is_friendly, -moved, battle.number


def is_on_the_table(battle: Battle) -> bool:
    return TrackerEntry.objects.filter(battle=battle).exists()


def may_change_warriors(post_battle: PostBattle) -> bool:
    """One that has stopped for a lent hero's die waits for the other battle, which must not wait for it in turn."""
    queue = post_battle.sequence.queue
    return bool(queue) and queue[0]["key"] != LENT_DICE and stage_of(queue[0]["key"]) != SALE


def ahead_of(battle: Battle, playing: Sequence[Party]) -> Battle | None:
    """For a battle with no sheet. One that has begun comes first, whatever its place."""
    divided = [
        participant.roster_id
        for party in playing
        for participant, force in zip(party.side.participants.all(), party.drawn_up.forces, strict=True)
        if force.part == "lent-heroes" or any(warrior.lent for warrior in force.warriors)
    ]
    if not divided or is_on_the_table(battle):
        return None
    rolling = PostBattle.objects.filter(roster__in=divided, battle__turn=battle.turn_id, sequence__done=False)
    for post_battle in rolling.select_related("sequence", "battle__territory").order_by("battle__number"):
        if may_change_warriors(post_battle):
            return post_battle.battle
    sharing = Participant.objects.filter(roster__in=divided, side__conceded=False).values("side__battle")
    others = (
        Battle.objects.filter(pk__in=sharing, turn=battle.turn_id)
        .exclude(pk=battle.pk)
        .exclude(state=Battle.State.SETTLED)
        .select_related("territory", "precedence")
        .annotate(
            filed=Exists(DataSheet.objects.filter(side__battle=OuterRef("pk"))),
            tracked=Exists(TrackerEntry.objects.filter(battle=OuterRef("pk"))),
        )
    )
    ahead = [
        other
        for other in others
        # A friendly with no sheet may never be played, so no game with something at stake waits for it.
        if other.filed or (other.tracked and not other.is_friendly) or place_of(other) < place_of(battle)
    ]
    return min(ahead, key=place_of, default=None)
