"""SCN-4: offering, and agreeing to, a game that has nothing to do with the map."""

from collections.abc import Sequence

from django.utils.text import capfirst

from campaign.models import Player, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.wording import listed
from scenarios.choosing import roll_scenario
from scenarios.engagements import under_lock
from scenarios.models import Battle, Challenge, Invitation, Side
from scenarios.models.friendlies import Abstention
from scenarios.mustering import Contingent, draw_up, next_battle_number
from scenarios.offers import Offer as Offer
from scenarios.offers import obstacles as obstacles
from scenarios.offers import offers as offers
from scenarios.offers import why_closed as why_closed
from scenarios.offers import why_not as why_not
from warbands.models import Roster

PAIR_AGAIN = "scenarios.pair-again"
_OFFERS_A_REVISION = 100


def propose(op: Operation, roster: Roster, invited: Sequence[Roster]) -> Challenge:
    turn = _open_turn(op)
    roster, *others = everybody = [op.reload(each) for each in (roster, *invited)]
    if not others:
        raise Refusal("Choose at least one warband to play against.", "SCN-4", field="against")
    if len({each.player_id for each in everybody}) < len(everybody):
        raise Refusal("Each player brings one warband to a friendly.", "SCN-4", field="against")
    _require_free(op, turn, everybody)
    for offer in offers(op.campaign):
        if set(offer.rosters) == set(everybody):
            if not offer.arranged:
                raise Refusal(f"That game is on offer already. {offer.sentence}.", "SCN-4")
            _remove(op, offer)
    challenge = op.create(Challenge(turn=turn, roster=roster, number=_number(op)))
    op.create_many(Invitation(challenge=challenge, roster=other) for other in others)
    against = listed(other.name for other in others)
    op.log(f"{roster.player} offered a friendly: {roster} against {against}.", "SCN-4", icon="battle")
    return challenge


def arrange(op: Operation, games: Sequence[Sequence[Roster]]) -> None:
    """GAME-2: the app's own offers."""
    challenges = op.create_many(
        Challenge(turn=_open_turn(op), roster=game[0], number=_number(op, place), arranged=True)
        for place, game in enumerate(games)
    )
    offered = zip(challenges, games, strict=True)
    op.create_many(Invitation(challenge=challenge, roster=roster) for challenge, game in offered for roster in game)
    for game in games:
        names = listed(roster.name for roster in game)
        op.log(f"{names} were offered a friendly.", "GAME-2", icon="battle", signed=False)


def accept(op: Operation, number: int, player: Player) -> Battle | None:
    """The battle opens when the last of those invited accepts."""
    turn, offer = _open_turn(op), _under_lock(op, number)
    invitation = _invitation(offer, player)
    if invitation.accepted:
        raise Refusal(f"{player} has accepted already.", "SCN-4")
    _require_free(op, turn, offer.rosters)
    op.change(invitation, accepted=True)
    op.log(f"{player} accepted {offer.name}.", "SCN-4", icon="tick")
    return _open(op, turn, offer) if all(each.accepted for each in offer.invitations) else None


def begin_without(op: Operation, number: int, player: Player) -> Battle:
    """GAME-2: two who have accepted a game for three need not wait for the third."""
    turn, offer = _open_turn(op), _under_lock(op, number)
    if not (offer.arranged and _invitation(offer, player).accepted and len(offer.keen) > 1):
        raise Refusal("Only two who have accepted a game of the app’s arranging can play without the third.", "GAME-2")
    _require_free(op, turn, offer.keen)
    op.log(f"{player} would wait no longer for the rest of {offer.name}.", "GAME-2", icon="hourglass")
    op.start_work(PAIR_AGAIN, turn.pk)
    return _open(op, turn, _less(op, offer, [each for each in offer.invitations if not each.accepted]))


