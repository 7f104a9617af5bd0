"""A roster from a reading's lines."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulebook.house.written import merged
from rulebook.house_rules import ruleset_for
from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.wording import listed
from warbands.importing.formats.template import EXAMPLE_NAMES
from warbands.importing.matching.desk import MOST_MODELS, Desk
from warbands.importing.matching.gear import Armoury
from warbands.importing.matching.keeping import Keeper
from warbands.importing.matching.lists import list_of
from warbands.importing.matching.results import KEEP
from warbands.importing.matching.troops import Troops, is_vehicle
from warbands.importing.matching.warriors import Muster
from warbands.importing.reading import Line, Piece, Reading

_KEPT = {
    "troop": "These types of warrior are kept under their own names, with no special rules",
    "item": "These items are kept under their own names, and do nothing to the dice until the organiser says what",
    "trait": "These skills and rules are kept in their own words, and do nothing to the dice",
}


def from_lines(desk: Desk, reading: Reading, written: Mapping[str, Any]) -> tuple[Roster, Ruleset]:
    armoury = Armoury(desk)
    lines, stash = [], list(armoury.apart(reading.stash))
    called = (reading.name, *(line.name for line in reading.lines))
    if examples := [f"“{name}”" for name in called if name in EXAMPLE_NAMES]:
        desk.warn(f"The template's examples are still in the file: {listed(examples)}. Replace or delete them there.")
    for line in _tidied(desk, reading, armoury):
        if is_vehicle(line):
            desk.guess(f"The {line.troop} was taken for equipment, and put in the stash with whatever it holds.")
            stash += [Piece(line.troop, line.models, paid=line.paid), *line.items]
        else:
            lines.append(line)
    warband_list, list_name = list_of(desk, reading.list_name, lines)
    finder = Troops(desk, warband_list)
    troops = [finder.of(line) for line in lines]
    for piece in [*(piece for line in lines for piece in line.items), *stash]:
        armoury.identify(piece)
    keeper = Keeper(desk, armoury, warband_list, list_name)
    keys = keeper.unit_keys(troops)
    rules = with_additions(desk, written)
    roster = Roster(keeper.list_key, desk.name(reading.name, list_name))
    roster = Muster(desk, armoury, rules, roster).of(lines, keys)
    for kind, words in _KEPT.items():
        if names := [f"“{each.written}”" for each in desk.matches.values() if (each.kind, each.chosen) == (kind, KEEP)]:
            desk.warn(f"{words}: {listed(names)}.", "HOUSE-3")
    return replace(roster, stash=armoury.items(stash, rules.catalogue, roster.list_key)), rules


def with_additions(desk: Desk, written: Mapping[str, Any]) -> Ruleset:
    return ruleset_for(desk.rules.settings, merged(written, desk.additions)) if desk.additions else desk.rules


def _tidied(desk: Desk, reading: Reading, armoury: Armoury) -> Iterator[Line]:
    for line in reading.lines:
        name = desk.name(line.name, "")
        troop = desk.name(line.troop, name or "Warrior")
        if line.models < 1:
            desk.warn(f"{name or troop} has no models, and was left out.")
        else:
            models = desk.within(line.models, MOST_MODELS, f"{name or troop}: the number of models", 1)
            yield replace(line, name=name, troop=troop, models=models, items=tuple(armoury.apart(line.items)))
