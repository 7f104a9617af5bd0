"""The end of a campaign (VIC-1)."""

from collections.abc import Collection

from campaign import sequences
from campaign.models import Phase, Player, Prompt, Sequence, Status
from campaign.operations import Operation
from campaign.prompts import unanswered
from rulebook.map.victory import Verdict, organisers_word
from territories.boards import load_board
from turns.deals.lapsing import lapse_all
from turns.phases import open_phase


def declare(op: Operation, verdict: Verdict, reason: str = "") -> None:
    text = f"{verdict.text} {reason}".strip()
    players = Player.objects.filter(campaign=op.campaign)
    op.change_many((player, {"won": True}) for player in players if player.key in verdict.winners)
    op.change(op.campaign, status=Status.FINISHED, verdict=text)
    op.record.closes_phase = True
    op.reveal_secrets()  # first, so that the verdict has the last word
    op.log(text, verdict.rule, icon="laurel", headline=True)


def end_by_word(op: Operation, winners: Collection[str], reason: str) -> None:
    open_phase(op, *Phase)
    for sequence in Sequence.objects.filter(campaign=op.campaign, done=False):
        sequences.abandon(op, sequence)
    op.delete_many(unanswered(op.campaign).exclude(kind=Prompt.Kind.RULING))
    lapse_all(op)
    declare(op, organisers_word(load_board(op.campaign), winners), f"The reason given: {reason}")