def decline(op: Operation, number: int, player: Player) -> None:
    """The others agreed to a game with this player in it, so the whole offer falls, unless the app arranged it."""
    offer = _under_lock(op, number)
    invitation = _invitation(offer, player)
    op.log(f"{player} declined {offer.name}.", "SCN-4", icon="flag")
    if not offer.arranged:
        _remove(op, offer)
        return
    turn = offer.challenge.turn
    abstain(op, turn, player)
    rest = _less(op, offer, [invitation])
    if len(rest.rosters) == 1 or any(obstacles(rest.rosters, turn, op.ruleset.settings).values()):
        _remove(op, rest)
        op.start_work(PAIR_AGAIN, turn.pk)
    elif rest.keen == rest.rosters:
        _open(op, turn, rest)


def abstain(op: Operation, turn: Turn, player: Player) -> None:
    if not Abstention.objects.filter(turn=turn, player=player).exists():
        op.create(Abstention(turn=turn, player=player))


def withdraw(op: Operation, number: int, player: Player) -> None:
    offer = _under_lock(op, number)
    if offer.arranged:
        decline(op, number, player)
        return
    if offer.proposer.player != player:
        raise Refusal(f"Only {offer.proposer.player} can withdraw that offer.", "SCN-4")
    _remove(op, offer, f"{player} withdrew the offer of a friendly.")


def lapse_offers(op: Operation) -> None:
    lapsed = offers(op.campaign)
    op.delete_many(row for offer in lapsed for row in (*offer.invitations, offer.challenge))
    for offer in lapsed:
        if not offer.arranged:
            op.log(f"{capfirst(offer.name)} lapsed when Combat closed.", "SCN-4", icon="flag")


def _number(op: Operation, place: int = 0) -> int:
    """Never that of an earlier offer, so that a button on an old page cannot answer a new one."""
    return op.record.number * _OFFERS_A_REVISION + place


def _less(op: Operation, offer: Offer, gone: Sequence[Invitation]) -> Offer:
    rest = [invitation for invitation in offer.invitations if invitation not in gone]
    op.delete_many(gone)
    op.change(offer.challenge, roster=rest[0].roster)
    return Offer(offer.challenge, rest)


def _open_turn(op: Operation) -> Turn:
    if (closed := why_closed(op.campaign, op.turn)) or op.turn is None:
        raise Refusal(closed, "SCN-4")
    return op.turn


def _require_free(op: Operation, turn: Turn, rosters: Sequence[Roster]) -> None:
    for problem in obstacles(rosters, turn, op.ruleset.settings).values():
        if problem:
            raise Refusal(problem, "SCN-4")


def _under_lock(op: Operation, number: int) -> Offer:
    for offer in offers(op.campaign):
        if offer.challenge.number == number:
            op.rely_on(offer.challenge, *offer.invitations)
            return offer
    raise Refusal("That offer is no longer open: it was taken up, declined or withdrawn, or it lapsed.", "SCN-4")


def _invitation(offer: Offer, player: Player) -> Invitation:
    if invitation := offer.invitation_of(player):
        return invitation
    raise Refusal(f"{player} was not invited to that friendly.", "SCN-4")


def _remove(op: Operation, offer: Offer, news: str = "") -> None:
    op.delete_many([*offer.invitations, offer.challenge])
    if news:
        op.log(news, "SCN-4", icon="flag")


def _open(op: Operation, turn: Turn, offer: Offer) -> Battle:
    _remove(op, offer)
    battle = op.create(Battle(turn=turn, number=next_battle_number(op)))
    in_seat_order = sorted(offer.rosters, key=lambda roster: roster.player.seat)
    names = listed(roster.name for roster in in_seat_order)
    op.log(f"{names} met for a friendly.", "SCN-4", icon="battle", headline=True, topic=battle.topic)
    sides = [Side(battle=battle, player=roster.player, position=place) for place, roster in enumerate(in_seat_order)]
    draw_up(op, [(side, [Contingent(roster)]) for side, roster in zip(sides, in_seat_order, strict=True)])
    roll_scenario(op, under_lock(op, battle))
    for other in offers(op.campaign):
        if taken := [roster.name for roster in other.rosters if roster in offer.rosters]:
            _remove(op, other, f"{capfirst(other.name)} lapsed: {listed(taken)} took up another.")
            if other.arranged:
                op.start_work(PAIR_AGAIN, turn.pk)
    return battle
