"""From an agreed report to what it means for each roster."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from rulebook.outcome import Enemy, Outcome, Showing
from rulebook.scenarios.library import Scenario, Tally
from rulebook.scenarios.muster import Fighter, Force, Lineup, Muster
from rulebook.scenarios.report import Report


def outcomes(report: Report, scenario: Scenario, muster: Muster, side: Lineup) -> tuple[Outcome, ...]:
    """One outcome for each of the side's forces, in their order: warbands, lent heroes, then the garrison.

    The scenario's rewards go once, to the first.
    """
    first, *others = (_outcome(report, muster, side, force) for force in side.forces)
    earned = [(tally.pays, _points(report, tally, muster, side)) for tally in scenario.tallies]
    rewarded = replace(
        first,
        gold=sum(pays.gold * points for pays, points in earned),
        shards=sum(pays.shards * points for pays, points in earned),
        for_ruling=tuple(_for_ruling(report, scenario, side)),
        gold_dice=scenario.winner_gold if report.winner == side.number and not side.warbands else "",
    )
    return (rewarded, *others)


def _outcome(report: Report, muster: Muster, side: Lineup, force: Force) -> Outcome:
    result: Literal["won", "lost", "drew"] = "won" if report.winner == side.number else "lost"
    enemies = _enemies(report, muster, side)
    return Outcome(
        result="drew" if report.winner is None else result,
        showings=tuple(_showing(report, muster, fighter, list(enemies.values())) for fighter in force.fighters),
        sat_out=tuple(fighter.number for fighter in force.absent if not fighter.lent),
        rating_gap=muster.rating_gap(side, force),
        enemies=tuple(enemies),
        part=force.part,
        leads=force.part == "warband" or force is side.forces[0],
        away=tuple(fighter.number for fighter in force.absent if fighter.lent),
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
            found.setdefault(Enemy(name, band.list_key, leader, enemy.number, number), []).extend(force.fighters)
    return found


def _showing(report: Report, muster: Muster, fighter: Fighter, enemies: list[list[Fighter]]) -> Showing:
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


def _for_ruling(report: Report, scenario: Scenario, side: Lineup) -> Iterator[str]:
    """A side with no warband keeps no loot (SCN-3), and only its lent heroes gain experience (DEF-3)."""
    if scenario.winner_ruling and report.winner == side.number and side.warbands:
        yield f"{scenario.name}. {scenario.winner_ruling}"
    if not side.warbands and not side.heroes:
        return
    aside = " Defence units and hired defenders gain no experience." if side.has_garrison else ""
    for tally in scenario.tallies:
        if tally.for_ruling and (count := report.count(side, tally)):
            yield f"{scenario.name}. {tally.name}: {tally.reading(count)}. {tally.for_ruling}{aside}"
