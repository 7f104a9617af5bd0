"""From an agreed report to what it means for each warband."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from rulebook.outcome import Enemy, Outcome, Showing
from rulebook.scenarios.library import Scenario, Tally
from rulebook.scenarios.muster import Fighter, Force, Lineup, Muster
from rulebook.scenarios.report import Report


def outcomes(report: Report, scenario: Scenario, muster: Muster, side: Lineup) -> tuple[Outcome, ...]:
    """One outcome for each of the side's forces, in their order. The scenario's rewards go once, to the first."""
    first, *others = (_outcome(report, muster, side, force) for force in side.forces)
    earned = [(tally.pays, _points(report, tally, muster, side)) for tally in scenario.tallies]
    rewarded = replace(
        first,
        gold=sum(pays.gold * points for pays, points in earned),
        shards=sum(pays.shards * points for pays, points in earned),
        for_ruling=tuple(_for_ruling(report, scenario, side)),
    )
    return (rewarded, *others)


def _outcome(report: Report, muster: Muster, side: Lineup, force: Force) -> Outcome:
    result: Literal["won", "lost", "drew"] = "won" if report.winner == side.number else "lost"
    enemies = _enemy_forces(report, muster, side)
    return Outcome(
        result="drew" if report.winner is None else result,
        showings=tuple(_showing(report, muster, fighter, enemies) for fighter in force.fighters),
        sat_out=tuple(fighter.number for fighter in force.absent),
        rating_gap=muster.rating_gap(side),
        enemies=tuple(map(_enemy, enemies)),
    )


def _enemy_forces(report: Report, muster: Muster, side: Lineup) -> list[Force]:
    """The winner comes first."""
    enemies = sorted(muster.enemies(side), key=lambda enemy: enemy.number != report.winner)
    return [force for enemy in enemies for force in enemy.forces]


def _enemy(force: Force) -> Enemy:
    return Enemy(force.name, force.list_key, next((each.name for each in force.warriors if each.leader), ""))


def _showing(report: Report, muster: Muster, fighter: Fighter, enemies: list[Force]) -> Showing:
    """POST-2: a fall that was nobody's doing is laid at the door of the enemy who won, if one did."""
    hands = report.hands(fighter.key)
    enemy = next((muster.fighters[hand] for hand in hands if hand), None)
    blamed = next((place for place, force in enumerate(enemies) if enemy in force.fighters), None)
    if hands and enemy is None and report.winner not in (None, muster.side_of[fighter.key].number):
        blamed = 0
    return Showing(
        warrior=fighter.number,
        out_of_action=len(hands),
        felled=report.felled(fighter.key),
        felled_by=enemy.name if enemy else "",
        felled_by_hero=enemy is not None and enemy.kind == "hero",
        enemy=blamed,
    )


def _points(report: Report, tally: Tally, muster: Muster, side: Lineup) -> int:
    points = report.count(side, tally)
    if tally.pays.carried:
        taken = sum(_taken_from(enemy, report, tally, side) for enemy in muster.enemies(side))
        points = max(0, points - report.heroes_lost(side)) + taken
    return min(points, tally.pays.up_to or points)


def _taken_from(enemy: Lineup, report: Report, tally: Tally, side: Lineup) -> int:
    ours = {fighter.key for fighter in side.fighters}
    felled = sum(hand in ours for hero in enemy.heroes for hand in report.hands(hero.key))
    return min(felled, report.count(enemy, tally))


def _for_ruling(report: Report, scenario: Scenario, side: Lineup) -> Iterator[str]:
    if scenario.winner_ruling and report.winner == side.number:
        yield f"{scenario.name}. {scenario.winner_ruling}"
    for tally in scenario.tallies:
        if tally.for_ruling and (count := report.count(side, tally)):
            yield f"{scenario.name}. {tally.name}: {tally.reading(count)}. {tally.for_ruling}"
