from django.conf import settings
from django.db import models
from django.urls import reverse

from campaign.models import Player, Row, Turn
from rulebook.deals import TERMS, Part


class Deal(Row):
    """DIP-3: a negotiation between two players, with the terms now on the table."""

    class State(models.TextChoices):
        OPEN = "open"
        AGREED = "agreed", "Awaiting approval"
        DONE = "done"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"
        REFUSED = "refused"
        LAPSED = "lapsed"

    UNSETTLED = (State.OPEN, State.AGREED)

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="deals")
    proposer = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")  # of these terms: a counter swaps the two
    recipient = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    terms = models.JSONField()
    revision = models.PositiveIntegerField()  # at which the terms were set: an answer names it, and no undo reuses it
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    submitted = models.BooleanField(default=False)  # the terms went before the organisers

    class Meta:
        ordering = ["revision"]
        indexes = [models.Index(fields=["campaign", "revision"]), models.Index(fields=["campaign", "state"])]

    def __str__(self) -> str:
        if self.state == self.State.OPEN:
            return f"an offer from {self.proposer} to {self.recipient}"
        return f"a deal between {self.proposer} and {self.recipient}"

    def get_absolute_url(self) -> str:
        """Names the terms, so that a page which refreshes itself can tell that they are not those that were read."""
        return f"{reverse('deals:deal', args=[self.campaign.slug, self.pk])}?read={self.revision}"

    @property
    def parties(self) -> tuple[Player, Player]:
        return self.proposer, self.recipient

    @property
    def parts(self) -> list[Part]:
        return TERMS.validate_python(self.terms)


class DealStep(Row):
    """One move in a negotiation. Messages live only here, never in the log."""

    class Act(models.TextChoices):
        OFFERED = "offered", "made an offer"
        COUNTERED = "countered", "made a counter-offer"
        REVISED = "revised", "changed the offer"
        WITHDREW = "withdrew", "withdrew the offer"
        DECLINED = "declined", "declined the offer"
        ACCEPTED = "accepted", "accepted the offer"
        APPROVED = "approved", "approved the deal"
        REFUSED = "refused", "refused the deal"

    deal = models.ForeignKey(Deal, models.DO_NOTHING, related_name="steps")
    revision = models.PositiveIntegerField()
    act = models.CharField(max_length=10, choices=Act)
    player = models.ForeignKey(Player, models.DO_NOTHING, null=True, related_name="+")  # None for an organiser's word
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    terms = models.JSONField(default=list)  # those that it put on the table
    message = models.TextField(blank=True)

    class Meta:
        ordering = ["revision"]

    @property
    def parts(self) -> list[Part]:
        return TERMS.validate_python(self.terms)
