"""When a warband may trade and recruit."""

from campaign.models import Campaign, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios.ambuscade.records import why_ambushed
from scenarios.engaged import why_engaged
from scenarios.freedom import rely_on_being_free
from warbands import errands
from warbands.models import Roster


def why_closed(campaign: Campaign, roster: Roster) -> str:
    """TRADE-1: it is open between battles. Empty if it is."""
    if campaign.status == Status.FINISHED:
        return "This campaign is over."
    if roster.kind != Roster.Kind.WARBAND or not roster.founded:
        return f"{roster} is not a warband in the field."
    if campaign.status == Status.MUSTERING:
        return "The campaign has not started. Until it does, reopen the roster to change it."
    return why_engaged(roster) or why_ambushed(roster)


def require_open(op: Operation, roster: Roster) -> Roster:
    """The roster as it is under the lock. One thing is done at a time, so no dice are rolled for what has gone."""
    roster = op.reload(roster)
    if cause := why_closed(op.campaign, roster):
        raise Refusal(cause, "TRADE-1")
    if errand := errands.unfinished(roster).first():
        raise Refusal(f"Finish this first: {errand.sequence.title}.")
    rely_on_being_free(op, roster)
    return roster
