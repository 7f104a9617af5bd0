from campaign.operations import Operation
from scenarios.engagements import Engagement


def after_result(op: Operation, engagement: Engagement) -> None:
    pass
