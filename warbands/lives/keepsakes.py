"""What a player may do for a warrior at no cost: name him, write about him, and show his miniature."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from campaign import pictures
from campaign.models import Picture, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.warbands.names import warrior_name
from warbands import rosters
from warbands.lives.recording import has_lives
from warbands.models import Keepsake, Roster, Warrior

_THUMBNAIL = 192  # pixels each way


def keepsakes_of(owners: Iterable[Roster]) -> dict[tuple[UUID, int], Keepsake]:
    """By roster and warrior number."""
    kept = Keepsake.objects.filter(warrior__roster__in=list(owners)).select_related("warrior")
    return {(each.warrior.roster_id, each.warrior.number): each for each in kept}


def may_be_renamed(warrior: Warrior, status: str) -> bool:
    """`status` is the campaign's. What is over stays as it was."""
    serving = warrior.status in ("active", "captive") and warrior.roster.kind == Roster.Kind.WARBAND
    return serving and status != Status.FINISHED


def rename(op: Operation, warrior: Warrior, typed: str) -> None:
    warrior = _current(warrior)
    roster, value = warrior.roster, rosters.read(warrior.roster)
    if not may_be_renamed(warrior, op.campaign.status):
        raise Refusal(f"The story of {warrior.name} is over, so the name stays.", field="name")
    if (name := warrior_name(value, typed, warrior.number)) != warrior.name:
        rosters.store(op, roster, value.with_warrior(replace(value.warrior(warrior.number), name=name)))
        op.log(f"{warrior.name} of {roster} is now called {name}.", icon="quill")


def write_notes(op: Operation, warrior: Warrior, notes: str) -> None:
    _keep(op, warrior, notes=notes)


def prepare_photograph(content: bytes) -> tuple[Picture, Picture]:
    """With its thumbnail. Slow, so call it outside an operation."""
    photograph = pictures.prepare(content, pictures.PHOTOGRAPH)
    return photograph, pictures.thumbnail(photograph, _THUMBNAIL)


def show_photograph(op: Operation, warrior: Warrior, photograph: Picture, thumbnail: Picture) -> None:
    pictures.keep(photograph, thumbnail)
    _keep(op, warrior, photograph=photograph.digest, thumbnail=thumbnail.digest)


def remove_photograph(op: Operation, warrior: Warrior) -> None:
    _keep(op, warrior, photograph="", thumbnail="")


def _keep(op: Operation, warrior: Warrior, **columns: str) -> None:
    warrior = _current(warrior)
    if keepsake := Keepsake.objects.filter(warrior=warrior).first():
        op.change(keepsake, **columns)
    else:
        op.create(Keepsake(warrior=warrior, **columns))


def _current(warrior: Warrior) -> Warrior:
    """Not `op.reload`: a note does not rely on how he has fared, and must not keep that from being undone."""
    fresh = Warrior.objects.filter(pk=warrior.pk, unit=warrior.unit).select_related("roster").first()
    if fresh is None:
        raise Refusal("That warrior is no longer on the roster.")
    if not has_lives(fresh.roster):
        raise Refusal(f"{fresh.roster} has been reopened. Found it again first.")
    return fresh
