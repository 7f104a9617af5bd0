"""What is wrong with a campaign's map."""

from campaign.models import Campaign, Status
from rulebook.city.faults import Fault, faults_at_the_start, faults_in_play
from rulebook.map.board import Board
from rulebook.refusal import Refusal
from territories.boards import load_board


def faults(campaign: Campaign, board: Board) -> list[Fault]:
    if campaign.status == Status.MUSTERING:
        return faults_at_the_start(board, campaign.ruleset, campaign.seats)
    return faults_in_play(board, campaign.ruleset)


def obstacle(campaign: Campaign) -> Refusal | None:
    """Why the campaign cannot start on its map. One that is played without a map has no such obstacle."""
    if not campaign.ruleset.settings.has_map:
        return None
    fatal = (fault for fault in faults(campaign, load_board(campaign)) if fault.fatal)
    return next((Refusal(fault.text, fault.rule) for fault in fatal), None)
