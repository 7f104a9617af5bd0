"""Invite links and seat links: making, revoking and turning them off."""

from urllib.parse import urlsplit

from django.urls import Resolver404, resolve

from accounts.adapter import AccountAdapter
from campaign import seating
from campaign.models import Campaign, Player, Status
from campaign.models.campaigns import new_token
from campaign.operations import Operation
from rulebook.refusal import Refusal

# A link that is off keeps a token, which must be unique, but one that no address can spell.
_OFF = "!"


def is_on(token: str) -> bool:
    return not token.startswith(_OFF)


def renew_invitation(op: Operation) -> None:
    was_on = is_on(op.campaign.invite_token)
    op.change(op.campaign, invite_token=new_token())
    op.log(f"{op.actor} made a new invite link{'; the old one no longer works' if was_on else ''}.", icon="key")


def end_invitation(op: Operation) -> None:
    if is_on(op.campaign.invite_token):
        op.change(op.campaign, invite_token=_OFF + new_token())
        op.log(f"{op.actor} turned the invite link off.", icon="key")


def require_invitation(op: Operation, token: str) -> None:
    """It may have been revoked while its holder waited for the lock."""
    if op.campaign.invite_token != token:
        raise Refusal("The organiser has just cancelled this invite link. Ask for a new one.")


def end_offer(op: Operation, player: Player) -> None:
    """SEAT-4: no link leads to the seat until a new one is made."""
    player = seating.still_seated(op, player)
    op.change(player, offered=False, claim_token=_OFF + new_token())
    op.log(f"The seat of {player} is no longer being handed over.", "SEAT-4", icon="key")


def has_a_link(player: Player) -> bool:
    return is_on(player.claim_token) and (player.user_id is None or player.offered)


class InvitingAdapter(AccountAdapter):
    def is_invitation(self, address: str) -> bool:
        try:
            found = resolve(urlsplit(address).path)
        except (Resolver404, ValueError):
            return False
        if found.view_name == "campaign:claim":
            return seating.claimable(found.kwargs["token"]).filter(campaign__archived=False).exists()
        if found.view_name in ("campaign:join", "seats:ask"):
            inviting = Campaign.objects.filter(invite_token=found.kwargs["token"], archived=False)
            return inviting.exclude(status=Status.FINISHED).exists()
        return False
