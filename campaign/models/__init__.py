from campaign.models import news
from campaign.models.base import Journaled, Row
from campaign.models.campaigns import Campaign, Computer, Organiser, Phase, Player, Status, Turn
from campaign.models.history import DiceSecret, JournalEntry, LogEntry, OperationRecord, Roll, Work
from campaign.models.pictures import Picture
from campaign.models.prompts import Prompt, Sequence
from campaign.models.purses import LedgerLine, Purse
from campaign.models.sharing import SharedLink

__all__ = [
    "Campaign",
    "Computer",
    "DiceSecret",
    "JournalEntry",
    "Journaled",
    "LedgerLine",
    "LogEntry",
    "OperationRecord",
    "Organiser",
    "Phase",
    "Picture",
    "Player",
    "Prompt",
    "Purse",
    "Roll",
    "Row",
    "Sequence",
    "SharedLink",
    "Status",
    "Turn",
    "Work",
    "news",
]
