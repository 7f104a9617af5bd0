from scenarios.models import ambushes, layouts, rescues, tracking
from scenarios.models.battles import (
    Battle,
    Body,
    Captive,
    Challenge,
    DataSheet,
    Invitation,
    Participant,
    PostBattle,
    Ransom,
    Side,
)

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
