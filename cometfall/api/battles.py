"""Reading battles."""

from functools import partial
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import Field

from campaign.visibility import Viewer
from cometfall.api import battle_shapes as shapes
from cometfall.api.access import reader
from cometfall.api.errors import Failure
from cometfall.api.shapes import Paging, page_of
from rulebook.scenarios.report import Report, asked_of, most_possible, scorers
from scenarios.engagements import Engagement, Party, engagements
from scenarios.models import Battle
from scenarios.postbattle.sequence import holds_up_combat

router = Router(tags=["Battles"])
BATTLE = "/campaigns/{slug:slug}/battles/{int:battle}"


class BattleQuery(Paging):
    turn: int | None = Field(default=None, ge=0, le=32_767, description="Only those of this turn.")
    state: Literal["open", "disputed", "settled"] | None = Field(default=None, description="Only those in this state.")


@router.get("/campaigns/{slug:slug}/battles", response=page_of(shapes.BattleSummary), summary="The battles")
def list_battles(request: HttpRequest, slug: str, query: Query[BattleQuery]) -> Any:
    """Oldest first."""
    viewer = reader(request, slug)
    rows = Battle.objects.filter(campaign=viewer.campaign).exclude(ending=Battle.Ending.LAPSED)
    if query.turn is not None:
        rows = rows.filter(turn__number=query.turn)
    if query.state:
        rows = rows.filter(state=query.state)
    return query.of(request, rows.values_list("number", flat=True), partial(_summaries, viewer))


@router.get(BATTLE, response=shapes.Battle, summary="A battle, with all that its data sheet needs")
def get_battle(request: HttpRequest, slug: str, battle: int) -> shapes.Battle:
    engagement = engagement_at(reader(request, slug), battle)
    reports = [engagement.report] if engagement.report else list(engagement.accounts)
    return shapes.Battle(
        **_heading(engagement).model_dump(),
        standing=engagement.standing,
        awaited=[party.player.seat for party in engagement.awaited],
        takes_sheets=engagement.in_play and engagement.playable,
        briefing=_briefing(engagement),
        sides=[_side(engagement, party) for party in engagement.parties],
        accounts=[_account(engagement, report) for report in reports],
        differences=engagement.differences,
        post_battle=[
            shapes.PostBattle(
                seat=party.player.seat,
                roster=row.roster.number,
                done=row.sequence.done,
                holds_up_combat=holds_up_combat(row),
            )
            for party in engagement.parties
            for row in party.side.post_battles.all()
        ],
    )


def engagement_at(viewer: Viewer, number: int) -> Engagement:
    if found := engagements(viewer.campaign, number=number):
        return found[0]
    raise Failure(404, "This campaign has no such battle.")


def _summaries(viewer: Viewer, numbers: list[int]) -> list[shapes.BattleSummary]:
    return [
        shapes.BattleSummary(**_heading(each).model_dump(), sides=list(map(_side_summary, each.parties)))
        for each in engagements(viewer.campaign, number__in=numbers)
    ]


def _heading(engagement: Engagement) -> shapes.BattleHeading:
    battle = engagement.battle
    return shapes.BattleHeading(
        number=battle.number,
        turn=battle.turn.number,
        name=battle.name,
        territory=battle.territory.number if battle.territory else None,
        scenario=battle.scenario or None,
        scenario_name=_scenario_name(engagement),
        state=battle.state,
        ending=battle.ending or None,
        winner=engagement.winner.player.seat if engagement.winner else None,
        page=battle.get_absolute_url(),
    )


def _scenario_name(engagement: Engagement) -> str | None:
    if played := engagement.battle.played:  # a list of past battles need not build each one's scenario
        return str(played["name"])
    return engagement.scenario.name if engagement.scenario else None


def _briefing(engagement: Engagement) -> shapes.Briefing | None:
    if (scenario := engagement.scenario) is None:
        return None
    return shapes.Briefing(
        summary=scenario.summary,
        set_up=scenario.set_up,
        ending=scenario.ending,
        reward=scenario.reward,
        scored=scenario.scored,
        notes=[shapes.Note(title=note.title, text=note.text) for note in engagement.set_up.notes],
    )


def _side_summary(party: Party) -> shapes.SideSummary:
    side = party.side
    return shapes.SideSummary(
        seat=party.player.seat, name=party.lineup.name, rating=side.rating, defends=side.defends, conceded=side.conceded
    )


def _side(engagement: Engagement, party: Party) -> shapes.Side:
    lineup, scenario = party.lineup, None if party.side.conceded else engagement.scenario
    fighters = [
        shapes.Fighter(
            key=each.key,
            name=each.name,
            kind=each.kind,
            type_name=each.unit,
            models=each.models,
            leader=each.leader,
            profile=dict(each.profile),
        )
        for each in lineup.fighters
    ]
    tallies = [
        shapes.Tally(
            key=tally.key,
            name=tally.name,
            per=tally.per,
            least=tally.least,
            most=most_possible(tally, lineup),
            places=tally.places,
            scorers=[each.key for each in scorers(tally, lineup)] if tally.per == "warrior" else [],
        )
        for tally in (asked_of(lineup, scenario) if scenario else ())
    ]
    return shapes.Side(**_side_summary(party).model_dump(), role=lineup.role, fighters=fighters, tallies=tallies)


def _account(engagement: Engagement, report: Report) -> shapes.Account:
    return shapes.Account(
        seal=engagement.seal(report),
        filed_by=[party.player.seat for party in engagement.accounts.get(report, [])],
        result=engagement.result(report),
        winner=None if engagement.withholds(report) else report.winner,
        casualties=[shapes.Casualty(victim=each.victim, by=each.by or None) for each in report.casualties],
        counts=[
            shapes.Count(
                seat=each.side,
                tally=each.tally,
                count=each.count,
                warrior=each.warrior or None,
                place=each.place or None,
            )
            for each in report.counts
        ],
    )
