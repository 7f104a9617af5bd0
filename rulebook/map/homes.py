"""TER-4: where each player starts.

Territories that already have an owner are left alone. A key territory is never drawn or offered, since it could win
the campaign before it began; an organiser may still make one a home. Homes that the map's maker marked are dealt
before any other, as far as they leave a start for everybody.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import median

from rulebook.map._fitting import Fitting, Plot
from rulebook.map.board import Board
from rulebook.map.income import terrain_income
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import counted, listed

_EFFORT = 80  # shared by the players: the bands of one width that are tried before a wider one
_QUICK_LOOK = 30  # dead ends allowed in one band
_LAST_RESORT = 1500
_MARKED_SETS = 12  # sets of marked homes that are tried before making do with one home fewer
_MARKED_STEPS = 3000  # spent on finding those sets


@dataclass(frozen=True)
class Start:
    home: str
    territories: tuple[str, ...]  # the home among them, lowest first
    income: int


def draw_homes(
    board: Board, number: Callable[[str], int], rules: Ruleset, fixed: Mapping[str, str] | None = None
) -> dict[str, Start]:
    """A start for every player without land: connected, and as near in income to the others as the map allows.

    `number(key)` is the source of chance. `fixed` holds the homes that a draft or the organiser has settled.
    """
    fixed = dict(fixed or {})
    check_homes(board, fixed)
    chance = Random(number("homes"))
    players = _landless(board)
    chance.shuffle(players)
    fitting = _fitting(board, rules)
    fixed |= _deal_marked(fitting, [player for player in players if player not in fixed], fixed, chance)
    plots = fitting.plots_for(players, fixed)
    incomes = _incomes(board, plots, rules)

    bands = _income_bands(incomes, rules.settings.starting_territories)
    fair = (fitting.fit(band, fixed, _QUICK_LOOK, chance) for band in bands)
    found = next(filter(None, fair), None) or _any_fit(fitting, board, fixed)
    if found is None:
        size = counted(rules.settings.starting_territories, "territory", "connected territories")
        fewer = "fewer starting territories" if rules.settings.starting_territories > 1 else ""
        remedies = listed(filter(None, ["a larger map", "other homes" if fixed else "", fewer]), "or")
        raise Refusal(
            f"No way was found to give {counted(len(players), 'player')} {size} each, with no two homes bordering. "
            f"Use {remedies}.",
            "TER-4",
        )
    return {
        player: Start(home, tuple(sorted(plot)), incomes[player][plot])
        for player, (home, plot) in sorted(found.items())
    }


def legal_homes(board: Board, player: str, chosen: Mapping[str, str], rules: Ruleset) -> list[str]:
    """For a draft: the homes that this player may still pick, each of which leaves a start for everybody."""
    others = {other: home for other, home in chosen.items() if other != player}
    check_homes(board, others)
    fitting = _fitting(board, rules)
    barred = {key for home in others.values() for key in (home, *board.neighbours(home))}
    free = fitting.open - barred
    marked = {key for key in free if board.territories[key].home}
    legal: set[str] = set()
    for candidates in (marked, free - marked):
        for key in sorted(candidates):
            if key not in legal and (found := _any_fit(fitting, board, {**others, player: key})):
                # Those still to pick could trade places, so one fit vouches for all of their homes.
                legal.update(home for other, (home, _) in found.items() if other not in others and home in candidates)
        if legal:
            break
    return sorted(legal)


def has_room(board: Board, rules: Ruleset) -> bool:
    """Whether every player without land can be given a start."""
    return _any_fit(_fitting(board, rules), board, {}) is not None


def check_homes(board: Board, homes: Mapping[str, str]) -> None:
    """Homes are free territories, and no two are the same or share a border. The field at fault is the player."""
    settled: dict[str, str] = {}
    for player, home in homes.items():
        if player not in board.players or board.owned_by(player):
            raise Refusal("Only a player who has no land yet can be given a home.", "TER-4", field=player)
        if home not in board.territories:
            raise Refusal(f"The home of {board.player_name(player)} is not on the map.", "TER-4", field=player)
        name = board.territory_name(home)
        if (holder := settled.get(home, board.owner(home))) is not None:
            raise Refusal(f"{name} already belongs to {board.player_name(holder)}.", "TER-4", field=player)
        for neighbour in board.neighbours(home):
            if neighbour in settled:
                whose = f"{board.territory_name(neighbour)}, the home of {board.player_name(settled[neighbour])}"
                raise Refusal(f"{name} borders {whose}. Homes may not border each other.", "TER-4", field=player)
        settled[home] = player


def _deal_marked(fitting: Fitting, players: list[str], fixed: Mapping[str, str], chance: Random) -> dict[str, str]:
    """Marked homes for as many of the players as can have one."""
    board = fitting.board
    barred = {key for home in fixed.values() for key in (home, *board.neighbours(home))}
    marked = [key for key in sorted(fitting.open - barred) if board.territories[key].home]
    chance.shuffle(marked)
    for count in range(min(len(players), len(marked)), 0, -1):
        for homes in islice(_apart(board, marked, count), _MARKED_SETS):
            dealt = dict(zip(players, homes, strict=False))
            settled = {**fixed, **dealt}
            # The opening of `_any_fit`'s own search, which is therefore sure to succeed as well.
            if fitting.fit(fitting.plots_for(_landless(board), settled), settled, _QUICK_LOOK):
                return dealt
    return {}


def _apart(board: Board, keys: list[str], count: int) -> Iterator[list[str]]:
    """Sets of `count` of the keys in which no two border, earlier keys first."""
    waiting: list[tuple[list[str], list[str]]] = [([], keys)]
    for _ in range(_MARKED_STEPS):
        if not waiting:
            return
        chosen, rest = waiting.pop()
        if len(chosen) == count:
            yield chosen
        elif len(chosen) + len(rest) >= count:
            first, *others = rest
            waiting.append((chosen, others))
            waiting.append(([*chosen, first], [key for key in others if key not in board.neighbours(first)]))


def _landless(board: Board) -> list[str]:
    return [player for player in sorted(board.players) if not board.owned_by(player)]


def _fitting(board: Board, rules: Ruleset) -> Fitting:
    return Fitting(board, rules.settings.starting_territories)


def _any_fit(fitting: Fitting, board: Board, fixed: Mapping[str, str]) -> dict[str, tuple[str, Plot]] | None:
    """With no chance in it, so that homes which a draft offered are sure to be accepted afterwards."""
    return fitting.fit(fitting.plots_for(_landless(board), fixed), fixed, _LAST_RESORT)


def _incomes(board: Board, plots: Mapping[str, list[Plot]], rules: Ruleset) -> dict[str, dict[Plot, int]]:
    incomes = {}
    for player, own in plots.items():
        list_key = board.players[player].list_key
        gold = {key: terrain_income(each.type, list_key, rules) for key, each in board.territories.items()}
        incomes[player] = {plot: sum(map(gold.__getitem__, plot)) for plot in own}
    return incomes


def _income_bands(incomes: Mapping[str, Mapping[Plot, int]], size: int) -> Iterator[dict[str, list[Plot]]]:
    """Each player's plots within one band of incomes: narrow bands first, and of those the nearest to typical."""
    every = [gold for own in incomes.values() for gold in own.values()]
    if not every:
        return
    typical, figures = median(every), sorted(set(every))
    width = min(size - 1, 2)
    while True:
        lows = sorted(figures, key=lambda low: abs(low + width / 2 - typical))
        bands = (_within(incomes, low, low + width) for low in lows)
        yield from islice((band for band in bands if all(band.values())), max(3, _EFFORT // len(incomes)))
        if width >= figures[-1] - figures[0]:
            return
        width += 1 + width // 3


def _within(incomes: Mapping[str, Mapping[Plot, int]], low: int, high: int) -> dict[str, list[Plot]]:
    return {player: [plot for plot, gold in own.items() if low <= gold <= high] for player, own in incomes.items()}
