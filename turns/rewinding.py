from dataclasses import dataclass

from accounts.models import User
from campaign.models import Campaign, OperationRecord
from campaign.operations import Operation


@dataclass(frozen=True)
class Point:
    """The start of a phase."""

    stage: str  # as `Campaign.stage` names it
    title: str
    number: int  # the last operation that stays


def to_undo(record: OperationRecord) -> list[OperationRecord]:
    """STUB. All that undoing it would reverse, itself included, oldest first. It may be an undo or a rewind."""
    return [record]


def why_not_undo(record: OperationRecord) -> str:
    """STUB."""
    return ""


def undo(op: Operation, record: OperationRecord, reason: str) -> None:
    """STUB. The organiser's."""


def why_not_take_back(record: OperationRecord, user: User) -> str:
    """STUB."""
    return ""


def take_back(op: Operation, record: OperationRecord) -> None:
    """STUB. By `op.actor`."""


def points(campaign: Campaign) -> list[Point]:
    """STUB. The latest first."""
    return []


def to_rewind(campaign: Campaign, point: Point) -> list[OperationRecord]:
    """STUB."""
    return []


def rewind(op: Operation, point: Point, reason: str) -> None:
    """STUB."""
