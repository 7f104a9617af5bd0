"""Giving a battle its result: from a report, by concession, or on the organiser's word."""

from collections.abc import Callable

from campaign.models import Player
from campaign.operations import Operation
from rulebook.outcome import Outcome
from rulebook.refusal import Refusal
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.logics import logic_of
from rulebook.scenarios.report import Report
from rulebook.scenarios.spoils import outcomes
from rulebook.wording import listed
from scenarios import preparing, sequels
from scenarios.choosing import ask_afresh, given_reason
from scenarios.engagements import Engagement, Party, open_prompts, still_open, under_lock
from scenarios.models import Battle
from scenarios.postbattle import sequence
from scenarios.unplayed.recalling import recall_steward
from territories.models import Force

Terms = Callable[[Outcome], Outcome]  # what a game that was not played and agreed takes away from an outcome


def settle(
    op: Operation,
    engagement: Engagement,
    scenario: Scenario,
    report: Report,
    ending: Battle.Ending,
    terms: Terms | None = None,
) -> None:
    """COM-3: the battle was fought, so each roster goes on to its post-battle sequence."""
    battle, authors = engagement.battle, engagement.accounts.get(report, [])
    report = logic_of(scenario).unsealed(report, engagement.muster)
    op.change_many((party.sheet, {"report": report.as_json()}) for party in authors if party.sheet)
    op.change(battle, report=report.as_json())
    winner = next((party for party in engagement.playing if party.lineup.number == report.winner), None)
    rule = "SCN-4" if battle.is_friendly else scenario.rule if battle.occasion else "COM-2"
    close(op, engagement, winner, ending, rule, scenario)
    for party in engagement.playing:
        begin_post_battles(op, engagement, party, scenario, report, terms)
        hired = Force.objects.filter(kind=Force.Kind.HIRED, roster__in=party.side.participants.values("roster"))
        op.change_many((force, {"fought": True}) for force in hired)  # DEF-5
    sequels.after_result(op, battle)


def begin_post_battles(
    op: Operation, engagement: Engagement, party: Party, scenario: Scenario, report: Report, terms: Terms | None
) -> None:
    earned = outcomes(report, scenario, engagement.muster, party.lineup)
    for participant, outcome in zip(party.side.participants.all(), earned, strict=True):
        sequence.begin(op, engagement.battle, party.side, participant.roster, terms(outcome) if terms else outcome)


def compare_sheets(op: Operation, battle: Battle) -> None:
    """SHEET-1: settle the battle once every side has filed the same account."""
    engagement = under_lock(op, battle)
    accounts = list(engagement.accounts)
    if len(accounts) == 1 and not engagement.unfiled and engagement.scenario:
        settle(op, engagement, engagement.scenario, accounts[0], Battle.Ending.AGREED)
        return
    if len(accounts) > 1 and not engagement.disputed:
        op.log(f"The data sheets of {battle} disagreed.", "SHEET-1", icon="warning", topic=battle.topic)
    op.change(engagement.battle, state=Battle.State.DISPUTED if len(accounts) > 1 else Battle.State.OPEN)


def why_not_concede(engagement: Engagement, party: Party) -> str:
    """Conceding spares a warband its injuries, so it is no way out of a game that has been played."""
    if engagement.battle.is_friendly:
        return "A friendly has nothing at stake to concede. Until a data sheet is filed, it can be called off."
    others_play_on = len(engagement.playing) > 2
    for other in engagement.playing:
        if other.sheet and (
            other is party or not others_play_on or Report.from_json(other.sheet.report).involves(party.lineup)
        ):
            return f"The data sheet of {other.player} shows that the game was played, so it is too late to concede."
    return ""


def concede(op: Operation, battle: Battle, player: Player) -> None:
    """COM-6. In a multi-player game the others play on."""
    engagement = still_open(op, battle)
    party = engagement.playing_party(player)
    if problem := why_not_concede(engagement, party):
        raise Refusal(problem, "COM-6")
    op.log(f"{player} conceded {battle}.", "COM-6", icon="flag", topic=battle.topic)
    drop_out(op, battle, player)


