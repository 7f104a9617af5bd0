"""The steward's deeds for battles that have no result."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from campaign.deeds import Deed
from campaign.models import Campaign, Player, Turn
from campaign.operations import Operation
from scenarios import battles, results, sheets
from scenarios.engagements import Engagement, Party, engagements
from scenarios.models import Battle, DataSheet
from scenarios.unplayed.awaiting import is_open_to_forfeit
from scenarios.unplayed.forfeits import forfeit
from scenarios.unplayed.loose_sheets import settle_by_sheets
from scenarios.unplayed.simulating import simulation
from scenarios.unplayed.stances import stances_of, still_unplayed, turned_up, yet_to_agree

_UNSETTLED = (Battle.State.OPEN, Battle.State.DISPUTED)
_TOO_LATE = "as time had run out"


def simulations(campaign: Campaign, turn: Turn) -> Iterator[Deed]:
    """IDLE-1: battles that all sides agreed to simulate, or that the organiser said to."""
    for engagement in _due(campaign, turn):
        if not engagement.unplayed:
            continue
        if engagement.battle.to_simulate:
            yield simulation(engagement, "on the organiser’s word")
        elif not yet_to_agree(engagement, stances_of(engagement.battle)):
            yield simulation(engagement, "as every side agreed")


def for_computers(campaign: Campaign, turn: Turn, seats: list[Player]) -> Iterator[Deed]:
    """IDLE-7: computer seats confirm the sheet that the people at the table agree on."""
    if not seats or not DataSheet.objects.filter(side__battle__turn=turn, side__battle__state__in=_UNSETTLED).exists():
        return
    for engagement in _due(campaign, turn):
        if engagement.unplayed:
            continue
        battle = engagement.battle
        stood_in = {player for player, stance in stances_of(battle).items() if stance.stand_in_id}
        unmanned = [party for party in engagement.playing if party.player in seats and party.player.pk not in stood_in]
        # What a person filed before going away is not the computer's to give up.
        followers = [party for party in unmanned if not _filed_by_a_person(party)]
        accounts = {party.report for party in engagement.playing if party not in followers}
        if len(accounts) == 1 and (report := accounts.pop()):
            for party in followers:
                if party.report != report:
                    confirm = partial(sheets.file_sheet, battle=battle, player=party.player, report=report)
                    yield Deed("sheet.confirm", confirm, party.player)
        if len(unmanned) == len(engagement.playing):
            yield Deed("sheet.settle", partial(settle_by_sheets, battle=battle))


def at_the_deadline(campaign: Campaign, turn: Turn, deadline: datetime | None = None) -> Iterator[Deed]:
    """IDLE-8, IDLE-9: settle what has no result, as the settings say."""
    settings = campaign.ruleset.settings
    for engagement in _due(campaign, turn):
        if not engagement.unplayed:
            if settings.absence.sheets == "stand":
                yield Deed("sheet.settle", partial(settle_by_sheets, battle=engagement.battle))
        elif settings.unplayed != "organiser":
            yield _in_place_of_a_game(engagement, deadline)


def _due(campaign: Campaign, turn: Turn) -> Iterator[Engagement]:
    """Those with no result, unless they wait for an earlier battle."""
    return (each for each in engagements(campaign, turn=turn, state__in=_UNSETTLED) if not each.waits_for)


def _filed_by_a_person(party: Party) -> bool:
    return party.sheet is not None and not party.sheet.outdated and party.sheet.filed_by_id is not None


def _in_place_of_a_game(engagement: Engagement, deadline: datetime | None) -> Deed:
    battle, settings = engagement.battle, engagement.battle.campaign.ruleset.settings
    by_dice = settings.unplayed in ("simulate", "more-time")
    if battle.is_friendly and (settings.has_map or not by_dice):
        return Deed("battle.lapse", partial(_lapse, battle=battle))
    if by_dice:
        return simulation(engagement, _TOO_LATE)
    if settings.unplayed == "forfeit":
        present = [party.player for party in turned_up(engagement, stances_of(battle), deadline)]
        if len(present) == len(engagement.playing) or not is_open_to_forfeit(engagement):
            return simulation(engagement, _TOO_LATE)
        if present:
            reason = "they had not offered to play by the deadline."
            return Deed("battle.forfeit", partial(forfeit, battle=battle, present=present, reason=reason))
    return Deed("battle.unplayed", partial(_close_unplayed, battle=battle))


def _lapse(op: Operation, battle: Battle) -> None:
    results.lapse(op, still_unplayed(op, battle), "lapsed, unplayed, at the deadline")


def _close_unplayed(op: Operation, battle: Battle) -> None:
    engagement = still_unplayed(op, battle)
    results.close_unplayed(op, engagement, battles.unplayed_winner(op, engagement))
