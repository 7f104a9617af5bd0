"""GAME-2: who is offered a friendly against whom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf

_REMATCH = 1_000_000  # worse than any gap between ratings
_REACH = 7  # how many of the next in rating are tried as a partner: all of them, up to eight players


@dataclass(frozen=True)
class Entrant:
    seat: int
    rating: int
    computer: bool = False
    just_played: frozenset[int] = frozenset()  # seats


Game = tuple[Entrant, ...]
Draw = tuple[float, tuple[Game, ...]]  # how badly matched the games are, and the games


def pairings(idle: Sequence[Entrant], reserves: Sequence[Entrant] = (), *, computers_meet: bool) -> list[Game]:
    """People first, then the computers that are left. `reserves` have had a game, and serve only an odd one out."""
    people = [each for each in idle if not each.computer]
    computers = [each for each in idle if each.computer]
    games = _best(people, computers or reserves)
    if computers_meet:
        games += _best([each for each in computers if not any(each in game for game in games)], ())
    return games


def _best(entrants: Sequence[Entrant], spare: Sequence[Entrant]) -> list[Game]:
    ranked = sorted(entrants, key=lambda each: (each.rating, each.seat))
    ratings, everybody = [each.rating for each in ranked], tuple(range(len(ranked)))

    @cache
    def in_pairs(left: tuple[int, ...]) -> Draw:
        """Of those with these places in the ranking."""
        best: Draw = (inf, ()) if left else (0, ())
        for place in range(1, min(len(left), _REACH + 1)):
            pair, rest = (ranked[left[0]], ranked[left[place]]), left[1:place] + left[place + 1 :]
            own = _mismatch(*pair)
            # The rest can do no better than each with the next in rating, which rules out nearly every partner.
            least = sum(ratings[high] - ratings[low] for low, high in zip(rest[::2], rest[1::2], strict=True))
            if own + least < best[0]:
                others, pairs = in_pairs(rest)
                if own + others < best[0]:
                    best = own + others, (pair, *pairs)
        return best

    def with_odd_one(place: int) -> Iterator[Draw]:
        odd, (total, pairs) = ranked[place], in_pairs(everybody[:place] + everybody[place + 1 :])
        for other in sorted(spare, key=lambda each: each.seat):
            yield total + _mismatch(odd, other), (*pairs, (odd, other))
        for at, pair in enumerate(() if spare else pairs):
            yield total + sum(_mismatch(odd, each) for each in pair), (*pairs[:at], (*pair, odd), *pairs[at + 1 :])

    if len(ranked) % 2 == 0:
        return list(in_pairs(everybody)[1])
    draws = (draw for place in everybody for draw in with_odd_one(place))
    return list(min(draws, key=lambda draw: draw[0], default=(0, ()))[1])


def _mismatch(one: Entrant, other: Entrant) -> int:
    return abs(one.rating - other.rating) + _REMATCH * (other.seat in one.just_played or one.seat in other.just_played)
