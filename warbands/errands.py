"""Short sequences between battles. Whatever needs dice there is one, so real dice can be typed for it."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse

from campaign import sequences
from campaign.operations import Operation
from campaign.work import work_task
from rulebook.steps import Step
from warbands.models import Errand, Roster
from warbands.stepping import Occasion, take_step

TASK = "warbands.errand"


def start(
    op: Operation, roster: Roster, *, key: str, title: str, steps: Iterable[Step], url: str = "", app_dice: bool = False
) -> Errand:
    """The app's dice derive from `key`, so the same chance must have the same key, and a new chance a new one.

    `url` is a page that shows `warbands/_errand.html`. With `app_dice` the app rolls unasked, if the campaign lets it.
    """
    url = url or reverse("warbands:errand", args=[op.campaign.slug, roster.player.seat, roster.number])
    key, unasked = f"{roster.key}/{key}", app_dice and op.ruleset.settings.dice != "real"
    sequence = sequences.start(op, roster.player, TASK, key=key, title=title, url=url, steps=steps, auto_roll=unasked)
    return op.create(Errand(roster=roster, sequence=sequence, number=op.record.number))


def unfinished(roster: Roster) -> QuerySet[Errand]:
    return Errand.objects.filter(roster=roster, sequence__done=False).select_related("sequence")


@work_task(TASK)
def run_errand(op: Operation, sequence_id: UUID) -> None:
    if errand := Errand.objects.filter(sequence=sequence_id).select_related("roster__treasury", "sequence").first():
        roster, sequence = errand.roster, errand.sequence
        occasion = Occasion(sequence.key, sequence.topic, errand)
        sequences.run(op, sequence, lambda *step: take_step(op, roster, occasion, *step).steps)
