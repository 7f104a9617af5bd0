"""When a warband may trade and recruit."""

from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery, Sum

from campaign.models import Campaign, LedgerLine, Player, Status
from campaign.operations import GONE, Operation
from campaign.prepared import first, prepared
from rulebook.refusal import Refusal
from scenarios.ambuscade.records import why_ambushed
from scenarios.engaged import why_engaged
from scenarios.freedom import rely_on_being_free
from scenarios.models import Battle, Participant, PostBattle
from scenarios.models.ambushes import Ambush
from territories.models import Force
from warbands import errands
from warbands.models import Errand, Roster
from warbands.whereabouts import whereabouts


class Shopper(NamedTuple):
    """A warband as the market finds it."""

    roster: Roster
    gold: int
    away: tuple[int, ...]  # WAR-3: the numbers of its detached heroes
    closed: str  # TRADE-1: why, unless it is between battles
    errand: Errand | None  # to be finished first


def shopper(campaign: Campaign, player: Player | UUID, number: int) -> Shopper | None:
    """The seat's roster of that number. Usually nothing hinders it, and then one query tells all."""
    roster: Any = first(_with_signs(player, number))
    if roster is None:
        return None
    roster.campaign = campaign
    closed, errand = _why_out_of_season(campaign, roster), None
    if roster.has_business:
        closed, errand = closed or why_engaged(roster) or why_ambushed(roster), errands.unfinished(roster).first()
    away = tuple(whereabouts(roster).away) if roster.has_sent_heroes else ()
    return Shopper(roster, roster.gold_held or 0, away, closed, errand)


def why_closed(campaign: Campaign, roster: Roster) -> str:
    """Empty if it is open."""
    found = shopper(campaign, roster.player_id, roster.number)
    return found.closed if found else GONE


def require_open(op: Operation, roster: Roster) -> Roster:
    """The roster as it is under the lock."""
    return let_in(op, find_again(op, roster)).roster


def find_again(op: Operation, roster: Roster) -> Shopper:
    found = shopper(op.campaign, roster.player_id, roster.number)
    if found is None or found.roster != roster:
        raise Refusal(GONE)
    return found


def let_in(op: Operation, found: Shopper) -> Shopper:
    """One that was just found, under the lock. One thing is done at a time, so no dice are rolled for what has gone."""
    if found.closed:
        raise Refusal(found.closed, "TRADE-1")
    if found.errand:
        raise Refusal(f"Finish this first: {found.errand.sequence.title}.")
    op.rely_on(op.just_read(found.roster))
    rely_on_being_free(op, found.roster)
    return found


@prepared
def _with_signs(player: Player, number: int) -> QuerySet[Roster]:
    own = OuterRef("pk")
    fighting = Participant.objects.filter(roster=own).exclude(side__battle__state=Battle.State.SETTLED)
    ambushed = Ambush.objects.filter(defender=own, state=Ambush.State.SPRUNG)
    rolling = (model.objects.filter(roster=own, sequence__done=False) for model in (PostBattle, Errand))
    lines = LedgerLine.objects.filter(purse=OuterRef("treasury")).order_by().values("purse")
    rosters = Roster.objects.filter(player=player, number=number).select_related("player", "treasury")
    return rosters.annotate(
        has_business=Q(*map(Exists, (fighting, ambushed, *rolling)), _connector=Q.OR),
        has_sent_heroes=Exists(Force.objects.filter(roster=own, hero__isnull=False)),
        gold_held=Subquery(lines.values_list(Sum("gold"))),
    )


def _why_out_of_season(campaign: Campaign, roster: Roster) -> str:
    if campaign.status == Status.FINISHED:
        return "This campaign is over."
    if roster.kind != Roster.Kind.WARBAND or not roster.founded:
        return f"{roster} is not a warband in the field."
    if campaign.status == Status.MUSTERING:
        return "The campaign has not started. Until it does, reopen the roster to change it."
    return ""
