"""Reporting a battle, and whatever else brings it to a result."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from ninja import Router

from campaign.models import Player
from campaign.operations import Operation
from campaign.visibility import Viewer
from cometfall.api import battle_shapes as shapes
from cometfall.api.access import player_at, require_organiser
from cometfall.api.battles import BATTLE, engagement_at
from cometfall.api.errors import invalid
from cometfall.api.writing import Receipt, perform, writer
from rulebook.scenarios.checking import check_events
from rulebook.scenarios.report import Casualty, Count, Report
from rulebook.scenarios.winning import with_its_winner
from scenarios import choosing, preparing, results, sheets
from scenarios.engagements import still_open
from scenarios.models import Battle
from scenarios.unplayed.stand_ins import at_the_table

router = Router(tags=["Battles"])
_SIDE = BATTLE + "/sides/{int:seat}"


@router.post(f"{_SIDE}/sheet", response=Receipt, summary="File a data sheet")
def file_sheet(request: HttpRequest, slug: str, battle: int, seat: int, sent: shapes.Sheet) -> Receipt:
    """Or replace the side's own. The battle is settled once every side's sheet says the same."""
    viewer, row, player = _author(request, slug, battle, seat)

    def file(op: Operation) -> None:
        sheets.file_sheet(op, row, player, _report(op, row, sent), scenario=sent.scenario or "")

    return perform(viewer, "sheet.file", file, player=player)


@router.post(f"{_SIDE}/confirm-sheet", response=Receipt, summary="Confirm another side's data sheet")
def confirm_sheet(request: HttpRequest, slug: str, battle: int, seat: int, sent: shapes.Confirmation) -> Receipt:
    """`seat` is the side that agrees."""
    viewer, row, player = _author(request, slug, battle, seat)
    return perform(viewer, "sheet.confirm", lambda op: sheets.confirm_sheet(op, row, player, sent.seal), player=player)


@router.post(f"{_SIDE}/withdraw-sheet", response=Receipt, summary="Withdraw a data sheet")
def withdraw_sheet(request: HttpRequest, slug: str, battle: int, seat: int) -> Receipt:
    viewer, row, player = _author(request, slug, battle, seat)
    return perform(viewer, "sheet.withdraw", lambda op: sheets.withdraw_sheet(op, row, player), player=player)


@router.post(f"{_SIDE}/concede", response=Receipt, summary="Concede")
def concede(request: HttpRequest, slug: str, battle: int, seat: int) -> Receipt:
    viewer = writer(request, slug)
    row, player = engagement_at(viewer, battle).battle, player_at(viewer, seat)
    return perform(viewer, "battle.concede", lambda op: results.concede(op, row, player), player=player)


@router.post(f"{_SIDE}/own-dice", response=Receipt, summary="Set the game up again with real dice")
def use_own_dice(request: HttpRequest, slug: str, battle: int, seat: int) -> Receipt:
    """The set-up's rolls become prompts."""
    viewer = writer(request, slug)
    row, player = engagement_at(viewer, battle).battle, player_at(viewer, seat)
    return perform(viewer, "battle.own-dice", lambda op: preparing.use_own_dice(op, row, player), player=player)


@router.post(f"{BATTLE}/ruling", response=Receipt, summary="Rule on a battle")
def rule_on_battle(request: HttpRequest, slug: str, battle: int, sent: shapes.Ruling) -> Receipt:
    """For an organiser, whose account stands whatever has been filed."""
    viewer = writer(request, slug)
    require_organiser(viewer)
    row = engagement_at(viewer, battle).battle

    def rule(op: Operation) -> None:
        sheets.rule(op, row, _report(op, row, sent), sent.reason, scenario=sent.scenario or "")

    return perform(viewer, "sheet.rule", rule)


@router.post(f"{BATTLE}/scenario", response=Receipt, summary="Change a battle's scenario")
def change_scenario(request: HttpRequest, slug: str, battle: int, sent: shapes.ScenarioChange) -> Receipt:
    """For an organiser. Any sheets have to be filed again."""
    viewer = writer(request, slug)
    require_organiser(viewer)
    row = engagement_at(viewer, battle).battle
    return perform(viewer, "battle.scenario", lambda op: choosing.change_scenario(op, row, sent.scenario, sent.reason))


def _author(request: HttpRequest, slug: str, battle: int, seat: int) -> tuple[Viewer, Battle, Player]:
    viewer = writer(request, slug)
    engagement, player = engagement_at(viewer, battle), player_at(viewer, seat)
    viewer = at_the_table(viewer, engagement)
    if not viewer.may_act_for(player):
        raise PermissionDenied(f"Only {player}, their stand-in or an organiser can fill in that data sheet.")
    return viewer, engagement.battle, player


def _report(op: Operation, battle: Battle, sent: shapes.Sheet) -> Report:
    report = Report(
        sent.winner,
        tuple(Casualty(each.victim, each.by or "") for each in sent.casualties),
        tuple(Count(each.seat, each.tally, each.count, each.warrior or "", each.place or 0) for each in sent.counts),
    )
    if "winner" in sent.model_fields_set:
        return report
    engagement = still_open(op, battle)
    scenario = sheets.scenario_of(engagement, sent.scenario or "")
    if not scenario.scored:
        raise invalid("winner", "is missing. Give the seat that won, or null for a draw")
    check_events(report, scenario, engagement.muster)
    return with_its_winner(report, scenario, engagement.muster)
