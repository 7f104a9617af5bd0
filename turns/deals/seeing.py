"""What a reader may see of a deal, by what the Viewer says of its two seats."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from campaign.models import Player
from campaign.visibility import Viewer
from turns.deals.awaiting import deals_of
from turns.deals.describing import Column, columns
from turns.models import Deal, DealStep


def visible_deals(viewer: Viewer) -> QuerySet[Deal]:
    """Those that were struck, and those whose terms the reader sees."""
    deals = deals_of(viewer.campaign)
    if viewer.sees_all_secrets:
        return deals
    known = [player for player in viewer.players if viewer.sees_secrets_of(player)]
    seen = Q(state=Deal.State.DONE) | Q(proposer__in=known) | Q(recipient__in=known)
    return deals.filter(seen | Q(submitted=True) if viewer.is_organiser else seen)


@dataclass(frozen=True)
class Remark:
    step: DealStep
    message: str
    withheld: bool  # there is a message, which this reader may not see
    terms: list[Column]


@dataclass(frozen=True)
class Sight:
    viewer: Viewer
    deal: Deal

    @property
    def known(self) -> list[Player]:
        """The parties whose secrets the reader sees."""
        return [party for party in self.deal.parties if self.viewer.sees_secrets_of(party)]

    @property
    def player(self) -> Player | None:
        """The party for whom the reader answers."""
        return next((seat for seat in (self.viewer.player, self.viewer.seat) if seat in self.deal.parties), None)

    @property
    def sees_terms(self) -> bool:
        return bool(self.known) or (self.viewer.is_organiser and self.deal.submitted)

    @property
    def parties(self) -> list[Player]:
        """The reader's own side first."""
        return sorted(self.deal.parties, key=lambda party: party != self.player)

    @property
    def terms(self) -> list[Column]:
        """A bystander is not even told whether gold or wyrdstone was part of it."""
        return columns(self.parties, [part for part in self.deal.parts if part.public or self.sees_terms])

    @property
    def marked_terms(self) -> list[Column]:
        """While an offer is open, with what differs from the terms before."""
        offers = [step for step in self._steps if step.terms]
        if self.deal.state != Deal.State.OPEN or len(offers) < 2:
            return self.terms
        return columns(self.parties, self.deal.parts, offers[-2].parts)

    @cached_property
    def remarks(self) -> list[Remark]:
        """The talks, newest first. An organiser who only approves sees the organisers' word alone."""
        steps = [step for step in self._steps if self.known or (self.sees_terms and step.player is None)]
        return [self._remark(step) for step in reversed(steps)]

    def _remark(self, step: DealStep) -> Remark:
        viewer = self.viewer
        # An organiser with a seat is a rival, so taking up another seat does not open its messages.
        party = viewer.seat in self.deal.parties or (viewer.is_organiser and viewer.seat is None)
        readable = party or step.player is None or step.actor_id == viewer.user.pk
        superseded = step.terms and step.revision != self.deal.revision
        terms = columns(self.parties, step.parts) if superseded else []
        return Remark(step, step.message if readable else "", bool(step.message) and not readable, terms)

    @cached_property
    def _steps(self) -> list[DealStep]:
        return list(self.deal.steps.select_related("player", "actor"))
