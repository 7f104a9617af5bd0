from campaign.models import Player, Turn
from campaign.operations import Operation
from scenarios.engagements import Engagement
from scenarios.holdups import Holdup


def after_result(op: Operation, engagement: Engagement) -> None:
    pass


def open_games(op: Operation) -> None:
    pass


def lapse(op: Operation) -> None:
    pass


def holdups(turn: Turn) -> list[Holdup]:
    return []


def todo(player: Player) -> list[Holdup]:
    return []
