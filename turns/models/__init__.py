from turns.models import arrivals, clock, seats
from turns.models.deals import Deal, DealStep
from turns.models.orders import HomePick, Order, Readiness
from turns.models.position import Position

__all__ = ["Deal", "DealStep", "HomePick", "Order", "Position", "Readiness", "arrivals", "clock", "seats"]
