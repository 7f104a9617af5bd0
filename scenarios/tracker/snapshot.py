"""All that a phone needs to draw the tracker, and to go on working with no network."""

from typing import Any

from campaign.models import Player
from campaign.visibility import Viewer
from rulebook.scenarios.entries import Tally
from rulebook.scenarios.forces import Fighter, Lineup
from rulebook.scenarios.report import Casualty, Report, most_possible
from rulebook.scenarios.scoreboard import Scoreboard, count_subject, out_subject, place_subjects
from rulebook.scenarios.tracking import Event, Subject
from rulebook.scenarios.winning import rout_losses, tests_at
from rulebook.wording import listed
from scenarios.engagements import Engagement, Party
from scenarios.tracker.reading import Tracked
from scenarios.unplayed.stand_ins import stood_in_for

Json = dict[str, Any]


def own_party(viewer: Viewer, engagement: Engagement) -> Party | None:
    """The side that the viewer plays, has taken up, or stands in for."""
    parties = (engagement.party(player) for player in (viewer.player, viewer.seat))
    return next((party for party in parties if party in engagement.playing), None) or stood_in_for(viewer, engagement)


def may_enter(viewer: Viewer, engagement: Engagement) -> bool:
    return own_party(viewer, engagement) is not None or viewer.is_organiser


def snapshot(viewer: Viewer, engagement: Engagement) -> Json:
    tracked = Tracked(engagement)
    board = tracked.scoreboard
    return {
        "revision": viewer.campaign.revision,
        "seen": max((tap.arrived for tap in tracked.taps), default=0),
        "stored": [tap.id for tap in tracked.taps],
        "closed": _why_closed(viewer, engagement),
        "over": not engagement.in_play,
        "game": _game(board, engagement) if board else None,
        "events": [_event(event, board.subjects[event.subject]) for event in tracked.merged.events if board],
        "strays": [
            {"id": tap.id, "subject": tap.subject, "said": tap.said, "author": tap.author}
            for tap in tracked.merged.strays
        ],
    }


def _why_closed(viewer: Viewer, engagement: Engagement) -> str:
    if not engagement.in_play:
        return f"This game is over. {engagement.standing}"
    if not engagement.playable:
        return f"The tracker opens once the game is set up. {engagement.standing}"
    return "" if may_enter(viewer, engagement) else "You are watching. Only its players and the organiser make entries."


def _event(event: Event, subject: Subject) -> Json:
    claims = [
        {
            "value": claim.value,
            "ids": [tap.id for tap in claim.taps],
            "reading": subject.reading(claim.value),
            "authors": listed(claim.authors),
        }
        for claim in event.claims
    ]
    return {"subject": event.subject, "question": subject.question, "room": subject.room, "claims": claims}


def _game(board: Scoreboard, engagement: Engagement) -> Json:
    scenario = board.scenario
    return {
        "name": scenario.name,
        "ending": scenario.ending,
        "turns": scenario.turns,
        "lastTurn": board.last_turn,
        "sides": [_side(board, party.lineup, party.player) for party in engagement.playing],
        "tallies": [_tally(board, tally) for tally in scenario.tallies],
    }


def _side(board: Scoreboard, side: Lineup, player: Player) -> Json:
    gate = board.scenario.defender_tests_after if side.role == "defender" else None
    at_start = rout_losses(Report(None), board.scenario, side)

    def fighter(each: Fighter) -> Json:
        leads = each.kind != "hired-sword" and each not in side.extras
        return {
            "key": each.key,
            "subject": out_subject(each),
            "name": each.name,
            "unit": "" if each.unit in each.name else each.unit,
            "models": each.models,
            "leader": each.leader,
            "leadership": each.profile.get("Ld") if leads else None,
            "weight": rout_losses(Report(None, (Casualty(each.key),)), board.scenario, side) - at_start,
        }

    return {
        "number": side.number,
        "name": side.name,
        "colour": player.colour,
        "emblem": player.emblem,
        "testsAt": tests_at(board.scenario, side),
        "lossesAtStart": at_start,
        "gate": gate.model_dump() if gate else None,
        "fighters": [fighter(each) for each in side.fighters],
    }


def _tally(board: Scoreboard, tally: Tally) -> Json:
    scorers = [
        {
            "key": scorer.key,
            "side": scorer.side.number,
            "name": scorer.fighter.name if scorer.fighter else scorer.side.name,
            "title": scorer.title,
            "subject": None if tally.only_places else count_subject(tally, scorer),
            "least": 0 if scorer.fighter else tally.least,
            "most": most_possible(tally, scorer.side, scorer.fighter),
        }
        for scorer in board.scorers(tally)
    ]
    return {
        "key": tally.key,
        "name": tally.name,
        "perWarrior": tally.per == "warrior",
        "mustStand": tally.among in ("standing-heroes", "standing-models"),
        "most": tally.most,
        "mostInAll": tally.most_in_all,
        "given": sum(tally.given.values()),
        "countsForRout": tally.counts_for_rout,
        "places": place_subjects(tally),
        "scorers": scorers,
    }
