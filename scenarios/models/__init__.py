from scenarios.models import ambushes, dates, layouts, rescues, tracking, unplayed
from scenarios.models.battles import Battle, DataSheet, Participant, PostBattle, Side
from scenarios.models.captives import Body, Captive, Ransom
from scenarios.models.friendlies import Challenge, Invitation

__all__ = [
    "Battle",
    "Body",
    "Captive",
    "Challenge",
    "DataSheet",
    "Invitation",
    "Participant",
    "PostBattle",
    "Ransom",
    "Side",
    "ambushes",
    "dates",
    "layouts",
    "rescues",
    "tracking",
    "unplayed",
]
