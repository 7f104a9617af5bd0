"""COMP-1: what a computer's seat can see of the map. It reads no order, no rival's purse and no dice secret."""

from random import Random

from campaign.models import Campaign, Phase, Player, Turn
from rulebook.computer.might import might
from rulebook.computer.sight import Sight, as_seen_by
from rulebook.map.movement import withdraw_the_wiped_out
from territories.boards import Survey
from turns.models import Readiness
from turns.odds.forces import in_the_field


def sight_of(campaign: Campaign, turn: Turn, player: Player, rows: Survey) -> Sight:
    rules = campaign.ruleset
    board, _ = withdraw_the_wiped_out(as_seen_by(rows.board, player.key))
    fielded = in_the_field(rows, board.forces, rules)
    mights = {key: might(force.fighters, rules.catalogue) for key, force in fielded.items()}
    moved = set()
    if turn.phase == Phase.MOVEMENT:
        moved = set(Readiness.objects.filter(turn=turn, moved=True).values_list("player", flat=True))
    unmoved = tuple(key for key, rival in rows.players.items() if rival != player and rival.pk not in moved)
    return Sight(player.key, board, mights, turn.number, rules, unmoved)


def whims(campaign: Campaign, player: Player, occasion: str) -> Random:
    return Random(f"{campaign.seed or campaign.slug}/{player.key}/{occasion}")
