from dataclasses import dataclass

from campaign.models import Campaign


@dataclass(frozen=True)
class Finding:
    check: str
    text: str


def findings(campaign: Campaign) -> list[Finding]:
    """STUB."""
    return []
