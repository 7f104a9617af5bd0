"""Who is in a campaign: its seats and its organisers."""

import secrets
from collections.abc import Iterable
from typing import Any

from django.db.models import Max, Q, QuerySet
from django.utils.text import slugify

from accounts.models import User
from accounts.names import name_key
from campaign import heraldry
from campaign.models import Campaign, Computer, OperationRecord, Organiser, Player, Purse, Status
from campaign.models.campaigns import new_token
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.settings import Settings

MOST_SEATS = len(heraldry.EMBLEMS)
TAKEN_UP = "turns.seat-taken-up"  # the task that has the phase wait for a seat's new holder; its subject is the seat
_REMOVED = "That seat has been removed from the campaign."


def unsaved_campaign(name: str, seats: int, settings: Settings, **fields: Any) -> Campaign:
    """The first operation on it stores it. Its address ends in chance letters, so that a name gives nothing away."""
    slug = f"{slugify(name)[:40].strip('-_') or 'campaign'}-{secrets.token_hex(3)}"
    return Campaign(name=name, slug=slug, seats=seats, settings=settings.model_dump(mode="json"), **fields)


def open_campaign(op: Operation, founder: User) -> None:
    op.create(Organiser(user=founder))
    op.log(f"{founder} called the warbands to {op.campaign}.", icon="comet", headline=True)


def seated(campaign: Campaign) -> list[Player]:
    return list(Player.objects.filter(campaign=campaign, withdrawn=False))


def still_seated(op: Operation, player: Player) -> Player:
    """The seat as it is under the lock."""
    player = op.reload(player, _REMOVED)
    if player.withdrawn:
        raise Refusal(_REMOVED, "SEAT-5")
    return player


def room_beside(op: Operation, user: User | None) -> list[Player]:
    """The players that there are, provided that one more can join them."""
    others = seated(op.campaign)
    if user and any(other.user_id == user.pk for other in others):
        raise Refusal("You have a seat in this campaign already.")
    if len(others) >= MOST_SEATS:
        raise Refusal(f"This campaign is full: it has {MOST_SEATS} players.")
    return others


def add_seat(
    op: Operation,
    name: str,
    *,
    user: User | None = None,
    colour: str = "",
    emblem: str = "",
    computer: str = "",
    late: bool = False,
) -> Player:
    """With no colour or emblem named, the first free one. `late` is for a caller who brings it into the turn."""
    if op.campaign.status != Status.MUSTERING and not late:
        raise Refusal("This campaign has started, so a new player must be seated as a latecomer.", "SEAT-6")
    others = room_beside(op, user)
    # A removed seat's number is not used again, since the log's secrets are kept by number.
    used = (
        model.objects.filter(campaign=op.campaign).aggregate(last=Max("seat"))["last"] or 0
        for model in (OperationRecord, Player)
    )
    arms = distinct_arms(others, name, colour, emblem)
    player = op.create(Player(seat=1 + max(used), user=user, computer=computer, **arms))
    op.create(Purse(player=player, kind=Purse.Kind.FUND))
    if user or computer:
        text = f"{name} joined the campaign{', played by the computer' if computer else ''}."
    else:
        text = f"{op.actor} opened a seat for {name}, who has no account."
    op.log(text + _has_seen_secrets(op, user, others), icon="players", headline=True)
    return player


def change_arms(op: Operation, player: Player, name: str, colour: str, emblem: str) -> None:
    player = still_seated(op, player)
    others = [other for other in seated(op.campaign) if other != player]
    was = player.name
    op.change(player, **distinct_arms(others, name, colour, emblem, kept=player.colour))
    op.log(f"{was} now plays as {name}, under the {colour} {emblem}.", icon="flag")


def offer_seat(op: Operation, player: Player) -> None:
    """SEAT-4: its holder plays on until somebody uses the link. Any earlier link stops working."""
    player = still_seated(op, player)
    op.change(player, offered=player.user_id is not None, claim_token=new_token())
    op.log(f"The seat of {player} has a new link by which to take it over.", "SEAT-4", icon="key")


def claimable(token: str) -> QuerySet[Player]:
    return Player.objects.filter(Q(user=None) | Q(offered=True), claim_token=token, withdrawn=False)


