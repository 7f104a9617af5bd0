"""Why something cannot be done at this point in a campaign. Each answer is empty if it can."""

from campaign.models import Campaign, Phase, Status, Turn

TOO_EARLY, TOO_LATE = "No turn has begun yet.", "The campaign is over."


def why_not_running(campaign: Campaign, *, early: str = TOO_EARLY, late: str = TOO_LATE) -> str:
    if campaign.status == Status.RUNNING:
        return ""
    return late if campaign.status == Status.FINISHED else early


def why_not_in(
    phase: Phase, campaign: Campaign, turn: Turn | None, rule: str, *, early: str = TOO_EARLY, late: str = TOO_LATE
) -> str:
    """TRN-2. `rule` begins a sentence, as in "Deals are made in Diplomacy"."""
    if turn is None or campaign.status != Status.RUNNING:
        return why_not_running(campaign, early=early, late=late) or early
    if turn.phase != phase:
        return f"{rule}, and the campaign is in {turn}."
    return f"{phase.label} has just closed." if turn.closing else ""
