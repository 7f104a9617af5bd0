"""Deleting a campaign: the one change that no journal records, and nothing undoes."""

from collections.abc import Iterator
from contextlib import suppress

from django.apps import apps
from django.db import models, transaction

from accounts.models import User
from campaign import journal
from campaign.models import Campaign, JournalEntry, OperationRecord, Picture
from territories.models import CityMap
from turns.models import ReportPhotograph
from warbands.models.lives import Keepsake

Model = type[models.Model]
_IMPORTED = r" \(imported( [0-9]+)?\)$"  # the names of those who stand in for people of another site
PICTURE_FIELDS: dict[Model, tuple[str, ...]] = {
    CityMap: ("picture",),
    Keepsake: ("photograph", "thumbnail"),
    ReportPhotograph: ("photograph", "thumbnail"),
}


@transaction.atomic
def delete_campaign(campaign: Campaign) -> None:
    """Foreign keys are checked at the commit, so a row that was missed would stop it all."""
    journal.lock(campaign)
    digests = set(_pictures(JournalEntry.objects.filter(operation__campaign=campaign)))
    actors = OperationRecord.objects.filter(campaign=campaign).values("actor")
    stand_ins = list(User.objects.filter(pk__in=actors, is_active=False, username__regex=_IMPORTED))
    for model, way in reversed(ways_to_campaign().items()):
        model._base_manager.filter(**{way: campaign.pk}).delete()
    for stand_in in stand_ins:
        with suppress(models.ProtectedError):  # another campaign's history has them too
            stand_in.delete()
    if digests := set(Picture.objects.filter(pk__in=digests).select_for_update().values_list("pk", flat=True)):
        Picture.objects.filter(pk__in=digests - set(_pictures(JournalEntry.objects.all()))).delete()


def ways_to_campaign() -> dict[Model, str]:
    """Each model whose rows belong to a campaign, with the lookup that leads to it. A way is listed before its use."""
    ways: dict[Model, str] = {Campaign: "pk"}
    reached = [*ways]
    for target in reached:
        for model in apps.get_models(include_auto_created=True):
            keys = [field for field in model._meta.fields if field.related_model is target and not field.null]
            if keys and model not in ways:
                ways[model] = f"{keys[0].name}__{ways[target]}"
                reached.append(model)
    return ways


def _pictures(entries: "models.QuerySet[JournalEntry]") -> Iterator[str]:
    """From the journal, since an undo can bring back any picture that a row has ever had."""
    for model, names in PICTURE_FIELDS.items():
        for pair in entries.filter(table=model._meta.label_lower).values_list("before", "after").iterator():
            yield from (values[name] for values in pair if values for name in names if values.get(name))
