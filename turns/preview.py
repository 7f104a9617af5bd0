"""What closing the phase would do, worked out by the rules that the tasks use. It writes nothing."""

from collections import defaultdict
from typing import NamedTuple

from campaign.models import Phase, Turn
from campaign.visibility import Viewer
from rulebook.map import combat, flight, income, movement
from rulebook.map.board import Board
from rulebook.map.events import Event
from rulebook.map.victory import victory
from rulebook.wording import listed
from scenarios.engagements import Engagement
from scenarios.games import Games
from territories.boards import survey, territory_key
from turns.events import icon_of
from turns.initiative import in_order
from turns.models import Readiness
from turns.orders import as_given, orders_of
from turns.resolving import after_combat
from turns.standings import ratings


class Line(NamedTuple):
    icon: str
    text: str
    rule: str


def preview(viewer: Viewer, turn: Turn, games: Games | None = None) -> list[Line]:
    board = survey(viewer.campaign, viewer.players).board
    if turn.phase == Phase.MOVEMENT:
        return _movement(viewer, turn, board)
    if turn.phase == Phase.COMBAT:
        return _combat(viewer, games or Games(turn), board)
    verdict = victory(board, turn.number, ratings(viewer.campaign), viewer.ruleset)
    if verdict:
        return [Line("laurel", f"The campaign ends. {verdict.text}", verdict.rule)]
    return [Line("hourglass", f"Nobody has won yet. Turn {turn.number + 1} opens with a roll for initiative.", "VIC-1")]


def _movement(viewer: Viewer, turn: Turn, board: Board) -> list[Line]:
    moved = set(Readiness.objects.filter(turn=turn, moved=True).values_list("player", flat=True))
    to_move = [player for player in in_order(turn, viewer.players) if player.pk not in moved]
    if to_move and not viewer.sees_all_secrets:
        names = listed(player.name for player in to_move)
        return [
            Line("march", f"The saved orders of {names} are carried out. With none, a warband holds.", "MOV-5"),
            Line(
                "lock", "You play in this campaign, so the orders and the battles that they give stay hidden.", "MOV-6"
            ),
        ]
    board, events = movement.withdraw_the_wiped_out(board)
    lines, orders = _told(events), defaultdict(list)
    for order in orders_of(turn):
        orders[order.force.player_id].append(as_given(order))
    for player in to_move:
        own = orders[player.pk]
        board, events = movement.move_player(board, player.key, own, viewer.ruleset)
        lines += _told(events) if own else [Line("shield", f"{player} gave no order, and held.", "MOV-5")]
    board, events = flight.settle_flights(board, viewer.ruleset)
    fights = [
        f"A battle opens in {board.territory_name(each.territory)}: {listed(map(board.player_name, each.sides))}."
        for each in combat.battles(board)
    ]
    return lines + _told(events) + [Line("battle", text, "COM-1") for text in fights or ["No warbands meet."]]


def _combat(viewer: Viewer, games: Games, board: Board) -> list[Line]:
    turn, unplayed = games.turn, [each for each in games.unsettled if each.unplayed]
    lines = [_lapsing(each) for each in unplayed if each.may_lapse]
    if not viewer.ruleset.settings.has_map:
        return [*lines, Line("deal", "Friendlies that have not been played lapse, and Diplomacy opens.", "SCN-4")]
    drawn = viewer.ruleset.settings.unplayed in ("draw", "organiser")
    at_stake = {} if drawn else {territory_key(at.number): at for each in unplayed if (at := each.battle.territory)}
    for place in at_stake.values():
        text = f"The battle for {place} is settled first, and the ground goes to whoever wins it."
        lines.append(Line("battle", text, "COM-6"))
    board, events = after_combat(board, turn)
    lines += _told([event for event in events if (event.origin or event.territory) not in at_stake])
    players = in_order(turn, viewer.players)
    takings = listed(f"{player} {income.income(board, player.key, viewer.ruleset).total} gc" for player in players)
    unless = ", unless that ground changes hands" if at_stake else ""
    return [*lines, Line("coins", f"Diplomacy opens, and income is paid: {takings}{unless}.", "DIP-1")]


def _lapsing(friendly: Engagement) -> Line:
    names = listed(party.player.name for party in friendly.playing)
    return Line("flag", f"The friendly between {names} has not been played, and lapses.", "SCN-4")


def _told(events: list[Event]) -> list[Line]:
    return [Line(icon_of(event), event.text, event.rule) for event in events]