def drop_out(op: Operation, battle: Battle, player: Player) -> None:
    """The side has lost, and takes no further part."""
    engagement = under_lock(op, battle)
    party, chooser = engagement.playing_party(player), engagement.chooser
    op.change(party.side, conceded=True)
    sequence.wake_waiting(op, engagement.battle)
    others = [other for other in engagement.playing if other is not party]
    if len(others) == 1:
        close(op, engagement, others[0], Battle.Ending.CONCEDED, "COM-6")
        sequels.after_result(op, battle)
        return
    for sheet in filter(None, (other.sheet for other in others)):
        op.change(sheet, report=Report.from_json(sheet.report).without_counts_of(party.lineup).as_json())
    if party is chooser:
        ask_afresh(op, under_lock(op, battle))
    op.delete_many(open_prompts(battle).filter(player=player, sequence=None))
    if engagement.scenario and engagement.unplayed:
        preparing.begin(op, battle)
    compare_sheets(op, battle)
    recall_steward(op)


def award(op: Operation, battle: Battle, winner: Player | None, reason: str) -> None:
    """COM-6: the organiser gives an unplayed battle to one side, or with no `winner` calls it a draw."""
    engagement = still_open(op, battle)
    if not engagement.unplayed:
        raise Refusal(
            "A data sheet shows that this battle was played. Rule on it instead, or withdraw the sheet.", "COM-6"
        )
    party = engagement.playing_party(winner) if winner else None
    op.log(f"The {battle.name} will not be played. Reason: {given_reason(reason)}", icon="gavel", topic=battle.topic)
    close_unplayed(op, engagement, party)


def close_unplayed(op: Operation, engagement: Engagement, winner: Party | None) -> None:
    close(op, engagement, winner, Battle.Ending.UNPLAYED, "COM-6")
    sequels.after_result(op, engagement.battle)


def call_off(op: Operation, battle: Battle, player: Player) -> None:
    """SCN-4: any side may back out of a friendly that has not been played."""
    engagement = still_open(op, battle)
    engagement.playing_party(player)
    if not engagement.battle.is_friendly:
        raise Refusal("Only a friendly can be called off. A battle on the map can be conceded.", "COM-6")
    if not engagement.unplayed:
        raise Refusal("A data sheet shows that the game was played, so it is too late to call it off.", "SCN-4")
    lapse(op, engagement, f"was called off by {player}")


def lapse(op: Operation, engagement: Engagement, how: str) -> None:
    battle = engagement.battle
    preparing.stop(op, battle)
    op.delete_many(open_prompts(battle))
    op.change(battle, state=Battle.State.SETTLED, ending=Battle.Ending.LAPSED)
    names = listed(party.lineup.name for party in engagement.parties)
    op.log(f"The friendly between {names} {how}.", "SCN-4", icon="flag", topic=battle.topic)
    sequels.open_extra_games(op)
    recall_steward(op)


def close(
    op: Operation,
    engagement: Engagement,
    winner: Party | None,
    ending: Battle.Ending,
    rule: str,
    scored_as: Scenario | None = None,
) -> None:
    battle, scenario = engagement.battle, scored_as or engagement.scenario
    preparing.stop(op, battle)
    op.delete_many(open_prompts(battle))
    played = scenario.model_dump(mode="json") if scenario else None
    op.change(battle, state=Battle.State.SETTLED, ending=ending, played=played)
    if winner:
        op.change(winner.side, won=True)
    icon = "laurel" if winner else "battle"
    op.log(f"The {battle.name} is over. {engagement.standing}", rule, icon=icon, headline=True, topic=battle.topic)
    sequence.wake_waiting(op, battle)
    recall_steward(op)
