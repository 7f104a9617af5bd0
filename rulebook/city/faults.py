"""What is wrong with a map, or likely to spoil a campaign on it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rulebook.map.board import Board
from rulebook.map.homes import has_room
from rulebook.map.income import terrain_income
from rulebook.ruleset import Ruleset
from rulebook.wording import counted, listed

_MOST_NAMES = 4
_UNFAIR = 1.5  # the richest home's surroundings, against the poorest's


@dataclass(frozen=True)
class Fault:
    text: str
    rule: str
    territories: Collection[str] = ()
    fatal: bool = False  # no campaign can start on the map


def faults_in_play(board: Board, rules: Ruleset) -> list[Fault]:
    return [*_unreachable(board), *_broken_river(board, rules)]


def faults_at_the_start(board: Board, rules: Ruleset, seats: int) -> list[Fault]:
    """The fatal ones first. `seats` is how many players are expected; the board has those who have come."""
    found = [*_too_few(board, rules, seats), *faults_in_play(board, rules), *_poor_homes(board, rules, seats)]
    if not any(fault.fatal for fault in found) and not has_room(board, rules):
        size = counted(rules.settings.starting_territories, "territory", "connected territories")
        text = f"There is no way to give {counted(len(board.players), 'player')} {size} each with no homes bordering."
        found.append(Fault(f"{text} Add territories, or cut borders.", "TER-4", fatal=True))
    return sorted(found, key=lambda fault: not fault.fatal)


def _too_few(board: Board, rules: Ruleset, seats: int) -> Iterator[Fault]:
    size, players = rules.settings.starting_territories, max(2, len(board.players))
    free = sum(not each.key_territory for each in board.territories.values())
    has = f"The map has {counted(free, 'territory', 'territories')}"
    has += " besides the key ones" if free < len(board.territories) else ""
    if free < players * size:
        yield Fault(f"{has}, and {players} players need at least {players * size} to start.", "TER-4", fatal=True)
    elif free < (wanted := (expected := max(seats, players)) * (size + 1)):
        yield Fault(f"{has}. With fewer than {wanted}, {expected} players will be short of free ground.", "TER-4")


def _unreachable(board: Board) -> Iterator[Fault]:
    for island in _pieces(board, board.territories)[1:]:
        text = f"{_names(board, island)} cannot be reached from the rest of the map. Add a border."
        yield Fault(text, "MOV-2", island, fatal=True)


def _broken_river(board: Board, rules: Ruleset) -> Iterator[Fault]:
    river = [key for key, each in board.territories.items() if rules.terrain.types[each.type].navigable]
    stretches = _pieces(board, river)
    for stretch in stretches[1:]:
        text = f"The river is broken: nobody can sail between {_names(board, stretch, 'or')} and"
        yield Fault(f"{text} {board.territory_name(stretches[0][0])}.", "MOV-3", stretch)
    if len(river) == 1:
        yield Fault(f"{_names(board, river)} is the only riverfront, so there is nowhere to sail.", "MOV-3", river)


def _poor_homes(board: Board, rules: Ruleset, seats: int) -> Iterator[Fault]:
    marked = sorted(key for key, each in board.territories.items() if each.home)
    homes = [key for key in marked if not board.territories[key].key_territory]
    for key in marked:
        if key not in homes:
            yield Fault(f"{_names(board, [key])} is a key territory, so it is never dealt as a home.", "TER-4", [key])
    for both in ((one, other) for one in homes for other in board.neighbours(one) if other in homes and one < other):
        yield Fault(f"The homes {_names(board, both)} border each other, so only one can be used.", "TER-4", both)
    if 0 < len(homes) < seats:
        text = f"{counted(len(homes), 'home is', 'homes are')} marked for {seats} seats."
        yield Fault(f"{text} The other players will start elsewhere.", "TER-4")
    if len(homes) > 1:
        gold = _surroundings(board, homes, rules)
        poor, rich = min(homes, key=gold.__getitem__), max(homes, key=gold.__getitem__)
        if gold[rich] > _UNFAIR * gold[poor]:
            yield Fault(
                f"The homes are unfair: the ground nearest to {_names(board, [rich])} pays {gold[rich]:.0f} gc a turn, "
                f"and that nearest to {_names(board, [poor])} only {gold[poor]:.0f}.",
                "TER-4",
                (rich, poor),
            )


def _surroundings(board: Board, homes: list[str], rules: Ruleset) -> dict[str, float]:
    """Each territory's usual income goes to the nearest home, or is shared by the nearest."""
    distances = {home: board.distances(home) for home in homes}
    gold: dict[str, float] = defaultdict(float)
    for key, each in board.territories.items():
        away = {home: found[key] for home, found in distances.items() if key in found}
        nearest = [home for home in away if away[home] == min(away.values())]
        for home in nearest:
            gold[home] += terrain_income(each.type, "", rules) / len(nearest)
    return gold


def _pieces(board: Board, keys: Collection[str]) -> list[list[str]]:
    """The groups of these territories that are joined among themselves, largest first."""
    left, found = set(keys), []
    while left:
        found.append(sorted(left.intersection(board.distances(min(left), left.__contains__))))
        left.difference_update(found[-1])
    return sorted(found, key=len, reverse=True)


def _names(board: Board, keys: Collection[str], last: str = "and") -> str:
    names = [board.territory_name(key) for key in keys]
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} others"]
    return listed(names, last)
