"""A campaign as the herald finds it, and what has happened since the last round."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import User
from campaign.models import Campaign, JournalEntry, LogEntry, OperationRecord, Organiser, Player, Row, Status, Turn
from campaign.undo import standing
from turns.awaited import roll_call
from turns.clock import keeping


@dataclass
class Scene:
    campaign: Campaign
    seen: int  # the revision at the last round; 0 if there has been none

    @cached_property
    def turn(self) -> Turn | None:
        return self.campaign.current_turn()

    @property
    def stage(self) -> str:
        return self.campaign.stage(self.turn)

    @property
    def under_way(self) -> bool:
        return self.campaign.status in (Status.DRAFTING, Status.RUNNING)

    @property
    def phase(self) -> str:
        return self.turn.phase if self.turn else Status.DRAFTING

    @property
    def title(self) -> str:
        """To begin a sentence with."""
        return f"{self.turn.get_phase_display()} of turn {self.turn.number}" if self.turn else "The draft of homes"

    @property
    def overdue(self) -> bool:
        return self.campaign.overdue == self.stage

    @cached_property
    def due(self) -> datetime | None:
        return keeping.due(self.campaign, self.turn)

    @cached_property
    def paused(self) -> bool:
        return keeping.is_paused(self.campaign, self.turn)

    @cached_property
    def players(self) -> list[Player]:
        return list(Player.objects.filter(campaign=self.campaign, withdrawn=False).select_related("user", "campaign"))

    @cached_property
    def people(self) -> dict[Player, User]:
        return {player: player.user for player in self.players if player.user}

    @cached_property
    def present(self) -> dict[Player, User]:
        """Those for whom the computer is not standing in."""
        return {player: user for player, user in self.people.items() if not player.computer}

    @cached_property
    def organisers(self) -> list[User]:
        return [each.user for each in Organiser.objects.filter(campaign=self.campaign).select_related("user")]

    @cached_property
    def awaited(self) -> list[Player]:
        return [each.player for each in roll_call(self.campaign, self.turn, self.players) if each.awaited]

    @cached_property
    def since(self) -> int:
        """A campaign met for the first time may have been played for many turns, and only the last is news."""
        if self.seen or not self.turn:
            return self.seen
        older = LogEntry.objects.filter(campaign=self.campaign, turn__lt=self.turn.number - 1).order_by("-pk")
        return older.values_list("operation__number", flat=True).first() or 0

    @property
    def operations(self) -> QuerySet[OperationRecord]:
        records = OperationRecord.objects.filter(campaign=self.campaign, undone_by=None)
        return records.filter(number__gt=self.since, number__lte=self.campaign.revision)

    def changes(self, model: type[Row]) -> QuerySet[JournalEntry]:
        """What an undo puts back is no news of its own."""
        done = standing(self.campaign).filter(pk__in=self.operations)
        entries = JournalEntry.objects.filter(operation__in=done, action=JournalEntry.Action.CHANGE)
        return entries.filter(table=model._meta.label_lower)

    @cached_property
    def headlines(self) -> list[LogEntry]:
        """Only the public ones, whoever they are for."""
        lines = LogEntry.objects.filter(campaign=self.campaign, operation__in=self.operations)
        return list(lines.filter(headline=True, witnesses="").select_related("operation").order_by("operation", "pk"))

    def url(self, name: str, *args: object) -> str:
        return reverse(name, args=[self.campaign.slug, *args])
