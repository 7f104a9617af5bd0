"""GAME-2: offering a friendly to those whom the map gave no battle."""

from collections import defaultdict
from uuid import UUID

from django.db.models import Max

from campaign.models import Player, Turn
from campaign.operations import Operation
from campaign.work import work_task
from rulebook.pairing import Entrant, pairings
from scenarios import friendlies
from scenarios.models import Battle, Side
from scenarios.models.ambushes import Ambush
from scenarios.models.friendlies import Abstention
from warbands import rosters
from warbands.models import Roster
from warbands.ratings import rated


def pair_the_idle(op: Operation) -> None:
    """As Combat opens, and again whenever somebody may have been left without an offer."""
    turn, settings = op.turn, op.ruleset.settings
    if turn is None or friendlies.why_closed(op.campaign, turn) or op.campaign.overdue == op.campaign.stage(turn):
        return
    warbands, busy = list(rosters.warbands_of(op.campaign)), _with_a_game(turn)
    wanting = {row.player_id for row in warbands if not (row.player.computer and settings.has_map)} - busy
    if not wanting or wanting <= (left_out := _not_to_be_asked(op, turn)):
        return
    free: dict[int, Roster] = {}
    obstacles = friendlies.obstacles(warbands, turn, settings)
    for row in warbands:
        if row.player_id not in left_out and not obstacles[row.pk]:
            free.setdefault(row.player.seat, row)
    ratings, rivals = rated(op.campaign), _last_rivals(turn)
    entrants = [
        Entrant(seat, ratings[row.pk].rating, bool(row.player.computer), rivals[seat]) for seat, row in free.items()
    ]
    idle = [each for each in entrants if free[each.seat].player_id not in busy]
    reserves = [each for each in entrants if free[each.seat].player_id in busy]
    games = pairings(idle, reserves, computers_meet=not settings.has_map)
    friendlies.arrange(op, [[free[seat] for seat in sorted(each.seat for each in game)] for game in games])


@work_task(friendlies.PAIR_AGAIN)
def pair_again(op: Operation, turn_id: UUID) -> None:
    if op.turn and op.turn.pk == turn_id:
        pair_the_idle(op)


def heed_readiness(op: Operation, turn: Turn, player: Player, ready: bool) -> None:
    """In Combat: "No game for me" declines what the app has offered, and taking it back asks for another offer."""
    if not ready:
        op.delete_many(Abstention.objects.filter(turn=turn, player=player))
        pair_the_idle(op)
        return
    friendlies.abstain(op, turn, player)
    for offer in friendlies.offers(op.campaign):
        if offer.arranged and offer.invitation_of(player):
            friendlies.decline(op, offer.challenge.number, player)


def _with_a_game(turn: Turn) -> set[UUID]:
    sides = Side.objects.filter(battle__turn=turn).exclude(battle__ending=Battle.Ending.LAPSED)
    return set(sides.values_list("player", flat=True))


def _not_to_be_asked(op: Operation, turn: Turn) -> set[UUID]:
    """They have said no, were in a friendly that was called off, have an offer of the app's, or have been ambushed.

    The ambusher is paired like anybody else, since leaving them out would name them.
    """
    called_off = Side.objects.filter(battle__turn=turn, battle__ending=Battle.Ending.LAPSED)
    ambushed = Ambush.objects.filter(campaign=op.campaign, state=Ambush.State.SPRUNG)
    return {
        *Abstention.objects.filter(turn=turn).values_list("player", flat=True),
        *called_off.values_list("player", flat=True),
        *ambushed.values_list("defender__player", flat=True),
        *(roster.player_id for offer in friendlies.offers(op.campaign) if offer.arranged for roster in offer.rosters),
    }


def _last_rivals(turn: Turn) -> defaultdict[int, frozenset[int]]:
    """By seat: all whom it met in the last turn in which it had a game."""
    sides = Side.objects.filter(battle__turn__campaign=turn.campaign_id).exclude(battle__ending=Battle.Ending.LAPSED)
    last: dict[int, int] = dict(sides.order_by().values_list("player__seat").annotate(Max("battle__turn__number")))
    sides = sides.filter(battle__turn__number__in=set(last.values()))
    seats: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    for number, battle, seat in sides.values_list("battle__turn__number", "battle__number", "player__seat"):
        seats[number, battle].add(seat)
    rivals: defaultdict[int, frozenset[int]] = defaultdict(frozenset)
    for (number, _), met in seats.items():
        for seat in met:
            if last[seat] == number:
                rivals[seat] |= met - {seat}
    return rivals
