"""Closing a phase with no organiser: when its time is up, or early once everybody is ready."""

from collections.abc import Iterator

from campaign.deeds import Deed
from campaign.models import Campaign, Phase, Player, Turn
from campaign.operations import Operation
from scenarios.models import Battle
from turns import phases
from turns.awaited import roll_call
from turns.clock.keeping import is_paused


def closing(campaign: Campaign, turn: Turn, players: list[Player], *, overdue: bool) -> Iterator[Deed]:
    """Either is refused while a battle still holds Combat up."""
    if overdue:
        yield Deed("phase.close", phases.close_phase)
    elif _all_are_ready(campaign, turn, players):
        yield Deed("phase.close", _close_early)


def _all_are_ready(campaign: Campaign, turn: Turn, players: list[Player]) -> bool:
    """TIME-2. Computers alone would play a whole campaign out in seconds, so they keep to the deadlines."""
    if not campaign.ruleset.settings.timetable.close_early or all(player.computer for player in players):
        return False
    if turn.phase == Phase.COMBAT and turn.battles.exclude(state=Battle.State.SETTLED).exists():
        return False
    return not any(each.awaited for each in roll_call(campaign, turn, players)) and not is_paused(campaign, turn)


def _close_early(op: Operation) -> None:
    op.log("Everybody was ready.", "TIME-2", icon="tick")
    phases.close_phase(op)
