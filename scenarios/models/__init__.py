from scenarios.models import ambushes, layouts, rescues, tracking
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
    "layouts",
    "rescues",
    "tracking",
]
