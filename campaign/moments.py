"""Writing an instant for a reader, always with its zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from accounts.models import User
from campaign.models import Campaign


def zone_of(campaign: Campaign, reader: User | None = None) -> ZoneInfo:
    return ZoneInfo((reader and reader.zone) or campaign.ruleset.settings.timetable.zone)


def spelled(moment: datetime, zone: ZoneInfo) -> str:
    """Like "Thursday 25 March, 20:00 GMT"."""
    local = moment.astimezone(zone)
    return f"{local:%A} {local.day} {local:%B, %H:%M %Z}"
