"""Where each force stands, who holds what, and the order of the turns."""

from collections import Counter
from collections.abc import Iterator

from campaign.models import Phase, Status, Turn
from cometfall.audit.books import Books
from cometfall.audit.finding import Finding
from rulebook.wording import counted, listed
from scenarios.models import Battle
from territories.defence.garrisons import GUARDS
from territories.models import Force, Territory
from turns.models import Order
from warbands.models import Roster


def check(books: Books) -> Iterator[Finding]:
    yield from (Finding("positions", fault) for fault in _turns(books))
    if left_behind := list(_left_by_the_removed(books)):  # no board can be read with these on it
        yield from (Finding("positions", fault) for fault in left_behind)
        return
    yield from (Finding("positions", fault) for fault in (*_forces(books), *_warbands(books), *_meetings(books)))
    yield from _orders(books)


def _turns(books: Books) -> Iterator[str]:
    numbers = set(Turn.objects.filter(campaign=books.campaign).values_list("number", flat=True))
    begun = books.campaign.status in (Status.RUNNING, Status.FINISHED)
    if begun != bool(numbers):
        yield "The campaign has started, and has no turn." if begun else "The campaign has turns, and has not started."
    if missing := sorted(set(range(min(numbers, default=0), max(numbers, default=0))) - numbers):
        yield f"The campaign has no turn {listed(map(str, missing), 'or')}."
    if books.turn and books.campaign.status == Status.RUNNING:
        places = Counter(books.turn.initiative)
        for player in books.players.values():
            if not player.withdrawn and places[player.seat] != 1:
                yield f"{player} has {counted(places[player.seat], 'place')} in this turn’s initiative (TRN-1)."


def _left_by_the_removed(books: Books) -> Iterator[str]:
    for territory in Territory.objects.filter(campaign=books.campaign, owner__withdrawn=True):
        yield f"{territory} is held by {territory.owner}, whose seat was removed (SEAT-5)."
    for force in Force.objects.filter(campaign=books.campaign, player__withdrawn=True):
        yield f"{force.roster} is on the map for {force.player}, whose seat was removed (SEAT-5)."


def _forces(books: Books) -> Iterator[str]:
    handed_over = books.ruled("territories.territory", "owner_id")
    put = books.ruled("territories.force", "territory_id")
    for force in books.map.forces.values():
        name, ground = books.map.board.force_name(force.key), force.territory
        if force.roster.player_id != force.player_id:
            yield f"{name} belongs to {books.players[force.roster.player_id]}, and is on the map for {force.player}."
        if (force.kind in GUARDS) != (force.roster.kind == Roster.Kind.GARRISON) or not force.roster.founded:
            yield f"{name} is on the map as something that it is not."
        if force.kind == Force.Kind.WARBAND:
            continue
        if ground is None:
            yield f"{name} stands nowhere, and only a warband can be scattered (COM-5)."
        elif ground.owner != force.player and ground.pk not in handed_over and force.pk not in put:
            yield f"{name} guards {ground}, which {force.player} does not hold (WAR-4)."
        if force.kind == Force.Kind.HERO and (force.hero is None or force.hero.roster_id != force.roster_id):
            yield f"A hero is detached from {force.roster} who is not one of its own (WAR-3)."


def _warbands(books: Books) -> Iterator[str]:
    if books.campaign.status == Status.MUSTERING or not books.campaign.ruleset.settings.has_map:
        return
    on_map = Counter(force.roster_id for force in books.map.forces.values() if force.kind == Force.Kind.WARBAND)
    in_hand = {work.subject for work in books.unfinished_work}
    running = books.campaign.status == Status.RUNNING
    in_combat = books.turn is not None and books.turn.phase == Phase.COMBAT
    for roster in books.rosters:
        if on_map[roster.pk] > 1:
            yield f"{roster} is on the map {on_map[roster.pk]} times."
        elif roster.pk in in_hand or not running:
            continue
        elif roster.kind == Roster.Kind.DISBANDED and on_map[roster.pk] and not in_combat:
            yield f"{roster} has disbanded, and is still on the map (BAND-5)."
        elif roster.kind == Roster.Kind.WARBAND and roster.founded and not on_map[roster.pk]:
            yield f"{roster} is neither on the map nor waiting to enter it."


def _meetings(books: Books) -> Iterator[str]:
    """Rivals may share ground in Movement. In Combat that means a battle, and afterwards one of them has left."""
    turn, board = books.turn, books.map.board
    if turn is None or turn.phase == Phase.MOVEMENT or books.campaign.status != Status.RUNNING:
        return
    fought_over = set(Battle.objects.filter(turn=turn).values_list("territory", flat=True))
    ruled = books.ruled("territories.force", "territory_id").keys() | books.ruled("territories.territory", "owner_id")
    for key in board.contested():
        ground = books.map.territories[key]
        if ruled & {ground.pk, *(books.map.forces[force].pk for force in board.forces_at(key))}:
            continue
        rivals = listed(map(board.player_name, board.players_at(key)))
        if turn.phase == Phase.DIPLOMACY:
            yield f"{rivals} still share {ground}, although Combat has closed (COM-4)."
        elif ground.pk not in fought_over and not turn.closing:
            yield f"{rivals} have met in {ground}, and there is no battle for it (COM-1)."


def _orders(books: Books) -> Iterator[Finding]:
    if books.campaign.status == Status.FINISHED:
        return
    for order in Order.objects.filter(campaign=books.campaign).select_related("turn", "force__player"):
        if order.turn != books.turn or order.turn.phase != Phase.MOVEMENT:
            text = f"The order that {order.force.roster} had in turn {order.turn.number} was never carried out (MOV-6)."
            yield Finding("positions", text, secret=True, seat=order.force.player.seat)
