"""Opening turns and closing phases. The organiser only marks a phase as closing; tasks resolve it."""

from collections.abc import Mapping
from uuid import UUID

from campaign.models import Phase, Player, Status, Turn
from campaign.operations import Operation
from campaign.timing import TOO_EARLY, why_not_running
from rulebook.map.movement import withdraw_the_wiped_out
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import counted, listed
from scenarios import battles, matchmaking
from territories.boards import Survey, store_board, survey
from turns.clock import keeping
from turns.events import log_events
from turns.initiative import roll_order
from turns.models import Readiness
from turns.story import snapshots

NEED_THE_STEWARD = ("simulate", "forfeit", "more-time")  # COM-6: these lead to post-battle sequences


def phases_of(rules: Ruleset) -> list[Phase]:
    """TRN-2. With no map there is nowhere to move."""
    return [phase for phase in Phase if rules.settings.has_map or phase != Phase.MOVEMENT]


def open_turn(
    op: Operation, number: int | None = None, rows: Survey | None = None, rated: Mapping[str, int] | None = None
) -> None:
    """The caller hands on the survey and the ratings if it has just read them."""
    rows = rows or survey(op.campaign)
    board, events = withdraw_the_wiped_out(rows.board)
    store_board(op, rows.board, board.next_turn(), rows)
    turn = op.turn = op.create(Turn(number=number or op.turn_number + 1, phase=phases_of(op.ruleset)[0]))
    snapshots.take(op, rows, board, rated)
    log_events(op, events)
    order = roll_order(op, list(rows.players.values()), "initiative", "initiative", "TRN-1")
    op.change(turn, initiative=[player.seat for player in order])
    names = listed(player.name for player in order)
    op.log(f"Turn {turn.number} began. Initiative: {names}.", "TRN-1", icon="hourglass", headline=True, signed=False)
    keeping.start(op)


def open_phase(op: Operation, *phases: Phase) -> Turn:
    """The turn, provided that one of these phases is open."""
    turn = op.turn
    if turn is None or op.campaign.status != Status.RUNNING:
        raise Refusal(why_not_running(op.campaign) or TOO_EARLY)
    if turn.closing:
        raise Refusal(f"{turn.get_phase_display()} has just closed.", "TRN-2")
    if turn.phase not in phases:
        wanted = listed((phase.label for phase in phases), "or")
        raise Refusal(f"That belongs to {wanted}, and the campaign is in {turn}.", "TRN-2")
    return turn


def set_ready(op: Operation, player: Player, ready: bool) -> None:
    turn = open_phase(op, *Phase)
    marked = Readiness.objects.filter(turn=turn, phase=turn.phase, player=player).first()
    if marked and marked.moved:
        raise Refusal(f"The orders of {player} have been carried out already.", "MOV-6")
    if ready and not marked:
        op.create(Readiness(turn=turn, phase=turn.phase, player=player))
        op.log(f"{player} is ready.", icon="tick")
        if turn.phase == Phase.MOVEMENT and op.ruleset.settings.movement == "in-order":
            op.start_work("turns.move-ready-players", turn.pk)
    elif marked and not ready:
        op.delete(marked)
        op.log(f"{player} is no longer ready.", icon="hourglass")
    if turn.phase == Phase.COMBAT and ready != bool(marked):
        matchmaking.heed_readiness(op, turn, player, ready)


def call_time(op: Operation) -> None:
    """TIME-3: the steward is to finish what is missing from this stage, as the settings say, and then close it."""
    if op.campaign.status != Status.DRAFTING:
        open_phase(op, *Phase)
    op.change(op.campaign, overdue=op.campaign.stage(op.turn))


def wind_up(op: Operation) -> None:
    """The organiser brings the deadline forward to now."""
    if op.campaign.overdue == op.campaign.stage(op.turn):
        raise Refusal("Time has been called already.", "TIME-3")
    call_time(op)
    stage = op.turn.get_phase_display() if op.turn else "the draft of homes"
    op.log(f"{op.actor} called time on {stage}.", "TIME-3", icon="clock")


def close_phase(op: Operation, *, draw_unplayed: bool = False) -> None:
    turn = open_phase(op, *Phase)
    if turn.phase == Phase.COMBAT:
        if not _check_battles(op, turn, draw_unplayed):
            wind_up(op)
            return
        battles.settle_unplayed(op)
    op.record.closes_phase = True
    op.change(turn, closing=True)
    op.change(op.campaign, overdue="")
    phase = turn.get_phase_display()
    op.log(f"{op.actor} closed {phase}." if op.actor else f"{phase} closed.", "TRN-2", icon="gavel")
    op.start_work(f"turns.close-{turn.phase}", turn.pk)


def closing(op: Operation, turn_id: UUID, phase: Phase) -> Turn | None:
    """For a phase task: the turn, unless the campaign is no longer closing that phase of it."""
    turn = op.turn
    if turn and (turn.pk, turn.phase, turn.closing) == (turn_id, phase, True) and op.campaign.status == Status.RUNNING:
        op.record.closes_phase = True
        return turn
    return None


def _check_battles(op: Operation, turn: Turn, draw_unplayed: bool) -> bool:
    """False if the steward has to settle some first. Not in the task, so that no result can arrive in between."""
    holdups = battles.holdups(turn)
    if blocking := [holdup.text for holdup in holdups if not holdup.unplayed]:
        raise Refusal(f"Combat cannot close yet. {' '.join(blocking)}", "COM-7")
    if holdups and not draw_unplayed and op.ruleset.settings.unplayed == "organiser":
        unplayed = counted(len(holdups), "battle has", "battles have")
        raise Refusal(f"{unplayed} no result. Wait, rule on it, or tick the box to call it a draw.", "COM-6")
    return not (holdups and op.actor and op.ruleset.settings.unplayed in NEED_THE_STEWARD)
