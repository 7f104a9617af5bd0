"""A territory's standing orders, which are free and are the seat's secret."""

from campaign.models import Phase, Player
from campaign.operations import Operation
from campaign.timing import why_not_running
from rulebook.defence.standing import check_orders, may_stand
from rulebook.refusal import Refusal
from territories.boards import survey, territory_key
from territories.defence.buying import owned
from territories.models import Territory


def give_standing_orders(op: Operation, player: Player, territory: Territory, refuge: int | None, stand: bool) -> None:
    """`refuge` is a map number. Orders given after this turn's flights hold for the next turn's."""
    if over := why_not_running(op.campaign):
        raise Refusal(over)
    if op.turn and op.turn.closing and op.turn.phase == Phase.MOVEMENT:
        raise Refusal("Movement has just closed, and this turn's flights are being settled.", "DEF-9")
    territory, rows = owned(op, player, territory), survey(op.campaign)
    key = None if refuge is None else territory_key(refuge)
    check_orders(rows.board, territory.key, player.key, key, stand, op.ruleset)
    haven = rows.territories[key] if key else None
    if (territory.refuge, territory.stand) == (haven, stand):
        return
    op.change(territory, refuge=haven, stand=stand)
    if stand:
        text = f"{player} ordered the defenders of {territory} to stand, whatever the odds."
    else:
        text = f"{player} told the defenders of {territory} to flee, if they must, to {haven or 'the lowest number'}."
    rules = ["DEF-8", "DEF-9"] if may_stand(rows.board.players[player.key].list_key, op.ruleset) else ["DEF-9"]
    op.log(text, *rules, icon="shield" if stand else "retreat", secret_to=[player])
