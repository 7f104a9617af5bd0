from warbands.models import lives, saved
from warbands.models.between_battles import Errand, Unique
from warbands.models.rosters import Item, Roster, Warrior

__all__ = ["Errand", "Item", "Roster", "Unique", "Warrior", "lives", "saved"]
