"""An archived campaign can be read, and nothing happens in it. `Campaign.admit` refuses the rest."""

from django.utils import timezone

from campaign.models import Work
from campaign.models.news import Outgoing
from campaign.operations import STEWARD, Operation
from rulebook.refusal import Refusal
from turns.clock import keeping


def archive(op: Operation) -> None:
    if op.campaign.archived:
        raise Refusal("This campaign is archived already.")
    if Work.objects.filter(campaign=op.campaign, state=Work.State.PENDING).exclude(task=STEWARD).exists():
        raise Refusal("The app is in the middle of something in this campaign. Try again in a moment.")
    op.change(op.campaign, archived=True)
    clock = keeping.countdown(op.campaign, op.turn)
    if clock and keeping.due(op.campaign, op.turn):
        op.change(clock, paused_at=timezone.now())
    waiting = Outgoing.objects.filter(outlet__campaign=op.campaign, state=Outgoing.State.WAITING)
    waiting.update(state=Outgoing.State.DROPPED)
    op.log(f"{op.actor} archived the campaign.", icon="lock", headline=True)


def bring_back(op: Operation) -> None:
    """The clock stays paused: the players should hear of it before a deadline does."""
    if not op.campaign.archived:
        raise Refusal("This campaign is not archived.")
    op.change(op.campaign, archived=False)
    paused = " Its clock is paused until an organiser starts it." if keeping.is_paused(op.campaign, op.turn) else ""
    op.log(f"{op.actor} brought the campaign back from the archive.{paused}", icon="comet", headline=True)
