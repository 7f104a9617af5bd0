"""Which rolls a reader may see, and what each was for."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Exists, OuterRef, QuerySet

from campaign.models import LogEntry, Roll
from campaign.visibility import Viewer


def seen_by(viewer: Viewer, rolls: QuerySet[Roll]) -> QuerySet[Roll]:
    """DICE-3: a roll is as secret as the line that tells of it. Its key alone can name a warband's list."""
    secret = LogEntry.objects.filter(operation=OuterRef("operation")).exclude(witnesses="").exclude(dice=[])
    unseen = secret.exclude(Exists(viewer.whole_log().filter(pk=OuterRef("pk"))))
    return rolls.exclude(Exists(unseen))


def purposes(viewer: Viewer, rolls: Sequence[Roll]) -> dict[int, str]:
    """The chronicle's words for each roll, by its id. Lines hold only faces, so one in doubt just names its seat."""
    operations = {roll.operation_id for roll in rolls}
    made: dict[int, list[Roll]] = defaultdict(list)
    for roll in Roll.objects.filter(operation__in=operations).order_by("pk"):
        made[roll.operation_id].append(roll)
    told: dict[int, list[LogEntry]] = defaultdict(list)
    for line in viewer.whole_log().filter(operation__in=operations).exclude(dice=[]).order_by("operation", "pk"):
        told[line.operation_id].append(line)
    whose = {roll.pk: f"For {each}." for roll in rolls for each in viewer.players if each.key in roll.key}
    return whose | {pk: text for each in operations for pk, text in _matched(made[each], told[each]).items()}


def _matched(rolls: list[Roll], lines: list[LogEntry]) -> dict[int, str]:
    faces = [[shown["faces"] for shown in line.dice] for line in lines]
    if faces == [[roll.faces] for roll in rolls]:
        return {roll.pk: line.text for roll, line in zip(rolls, lines, strict=True)}
    found = {}
    for roll in rolls:
        texts = [line.text for line, shown in zip(lines, faces, strict=True) for each in shown if each == roll.faces]
        if len(set(texts)) == 1 and len(texts) == sum(other.faces == roll.faces for other in rolls):
            found[roll.pk] = texts[0]
    return found
