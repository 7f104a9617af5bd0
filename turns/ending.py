"""The end of a campaign (VIC-1)."""

from collections.abc import Collection

from campaign.models import Phase, Player, Status
from campaign.operations import Operation
from rulebook.map.victory import Verdict, organisers_word
from territories.boards import load_board
from turns.phases import open_phase


def declare(op: Operation, verdict: Verdict, reason: str = "") -> None:
    text = f"{verdict.text} {reason}".strip()
    players = Player.objects.filter(campaign=op.campaign)
    op.change_many((player, {"won": True}) for player in players if player.key in verdict.winners)
    op.change(op.campaign, status=Status.FINISHED, verdict=text)
    op.record.closes_phase = True
    op.log(text, verdict.rule, icon="laurel", headline=True)


def end_by_word(op: Operation, winners: Collection[str], reason: str) -> None:
    open_phase(op, *Phase)
    declare(op, organisers_word(load_board(op.campaign), winners), f"The reason given: {reason}")
