"""The write path: every change to a campaign happens inside one `operation`."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from campaign import dispatch, journal, writing
from campaign.models import Campaign, Journaled, OperationRecord, Player, Turn, Work
from campaign.prepared import first, prepared
from campaign.rolling import Roller
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset

R = TypeVar("R", bound=Journaled)
STEWARD = "turns.steward"
_GONE = "That is no longer there: somebody changed it a moment ago."


class Repeated(Exception):
    """The one-time key has acted already."""

    def __init__(self, first: OperationRecord) -> None:
        super().__init__(first.key)
        self.first = first


class Operation(Roller):
    """The journal's create, change and delete, with the log, the dice and pending work."""

    def __init__(self, campaign: Campaign, record: OperationRecord, player: Player | None, turn: Turn | None) -> None:
        super().__init__(campaign, record, player, turn)
        self._opened_as = deepcopy(_columns(record))
        self._started_work = False

    @property
    def ruleset(self) -> Ruleset:
        return self.campaign.ruleset

    def reload(self, row: R, gone: str = _GONE) -> R:
        """The row as it is now that the lock is held."""
        fresh = self.glance(row, gone)
        self.rely_on(fresh)
        return fresh

    def glance(self, row: R, gone: str = _GONE) -> R:
        """`reload`, for a check that will be made again before anything comes of it."""
        fresh: R | None = first(_by_id(row, model=type(row)))
        if fresh is None:
            raise Refusal(gone)
        return fresh

    def start_work(self, task: str, subject: UUID) -> None:
        """Have the named task run on the row with this id once this operation has committed."""
        work = Work.objects.create(campaign=self.campaign, cause=self.record, task=task, subject=subject)
        self._started_work = True
        transaction.on_commit(partial(dispatch.enqueue, work))

    def _finish(self) -> None:
        if self.record.closes_phase:
            self.reveal_secrets()
        if not self._started_work and self.campaign.has_a_steward():  # other work ends in an operation, which asks
            self.start_work(STEWARD, self.campaign.pk)
        if changed := [name for name, value in _columns(self.record).items() if value != self._opened_as[name]]:
            writing.update([self.record], changed)
        self._write_journal()
        self._write_log()
        self._write_rolls()


@contextmanager
def operation(
    campaign: Campaign,
    actor: User | None,
    kind: str,
    *,
    player: Player | None = None,
    key: str = "",
    cause: OperationRecord | None = None,
    result: str = "",
) -> Iterator[Operation]:
    """One transaction under the campaign's lock. Any exception, a Refusal included, leaves nothing changed.

    `actor` is None for a task, and `player` is the seat for which it is done. `result` is the page that follows.
    """
    with transaction.atomic():
        if campaign._state.adding:
            journal.insert_campaign(campaign)
        journal.lock(campaign)
        campaign, turn = _as_it_stands(campaign)
        if key and (earlier := made_with(campaign, key)):
            raise Repeated(earlier)
        campaign.admit(kind)
        if player and not (player := first(_seat(campaign, player))):
            raise Refusal("That seat is no longer in the campaign.")
        record = OperationRecord.objects.create(
            campaign=campaign,
            number=campaign.revision,
            kind=kind,
            actor=actor,
            seat=player.seat if player else None,
            key=key,
            cause=cause,
            result=result,
        )
        op = Operation(campaign, record, player, turn)
        yield op
        op._finish()


def made_with(campaign: Campaign, key: str) -> OperationRecord | None:
    """The operation that used this one-time key."""
    return first(_keyed(campaign, key))


def _as_it_stands(campaign: Campaign) -> tuple[Campaign, Turn | None]:
    if turn := first(_latest_turn(campaign)):
        return turn.campaign, turn
    if fresh := first(_by_id(campaign, model=Campaign)):
        return fresh, None
    raise Refusal("This campaign has been deleted.")


def _columns(record: OperationRecord) -> dict[str, Any]:
    return {field.attname: getattr(record, field.attname) for field in record._meta.fields}


@prepared
def _by_id(pk: UUID, *, model: type[Journaled]) -> QuerySet[Any]:
    return model._default_manager.filter(pk=pk).order_by()


@prepared
def _latest_turn(campaign: Campaign) -> QuerySet[Turn]:
    return Turn.objects.filter(campaign=campaign).select_related("campaign").order_by("-number")[:1]


@prepared
def _seat(campaign: Campaign, player: UUID) -> QuerySet[Player]:
    return Player.objects.filter(pk=player, campaign=campaign)


@prepared
def _keyed(campaign: Campaign, key: str) -> QuerySet[OperationRecord]:
    """The index of keys leaves out the empty one, and is used only by a query that does too."""
    return OperationRecord.objects.filter(campaign=campaign, key=key).exclude(key="")
