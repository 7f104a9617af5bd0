"""A latecomer's land and gold, which are theirs once they have a warband to hold them (SEAT-6)."""

from campaign import ledger
from campaign.operations import Operation
from rulebook.map.seats import land_for_latecomer
from rulebook.wording import listed
from territories.boards import store_board, survey
from territories.models import Territory
from turns.models.seats import Arrival
from warbands.models import Roster


def arrive(op: Operation, roster: Roster) -> Territory | None:
    """Their home. None if the seat is no latecomer's, or the map has no ground to give."""
    player = roster.player
    arrival = Arrival.objects.filter(player=player).first()
    if arrival is None:
        return None
    op.delete(arrival)
    ledger.enter(op, ledger.fund_of(player), "Catch-up gold", gold=arrival.fund, rule="SEAT-6")
    if roster.treasury:
        ledger.enter(op, roster.treasury, "Catch-up gold", gold=arrival.treasury, rule="SEAT-6")
    rows = survey(op.campaign)
    board, land = rows.board, land_for_latecomer(rows.board, arrival.home, arrival.territories)
    if not land:
        return None
    for key in land:
        board = board.with_owner(key, player.key)
    home, *others = (rows.territories[key] for key in land)
    ceded = f", which {home.owner} gave up since no ground was free" if home.owner else ""
    rest = f", holding {listed(map(str, others))} too" if others else ""
    op.log(f"{player} entered the city at {home}{ceded}{rest}.", "SEAT-6", icon="flag", headline=True, signed=False)
    store_board(op, rows.board, board)
    return home
