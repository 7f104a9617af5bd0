"""The search behind the draw: a connected plot for each player, none overlapping, with homes apart.

The problem is a kind of exact cover, so the search is bounded and can miss a fit on a map with next to no spare ground.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from rulebook.map.board import Board

Plot = frozenset[str]
Placed = dict[str, tuple[str, Plot]]  # player: home and plot

_PLOTS_A_TERRITORY = 60  # more than there are plots of three, so only large starts are sampled
_FAR_ENOUGH = 4  # borders between homes; beyond it, chance decides
_CROWDED = 0.75


class Fitting:
    def __init__(self, board: Board, size: int) -> None:
        self.board = board
        self.size = size
        self.open = frozenset(
            key for key, each in board.territories.items() if each.owner is None and not each.key_territory
        )
        self._plots = self._grow(self.open, _PLOTS_A_TERRITORY * len(self.open))
        self._plots_round: dict[str, list[Plot]] = {}

    def plots_for(self, players: Iterable[str], fixed: Mapping[str, str]) -> dict[str, list[Plot]]:
        """The plots that each player could have: round a fixed home, and never over another's."""
        homes = set(fixed.values())
        anywhere = [plot for plot in self._plots if plot.isdisjoint(homes)]
        return {
            player: [plot for plot in self._round(fixed[player]) if len(plot & homes) == 1]
            if player in fixed
            else anywhere
            for player in players
        }

    def fit(
        self, plots: Mapping[str, list[Plot]], fixed: Mapping[str, str], patience: int, chance: Random | None = None
    ) -> Placed | None:
        """Gives up after `patience` dead ends."""
        ground = self.open | set(fixed.values())
        spread_out = chance is not None and len(plots) * self.size <= _CROWDED * len(ground)
        barred = frozenset(key for home in fixed.values() for key in self.board.neighbours(home))
        return _Search(self, fixed, patience, chance, spread_out).extend({}, plots, ground, barred)

    def edge(self, plot: Plot) -> set[str]:
        return {neighbour for key in plot for neighbour in self.board.neighbours(key)} - plot

    def capacity(self, ground: Plot) -> int:
        """No more plots than this fit in the separate pieces of the ground."""
        left, total = set(ground), 0
        while left:
            piece = ground.intersection(self.board.distances(left.pop(), ground.__contains__))
            left -= piece
            total += len(piece) // self.size
        return total

    def _round(self, home: str) -> list[Plot]:
        if home not in self._plots_round:
            self._plots_round[home] = self._grow([home], 10 * _PLOTS_A_TERRITORY)
        return self._plots_round[home]

    def _grow(self, seeds: Iterable[str], most: int) -> list[Plot]:
        plots = [frozenset([seed]) for seed in sorted(seeds)]
        for _ in range(min(self.size - 1, len(self.board.territories))):
            # Sorted, because the order of a set of strings differs from one process to the next.
            plots = sorted({plot | {key} for plot in plots for key in self.edge(plot) & self.open}, key=sorted)
            if len(plots) > most:
                plots = Random(0).sample(plots, most)
        return plots


@dataclass
class _Search:
    fitting: Fitting
    fixed: Mapping[str, str]
    patience: int
    chance: Random | None
    spread_out: bool

    def extend(self, placed: Placed, waiting: Mapping[str, list[Plot]], ground: Plot, barred: Plot) -> Placed | None:
        """Places the player with the least choice, then the rest. `barred` is ground that borders a home."""
        if not waiting:
            return placed
        if self.fitting.capacity(ground) >= len(waiting):
            player = min(waiting, key=lambda each: len(waiting[each]))
            for home, plot in self._choices(player, waiting[player], placed, ground, barred):
                rest = _without(waiting, player, plot)
                now_barred = barred.union(self.fitting.board.neighbours(home))
                if found := self.extend({**placed, player: (home, plot)}, rest, ground - plot, now_barred):
                    return found
                if self.patience <= 0:
                    break
        self.patience -= 1
        return None

    def _choices(
        self, player: str, plots: list[Plot], placed: Placed, ground: Plot, barred: Plot
    ) -> list[tuple[str, Plot]]:
        """Best first: far from other homes if there is room, else tucked in so as to leave the most for the rest."""
        board = self.fitting.board
        if player in self.fixed:
            choices = [(self.fixed[player], plot) for plot in plots]
        else:
            choices = [(home, plot) for plot in plots for home in sorted(plot - barred)]
        if self.chance:
            self.chance.shuffle(choices)
        if self.spread_out:
            apart: dict[str, int] = defaultdict(lambda: _FAR_ENOUGH)
            for home in {*(home for home, _ in placed.values()), *self.fixed.values()}:
                for key, distance in board.distances(home).items():
                    apart[key] = min(apart[key], distance)
            return sorted(choices, key=lambda choice: -apart[choice[0]])
        exposed = {key: len(ground.intersection(board.neighbours(key))) for key in ground}
        return sorted(choices, key=lambda choice: (sum(map(exposed.__getitem__, choice[1])), exposed[choice[0]]))


def _without(waiting: Mapping[str, list[Plot]], player: str, taken: Plot) -> dict[str, list[Plot]]:
    """What the others have left. Players who share one list of plots go on sharing it, which saves most of the work."""
    lists = {id(plots): plots for other, plots in waiting.items() if other != player}
    left = {key: list(filter(taken.isdisjoint, plots)) for key, plots in lists.items()}
    return {other: left[id(plots)] for other, plots in waiting.items() if other != player}
