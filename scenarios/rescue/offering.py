"""RES-1: offering a Rescue at the moment of capture, and taking the answer."""

from campaign.models import Phase
from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios.captives import holding
from scenarios.models import Battle, Captive
from scenarios.models.rescues import Rescue
from scenarios.rescue import turn

_TOO_LATE = {
    Rescue.State.DECLINED: "was declined, and is offered only once",
    Rescue.State.LAPSED: "is no longer on offer",
    Rescue.State.FAILED: "has failed, and there is no second try",
}


def offer(op: Operation, captive: Captive) -> None:
    in_combat = op.turn is not None and op.turn.phase == Phase.COMBAT and not op.turn.closing
    if op.ruleset.settings.rescue and in_combat and captive.post_battle.battle.occasion != Battle.Occasion.RESCUE:
        op.create(Rescue(captive=captive))


def call(op: Operation, captive: Captive) -> None:
    rescue = _on_offer(op, captive)
    op.change(rescue, state=Rescue.State.CALLED)
    op.log(f"{captive.home.player} called a Rescue for {captive}.", "RES-1", icon="key", headline=True)
    turn.open_games(op)


def decline(op: Operation, captive: Captive) -> None:
    op.change(_on_offer(op, captive), state=Rescue.State.DECLINED)
    op.log(f"{captive.home.player} will not try to rescue {captive}.", "RES-1", icon="lock")


def _on_offer(op: Operation, captive: Captive) -> Rescue:
    captive = holding.still_held(op, captive)
    if cause := holding.why_homeless(captive):
        raise Refusal(cause, "CAP-1")
    if not hasattr(captive, "rescue"):
        raise Refusal(f"No Rescue was offered for {captive.warrior.name}.", "RES-1")
    if (state := Rescue.State(captive.rescue.state)) != Rescue.State.OFFERED:
        raise Refusal(
            f"The Rescue of {captive.warrior.name} {_TOO_LATE.get(state, 'has been called already')}.", "RES-1"
        )
    return captive.rescue
