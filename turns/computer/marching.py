"""The computer's home, and its orders in Movement."""

from collections.abc import Iterator, Mapping
from functools import partial

from campaign.deeds import Deed
from campaign.models import Campaign, Computer, Player, Turn
from campaign.operations import Operation
from rulebook.computer.homes import best_homes
from rulebook.computer.marching import plan, wander
from rulebook.map import movement
from territories.boards import survey
from territories.models import Force
from turns.computer.seeing import sight_of, whims
from turns.models import Order
from turns.orders import give_order
from turns.phases import set_ready
from turns.starting import homes_on_offer, pick_home


def choose_home(campaign: Campaign, player: Player) -> Iterator[Deed]:
    """It is this seat's pick in the draft."""
    rows = survey(campaign)
    offered = homes_on_offer(campaign, rows, player)
    whims(campaign, player, "home").shuffle(offered)
    if player.computer != Computer.RANDOM:
        offered = best_homes(rows.board, player.key, offered, campaign.ruleset)
    for home in offered:
        yield Deed("home.pick", partial(pick_home, player=player, home=home), player)


def orders(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    """Deeds that give orders and mark the seat ready. The last gives none, and so cannot be refused."""
    # Orders that a person saved before the computer stood in are that person's word for the turn.
    if not Order.objects.filter(turn=turn, force__player=player).exists():
        rows = survey(campaign)
        think = wander if player.computer == Computer.RANDOM else plan
        if chosen := think(sight_of(campaign, turn, player, rows), whims(campaign, player, f"orders/{turn.number}")):
            yield Deed("orders.give", partial(_give, player=player, chosen=chosen, forces=rows.forces), player)
    yield Deed("phase.ready", partial(set_ready, player=player, ready=True), player)


def _give(op: Operation, player: Player, chosen: list[movement.Order], forces: Mapping[str, Force]) -> None:
    for order in chosen:
        give_order(op, forces[order.force], order.to, order.fallback)
    set_ready(op, player, True)
