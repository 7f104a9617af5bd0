"""Filing, confirming and withdrawing data sheets, and the organiser's ruling on them (SHEET-1)."""

from campaign.models import Player
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.scenarios.checking import validate
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.report import Report
from rulebook.wording import counted
from scenarios import preparing
from scenarios.choosing import given_reason
from scenarios.engagements import Engagement, still_open
from scenarios.models import Battle, DataSheet
from scenarios.results import compare_sheets, settle


def file_sheet(
    op: Operation, battle: Battle, player: Player, report: Report, *, scenario: str = "", copied: str = ""
) -> None:
    """File the player's sheet, or replace it.

    `scenario` is the one that the form was drawn for, and `copied` the seal of the account that it was filled in from.
    """
    engagement = still_open(op, battle)
    party = engagement.playing_party(player)
    validate(report, scenario_of(engagement, scenario), engagement.muster)
    if copied:
        _sealed(engagement, copied)
    if op.actor is None and not player.computer:
        raise Refusal("A data sheet must be filed by somebody.", "SHEET-1")
    if party.report == report:
        raise Refusal("Your data sheet says exactly that already.", "SHEET-1")
    preparing.stop(op, engagement.battle)
    if party.sheet:
        op.change(party.sheet, report=report.as_json(), outdated=False, filed_by=op.actor)
    else:
        op.create(DataSheet(side=party.side, report=report.as_json(), filed_by=op.actor))
    verb = "confirmed the" if report in engagement.accounts else "corrected their" if party.report else "filed a"
    text = f"{player} {verb} data sheet of {battle}: {_gist(engagement, report)}."
    op.log(text, "SHEET-1", icon="quill", topic=battle.topic)
    compare_sheets(op, battle)


def confirm_sheet(op: Operation, battle: Battle, player: Player, seal: str) -> None:
    """Agree with another side's account, if it is still the one that was read."""
    file_sheet(op, battle, player, _sealed(still_open(op, battle), seal))


def withdraw_sheet(op: Operation, battle: Battle, player: Player) -> None:
    party = still_open(op, battle).playing_party(player)
    if party.sheet is None:
        raise Refusal(f"{player} has no data sheet to withdraw.", "SHEET-1")
    op.delete(party.sheet)
    op.log(f"{player} withdrew their data sheet of {battle}.", "SHEET-1", icon="undo", topic=battle.topic)
    compare_sheets(op, battle)


def rule(op: Operation, battle: Battle, report: Report, reason: str, *, scenario: str = "") -> None:
    """The organiser's account stands, whatever has or has not been filed."""
    engagement = still_open(op, battle)
    played = scenario_of(engagement, scenario)
    validate(report, played, engagement.muster)
    text = f"The organiser ruled on {battle}: {_gist(engagement, report)}. Reason: {given_reason(reason)}"
    op.log(text, "SHEET-1", icon="gavel", topic=battle.topic)
    settle(op, engagement, played, report, Battle.Ending.RULED)


def scenario_of(engagement: Engagement, expected: str) -> Scenario:
    scenario = engagement.scenario
    if scenario is None:
        raise Refusal(f"The {engagement.battle.name} has no scenario yet. {engagement.standing}", "SCN-1")
    if not engagement.playable:
        raise Refusal(f"{scenario.name} has to be set up first. {engagement.standing}", "SCN-5")
    if expected and expected != scenario.key:
        raise Refusal(
            f"The scenario was changed to {scenario.name} while you had this sheet open. Check it, and send it again.",
            "SHEET-1",
        )
    return scenario


def _sealed(engagement: Engagement, seal: str) -> Report:
    for report in engagement.accounts:
        if engagement.seal(report) == seal:
            return report
    raise Refusal("The sheet that you were reading has changed since. Read it again before you answer.", "SHEET-1")


def _gist(engagement: Engagement, report: Report) -> str:
    fallen = counted(len(report.casualties), "model") if report.casualties else "nobody"
    return f"{engagement.result(report)}, with {fallen} out of action"
