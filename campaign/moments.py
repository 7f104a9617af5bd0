"""Writing an instant for a reader, always with its zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from accounts.models import User
from campaign.models import Campaign


def zone_of(campaign: Campaign, reader: User | None = None) -> ZoneInfo:
    return ZoneInfo((reader and reader.zone) or campaign.ruleset.settings.timetable.zone)


def spelled(moment: datetime, zone: ZoneInfo) -> str:
    """Like "Thursday 25 March, 20:00 GMT". A zone with no letters of its own is given like "UTC+04"."""
    local = moment.astimezone(zone)
    name = f"{local:%Z}"
    return f"{local:%A} {local.day} {local:%B, %H:%M} {name if name[0].isalpha() else f'UTC{name}'}"
