from turns.models import clock, seats
from turns.models.deals import Deal, DealStep
from turns.models.orders import HomePick, Order, Readiness

__all__ = ["Deal", "DealStep", "HomePick", "Order", "Readiness", "clock", "seats"]
