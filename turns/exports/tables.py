"""A campaign's figures as tables, each holding only what its reader may see."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.utils.text import capfirst

from campaign.models import LedgerLine
from campaign.visibility import Viewer
from rulebook.scenarios import review
from scenarios.engagements import Engagement, Party, engagements
from territories.boards import survey
from turns.purses import holdings
from turns.standings import standings

Cell = str | int | None
Rows = Iterator[tuple[Cell, ...]]


@dataclass(frozen=True)
class Table:
    title: str
    about: str
    columns: tuple[str, ...]
    rows: Callable[[Viewer], Rows]


def _standings(viewer: Viewer) -> Rows:
    for each in standings(viewer.campaign, survey(viewer.campaign)):
        figures = each.figures
        names, lists = (
            "; ".join(warband.roster.name for warband in each.warbands),
            "; ".join(dict.fromkeys(warband.list_name for warband in each.warbands)),
        )
        yield figures.place, each.player.name, names, lists, figures.territories, figures.income, figures.rating


def _ledgers(viewer: Viewer) -> Rows:
    players = {player.pk: player for player in viewer.players if viewer.sees_secrets_of(player)}
    purses = {each.purse.pk: each for each in holdings(*players.values(), closed=True)}
    lines = LedgerLine.objects.filter(purse__in=purses)
    gold, shards = Counter[object](), Counter[object]()
    for line in sorted(lines, key=lambda line: players[purses[line.purse_id].purse.player_id].seat):
        holding = purses[line.purse_id]
        gold[line.purse_id] += line.gold
        shards[line.purse_id] += line.shards
        whose = (players[holding.purse.player_id].name, holding.title)
        left = (gold[line.purse_id], shards[line.purse_id])
        yield *whose, line.turn, line.reason, line.detail, line.gold, line.shards, *left


def _battles(viewer: Viewer) -> Rows:
    for each in _fought(viewer):
        report = each.report
        for party in each.parties:
            side, counted = party.side, report is not None and not party.side.conceded
            result = _result(each, party)
            how = each.battle.get_ending_display() if each.settled else each.battle.get_state_display()
            role = "" if each.battle.is_friendly else "Defender" if side.defends else "Attacker"
            figures = (
                (report.losses(party.lineup), report.felled_by(party.lineup)) if report and counted else (None, None)
            )
            who = (party.player.name, party.lineup.name, role, side.rating, party.lineup.models)
            yield *_heading(each), *who, result, how, *figures


def _sheets(viewer: Viewer) -> Rows:
    """Every sheet that has been filed is on its battle's page, for any member to read."""
    for each in _fought(viewer):
        if each.scenario is None:
            continue
        accounts = [(f"Filed for {party.player}", report) for party, report in each.filed]
        for whose, report in [*([("As settled", each.report)] if each.report else []), *accounts]:
            start = (*_heading(each), whose, capfirst(each.result(report)))
            yield *start, "", "Result", "", None
            for party in each.playing:
                for fighter in party.lineup.fighters:
                    if fallen := len(report.hands(fighter.key)):
                        fate = f"{fighter.name}: {review.fate(report, each.muster, fighter.key)}"
                        yield *start, party.lineup.name, "Out of action", fate, fallen
                for name, score in review.summary(report, each.scenario, each.muster, party.lineup).tallies:
                    number = int(score) if score.isdecimal() else None
                    yield *start, party.lineup.name, name, score if number is None else "", number


def _fought(viewer: Viewer) -> list[Engagement]:
    return [each for each in engagements(viewer.campaign) if not each.lapsed]


def _heading(engagement: Engagement) -> tuple[Cell, ...]:
    battle, scenario = engagement.battle, engagement.scenario
    place = battle.territory.name if battle.territory else battle.name.capitalize()
    return battle.turn.number, battle.number, place, scenario.name if scenario else ""


def _result(engagement: Engagement, party: Party) -> str:
    if party.side.conceded:
        return "Conceded"
    if not engagement.settled:
        return ""
    return "Won" if party.side.won else "Lost" if engagement.winner else "Drew"


_BATTLE = ("Turn", "Battle", "For", "Scenario")
TABLES = {
    "standings": Table(
        "Standings",
        "A row for each player.",
        ("Place", "Player", "Warbands", "List", "Territories", "Income", "Rating"),
        _standings,
    ),
    "ledgers": Table(
        "Ledgers",
        "Every payment in and out of the purses that you can see.",
        ("Player", "Purse", "Turn", "For", "Detail", "Gold", "Shards", "Gold left", "Shards left"),
        _ledgers,
    ),
    "battles": Table(
        "Battles",
        "A row for each side of every battle.",
        (*_BATTLE, "Player", "Side", "Role", "Rating", "Models", "Result", "How", "Out of action", "Enemies felled"),
        _battles,
    ),
    "data-sheets": Table(
        "Data sheets",
        "Every casualty and tally, on each sheet that was filed and as each battle was settled.",
        (*_BATTLE, "Sheet", "Result", "Side", "Entry", "Detail", "Number"),
        _sheets,
    ),
}
