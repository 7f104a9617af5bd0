"""SHEET-1: refusing a report of what cannot have happened. What is merely unlikely is left to `review.oddities`."""

from collections import Counter

from rulebook.refusal import Refusal
from rulebook.scenarios.entries import Scenario, Tally
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.logics import logic_of
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Count, Report, asked_of, count_field, scorers
from rulebook.scenarios.review import result
from rulebook.scenarios.winning import contenders, decided
from rulebook.wording import counted


def validate(report: Report, scenario: Scenario, muster: Muster) -> None:
    if report.winner is not None and report.winner not in muster.numbered:
        raise refusal("The winner must be one of the sides that played.", "winner")
    check_events(report, scenario, muster)
    _check_winner(report, scenario, muster)


def check_events(report: Report, scenario: Scenario, muster: Muster) -> None:
    """All but who won, which can be worked out only from events that pass."""
    _check_casualties(report, muster)
    given = [(count.side, count.tally, count.warrior, count.place) for count in report.counts]
    if len(set(given)) < len(given) or not all(_is_asked(count, scenario, muster) for count in report.counts):
        raise refusal(f"The sheet has a tally that {scenario.name} does not ask for.")
    for side in muster.sides:
        for tally in asked_of(side, scenario):
            _check_count(report, tally, side)
            (_check_warriors if tally.per == "warrior" else _check_side)(report, tally, side)
    for tally in scenario.tallies:
        _check_total(report, tally, muster)
    logic_of(scenario).check(report, scenario, muster)


def refusal(message: str, field: str | None = None) -> Refusal:
    return Refusal(message, "SHEET-1", field=field)


def _check_casualties(report: Report, muster: Muster) -> None:
    for casualty in report.casualties:
        if casualty.victim not in muster.fighters or (casualty.by and casualty.by not in muster.fighters):
            raise refusal("The sheet names a warrior who took no part in this battle.")
        if casualty.by and muster.side_of[casualty.by] is muster.side_of[casualty.victim]:
            victim, friend = muster.title(casualty.victim), muster.fighters[casualty.by].name
            raise refusal(f"{victim} is on the same side as {friend}. Record a mishap as nobody's doing.")
    for key, fallen in Counter(casualty.victim for casualty in report.casualties).items():
        if fallen > (models := muster.fighters[key].models):
            raise refusal(f"{muster.title(key)} had {counted(models, 'model')}, so {fallen} cannot be out of action.")


def _is_asked(count: Count, scenario: Scenario, muster: Muster) -> bool:
    side = muster.numbered.get(count.side)
    tally = next((tally for tally in asked_of(side, scenario) if tally.key == count.tally), None) if side else None
    if side is None or tally is None:
        return False
    warriors = {fighter.key for fighter in scorers(tally, side)} if tally.per == "warrior" else {""}
    placed = count.count == 1 and 0 < count.place <= tally.places
    return count.warrior in warriors and (placed or not (count.place or tally.only_places))


def _field(tally: Tally, side: Lineup) -> str | None:
    return count_field(side, tally) if tally.per == "side" and not tally.only_places else None


def _check_count(report: Report, tally: Tally, side: Lineup) -> None:
    count = report.count(side, tally)
    if not tally.least <= count <= tally.most or any(
        each.count < 0 for each in report.counts if each.tally == tally.key
    ):
        text = f"“{tally.name}” runs from {tally.least} to {tally.most}, and {side.name} has {count}."
        raise refusal(text, _field(tally, side))


def _check_side(report: Report, tally: Tally, side: Lineup) -> None:
    if tally.among is None:
        return
    limit, one, many = {
        "heroes": (len(side.heroes), "hero in the battle", "heroes in the battle"),
        "standing-heroes": (len(side.heroes) - report.heroes_lost(side), "hero left", "heroes left"),
        "standing-models": (side.models - report.losses(side), "model left", "models left"),
    }[tally.among]
    if (count := report.count(side, tally)) > limit * (tally.each or 1):
        had = counted(limit, one, many)
        raise refusal(
            f"{side.name} had {had}, so “{tally.name}” cannot be {tally.reading(count)}.", _field(tally, side)
        )


def _check_warriors(report: Report, tally: Tally, side: Lineup) -> None:
    must_stand = tally.among in ("standing-heroes", "standing-models")
    for fighter in scorers(tally, side):
        count, models = report.scored_by(fighter.key, tally), fighter.models
        models -= len(report.hands(fighter.key)) if must_stand else 0
        if count and not models:
            raise refusal(f"{fighter.name} of {side.name} went out of action, so “{tally.name}” cannot be theirs.")
        if tally.each and count > tally.each * models:
            had = f"{counted(models, 'model')}{' left' if must_stand else ''}"
            raise refusal(f"{fighter.name} of {side.name} had {had}, so “{tally.name}” cannot be {count}.")


def _check_total(report: Report, tally: Tally, muster: Muster) -> None:
    total, places = sum(report.count(side, tally) for side in muster.sides), report.places(tally)
    if tally.most_in_all is not None and total > tally.most_in_all:
        if tally.most_in_all == 1:
            raise refusal(f"“{tally.name}” can be true of only one side.")
        raise refusal(f"“{tally.name}” adds up to {total}, and there are at most {tally.most_in_all} in the game.")
    if [each.place for each in places] != list(range(1, min(total, tally.places) + 1)):
        raise refusal(f"Fill in the places of “{tally.name}” in order, starting with the first.")


def _check_winner(report: Report, scenario: Scenario, muster: Muster) -> None:
    verdict = decided(report, scenario, muster)
    if verdict and verdict.winner != report.winner:
        truth = result(Report(verdict.winner), muster)
        raise refusal(f"By this sheet it is {truth}, not {result(report, muster)}. {verdict.why}", "winner")
    if not verdict and report.winner not in (None, *(side.number for side in contenders(report, scenario, muster))):
        raise refusal("By this sheet that side left the game, so it cannot have won.", "winner")
