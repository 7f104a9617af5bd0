"""The moments at which Rescues take part in the turn (RES-1)."""

from campaign.models import Player, Turn
from campaign.operations import Operation
from scenarios.engagements import Engagement
from scenarios.holdups import Holdup
from scenarios.models.rescues import Rescue
from scenarios.rescue import ending, opening, records


def after_result(op: Operation, engagement: Engagement) -> None:
    """RES-8. Anything short of a win for the rescuers leaves him where he is."""
    saved = engagement.winner is not None and engagement.winner.lineup.role == "attacker"
    for rescue in records.pending(op.campaign, rescue__battle=engagement.battle):
        (ending.bring_home if saved else ending.leave_behind)(op, rescue)
    # The organiser may have settled his fate while the game was open.
    overtaken = Rescue.objects.filter(battle=engagement.battle, state=Rescue.State.OPEN)
    op.change_many((rescue, {"state": Rescue.State.LAPSED}) for rescue in overtaken)


def open_games(op: Operation) -> None:
    for rescue in records.pending(op.campaign, rescue__state=Rescue.State.CALLED):
        if not opening.why_not_yet(rescue.captive):
            opening.open_game(op, rescue)


def lapse(op: Operation) -> None:
    unopened = [Rescue.State.OFFERED, Rescue.State.CALLED]
    for rescue in records.pending(op.campaign, rescue__state__in=unopened):
        op.log(f"The chance to rescue {rescue.captive} passed when Combat closed.", "RES-1", icon="lock", signed=False)
    left = Rescue.objects.filter(campaign=op.campaign, state__in=unopened)
    op.change_many((rescue, {"state": Rescue.State.LAPSED}) for rescue in left)


def holdups(turn: Turn) -> list[Holdup]:
    """An offer holds up nothing, and an open game speaks for itself."""
    called = (rescue.captive for rescue in records.pending(turn.campaign, rescue__state=Rescue.State.CALLED))
    return [
        Holdup(
            f"The rescue of {captive} has yet to begin. If Combat closes first, it fails.",
            captive.parties,
            captive.get_absolute_url(),
            unplayed=True,
        )
        for captive in called
    ]


def todo(player: Player) -> list[Holdup]:
    offers = records.pending(player.campaign, rescue__state=Rescue.State.OFFERED, warrior__roster__player=player)
    return [
        Holdup(
            f"{captive.warrior.name} was captured by {captive.captor_name}. You may call a Rescue until Combat closes.",
            (player,),
            captive.get_absolute_url(),
            unplayed=True,
            action="Decide on a Rescue",
        )
        for captive in (rescue.captive for rescue in offers)
    ]
