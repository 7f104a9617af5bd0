"""From an agreed report to what it means for each roster."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from rulebook.outcome import Enemy, Outcome, Showing
from rulebook.scenarios.entries import Reward, Scenario, Tally
from rulebook.scenarios.forces import Fighter, Force, Lineup
from rulebook.scenarios.logics import logic_of
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Report


def outcomes(report: Report, scenario: Scenario, muster: Muster, side: Lineup) -> tuple[Outcome, ...]:
    """One outcome for each of the side's forces, in their order: warbands, lent heroes, then the garrison.

    The scenario's rewards go once, to the first.
    """
    first, *others = (_outcome(report, scenario, muster, side, force) for force in side.forces)
    earned = [(tally.pays, _points(report, tally, muster, side)) for tally in scenario.tallies]
    rewarded = replace(
        first,
        gold=sum(pays.gold * points for pays, points in earned),
        shards=sum(pays.shards * points for pays, points in earned),
        prizes=tuple(reward.model_dump(mode="json") for reward in scenario.rewards if _is_due(reward, report, side)),
    )
    award = logic_of(scenario).award
    return tuple(
        award(outcome, report, scenario, muster, side, force)
        for outcome, force in zip((rewarded, *others), side.forces, strict=True)
    )


def _outcome(report: Report, scenario: Scenario, muster: Muster, side: Lineup, force: Force) -> Outcome:
    result: Literal["won", "lost", "drew"] = "won" if report.winner == side.number else "lost"
    enemies = _enemies(report, muster, side)
    return Outcome(
        result="drew" if report.winner is None else result,
        showings=tuple(
            _showing(report, scenario, muster, fighter, list(enemies.values())) for fighter in force.fighters
        ),
        sat_out=tuple(fighter.number for fighter in force.absent if not fighter.lent),
        rating_gap=muster.rating_gap(side, force) if scenario.underdog else 0,
        enemies=tuple(enemies),
        part=force.part,
        leads=force.part == "warband" or force is side.forces[0],
        away=tuple(fighter.number for fighter in force.absent if fighter.lent),
        short=scenario.afterwards == "short",
        awards=dict(scenario.awards or {}),
    )


def _enemies(report: Report, muster: Muster, side: Lineup) -> dict[Enemy, list[Fighter]]:
    """Each with its fighters, the winner first. A garrison counts as part of the warband beside it, if there is one."""
    found: dict[Enemy, list[Fighter]] = {}
    for enemy in sorted(muster.enemies(side), key=lambda enemy: enemy.number != report.winner):
        for force in enemy.forces:
            band = enemy.warbands[0] if force.part == "garrison" and enemy.warbands else force
            leader = next((each.name for each in band.warriors if each.leader), "")
            name = enemy.name if band.part == "garrison" else band.name
            number = 0 if band.part == "garrison" else band.roster
            found.setdefault(Enemy(name, band.list_key, leader, enemy.number, number), []).extend(
                (*force.fighters, *(enemy.extras if force is enemy.forces[0] else ()))
            )
    return found


def _showing(
    report: Report, scenario: Scenario, muster: Muster, fighter: Fighter, enemies: list[list[Fighter]]
) -> Showing:
    """POST-2: a fall that was nobody's doing is laid at the door of the enemy who won, if one did."""
    hands = report.hands(fighter.key)
    enemy = next((muster.fighters[hand] for hand in hands if hand), None)
    blamed = next((place for place, fighters in enumerate(enemies) if enemy in fighters), None)
    if hands and enemy is None and report.winner not in (None, muster.side_of[fighter.key].number):
        blamed = 0
    return Showing(
        warrior=fighter.number,
        out_of_action=len(hands),
        felled=report.felled(fighter.key),
        felled_by=enemy.name if enemy else "",
        felled_by_hero=enemy is not None and enemy.kind == "hero",
        enemy=blamed,
        deeds=tuple(_deeds(report, scenario, fighter)),
    )


def _points(report: Report, tally: Tally, muster: Muster, side: Lineup) -> int:
    points = report.count(side, tally)
    if tally.pays.carried:
        taken = sum(_taken_from(enemy, report, tally, muster)[side.number] for enemy in muster.enemies(side))
        points = max(0, points - report.heroes_lost(side)) + taken
    return min(points, tally.pays.up_to or points)


def _taken_from(carrier: Lineup, report: Report, tally: Tally, muster: Muster) -> Counter[int]:
    """By side number. With too few to go round they are dealt one at a time: the winner first, then who felled most."""
    felled = Counter(muster.side_of[hand].number for hero in carrier.heroes for hand in report.hands(hero.key) if hand)
    claimants = sorted(muster.numbered, key=lambda number: (number != report.winner, -felled[number]))
    claims = [number for round_ in range(felled.total()) for number in claimants if felled[number] > round_]
    return Counter(claims[: report.count(carrier, tally)])


def _deeds(report: Report, scenario: Scenario, fighter: Fighter) -> Iterator[tuple[str, int]]:
    for tally in scenario.tallies:
        deed, count = tally.deed, report.scored_by(fighter.key, tally)
        if deed and count and (fighter.kind == "hero" or not deed.heroes_only):
            yield deed.reason or f"for “{tally.name}”", deed.experience * (1 if deed.once else count)


def _is_due(reward: Reward, report: Report, side: Lineup) -> bool:
    won = report.winner == side.number
    return {
        "winner": won,
        "winning-attacker": won and side.role == "attacker",
        "winning-defender": won and side.role == "defender",
        "loser": report.winner is not None and not won,
        "everybody": True,
    }[reward.to]
