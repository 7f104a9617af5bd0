"""GAME-2: who is offered a friendly against whom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

_REMATCH = 1_000_000  # worse than any gap between ratings
_REACH = 7  # how many of the next in rating are tried as a partner: all of them, up to eight players


@dataclass(frozen=True)
class Entrant:
    seat: int
    rating: int
    computer: bool = False
    just_played: frozenset[int] = frozenset()  # seats


Game = tuple[Entrant, ...]


def pairings(idle: Sequence[Entrant], reserves: Sequence[Entrant] = (), *, computers_meet: bool) -> list[Game]:
    """People first, then the computers that are left. `reserves` have had a game, and serve only an odd one out."""
    people = [each for each in idle if not each.computer]
    computers = [each for each in idle if each.computer]
    games = _best(people, computers or reserves)
    if computers_meet:
        games += _best([each for each in computers if not any(each in game for game in games)], ())
    return games


def _best(entrants: Sequence[Entrant], spare: Sequence[Entrant]) -> list[Game]:
    ranked = tuple(sorted(entrants, key=lambda each: (each.rating, each.seat)))

    @cache
    def in_pairs(left: Game) -> tuple[Game, ...]:
        if not left:
            return ()
        first, rest = left[0], left[1:]
        return min((((first, other), *in_pairs(_without(rest, other))) for other in rest[:_REACH]), key=_mismatch)

    def with_odd_one(odd: Entrant) -> Iterator[tuple[Game, ...]]:
        pairs = in_pairs(_without(ranked, odd))
        if spare:
            yield from ((*pairs, (odd, other)) for other in sorted(spare, key=lambda each: each.seat))
        else:
            yield from (tuple((*pair, odd) if pair is joined else pair for pair in pairs) for joined in pairs)

    if len(ranked) % 2 == 0:
        return list(in_pairs(ranked))
    return list(min((games for odd in ranked for games in with_odd_one(odd)), key=_mismatch, default=()))


def _without(entrants: Game, gone: Entrant) -> Game:
    return tuple(each for each in entrants if each is not gone)


def _mismatch(games: Sequence[Game]) -> int:
    return sum(
        abs(one.rating - other.rating) + _REMATCH * (other.seat in one.just_played or one.seat in other.just_played)
        for game in games
        for one, other in combinations(game, 2)
    )
