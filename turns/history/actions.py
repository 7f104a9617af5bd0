"""Operations as a reader knows them: each with the tasks that it started folded in, and no secret of another's."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import User
from campaign import undo
from campaign.lasting import LASTING, is_lasting
from campaign.models import Campaign, JournalEntry, LedgerLine, LogEntry, OperationRecord
from campaign.prepared import prepared
from campaign.visibility import Viewer
from scenarios.models import Battle
from turns.history.wording import in_words

REWIND = "undo.rewind"
_HEADLINES = 5
_TOLD = ("operation", "text", "dice", "icon", "headline", "topic", "witnesses")  # what a brief line needs
_LEAD = 50  # operations: an action is seldom further than this before its tasks


@dataclass(frozen=True)
class Action:
    record: OperationRecord
    title: str
    icon: str
    by: str
    lines: list[LogEntry]  # what it and its tasks wrote, but for the title
    all_lines: int  # how many there are, of which those may be only the first
    secret: bool
    about: str  # of an undo: what it undid, if the reader may know and the title does not quote it

    @property
    def undone(self) -> bool:
        return self.record.undone_by_id is not None

    @property
    def undoable(self) -> bool:
        return not self.undone and not is_lasting(self.record)


@dataclass(frozen=True)
class Summary:
    people: list[tuple[str, int]]  # each with how many of the actions were theirs
    headlines: list[str]  # the latest
    earlier_headlines: int


class Actions:
    """One that left no line which the reader may see is left out altogether: even a count would betray an ambush."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self._records = OperationRecord.objects.filter(campaign=viewer.campaign)
        self._lines = viewer.whole_log().exclude(topic="dice")  # a turn's secret is nobody's doing
        self._lines = self._lines.order_by("operation", "pk")  # the log's own order, but found by operation
        self._causes: dict[int, int] = {}
        self._read_from: int | None = None

    def known(self, words: str = "", since: int = 0) -> list[int]:
        """The number of each, from `since` on, that the reader may see and that has these words, the latest first."""
        records, lines, silent = self._records.filter(number__gte=since), self._lines, self._theirs()
        if words:
            lines = lines.filter(
                Q(text__icontains=words) | Q(actor_name__icontains=words) | Q(acted_for__icontains=words)
            )
            kinds = records.order_by().values_list("kind", flat=True).distinct()
            alike = [kind for kind in kinds if words.casefold() in in_words(kind).casefold()]
            silent &= Q(kind__in=alike) | Q(actor__username__icontains=words)
        numbers = records.filter(Exists(lines.filter(operation=OuterRef("pk"))) | (silent & _did_something()))
        roots = set(map(self.root_of, sorted(numbers.values_list("number", flat=True))))
        return sorted((root for root in roots if root >= since), reverse=True)

    def latest(self, most: int, words: str = "") -> list[int]:
        """The first of `known`, looking no further back than it must."""
        step = 16 if words else 4  # few actions match a search
        reach = step * most
        while True:
            since = max(0, self.viewer.campaign.revision - reach)
            if len(found := self.known(words, since)) >= most or not since:
                return found[:most]
            reach *= step

    def known_among(self, records: Collection[OperationRecord]) -> list[int]:
        """Oldest first."""
        roots = set(map(self.root_of, sorted(record.number for record in records)))
        return sorted(roots.intersection(self.known(since=min(roots)))) if roots else []

    def latest_own(self, most: int) -> list[int]:
        return _latest_by(self.viewer.campaign, self.viewer.user, most=most)

    def root_of(self, number: int) -> int:
        self._read_back_to(number)
        while number in self._causes:
            number = self._causes[number]
            self._read_back_to(number)
        return number

    def told(self, numbers: Collection[int], most_lines: int | None = None) -> list[Action]:
        lines: dict[int, list[LogEntry]] = defaultdict(list)
        for line in self._lines_of(numbers).only(*_TOLD).annotate(number=F("operation__number")):
            lines[self.root_of(vars(line)["number"])].append(line)
        records = {each.number: each for each in self._records.filter(number__in=numbers).select_related("actor")}
        return [self._action(records[each], lines[each], most_lines) for each in numbers]

    def summary(self, numbers: Collection[int]) -> Summary:
        """Of more actions, perhaps, than one query could name."""
        wanted, since = set(numbers), self._records.filter(number__gte=min(numbers))
        signed = since.filter(Exists(self._lines.filter(operation=OuterRef("pk"))) | self._theirs())
        actors = signed.order_by("number").values_list("number", "actor__username")
        people = Counter(name or "the app" for number, name in actors if number in wanted)
        news = self._lines.filter(operation__in=since, headline=True).values_list("operation__number", "text")
        headlines = [text for number, text in news if self.root_of(number) in wanted]
        return Summary(people.most_common(), headlines[-_HEADLINES:], len(headlines[:-_HEADLINES]))

    def _lines_of(self, numbers: Collection[int]) -> QuerySet[LogEntry]:
        """Their own, and their tasks'."""
        family = set(numbers)
        if family:
            self._read_back_to(min(family))
        for task in sorted(self._causes):
            if self._causes[task] in family:
                family.add(task)
        return self._lines.filter(operation__in=self._records.filter(number__in=family))

    def _action(self, record: OperationRecord, lines: list[LogEntry], most_lines: int | None) -> Action:
        is_theirs = self._is_theirs(record)
        own = [line for line in lines if line.operation_id == record.pk]
        first = next((line for line in own if line.headline), own[0] if own else None)
        if first is None and not is_theirs:
            first = lines[0]
        by = self._by(record) if own or is_theirs else ""
        if first is None:
            return Action(record, in_words(record.kind), "quill", by, lines[:most_lines], len(lines), False, "")
        rest, icon = [line for line in lines if line is not first], first.icon or "quill"
        about = self._about(record, first.text)
        return Action(record, first.text, icon, by, rest[:most_lines], len(rest), bool(first.witnesses), about)

    def _about(self, record: OperationRecord, title: str) -> str:
        if record.undoes_id is None or record.kind == REWIND:
            return ""
        line = self._lines.filter(operation=record.undoes_id).order_by("-headline", "pk").first()
        return line.text if line and line.text.rstrip(".") not in title else ""

    def _by(self, record: OperationRecord) -> str:
        player = next((player for player in self.viewer.players if player.seat == record.seat), None)
        if record.actor is None:
            return f"The app, for {player}" if player else "The app"
        return f"{record.actor}, for {player}" if player and player.user_id != record.actor_id else str(record.actor)

    def _theirs(self) -> Q:
        """Those that the reader may know of even if they left no line."""
        if self.viewer.sees_all_secrets:
            return Q(campaign=self.viewer.campaign)
        return Q(actor=self.viewer.user) | Q(seat__in=self._open_seats())

    def _is_theirs(self, record: OperationRecord) -> bool:
        viewer = self.viewer
        return viewer.sees_all_secrets or record.actor_id == viewer.user.pk or record.seat in self._open_seats()

    def _open_seats(self) -> list[int]:
        return [player.seat for player in self.viewer.players if self.viewer.sees_secrets_of(player)]

    def _read_back_to(self, number: int) -> None:
        """Causes as `campaign.dependence.origin` has them. Older ones stay unread, so that the past costs nothing."""
        if self._read_from is not None and number >= self._read_from:
            return
        tasks = self._records.filter(number__gte=number - _LEAD, cause__isnull=False, cause__undoes=None)
        if self._read_from is not None:
            tasks = tasks.filter(number__lt=self._read_from)
        self._read_from = number - _LEAD
        found = list(tasks.filter(cause__number__gt=1).values_list("number", "cause__number", "cause__kind"))
        lasting = {kind for kind in {kind for *_, kind in found} if is_lasting(OperationRecord(kind=kind))}
        self._causes |= {task: cause for task, cause, kind in found if kind not in lasting}


def that_settled(battle: Battle) -> OperationRecord | None:
    if battle.state != Battle.State.SETTLED:
        return None
    entries = JournalEntry.objects.filter(row=battle.pk, after__state=Battle.State.SETTLED)
    standing = undo.standing(battle.campaign)
    return standing.filter(pk__in=entries.values("operation")).last()


@prepared
def _latest_by(campaign: Campaign, actor: User, *, most: int) -> "QuerySet[OperationRecord, int]":
    own = OperationRecord.objects.filter(_did_something(), campaign=campaign, actor=actor, undoes=None)
    return own.exclude(LASTING).order_by("-number").values_list("number", flat=True)[:most]


def _did_something() -> Q:
    writes = JournalEntry.objects.filter(action__in=("create", "change", "delete"))
    traces = (writes, LedgerLine.objects.all(), LogEntry.objects.all())
    return Q(*(Exists(rows.filter(operation=OuterRef("pk"))) for rows in traces), _connector=Q.OR)
