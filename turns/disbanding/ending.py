"""BAND-5: the end of a warband, by its player's choice or for want of a leader."""

from uuid import UUID

from django.db.models import Q

from campaign import ledger, sequences
from campaign.models import Campaign, LedgerLine, Phase, Player, Sequence, Status, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios import friendlies
from scenarios.captives.holding import release_all
from scenarios.engaged import why_engaged
from scenarios.models import Battle, Participant, PostBattle
from turns.deals.awaiting import deals_of
from turns.disbanding.clearing import clear_the_map
from turns.models import Deal
from warbands import raising, rosters
from warbands.models import Roster


def why_not(campaign: Campaign, turn: Turn | None, roster: Roster) -> str:
    """Why its player cannot disband it just now. Empty if they can."""
    if roster.kind == Roster.Kind.DISBANDED:
        return f"{roster} has disbanded already."
    if roster.kind != Roster.Kind.WARBAND or not roster.founded:
        return f"{roster} is not a warband in the field."
    if campaign.status == Status.FINISHED:
        return "The campaign is over."
    if campaign.status == Status.MUSTERING:
        return "The campaign has not started. Until it does, reopen the roster to change it or to pick another list."
    if turn is None:
        return "That must wait until the first turn has begun."
    if turn.closing:
        return f"{turn.get_phase_display()} has just closed. Try again in a moment."
    return why_engaged(roster, counting_sale=False) or _why_lent(roster) or _why_untried(roster)


def disband(op: Operation, roster: Roster) -> None:
    roster = op.reload(roster)
    if cause := why_not(op.campaign, op.turn, roster):
        raise Refusal(cause, "BAND-5")
    op.log(f"{roster.player} disbanded {roster}.", "BAND-5", icon="flag", headline=True)
    end_warband(op, roster)


def warband_collapsed(op: Operation, roster_id: UUID) -> None:
    roster = Roster.objects.filter(pk=roster_id, founded=True).exclude(kind=Roster.Kind.GARRISON).first()
    if roster and op.campaign.status == Status.RUNNING:
        if roster.kind == Roster.Kind.WARBAND:
            op.log(f"{roster} is no more, and all that it held is lost.", "BAND-5", icon="grave", headline=True)
        end_warband(op, roster)


def _why_lent(roster: Roster) -> str:
    lent = Participant.objects.filter(roster=roster, muster__part="lent-heroes", side__conceded=False)
    if fighting := lent.exclude(side__battle__state=Battle.State.SETTLED).first():
        return f"A hero of {roster} is in {fighting.side.battle}, which has no result yet."
    return ""


def _why_untried(roster: Roster) -> str:
    """Otherwise a seat could found, give its starting gold away and disband, over and over."""
    fresh_gold = LedgerLine.objects.filter(purse__roster=roster, rule="BAND-1", turn__gt=0)
    if fresh_gold.exists() and not PostBattle.objects.filter(roster=roster).exists() and rosters.read(roster).active:
        return f"{roster} was founded afresh, so it must fight a battle before it can disband."
    return ""


def end_warband(op: Operation, roster: Roster) -> None:
    """Its warriors stay on the roster as they were, for the record."""
    op.change(roster, kind=Roster.Kind.DISBANDED, mayhem={})  # MAY-1
    for sequence in Sequence.objects.filter(Q(post_battle__roster=roster) | Q(errand__roster=roster), done=False):
        sequences.abandon(op, sequence)
    release_all(op, roster)
    if roster.treasury:
        gold, shards = ledger.balance(roster.treasury)
        ledger.enter(op, roster.treasury, f"Lost when {roster} disbanded", gold=-gold, shards=-shards, rule="BAND-5")
    _withdraw_offers(op, roster)
    # A further warband needs another beside it (WAR-5).
    if raising.draft_of(roster.player) and not rosters.warbands_of(op.campaign).filter(player=roster.player).exists():
        raising.abandon(op, roster.player)
    clear_the_map(op)
    if op.turn and op.turn.phase == Phase.MOVEMENT:
        op.start_work("turns.move-ready-players", op.turn.pk)  # those behind it in the initiative may be waiting


def _withdraw_offers(op: Operation, roster: Roster) -> None:
    player = roster.player
    for offer in friendlies.offers(op.campaign):
        if roster in offer.rosters:
            back_out = friendlies.decline if offer.invitation_of(player) else friendlies.withdraw
            back_out(op, offer.challenge.number, player)
    lapse_deals(op, player, f"{roster} gone", "BAND-5")


def lapse_deals(op: Operation, player: Player, cause: str, rule: str) -> None:
    for deal in deals_of(op.campaign).filter(Q(proposer=player) | Q(recipient=player), state__in=Deal.UNSETTLED):
        op.log(f"With {cause}, {deal} lapsed.", rule, secret_to=deal.parties, icon="deal", signed=False)
        op.change(deal, state=Deal.State.LAPSED)
