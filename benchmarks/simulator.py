"""How fast the simulator is, and with --league how the ready-made warbands fare in it.

Run from the project's folder: python -m benchmarks.simulator [--league] [--battles N]
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, cycle
from time import process_time

from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.muster import Muster, muster_force
from rulebook.simulator.battle import fight, wins
from rulebook.warbands.founding import learn_starting_spell, ready_made, spells_to_roll
from rulebook.warbands.rating import rating

RULES = Ruleset()
TARGET = 300  # battles a second
MODELS = 12


def ready_side(number: int, list_key: str, spell: int = 1, models: int | None = None) -> Lineup:
    """`spell` is its caster's roll. To reach `models`, its henchman groups grow or shrink in turn."""
    catalogue = RULES.catalogue
    roster = ready_made(Roster(list_key, catalogue.lists[list_key].name), catalogue, list_key)
    for warrior in roster.active:
        if spells_to_roll(warrior, list_key, catalogue):
            roster = learn_starting_spell(roster, catalogue, warrior.number, spell)
    groups = cycle([warrior.number for warrior in roster.active if warrior.kind == "henchman"])
    while models and (short := models - sum(warrior.models for warrior in roster.active)):
        group = roster.warrior(next(groups))
        roster = roster.with_warrior(replace(group, models=group.models + (1 if short > 0 else -1)))
    spells = {key for key, each in catalogue.spells.items() if not catalogue.spell_lists[each.spell_list].prayers}
    qualities = {warrior.number: catalogue.qualities(list_key, warrior) for warrior in roster.active}
    force = muster_force(roster, f"{number}-1", rating(roster, catalogue), {}, spells=spells, qualities=qualities)
    return Lineup(number, (force,))


def speed(battles: int) -> bool:
    pairs = list(combinations(RULES.catalogue.lists, 2))
    musters = [Muster((ready_side(1, one, models=MODELS), ready_side(2, other, models=MODELS))) for one, other in pairs]
    ways: dict[str, Callable[[Muster], object]] = {
        "fight, each with its account": lambda muster: [fight(muster, (), RULES, seed) for seed in range(battles)],
        "wins, as for the odds": lambda muster: wins(muster, (), RULES, 1, battles),
    }
    print(f"{MODELS} against {MODELS}: {battles} battles for each of {len(pairs)} pairs of lists, in processor time.")
    rates = []
    for name, run in ways.items():
        seconds = []
        for muster in musters:
            began = process_time()
            run(muster)
            seconds.append(process_time() - began)
        rates.append(battles * len(pairs) / sum(seconds))
        slowest = " and ".join(pairs[seconds.index(max(seconds))])
        print(f"{name}: {rates[-1]:.0f} a second; {battles / max(seconds):.0f} for the slowest pair, {slowest}")
    return min(rates) >= TARGET


def league(battles: int) -> None:
    """Each pair meets with each of the six starting spells."""
    keys, each = list(RULES.catalogue.lists), max(1, battles // 6)
    won = dict.fromkeys(((one, other) for one in keys for other in keys), 0)
    for seed, (one, other) in enumerate(combinations(keys, 2)):
        for spell in range(1, 7):
            muster = Muster((ready_side(1, one, spell), ready_side(2, other, spell)))
            result = wins(muster, (), RULES, 6 * seed + spell, each)
            won[one, other] += result[1]
            won[other, one] += result[2]
    print(f"Per cent of {6 * each} battles that the row won against the column.")
    print(" " * 18, *(f"{key[:4]:>4}" for key in keys), " all")
    for one in keys:
        shares = {other: 100 * won[one, other] / (6 * each) for other in keys if other != one}
        cells = (f"{shares[other]:4.0f}" if other in shares else "   -" for other in keys)
        print(f"{one:18}", *cells, f"{sum(shares.values()) / len(shares):4.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--league", action="store_true", help="set each ready-made warband against each other")
    parser.add_argument("--battles", type=int, help="for each pair of lists: 60, or 300 in the league")
    asked = parser.parse_args()
    if asked.battles is not None and asked.battles < 1:
        parser.error("--battles must be 1 or more")
    if asked.league:
        league(asked.battles or 300)
    elif not speed(asked.battles or 60):
        sys.exit(f"That is below the target of {TARGET} a second.")


if __name__ == "__main__":
    main()
