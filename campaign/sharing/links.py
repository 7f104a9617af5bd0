"""Making, renewing and cancelling a campaign's read-only link. The chronicle tells the players of each."""

from campaign.models import Campaign, SharedLink
from campaign.models.campaigns import new_token
from campaign.operations import Operation
from rulebook.refusal import Refusal


def link_of(campaign: Campaign) -> SharedLink | None:
    return SharedLink.objects.filter(campaign=campaign).first()


def share(op: Operation) -> None:
    if link_of(op.campaign):
        raise Refusal("The campaign is shared already. Its link is on this page.")
    SharedLink.objects.create(campaign=op.campaign)
    op.log("The campaign was shared: anybody who has its read-only link can follow it.", icon="players")


def renew(op: Operation) -> None:
    if not SharedLink.objects.filter(campaign=op.campaign).update(token=new_token()):
        raise Refusal("The campaign is no longer shared, so there is no link to replace.")
    op.log("The read-only link was replaced, and the old one no longer works.", icon="lock")


def revoke(op: Operation) -> None:
    if (link := link_of(op.campaign)) is None:
        raise Refusal("The campaign is private already.")
    link.delete()
    op.log("The read-only link was cancelled, so the campaign is private again.", icon="lock")
