"""The city that a campaign is fought over: its plan, and a drawing of its ground."""

from rulebook.city.generator import FEWEST_PLAYERS, MOST_PLAYERS, generate
from rulebook.city.plan import City, Landmarks, Place

__all__ = ["FEWEST_PLAYERS", "MOST_PLAYERS", "City", "Landmarks", "Place", "generate"]
