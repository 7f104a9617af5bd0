"""Finding the Rescues that are still to be answered or played."""

from campaign.models import Campaign, Status
from scenarios.captives import records
from scenarios.models.rescues import Rescue


def pending(campaign: Campaign, **of_captive: object) -> list[Rescue]:
    """In the order of the captures. `of_captive` are filters on `Captive`."""
    held = records.held(campaign).filter(campaign__status=Status.RUNNING, rescue__isnull=False, **of_captive)
    return [captive.rescue for captive in held.select_related("rescue__battle__campaign") if captive.rescue.is_pending]
