"""No offer outlives its Diplomacy phase."""

from campaign.operations import Operation
from turns.deals.awaiting import deals_of
from turns.models import Deal


def lapse_all(op: Operation) -> None:
    deals = list(deals_of(op.campaign).filter(state__in=Deal.UNSETTLED))
    for deal in deals:
        cause = "unanswered" if deal.state == Deal.State.OPEN else "for want of approval"
        op.log(f"Time ran out, and {deal} lapsed {cause}.", "DIP-3", secret_to=deal.parties, icon="deal", signed=False)
    op.change_many((deal, {"state": Deal.State.LAPSED}) for deal in deals)
