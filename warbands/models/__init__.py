from warbands.models import saved
from warbands.models.between_battles import Errand, Unique
from warbands.models.lives import Keepsake, LifeEvent
from warbands.models.rosters import Item, Roster, Warrior

__all__ = ["Errand", "Item", "Keepsake", "LifeEvent", "Roster", "Unique", "Warrior", "saved"]
