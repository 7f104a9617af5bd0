"""Writing warriors' histories, from what each change to a roster did to them."""

from collections.abc import Collection, Mapping
from uuid import UUID

from django.db.models import QuerySet

from campaign.operations import Operation
from campaign.prepared import first, prepared
from rulebook import roster as values
from rulebook.warbands.lives import Event, events
from warbands.models import Keepsake, LifeEvent, Roster, Warrior


def has_lives(roster: Roster) -> bool:
    """Those in a draft or a garrison have no history, and no page."""
    return roster.founded and roster.kind in (Roster.Kind.WARBAND, Roster.Kind.DISBANDED)


def record(
    op: Operation, roster: Roster, before: values.Roster, after: values.Roster, ids: Mapping[int, UUID], occasion: str
) -> None:
    """`ids` are the warriors' rows, by number."""
    if has_lives(roster) and before.warriors and (found := events(before, after, op.ruleset.catalogue)):
        _write(op, roster, found, ids, occasion)


def note(op: Operation, roster: Roster, causes: Collection[tuple[int, str]], occasion: str) -> None:
    """What no difference between two rosters could tell, such as the name of an injury."""
    if causes and has_lives(roster):
        ids = dict(roster.warriors.values_list("number", "pk"))
        _write(op, roster, [Event(number, "other", text) for number, text in causes], ids, occasion)


def _write(op: Operation, roster: Roster, found: list[Event], ids: Mapping[int, UUID], occasion: str) -> None:
    last = first(_last_number(roster)) or 0
    op.create_many(
        LifeEvent(
            warrior_id=ids[event.warrior],
            number=number,
            revision=op.record.number,
            turn=op.turn_number,
            occasion=occasion,
            kind=event.kind,
            text=event.text,
            lost=event.models,
        )
        for number, event in enumerate(found, last + 1)
    )


@prepared
def _last_number(roster: Roster) -> "QuerySet[LifeEvent, int]":
    return LifeEvent.objects.filter(warrior__roster=roster).order_by("-number").values_list("number", flat=True)[:1]


def forget(op: Operation, warriors: Collection[Warrior] | Collection[UUID]) -> None:
    """For those struck from a reopened roster, whose numbers others will take."""
    if warriors:
        op.delete_many(row for model in (LifeEvent, Keepsake) for row in model.objects.filter(warrior__in=warriors))
