"""Noting who has fallen into whose hands."""

from campaign.operations import Operation
from rulebook.postbattle.aftermath import Aftermath
from scenarios.models import PostBattle


def record(op: Operation, post_battle: PostBattle, after: Aftermath) -> None:
    pass
