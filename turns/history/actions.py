"""Operations as a reader knows them: each with the tasks that it started folded in, and no secret of another's."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign import undo
from campaign.lasting import is_lasting
from campaign.models import JournalEntry, LedgerLine, LogEntry, OperationRecord
from campaign.visibility import Viewer
from scenarios.models import Battle
from turns.history.wording import in_words

REWIND = "undo.rewind"


@dataclass(frozen=True)
class Action:
    record: OperationRecord
    title: str
    icon: str
    by: str
    lines: list[LogEntry]  # all that it and its tasks wrote, but for the title
    secret: bool
    about: str  # of an undo: what it undid, if the reader may know

    @property
    def undone(self) -> bool:
        return self.record.undone_by_id is not None

    @property
    def undoable(self) -> bool:
        return not self.undone and not is_lasting(self.record)


class Actions:
    """One that left no line which the reader may see is left out altogether: even a count would betray an ambush."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self._records = OperationRecord.objects.filter(campaign=viewer.campaign)
        self._lines = viewer.whole_log().exclude(topic="dice")  # a turn's secret is nobody's doing

    def known(self, words: str = "") -> list[int]:
        """The number of each that the reader may see, and that has these words, the latest first."""
        lines, silent = self._lines, self._theirs().filter(_did_something())
        if words:
            lines = lines.filter(
                Q(text__icontains=words) | Q(actor_name__icontains=words) | Q(acted_for__icontains=words)
            )
            kinds = silent.order_by().values_list("kind", flat=True).distinct()
            alike = [kind for kind in kinds if words.casefold() in in_words(kind).casefold()]
            silent = silent.filter(Q(kind__in=alike) | Q(actor__username__icontains=words))
        numbers = {*lines.values_list("operation__number", flat=True), *silent.values_list("number", flat=True)}
        return sorted(set(map(self.root_of, numbers)), reverse=True)

    def known_among(self, records: Iterable[OperationRecord]) -> list[int]:
        """Oldest first."""
        roots = {self.root_of(record.number) for record in records}
        return sorted(roots.intersection(self.known())) if roots else []

    def latest_own(self, most: int) -> list[int]:
        own = self._records.filter(_did_something(), actor=self.viewer.user, undoes=None)
        return list(own.exclude(self._lasting()).order_by("-number").values_list("number", flat=True)[:most])

    def root_of(self, number: int) -> int:
        while number in self._causes:
            number = self._causes[number]
        return number

    def told(self, numbers: Collection[int]) -> list[Action]:
        wanted = set(numbers)
        tasks = [number for number in self._causes if self.root_of(number) in wanted]
        lines = defaultdict(list)
        for line in self._lines.filter(operation__number__in=[*wanted, *tasks]).select_related("operation"):
            lines[self.root_of(line.operation.number)].append(line)
        theirs = set(self._theirs().filter(number__in=wanted).values_list("number", flat=True))
        found = self._records.filter(number__in=wanted).select_related("actor")
        records = {record.number: record for record in found}
        return [self._action(records[each], lines[each], each in theirs) for each in numbers]

    def _action(self, record: OperationRecord, lines: list[LogEntry], is_theirs: bool) -> Action:
        own = [line for line in lines if line.operation_id == record.pk]
        first = next((line for line in own if line.headline), own[0] if own else None)
        if first is None and not is_theirs:
            first = lines[0]
        by = self._by(record) if own or is_theirs else ""
        if first is None:
            return Action(record, in_words(record.kind), "quill", by, lines, False, "")
        rest = [line for line in lines if line is not first]
        return Action(record, first.text, first.icon or "quill", by, rest, bool(first.witnesses), self._about(record))

    def _about(self, record: OperationRecord) -> str:
        if record.undoes_id is None or record.kind == REWIND:
            return ""
        line = self._lines.filter(operation=record.undoes_id).order_by("-headline", "pk").first()
        return line.text if line else ""

    def _by(self, record: OperationRecord) -> str:
        player = next((player for player in self.viewer.players if player.seat == record.seat), None)
        if record.actor is None:
            return f"The app, for {player}" if player else "The app"
        return f"{record.actor}, for {player}" if player and player.user_id != record.actor_id else str(record.actor)

    def _theirs(self) -> QuerySet[OperationRecord]:
        """Those that the reader may know of even if they left no line."""
        if self.viewer.sees_all_secrets:
            return self._records
        seats = [player.seat for player in self.viewer.players if self.viewer.sees_secrets_of(player)]
        return self._records.filter(Q(actor=self.viewer.user) | Q(seat__in=seats))

    @cached_property
    def _causes(self) -> dict[int, int]:
        """As `campaign.dependence.origin` has them, for the whole campaign in one query."""
        causes = self._records.filter(undoes=None).exclude(self._lasting())
        return dict(self._records.filter(cause__in=causes).values_list("number", "cause__number"))

    def _lasting(self) -> Q:
        kinds = self._records.values_list("kind", flat=True).distinct()
        return Q(number=1) | Q(kind__in=[kind for kind in kinds if is_lasting(OperationRecord(kind=kind))])


def that_settled(battle: Battle) -> OperationRecord | None:
    if battle.state != Battle.State.SETTLED:
        return None
    entries = JournalEntry.objects.filter(row=battle.pk, after__state=Battle.State.SETTLED)
    standing = undo.standing(battle.campaign)
    return standing.filter(pk__in=entries.values("operation")).last()


def _did_something() -> Q:
    writes = JournalEntry.objects.filter(action__in=("create", "change", "delete"))
    traces = (writes, LedgerLine.objects.all(), LogEntry.objects.all())
    return Q(*(Exists(rows.filter(operation=OuterRef("pk"))) for rows in traces), _connector=Q.OR)
