"""Who is in a campaign: its seats and its organisers."""

import secrets
from collections.abc import Iterable
from typing import Any

from django.db.models import Max
from django.utils.text import slugify

from accounts.models import User
from accounts.names import name_key
from campaign import heraldry
from campaign.models import Campaign, OperationRecord, Organiser, Player, Purse, Status
from campaign.models.campaigns import new_token
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.settings import Settings

MOST_SEATS = len(heraldry.EMBLEMS)
_SEES_ALL = " As an organiser with no seat, they can now see every player’s orders and purses."


def unsaved_campaign(name: str, seats: int, settings: Settings, **fields: Any) -> Campaign:
    """The first operation on it stores it. Its address ends in chance letters, so that a name gives nothing away."""
    slug = f"{slugify(name)[:40].strip('-_') or 'campaign'}-{secrets.token_hex(3)}"
    return Campaign(name=name, slug=slug, seats=seats, settings=settings.model_dump(mode="json"), **fields)


def open_campaign(op: Operation, founder: User) -> None:
    op.create(Organiser(user=founder))
    op.log(f"{founder} called the warbands to {op.campaign}.", icon="comet", headline=True)


def add_seat(
    op: Operation, name: str, *, user: User | None = None, colour: str = "", emblem: str = "", computer: str = ""
) -> Player:
    """With no colour or emblem named, the first free one."""
    others = list(Player.objects.filter(campaign=op.campaign))
    if op.campaign.status != Status.MUSTERING:
        raise Refusal("This campaign has started, so it has no new seats. Ask the organiser to hand you one.")
    if user and any(other.user_id == user.pk for other in others):
        raise Refusal("You have a seat in this campaign already.")
    if len(others) >= MOST_SEATS:
        raise Refusal(f"This campaign is full: it has {MOST_SEATS} players.")
    # A removed seat's number is not used again, since the log's secrets are kept by number.
    used = OperationRecord.objects.filter(campaign=op.campaign).aggregate(last=Max("seat"))["last"] or 0
    seat = 1 + max([used, *(other.seat for other in others)])
    player = op.create(Player(seat=seat, user=user, computer=computer, **_distinct(others, name, colour, emblem)))
    op.create(Purse(player=player, kind=Purse.Kind.FUND))
    text = f"{name} joined the campaign." if user else f"{op.actor} opened a seat for {name}, who has no account."
    if computer:
        text = f"{name} joined the campaign, played by the computer."
    op.log(text + _has_seen_secrets(op, user, others), icon="players", headline=True)
    return player


def change_arms(op: Operation, player: Player, name: str, colour: str, emblem: str) -> None:
    player = op.reload(player)
    others = list(Player.objects.filter(campaign=op.campaign).exclude(pk=player.pk))
    was = player.name
    op.change(player, **_distinct(others, name, colour, emblem, kept=player.colour))
    op.log(f"{was} now plays as {name}, under the {colour} {emblem}.", icon="flag")


def claim_seat(op: Operation, token: str, user: User) -> None:
    player = Player.objects.filter(campaign=op.campaign, claim_token=token, user=None).first()
    if player is None:
        raise Refusal("This seat has been taken already. Ask the organiser for a new link.")
    if held := Player.objects.filter(campaign=op.campaign, user=user).first():
        raise Refusal(f"You play this campaign as {held} already, and an account holds one seat in a campaign.")
    op.change(player, user=user)
    seen = _has_seen_secrets(op, user, Player.objects.filter(campaign=op.campaign).exclude(pk=player.pk))
    op.log(f"{user} took over the seat of {player}.{seen}", icon="players", headline=True)


def release_seat(op: Operation, player: Player) -> None:
    """The seat and all that it owns stay, for the organisers to run or hand over."""
    player = op.reload(player)
    if player.user is None:
        raise Refusal(f"Nobody holds the seat of {player}.")
    sees = _SEES_ALL if _organises(op, player.user) else ""
    text = f"{player.user} no longer holds the seat of {player}; the organisers run it.{sees}"
    op.log(text, icon="players", headline=True)
    op.change(player, user=None, claim_token=new_token())


def add_organiser(op: Operation, user: User) -> None:
    if _organises(op, user):
        raise Refusal(f"{user} is an organiser already.", field="name")
    op.create(Organiser(user=user))
    op.log(f"{op.actor} made {user} an organiser.", icon="gavel")


def remove_organiser(op: Operation, organiser: Organiser) -> None:
    organiser = op.reload(organiser, "They are no longer an organiser.")
    if Organiser.objects.filter(campaign=op.campaign).count() == 1:
        raise Refusal("A campaign needs an organiser. Add another one first.")
    op.log(f"{organiser.user} is no longer an organiser.", icon="gavel")
    op.delete(organiser)


def renew_invitation(op: Operation) -> None:
    op.change(op.campaign, invite_token=new_token())
    op.log(f"{op.actor} made a new invite link; the old one no longer works.", icon="key")


def _organises(op: Operation, user: User) -> bool:
    return Organiser.objects.filter(campaign=op.campaign, user=user).exists()


def _has_seen_secrets(op: Operation, user: User | None, rivals: Iterable[Player]) -> str:
    if user and any(rivals) and _organises(op, user):
        return " Until now, as an organiser with no seat, they could see every player’s secrets."
    return ""


def _distinct(others: list[Player], name: str, colour: str, emblem: str, kept: str = "") -> dict[str, str]:
    if any(name_key(other.name) == name_key(name) for other in others):
        raise Refusal(f"There is a player called {name} in this campaign already.", field="name")
    colours = heraldry.free(heraldry.COLOURS, [other.colour for other in others])
    emblems = heraldry.free(heraldry.EMBLEMS, [other.emblem for other in others])
    if colour and colour not in (*colours, kept):
        raise Refusal(f"Another player has taken {colour}. Choose another colour.", field="colour")
    if emblem and emblem not in emblems:
        raise Refusal(f"Another player has taken the {emblem}. Choose another emblem.", field="emblem")
    return {"name": name, "colour": colour or colours[0], "emblem": emblem or emblems[0]}
