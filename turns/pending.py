"""One query that tells the home page which kinds of business are worth looking for. Most days there is none."""

from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, Q, QuerySet

from campaign.models import Campaign, Player, Prompt, Turn, Work
from campaign.prepared import prepared
from scenarios.games import Games
from scenarios.models import Body, Captive, Invitation, Ransom
from scenarios.models.ambushes import Ambush
from scenarios.models.rescues import Rescue
from scenarios.models.unplayed import Stance
from turns.models import Deal, Order
from turns.models.arrivals import RosterImport
from turns.models.clock import Countdown
from turns.models.seats import Petition


class Pending(NamedTuple):
    """False means that there is certainly none. True only means that there may be."""

    # For the player.
    prompts: bool
    orders: bool
    captives: bool
    ransoms: bool
    bodies: bool
    deals: bool
    offers: bool
    own_import: bool
    stances: bool
    # For everybody.
    sequels: bool
    deadline: bool
    # For the organisers.
    rulings: bool
    approvals: bool
    imports: bool
    petitions: bool
    failures: bool

    def games(self, turn: Turn | None) -> Games | None:
        return Games(turn, self.offers, self.stances, self.sequels) if turn else None


def pending_for(campaign: Campaign, turn: Turn | None, player: Player | None) -> Pending:
    return Pending(*_look(campaign.pk, turn, turn.number if turn else 0, player)[0])


@prepared
def _look(campaign: UUID, turn: Turn, number: int, player: Player) -> "QuerySet[Campaign, tuple[Any, ...]]":
    def any_of(model: Any, *conditions: Q, **filters: object) -> Exists:
        return Exists(model.objects.filter(*conditions, campaign=campaign, **filters))

    ruling, held = Q(kind=Prompt.Kind.RULING), Captive.Fate.HELD
    live = Q(state=Ambush.State.SPRUNG) | Q(state=Ambush.State.OPENED, battle__turn=turn)
    signs: dict[str, Any] = {
        "prompts": any_of(Prompt, ~ruling, player=player, answer__isnull=True),
        "orders": Exists(Order.objects.filter(turn=turn, force__player=player)),
        "captives": any_of(Captive, fate=held, kept=False, holder__player=player),
        "ransoms": any_of(Ransom, Q(captive__holder__player=player) | Q(captive__warrior__roster__player=player)),
        "bodies": any_of(Body, turn=number, claimant__player=player),
        "deals": any_of(Deal, state=Deal.State.OPEN, recipient=player),
        "offers": any_of(Invitation, roster__player=player),
        "own_import": any_of(RosterImport, joined=False, player=player),
        "stances": Exists(
            Stance.objects.filter(Q(battle__sides__player=player) | Q(stand_in=player), battle__turn=turn)
        ),
        "sequels": any_of(Rescue, state__in=[Rescue.State.OFFERED, Rescue.State.CALLED]) | any_of(Ambush, live),
        "deadline": any_of(Countdown),
        "rulings": any_of(Prompt, ruling, answer__isnull=True),
        "approvals": any_of(Deal, state=Deal.State.AGREED),
        "imports": any_of(RosterImport, joined=False),
        "petitions": any_of(Petition, declined=False),
        "failures": any_of(Work, state=Work.State.FAILED),
    }
    return Campaign.objects.filter(pk=campaign).values_list(*(signs[name] for name in Pending._fields))
