import uuid
from typing import ClassVar

from django.db import models


class Journaled(models.Model):
    """Game state. Only an operation writes it, so that every change can be explained and undone.

    Its foreign keys are all DO_NOTHING: a cascade would delete rows behind the journal's back.
    """

    # Foreign keys to the rows that it is part of. Whatever relies on one of those relies on which parts it has.
    PART_OF: ClassVar[tuple[str, ...]] = ()

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)

    class Meta:
        abstract = True


class Row(Journaled):
    """Game state that belongs to a campaign. The operation that creates it fills in which."""

    campaign = models.ForeignKey("campaign.Campaign", models.DO_NOTHING, related_name="+")

    class Meta:
        abstract = True
