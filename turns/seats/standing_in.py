"""The computer takes a seat over, and gives it back (SEAT-2, SEAT-3)."""

from uuid import UUID

from campaign import seating
from campaign.models import Computer, Player, Status
from campaign.operations import Operation
from campaign.work import work_task
from rulebook.refusal import Refusal
from rulebook.wording import counted
from turns.models import Readiness
from turns.models.seats import Silence


def hand_to_computer(op: Operation, player: Player) -> None:
    player = seating.still_seated(op, player)
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so there is nothing left for the computer to play.", "SEAT-2")
    if player.computer:
        raise Refusal(f"The computer is playing for {player} already.", "SEAT-2")
    op.change(player, computer=Computer.SENSIBLE)
    text = (
        f"{player} is away, and the computer is standing in." if player.user_id else f"The computer now plays {player}."
    )
    op.log(text, "SEAT-2", icon="computer", headline=True)


def take_back(op: Operation, player: Player) -> None:
    player = seating.still_seated(op, player)
    if not player.computer:
        raise Refusal(f"The computer is not playing for {player}.", "SEAT-2")
    op.change(player, computer="")
    text = f"{player} is back." if player.user_id else f"The organisers now run the seat of {player}."
    op.log(f"{text} The computer has stopped playing for them.", "SEAT-2", icon="players", headline=True)
    seat_taken_up(op, player.pk)


@work_task(seating.TAKEN_UP)
def seat_taken_up(op: Operation, player_id: UUID) -> None:
    """A person starts with a clean slate, and the phase waits for them unless their orders have been carried out."""
    op.delete_many(Silence.objects.filter(player=player_id))
    if (turn := op.turn) and not turn.closing and op.campaign.status == Status.RUNNING:
        op.delete_many(Readiness.objects.filter(turn=turn, phase=turn.phase, player=player_id, moved=False))


def note_silence(op: Operation, silent: list[Player]) -> None:
    """These people gave no orders by Movement's deadline. A turn counts once, however often its deadline passes."""
    patience, turn = op.ruleset.settings.absence.away_after, op.turn_number
    runs = {run.player_id: run for run in Silence.objects.filter(campaign=op.campaign)}
    for player in (op.reload(each) for each in silent):
        run = runs.get(player.pk)
        if player.computer or (run and run.turn == turn):
            continue
        missed = run.missed + 1 if run and run.turn == turn - 1 else 1
        if run:
            op.change(run, turn=turn, missed=missed)
        else:
            op.create(Silence(player=player, turn=turn, missed=missed))
        if patience is not None and missed >= patience:
            op.change(player, computer=Computer.SENSIBLE)
            cause = f"{player} missed {counted(missed, 'Movement deadline')}{' in a row' if missed > 1 else ''}"
            op.log(f"{cause}, so the computer is standing in.", "SEAT-3", icon="computer", headline=True, signed=False)
