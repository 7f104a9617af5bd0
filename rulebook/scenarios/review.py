"""Reports put into words: where two of them differ, and what an organiser might query in one (SHEET-1)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.scenarios.entries import Scenario, Tally
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Count, Report, asked_of
from rulebook.scenarios.winning import decided, rout_losses, tests_at
from rulebook.wording import counted, listed, ordinal


@dataclass(frozen=True)
class Summary:
    """What a report says of one side. Each line is a subject and what is said of it."""

    side: Lineup
    losses: int
    fallen: tuple[tuple[str, str], ...]
    tallies: tuple[tuple[str, str], ...]


def summary(report: Report, scenario: Scenario, muster: Muster, side: Lineup) -> Summary:
    fallen = tuple((each.name, fate(report, muster, each.key)) for each in side.fighters if report.hands(each.key))
    shown = [*asked_of(side, scenario), *(tally for tally in scenario.tallies if side.number in tally.given)]
    tallies = tuple((tally.name, score(report, tally, side)) for tally in shown)
    return Summary(side, report.losses(side), fallen, tallies)


def score(report: Report, tally: Tally, side: Lineup) -> str:
    """For example "2", "Otto" or "Otto (first) and Spears"."""
    counts = [each for each in report.counts if (each.side, each.tally) == (side.number, tally.key)]
    if not counts or (tally.per == "side" and not tally.places):
        return "nobody" if tally.per == "warrior" else tally.reading(report.count(side, tally))
    names = {fighter.key: fighter.name for fighter in side.fighters}

    def told(count: Count) -> str:
        place = ordinal(count.place) if count.place and tally.places > 1 else ""
        if not count.warrior:
            return place or (tally.reading(count.count) if tally.only_places else f"{count.count} more")
        return names[count.warrior] + (f" ({place})" if place else f" × {count.count}" if count.count > 1 else "")

    return listed(map(told, sorted(counts, key=lambda each: (not each.place, each.place))))


def result(report: Report, muster: Muster) -> str:
    return "a draw" if report.winner is None else f"a win for {muster.numbered[report.winner].name}"


def fate(report: Report, muster: Muster, key: str) -> str:
    """For example "out of action, by Otto" or "3 out of action, 2 by Otto and 1 by a mishap"."""
    hands = Counter(report.hands(key))
    if not hands:
        return "not out of action"
    names = {hand: _hand_name(hand, muster) for hand in hands}
    how_many = f"{hands.total()} " if muster.fighters[key].models > 1 else ""
    shares = (f"{f'{count} ' if len(hands) > 1 else ''}by {names[hand]}" for hand, count in hands.items())
    return f"{how_many}out of action, {listed(shares)}"


def _hand_name(hand: str, muster: Muster) -> str:
    if not hand:
        return "a mishap"
    return muster.title(hand) if len(muster.sides) > 2 else muster.fighters[hand].name


def differences(
    first: Report,
    second: Report,
    scenario: Scenario,
    muster: Muster,
    authors: tuple[str, str] = ("the first sheet", "the second sheet"),
) -> list[str]:
    """One sentence for each thing on which two valid reports disagree."""
    points = []
    if first.winner != second.winner:
        points.append(("The result", result(first, muster), result(second, muster)))
    points += [
        (muster.title(key), fate(first, muster, key), fate(second, muster, key))
        for key in muster.fighters
        if first.hands(key) != second.hands(key)
    ]
    for tally in scenario.tallies:
        for side in muster.sides:
            one, other = (score(report, tally, side) for report in (first, second))
            if one != other:
                points.append((f"{tally.name} ({side.name})", one, other))
    return [f"{subject}: {one}, says {authors[0]}; {other}, says {authors[1]}." for subject, one, other in points]


def oddities(report: Report, scenario: Scenario, muster: Muster) -> list[str]:
    """What is possible but unlikely in a valid report. None of it holds a battle up."""
    odd = list(_odd_result(report, scenario, muster))
    mishaps = sum(not casualty.by for casualty in report.casualties)
    if mishaps >= 3 and 2 * mishaps > len(report.casualties):
        odd.append(
            f"{mishaps} of the {len(report.casualties)} casualties are nobody's doing, so heroes may lose experience."
        )
    return odd


def _odd_result(report: Report, scenario: Scenario, muster: Muster) -> Iterator[str]:
    if decided(report, scenario, muster):
        return
    if report.winner is None:
        yield f"It is a draw, though {scenario.name} is played until one side wins."
        return
    winner = muster.numbered[report.winner]
    if report.losses(winner) == winner.models:
        yield f"{winner.name} won with nobody left standing."
    if not report.casualties:
        yield f"Nobody went out of action, yet {listed(side.name for side in muster.enemies(winner))} lost."
    elif not scenario.objective:
        for side in muster.enemies(winner):
            losses = report.losses(side)
            if (threshold := tests_at(scenario, side)) is None:
                if standing := side.models - losses:
                    yield f"{side.name} lost with {counted(standing, 'model')} standing, yet never tests for rout."
            elif rout_losses(report, scenario, side) < threshold:
                yield (
                    f"{side.name} lost with {counted(losses, 'model') if losses else 'nobody'} out of action, "
                    f"and could not rout before {threshold}."
                )
