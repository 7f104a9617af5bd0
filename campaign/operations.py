"""The write path: every change to a campaign happens inside one `operation`."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from campaign import dispatch, journal, writing
from campaign.models import Campaign, Journaled, OperationRecord, Player, Turn, Work
from campaign.prepared import first, prepared
from campaign.rolling import Roller
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset

R = TypeVar("R", bound=Journaled)
STEWARD = "turns.steward"
GONE = "That is no longer there: somebody changed it a moment ago."


class Repeated(Exception):
    """The one-time key has acted already."""

    def __init__(self, first: OperationRecord) -> None:
        super().__init__(first.key)
        self.first = first


class Operation(Roller):
    """The journal's create, change and delete, with the log, the dice and pending work."""

    def __init__(
        self, campaign: Campaign, record: OperationRecord, player: Player | None, turn: Turn | None, seats: list[Player]
    ) -> None:
        super().__init__(campaign, record, player, turn)
        self.left_work = False  # for a task to do after the commit
        self._seats = seats
        self._opened_as = deepcopy(_columns(record))
        self._started_work = False

    @property
    def seats(self) -> list[Player]:
        """As they are now, with any that have been removed."""
        return _seats(self.campaign) if self.has_written(Player) else self._seats

    @property
    def ruleset(self) -> Ruleset:
        return self.campaign.ruleset

    def reload(self, row: R, gone: str = GONE) -> R:
        """The row as it is now that the lock is held."""
        fresh = self.glance(row, gone)
        self.rely_on(fresh)
        return fresh

    def glance(self, row: R, gone: str = GONE) -> R:
        """`reload`, for a check that will be made again before anything comes of it."""
        fresh: R | None = first(_by_id(row, model=type(row)))
        if fresh is None:
            raise Refusal(gone)
        return self.just_read(fresh)

    def start_work(self, task: str, subject: UUID) -> None:
        """Have the named task run on the row with this id once this operation has committed."""
        work = Work.objects.create(campaign=self.campaign, cause=self.record, task=task, subject=subject)
        self._started_work = True
        self.send_for(work)

    def send_for(self, work: Work) -> None:
        """Tell a worker of pending work, once this operation has committed."""
        self.left_work = True
        transaction.on_commit(partial(dispatch.enqueue, work))

    def _finish(self) -> None:
        if self.record.closes_phase:
            self.reveal_secrets()
        # Other work ends in an operation, which asks.
        if not self._started_work and self.campaign.has_a_steward(self.seats):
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
        campaign, turn = _as_it_stands(campaign, key)
        campaign.admit(kind)
        seats = _seats(campaign)
        if player and not (player := first([each for each in seats if each == player])):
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
        op = Operation(campaign, record, player, turn, seats)
        yield op
        op._finish()


def keyed(campaign: Campaign | OuterRef, key: str) -> QuerySet[OperationRecord]:
    """The operation that used a one-time key.

    The index of keys leaves out the empty one, and is used only by a query that does too.
    """
    return OperationRecord.objects.filter(campaign=campaign, key=key).exclude(key="")


def _as_it_stands(campaign: Campaign, key: str) -> tuple[Campaign, Turn | None]:
    found: Any = first(_latest_turn(campaign, key)) or first(_before_turn_one(campaign, key))
    if found is None:
        raise Refusal("This campaign has been deleted.")
    if found.repeated:
        raise Repeated(keyed(campaign, key).get())
    return (found.campaign, found) if isinstance(found, Turn) else (found, None)


def _columns(record: OperationRecord) -> dict[str, Any]:
    return {field.attname: getattr(record, field.attname) for field in record._meta.fields}


@prepared
def _by_id(pk: UUID, *, model: type[Journaled]) -> QuerySet[Any]:
    return model._default_manager.filter(pk=pk).order_by()


@prepared
def _latest_turn(campaign: Campaign, key: str) -> QuerySet[Turn]:
    turns = Turn.objects.filter(campaign=campaign).select_related("campaign")
    return turns.annotate(repeated=Exists(keyed(campaign, key))).order_by("-number")[:1]


@prepared
def _before_turn_one(campaign: Any, key: str) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=campaign).annotate(repeated=Exists(keyed(campaign, key)))


@prepared
def _seats(campaign: Campaign) -> QuerySet[Player]:
    return Player.objects.filter(campaign=campaign).select_related("user")
