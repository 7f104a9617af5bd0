from campaign.operations import Operation


def pair_the_idle(op: Operation) -> None:
    """STUB. Combat has just opened, and its battles are drawn up: offer a friendly to those who have none."""
