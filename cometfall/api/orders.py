"""Where a seat's forces may go, and sending them there."""

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from campaign.models import Phase
from campaign.operations import Operation
from cometfall.api.access import confiding, player_at, reader
from cometfall.api.errors import invalid
from cometfall.api.shapes import Number, Sent, Shown, Staged
from cometfall.api.writing import Receipt, perform, writer
from rulebook.refusal import Refusal
from territories.boards import survey, territory_key
from territories.models import Force
from turns import phases, starting
from turns.awaited import roll_call
from turns.order_form import Command, OrdersForm
from turns.orders import give_order

MOST_ORDERS = 1000
router = Router(tags=["Map and orders"])
_SEAT = "/campaigns/{slug:slug}/players/{int:seat}"


class Destination(Shown):
    territory: int
    name: str
    way: str | None
    """`walk`, `sail` or `enter`. Null if it is barred now, though it may be open when the force moves."""
    prospect: str
    """What the force would meet there, as things stand."""


class ForceOrders(Shown):
    force: int
    name: str
    kind: str
    at: int | None
    to: int | None
    """The saved order. With none, it holds."""
    fallback: int | None
    destinations: list[Destination]
    stuck: str | None
    """Why it cannot move at all."""


class Orders(Shown):
    open: bool
    """Whether this seat can give orders now. If not, there are no `forces`."""
    forces: list[ForceOrders]


class Order(Sent):
    force: Number
    """Its number among the seat's forces."""
    to: Number | None
    """A territory's number, or null to hold."""
    fallback: Number | None = None
    """Where to go if the order fails."""


class NewOrders(Staged):
    orders: list[Order] = Field(max_length=MOST_ORDERS)
    """A force that is left out keeps whatever order it has."""
    ready: bool = False
    """Also say that the seat is ready."""


class Home(Sent):
    territory: Number


@router.get(f"{_SEAT}/orders", response=Orders, summary="A seat's orders, and the legal ones")
def get_orders(request: HttpRequest, slug: str, seat: int) -> Orders:
    """Secret to the seat."""
    viewer = reader(request, slug)
    player, turn = confiding(viewer, seat, "orders"), viewer.turn
    if turn is None or turn.closing or viewer.stage != f"{turn.number}-{Phase.MOVEMENT}":
        return Orders(open=False, forces=[])
    if any(each.moved for each in roll_call(viewer.campaign, turn, viewer.players) if each.player == player):
        return Orders(open=False, forces=[])
    commands = OrdersForm(None, turn, player, survey(viewer.campaign), viewer.ruleset).commands()
    return Orders(open=True, forces=list(map(_force_orders, commands)))


@router.post(f"{_SEAT}/orders", response=Receipt, summary="Give orders")
def give_orders(request: HttpRequest, slug: str, seat: int, sent: NewOrders) -> Receipt:
    """In Movement. If one order is refused, none is saved."""
    viewer = writer(request, slug)
    player = confiding(viewer, seat, "orders")
    for index, order in enumerate(sent.orders):
        if any(earlier.force == order.force for earlier in sent.orders[:index]):
            raise invalid(f"orders[{index}].force", "has an order already in this request")
        if order.to is None and order.fallback is not None:
            raise invalid(f"orders[{index}].fallback", "is of no use to a force that holds")

    def give(op: Operation) -> None:
        phases.open_phase(op, Phase.MOVEMENT)
        forces = {force.number: force for force in Force.objects.filter(player=player)}
        for index, order in enumerate(sent.orders):
            try:
                if order.force not in forces:
                    raise Refusal(f"{player} has no force numbered {order.force}.")
                to, fallback = (None if each is None else territory_key(each) for each in (order.to, order.fallback))
                give_order(op, forces[order.force], to, fallback)
            except Refusal as refusal:
                field = f"orders[{index}].{refusal.field or 'force'}"
                raise Refusal(refusal.message, refusal.rule, field=field) from None
        if sent.ready:
            phases.set_ready(op, player, True)

    return perform(viewer, "orders.give", give, player=player, stage=sent.stage)


@router.post(f"{_SEAT}/home", response=Receipt, summary="Choose a home")
def pick_home(request: HttpRequest, slug: str, seat: int, sent: Home) -> Receipt:
    """In the draft before turn 1. The turn's `homes_on_offer` are the choices."""
    viewer = writer(request, slug)
    player, home = player_at(viewer, seat), territory_key(sent.territory)
    return perform(viewer, "home.pick", lambda op: starting.pick_home(op, player, home), player=player)


def _force_orders(command: Command) -> ForceOrders:
    force, order = command.force, command.order
    return ForceOrders(
        force=force.number,
        name=force.roster.name,
        kind=force.kind,
        at=force.territory.number if force.territory else None,
        to=order.to.number if order else None,
        fallback=order.fallback.number if order and order.fallback else None,
        destinations=[
            Destination(territory=each.number, name=each.name, way=each.way or None, prospect=each.prospect)
            for each in command.destinations
        ],
        stuck=command.stuck.message if command.stuck else None,
    )
