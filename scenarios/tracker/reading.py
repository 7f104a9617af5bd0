from rulebook.scenarios.report import Report
from scenarios.engagements import Engagement


def tracked_report(engagement: Engagement) -> Report | None:
    return None
