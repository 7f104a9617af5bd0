from django.db import models

from campaign.models import Row


class Countdown(Row):
    """The clock of the open stage. A stage that has never had a deadline or a pause has none."""

    stage = models.CharField(max_length=20)  # as `Campaign.stage` names it
    opened_at = models.DateTimeField()
    due = models.DateTimeField(null=True, db_index=True)  # while paused, as it stood when the pause began
    usual = models.DateTimeField(null=True)  # what the timetable gave, before anybody moved it
    paused_at = models.DateTimeField(null=True)
    held_at = models.DateTimeField(null=True)  # UNDO-6: an undo stopped the steward, until the clock is started again
    passed = models.BooleanField(default=False)  # it has fired
    had_more_time = models.BooleanField(default=False)  # COM-6: Combat extends itself only once

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "stage"], name="one_countdown_per_stage")]

    @property
    def phase(self) -> str:
        """Or "drafting"."""
        return self.stage.rpartition("-")[2]

    @property
    def title(self) -> str:
        return "The draft of homes" if self.phase == "drafting" else self.phase.capitalize()
