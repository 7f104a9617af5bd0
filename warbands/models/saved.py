"""Warbands that a user draws up outside any campaign."""

import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic import TypeAdapter

from rulebook import roster as values

_ROSTER = TypeAdapter(values.Roster)


class SavedWarband(models.Model):
    """No game depends on it, so it has no journal or ledger, and is stored whole. A campaign takes a copy."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    roster = models.JSONField()
    keys = models.JSONField(default=list)  # the one-time keys of its latest changes
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-changed_at"]

    def __str__(self) -> str:
        return str(self.roster["name"])

    def get_absolute_url(self) -> str:
        return reverse("workshop:draft", args=[self.pk])

    @property
    def value(self) -> values.Roster:
        return _ROSTER.validate_python(self.roster)

    @value.setter
    def value(self, value: values.Roster) -> None:
        self.roster = _ROSTER.dump_python(value, mode="json")
