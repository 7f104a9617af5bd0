from django.conf import settings
from django.db import models
from django.urls import reverse

from campaign.models import Phase, Player, Row, Turn
from rulebook.deals import TERMS, Part
from territories.models import Force, Territory


class Order(Row):
    """Secret until it is carried out. A force with no order holds."""

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="orders")
    force = models.ForeignKey(Force, models.DO_NOTHING, related_name="+")
    number = models.PositiveIntegerField()  # the revision at which it was first given: forces move in that order
    to = models.ForeignKey(Territory, models.DO_NOTHING, related_name="+")
    fallback = models.ForeignKey(Territory, models.DO_NOTHING, null=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["turn", "force"], name="one_order_per_force")]


class Readiness(Row):
    """A player has nothing more to do in a phase."""

    turn = models.ForeignKey(Turn, models.DO_NOTHING, related_name="readiness")
    phase = models.CharField(max_length=12, choices=Phase)
    player = models.ForeignKey(Player, models.DO_NOTHING, related_name="+")
    moved = models.BooleanField(default=False)  # their orders have been carried out

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "phase", "player"], name="ready_once_a_phase")]


class HomePick(Row):
    """TER-4: one player's place in the draft of homes."""

    player = models.OneToOneField(Player, models.DO_NOTHING, related_name="+")
    place = models.PositiveSmallIntegerField()
    home = models.ForeignKey(Territory, models.DO_NOTHING, null=True, related_name="+")

    class Meta:
        ordering = ["place"]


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
