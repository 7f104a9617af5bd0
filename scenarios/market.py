"""When a warband may trade and recruit."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.models import Campaign, Status
from campaign.operations import Operation
from campaign.prepared import prepared
from rulebook.refusal import Refusal
from scenarios.ambuscade.records import why_ambushed
from scenarios.engaged import why_engaged
from scenarios.freedom import rely_on_being_free
from scenarios.models import Battle, Participant, PostBattle
from scenarios.models.ambushes import Ambush
from warbands import errands
from warbands.models import Errand, Roster


def why_closed(campaign: Campaign, roster: Roster) -> str:
    """TRADE-1: it is open between battles. Empty if it is."""
    return hindrances(campaign, roster)[0]


def hindrances(campaign: Campaign, roster: Roster) -> tuple[str, Errand | None]:
    """Why the market is closed, and the errand that must be finished first."""
    never = _why_out_of_season(campaign, roster)
    if not _has_business(roster.pk):
        return never, None
    return never or why_engaged(roster) or why_ambushed(roster), errands.unfinished(roster).first()


@prepared
def _has_business(roster: UUID) -> "QuerySet[Roster, int]":
    """Usually it has none, and this one query spares asking after each kind."""
    own = OuterRef("pk")
    fighting = Participant.objects.filter(roster=own).exclude(side__battle__state=Battle.State.SETTLED)
    ambushed = Ambush.objects.filter(defender=own, state=Ambush.State.SPRUNG)
    rolling = (model.objects.filter(roster=own, sequence__done=False) for model in (PostBattle, Errand))
    business = Q(*map(Exists, (fighting, ambushed, *rolling)), _connector=Q.OR)
    return Roster.objects.filter(business, pk=roster).values_list("number", flat=True)


def _why_out_of_season(campaign: Campaign, roster: Roster) -> str:
    if campaign.status == Status.FINISHED:
        return "This campaign is over."
    if roster.kind != Roster.Kind.WARBAND or not roster.founded:
        return f"{roster} is not a warband in the field."
    if campaign.status == Status.MUSTERING:
        return "The campaign has not started. Until it does, reopen the roster to change it."
    return ""


def require_open(op: Operation, roster: Roster) -> Roster:
    """The roster as it is under the lock. One thing is done at a time, so no dice are rolled for what has gone."""
    known, roster = roster, op.reload(roster)
    if Roster.treasury.is_cached(known) and known.treasury_id == roster.treasury_id:
        roster.treasury = known.treasury  # a purse's row never changes: its ledger does
    cause, errand = hindrances(op.campaign, roster)
    if cause:
        raise Refusal(cause, "TRADE-1")
    if errand:
        raise Refusal(f"Finish this first: {errand.sequence.title}.")
    rely_on_being_free(op, roster)
    return roster