def claim_seat(op: Operation, token: str, user: User) -> None:
    player = claimable(token).filter(campaign=op.campaign).first()
    if player is None:
        raise Refusal("This seat has been taken already. Ask the organiser for a new link.")
    if held := Player.objects.filter(campaign=op.campaign, user=user).first():
        raise Refusal(f"You play this campaign as {held} already, and an account holds one seat in a campaign.")
    seen = _has_seen_secrets(op, user, [other for other in seated(op.campaign) if other != player])
    giver = f" from {player.user}" if player.user else " from the computer" if player.computer else ""
    text = f"{user} took over {_seat_of(player, user)}{giver}.{seen}{_will_see_all(op, player.user)}"
    op.log(text, icon="players", headline=True)
    op.change(player, user=user, computer="", offered=False)
    op.start_work(TAKEN_UP, player.pk)


def release_seat(op: Operation, player: Player, *, to_computer: bool = False) -> None:
    """SEAT-4: the seat and all that it owns stay, for the computer or the organisers to run until it is claimed."""
    player = still_seated(op, player)
    if player.user is None:
        raise Refusal(f"Nobody holds the seat of {player}.")
    heir = "the computer plays it" if to_computer else "the organisers run it"
    went = "gave up" if op.actor == player.user else "no longer holds"
    text = f"{player.user} {went} {_seat_of(player, player.user)}; {heir}.{_will_see_all(op, player.user)}"
    op.log(text, icon="players", headline=True)
    _vacate(op, player, Computer.SENSIBLE if to_computer else "")


def strike_off(op: Operation, player: Player, reason: str) -> None:
    """SEAT-5: nobody holds it or plays it any more."""
    text = f"{player} was removed from the campaign.{_will_see_all(op, player.user)}"
    op.log(text + (f" The reason given: {reason}" if reason else ""), "SEAT-5", icon="door", headline=True)
    _vacate(op, player, "")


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


def _seat_of(player: Player, user: User) -> str:
    """Most seats bear their holder's name."""
    return "their seat" if name_key(player.name) == name_key(str(user)) else f"the seat of {player}"


def _organises(op: Operation, user: User) -> bool:
    return Organiser.objects.filter(campaign=op.campaign, user=user).exists()


def _sees_all_without_a_seat(op: Operation, user: User) -> bool:
    return bool(op.campaign.seed and user.owns_site) or _organises(op, user)


def _vacate(op: Operation, player: Player, computer: str) -> None:
    op.change(player, user=None, computer=computer, offered=False, claim_token=new_token())


def _will_see_all(op: Operation, leaver: User | None) -> str:
    if leaver and _sees_all_without_a_seat(op, leaver):
        return f" {leaver} is an organiser: with no seat, they can now see every player’s orders and purses."
    return ""


def _has_seen_secrets(op: Operation, user: User | None, rivals: Iterable[Player]) -> str:
    if user and any(rivals) and _sees_all_without_a_seat(op, user):
        return " Until now, as an organiser with no seat, they could see every player’s secrets."
    return ""


def distinct_arms(others: list[Player], name: str, colour: str, emblem: str, kept: str = "") -> dict[str, str]:
    if any(name_key(other.name) == name_key(name) for other in others):
        raise Refusal(f"There is a player called {name} in this campaign already.", field="name")
    colours = heraldry.free(heraldry.COLOURS, [other.colour for other in others])
    emblems = heraldry.free(heraldry.EMBLEMS, [other.emblem for other in others])
    if colour and colour not in (*colours, kept):
        raise Refusal(f"Another player has taken {colour}. Choose another colour.", field="colour")
    if emblem and emblem not in emblems:
        raise Refusal(f"Another player has taken the {emblem}. Choose another emblem.", field="emblem")
    return {"name": name, "colour": colour or colours[0], "emblem": emblem or emblems[0]}


def say_taken_up(op: Operation, player: Player, *, by_a_rival: bool) -> None:
    """A computer's seat has no player to notice it, so its rivals are told on the home page."""
    text = f"{op.actor} took up the seat of {player}, and can see its secrets."
    op.log(text, icon="quill", headline=bool(player.computer) and by_a_rival)
