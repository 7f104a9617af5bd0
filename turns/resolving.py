"""What the phase tasks do. Each hands the board to the rulebook, then stores and logs what comes back."""

from collections import defaultdict
from uuid import UUID

from campaign import ledger
from campaign.models import Phase, Purse, Status, Turn
from campaign.operations import Operation
from rulebook.map import combat, flight, income, movement
from rulebook.map.board import Board
from rulebook.map.events import Event
from rulebook.map.victory import victory
from rulebook.wording import counted
from scenarios import battles
from scenarios.ambuscade import attempts
from scenarios.matchmaking import pair_the_idle
from territories.boards import store_board, survey, territory_key
from territories.defence.upkeep import pay_upkeep
from turns.clock import keeping
from turns.deals.lapsing import lapse_all
from turns.disbanding.clearing import clear_the_map
from turns.ending import declare
from turns.events import log_events, movement_topic
from turns.initiative import in_order
from turns.models import Order, Readiness
from turns.orders import as_given, orders_of, with_forces_to_order
from turns.phases import closing, open_turn
from turns.standings import ratings


def move_ready_players(op: Operation, turn_id: UUID) -> None:
    """MOV-6, in order: as far down the initiative as the players are ready."""
    turn = op.turn
    in_movement = turn and (turn.pk, turn.phase) == (turn_id, Phase.MOVEMENT) and op.campaign.status == Status.RUNNING
    if turn and in_movement and op.ruleset.settings.movement == "in-order":
        _move(op, turn, everybody=False)


def close_movement(op: Operation, turn_id: UUID) -> None:
    if turn := closing(op, turn_id, Phase.MOVEMENT):
        _move(op, turn, everybody=True)
        op.start_work("turns.open-combat", turn.pk)


def open_combat(op: Operation, turn_id: UUID) -> None:
    if not (turn := closing(op, turn_id, Phase.MOVEMENT)):
        return
    op.change(turn, phase=Phase.COMBAT, closing=False)
    rows = survey(op.campaign)
    board, events = flight.settle_flights(rows.board, op.ruleset)
    store_board(op, rows.board, board, rows)
    log_events(op, events)
    collisions = [
        battles.Collision(
            rows.territories[each.territory],
            rows.players[each.defender] if each.defender else None,
            [rows.players[key] for key in each.attackers],
        )
        for each in combat.battles(board)
    ]
    if collisions:
        battles.open_battles(op, collisions)
    else:
        op.log("No warbands met this turn.", "COM-1", icon="battle")
    _begin_games(op)
    keeping.start(op)


def _begin_games(op: Operation) -> None:
    attempts.resolve(op)
    pair_the_idle(op)


def close_combat(op: Operation, turn_id: UUID) -> None:
    if turn := closing(op, turn_id, Phase.COMBAT):
        rows = survey(op.campaign)
        board, events = after_combat(rows.board, turn)
        store_board(op, rows.board, board, rows)
        log_events(op, events)
        op.start_work("turns.open-diplomacy", turn.pk)


def after_combat(board: Board, turn: Turn) -> tuple[Board, list[Event]]:
    winners = {territory_key(number): player.key for number, player in battles.winners(turn).items()}
    conceded = {
        territory_key(number): [player.key for player in players]
        for number, players in battles.concessions(turn).items()
    }
    board, events = combat.close_combat(board, winners, conceded)
    board, gone = movement.withdraw_the_wiped_out(board)
    return board, events + gone


def open_diplomacy(op: Operation, turn_id: UUID) -> None:
    """DIP-1."""
    if not (turn := closing(op, turn_id, Phase.COMBAT)):
        return
    op.change(turn, phase=Phase.DIPLOMACY, closing=False)
    keeping.start(op)
    clear_the_map(op)
    rows = survey(op.campaign)
    funds = {purse.player_id: purse for purse in Purse.objects.filter(campaign=op.campaign, kind=Purse.Kind.FUND)}
    owing = {force.player_id for force in rows.forces.values() if force.fought}
    for player in in_order(turn, rows.players.values()) if op.ruleset.settings.has_map else ():
        receipt = income.income(rows.board, player.key, op.ruleset)
        sources = ", ".join(f"{line.name} {line.gold}" for line in receipt.lines)
        ledger.enter(op, funds[player.pk], "Income", gold=receipt.total, detail=sources, rule="DIP-1")
        land = counted(len(receipt.lines), "territory", "territories")
        topic = movement_topic(turn.number, player.key)
        op.log(f"{player} collected {receipt.total} gc from {land}.", "DIP-1", icon="coins", topic=topic)
        if player.pk in owing:
            pay_upkeep(op, player)


def close_diplomacy(op: Operation, turn_id: UUID) -> None:
    if not (turn := closing(op, turn_id, Phase.DIPLOMACY)):
        return
    op.change(turn, closing=False)
    lapse_all(op)
    rows, rated = survey(op.campaign), ratings(op.campaign)
    if verdict := victory(rows.board, turn.number, rated, op.ruleset):
        declare(op, verdict)
    else:
        open_turn(op, rows=rows, rated=rated)
        if not op.ruleset.settings.has_map:  # AMB-1: the turn opens with its Combat
            _begin_games(op)


def _move(op: Operation, turn: Turn, *, everybody: bool) -> None:
    """An order that was saved but not confirmed is carried out all the same when the phase closes."""
    rows = survey(op.campaign)
    orders: dict[UUID, list[Order]] = defaultdict(list)
    for order in orders_of(turn, rows):
        orders[order.force.player_id].append(order)
    board, events = movement.withdraw_the_wiped_out(rows.board)
    log_events(op, events)
    marks = {mark.player_id: mark for mark in Readiness.objects.filter(turn=turn, phase=Phase.MOVEMENT)}
    players, mobile = in_order(turn, rows.players.values()), with_forces_to_order(op.campaign)
    moved: dict[UUID, Readiness | None] = {}
    for place, player in enumerate(players):
        mark = marks.get(player.pk)
        # BAND-5: a seat with nothing to move keeps its moment only until somebody is waiting behind it.
        passed_over = player.pk not in mobile and any(later.pk in marks for later in players[place:])
        if mark is None and not everybody and not passed_over:
            break
        if mark and mark.moved:
            op.rely_on(mark)
            continue
        own, moved[player.pk] = orders[player.pk], mark
        if own:
            op.record.reveals = True  # where orders lead, with the rivals who have moved already
            op.rely_on(*(place for order in own for place in (order.to, order.fallback) if place))
        board, events = movement.move_player(board, player.key, [as_given(order) for order in own], op.ruleset)
        log_events(op, events)
        if not own:
            op.log(f"{player} made no move.", "MOV-5", icon="shield", topic=movement_topic(turn.number, player.key))
    op.rely_on(*(force for force in rows.forces.values() if force.player_id in moved))
    # The log keeps the orders, whose forces may not outlive the turn.
    op.delete_many(order for pk in moved for order in orders[pk])
    op.change_many((mark, {"moved": True}) for mark in moved.values() if mark)
    op.create_many(
        Readiness(turn=turn, phase=Phase.MOVEMENT, player_id=pk, moved=True) for pk in moved if not moved[pk]
    )
    store_board(op, rows.board, board, rows)
