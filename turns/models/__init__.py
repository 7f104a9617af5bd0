from turns.models import arrivals, clock, seats
from turns.models.deals import Deal, DealStep
from turns.models.orders import HomePick, Order, Readiness
from turns.models.position import Position
from turns.models.story import BattleReport, ReportPhotograph, Snapshot

__all__ = [
    "BattleReport",
    "Deal",
    "DealStep",
    "HomePick",
    "Order",
    "Position",
    "Readiness",
    "ReportPhotograph",
    "Snapshot",
    "arrivals",
    "clock",
    "seats",
]
