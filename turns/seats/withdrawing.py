"""Removing a seat from a campaign that has started (SEAT-5). Its history stays."""

from campaign import ledger, seating, sequences
from campaign.models import Campaign, Phase, Player, Prompt, Purse, Sequence, Status, Turn
from campaign.operations import Operation
from rulebook.map.seats import without_player
from rulebook.map.victory import last_one_left
from rulebook.refusal import Refusal
from scenarios import results, sequels
from scenarios.captives.holding import release_all
from scenarios.engagements import Engagement, engagements, under_lock
from territories.boards import load_board, store_board
from turns import starting
from turns.disbanding.ending import end_warband, lapse_deals
from turns.ending import declare
from turns.events import log_events
from turns.models import HomePick, Order, Readiness
from turns.models.arrivals import RosterImport
from turns.models.seats import Arrival, Silence
from warbands.models import Item, Roster, Warrior


def unsettled_battles(campaign: Campaign, turn: Turn | None, player: Player) -> list[Engagement]:
    found = engagements(campaign, turn=turn) if turn else []
    return [each for each in found if not each.settled and any(party.player == player for party in each.playing)]


def why_not(campaign: Campaign, turn: Turn | None, player: Player) -> str:
    """Why the seat cannot be removed just now. Empty if it can."""
    if campaign.status == Status.FINISHED:
        return "The campaign is over, so its seats stay as they were."
    if campaign.status == Status.MUSTERING:
        return "The campaign has not started. Remove the seat from its own page."
    if turn is None:
        too_few = len(seating.seated(campaign)) <= 2
        return "A campaign needs two players to begin. Have the computer play this seat instead." if too_few else ""
    if turn.closing:
        return f"{turn.get_phase_display()} has just closed. Try again in a moment."
    for engagement in unsettled_battles(campaign, turn, player):
        if not engagement.unplayed and results.why_not_concede(engagement, engagement.playing_party(player)):
            return f"A data sheet shows that {engagement.battle} was played. Settle it first, so that it counts."
    return ""


def withdraw(op: Operation, player: Player, reason: str = "") -> None:
    player = seating.still_seated(op, player)
    if cause := why_not(op.campaign, op.turn, player):
        raise Refusal(cause, "SEAT-5")
    seating.strike_off(op, player, reason)
    # First, so that no Rescue or ambush of this seat's can open as its battles end.
    _end_rosters(op, player)
    _leave_battles(op, player)
    _drop_business(op, player)
    before = load_board(op.campaign)
    board, events = without_player(before, player.key)
    log_events(op, events)
    store_board(op, before, board)
    op.change(player, withdrawn=True)
    _carry_on(op, player)


def _end_rosters(op: Operation, player: Player) -> None:
    op.delete_many(RosterImport.objects.filter(player=player, joined=False))
    drafts = list(Roster.objects.filter(player=player, founded=False))
    for model in (Item, Warrior):
        op.delete_many(model.objects.filter(roster__in=drafts))
    op.delete_many(drafts)
    for roster in Roster.objects.filter(player=player).select_related("player", "treasury").order_by("number"):
        if roster.kind == Roster.Kind.WARBAND:
            end_warband(op, roster)
        elif roster.kind == Roster.Kind.GARRISON:
            release_all(op, roster)


def _leave_battles(op: Operation, player: Player) -> None:
    for engagement in unsettled_battles(op.campaign, op.turn, player):
        if engagement.battle.is_friendly:
            results.lapse(op, under_lock(op, engagement.battle), f"lapsed when {player} left the campaign")
        else:
            results.concede(op, engagement.battle, player)


def _drop_business(op: Operation, player: Player) -> None:
    for sequence in Sequence.objects.filter(player=player, done=False):
        sequences.abandon(op, sequence)
    op.delete_many(Prompt.objects.filter(player=player, answer__isnull=True))
    lapse_deals(op, player, f"{player} gone", "SEAT-5")
    op.delete_many(Order.objects.filter(force__player=player))
    op.delete_many(Readiness.objects.filter(turn=op.turn, player=player, moved=False))
    for model in (HomePick, Arrival, Silence):
        op.delete_many(model.objects.filter(player=player))
    for purse in Purse.objects.filter(player=player):
        op.rely_on(purse)
        gold, shards = ledger.balance(purse)
        ledger.enter(op, purse, "The seat was removed", gold=-gold, shards=-shards, rule="SEAT-5")


def _carry_on(op: Operation, player: Player) -> None:
    turn = op.turn
    if turn is None:
        starting.close_draft_if_done(op)
        return
    op.change(turn, initiative=[seat for seat in turn.initiative if seat != player.seat])
    if verdict := last_one_left(load_board(op.campaign)):
        for sequence in Sequence.objects.filter(campaign=op.campaign, done=False):
            sequences.abandon(op, sequence)
        declare(op, verdict)
    elif turn.phase == Phase.MOVEMENT:
        op.start_work("turns.move-ready-players", turn.pk)  # those behind it in the initiative may be waiting
    elif turn.phase == Phase.COMBAT:
        sequels.open_extra_games(op)
