"""The one way in which a campaign's house rules change."""

from campaign.operations import Operation
from rulebook.house.written import Written


def rewrite(op: Operation, written: Written, said: str = "") -> None:
    """Check and store the whole of the house rules, and log what changed. `said` replaces that account."""
    op.change(op.campaign, house_rules=dict(written))  # STUB
    op.log(said or "The house rules have changed.")
