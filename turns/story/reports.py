"""Players' own reports of their battles: who may read and write them, and keeping them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaign import pictures
from campaign.models import Picture, Player
from campaign.operations import Operation
from campaign.sharing.onlookers import Onlooker
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from scenarios.engagements import Engagement
from scenarios.models import Battle
from turns.models import BattleReport, ReportPhotograph

MOST_PHOTOGRAPHS = 4
_THUMBNAIL = 480  # pixels each way


class Shot(NamedTuple):
    """What is to change in one of a report's photographs. None leaves that as it is."""

    number: int
    prepared: tuple[Picture, Picture] | None = None
    caption: str | None = None
    remove: bool = False


class Shown(NamedTuple):
    report: BattleReport
    player: Player | None  # None for an organiser who had no side in it
    may_edit: bool


@dataclass(frozen=True)
class Shelf:
    """One battle's reports, as a reader has them."""

    reports: list[Shown]
    may_write: bool  # and has not yet


def readable(viewer: Viewer) -> QuerySet[BattleReport]:
    written = BattleReport.objects.filter(campaign=viewer.campaign)
    return written.filter(shared=True) if isinstance(viewer, Onlooker) else written


def may_write(viewer: Viewer, battle: Engagement) -> bool:
    return viewer.is_organiser or seat_in(viewer, battle) is not None


def may_edit(viewer: Viewer, report: BattleReport) -> bool:
    return viewer.is_organiser or report.author_id == viewer.user.pk


def seat_in(viewer: Viewer, battle: Engagement) -> int | None:
    """A report is in its writer's own name, even while they act for another seat."""
    return next((side.player.seat for side in battle.battle.sides.all() if side.player == viewer.seat), None)


def shelves(viewer: Viewer, battles: Sequence[Engagement], seats: Mapping[int, Player]) -> dict[UUID, Shelf]:
    found = readable(viewer).filter(battle__in=[each.battle.pk for each in battles])
    written = list(found.select_related("author").prefetch_related("photographs"))
    is_open, kept = not viewer.campaign.archived, {}
    for each in battles:
        own = [report for report in written if report.battle == each.battle.pk]
        has_written = any(report.author_id == viewer.user.pk for report in own)
        kept[each.battle.pk] = Shelf(
            [Shown(report, seats.get(report.seat or 0), is_open and may_edit(viewer, report)) for report in own],
            may_write=is_open and not has_written and not each.lapsed and may_write(viewer, each),
        )
    return kept


def stranded(viewer: Viewer) -> QuerySet[BattleReport]:
    """The reader's own, of battles that have been undone."""
    standing = Battle.objects.filter(campaign=viewer.campaign).values("pk")
    return readable(viewer).filter(author=viewer.user).exclude(battle__in=standing)


def prepare_photograph(content: bytes) -> tuple[Picture, Picture]:
    """With its thumbnail. Slow, so call it outside an operation."""
    photograph = pictures.prepare(content, pictures.PHOTOGRAPH)
    return photograph, pictures.thumbnail(photograph, _THUMBNAIL)


def write(op: Operation, battle: Battle, seat: int | None, words: Mapping[str, object], shots: Sequence[Shot]) -> None:
    """The actor's first report of this battle. It relies on nothing, so it never stands in the way of an undo."""
    battle = op.glance(battle, "That battle has been undone. Copy your words before you leave this page.")
    if BattleReport.objects.filter(battle=battle.pk, author=op.actor).exists():
        raise Refusal("You wrote a report of this battle a moment ago. Save again to replace its words with these.")
    assert op.actor is not None
    report = op.create(BattleReport(battle=battle.pk, author=op.actor, seat=seat, revision=op.record.number, **words))
    _illustrate(op, report, shots)
    op.log(f"{op.actor} wrote a report of {battle}.", icon="quill", topic=battle.topic)


def edit(op: Operation, report: BattleReport, words: Mapping[str, object], shots: Sequence[Shot]) -> None:
    report = op.glance(report, "That report has been removed. Copy your words before you leave this page.")
    op.change(report, **words)
    _illustrate(op, report, shots)
    _own_up(op, report, "edited")


def remove(op: Operation, report: BattleReport) -> None:
    report = op.glance(report, "That report has been removed already.")
    op.delete_many([*report.photographs.all(), report])
    _own_up(op, report, "removed")


def _own_up(op: Operation, report: BattleReport, deed: str) -> None:
    """An organiser may change somebody else's words, but not unseen."""
    if report.author != op.actor:
        op.log(f"{op.actor} {deed} {report}.", icon="quill", topic=f"battle/{report.battle}")


def _illustrate(op: Operation, report: BattleReport, shots: Sequence[Shot]) -> None:
    held = {row.number: row for row in report.photographs.all()}
    for shot in shots:
        row, columns = held.get(shot.number), {} if shot.caption is None else {"name": shot.caption}
        if shot.prepared:
            pictures.keep(*shot.prepared)
            columns |= {"photograph": shot.prepared[0].digest, "thumbnail": shot.prepared[1].digest}
        if row and shot.remove and not shot.prepared:
            op.delete(held.pop(shot.number))
        elif row:
            op.change(row, **columns)
        elif shot.prepared:
            held[shot.number] = op.create(ReportPhotograph(report=report, number=shot.number, **columns))
    if not report.message and not held:
        raise Refusal("A report needs some words, or a photograph.", field="message")
