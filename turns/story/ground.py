"""The ground that changed hands between two moments."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from campaign.models import Player
from rulebook.wording import listed


class Gain(NamedTuple):
    player: Player | None  # None for what nobody holds any longer
    text: str


def changed_hands(before: Mapping[int, int], after: Mapping[int, int]) -> list[int]:
    """Both give the seat that holds each territory."""
    return sorted(number for number in before.keys() | after.keys() if before.get(number) != after.get(number))


def gains(
    before: Mapping[int, int],
    after: Mapping[int, int],
    names: Mapping[int, str],
    seats: Mapping[int, Player],
    victors: Mapping[int, int],
) -> list[Gain]:
    """A sentence for each seat that gained, the greatest first. `victors` has the seat that won each battlefield."""
    got: dict[int | None, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for number in changed_hands(before, after):
        seat, loser = after.get(number), seats.get(before.get(number, 0))
        if number not in names:  # since taken off the map
            continue
        verb = "won" if seat and victors.get(number) == seat else "gained" if loser else "claimed"
        got[seat][verb, f" from {loser}" if loser else ""].append(names[number])
    told = []
    for seat, ways in sorted(got.items(), key=lambda pair: (pair[0] is None, -sum(map(len, pair[1].values())))):
        if seat is None:
            told.append(
                Gain(None, f"{listed(name for some in ways.values() for name in some)} passed out of anybody’s hands.")
            )
        elif player := seats.get(seat):
            deeds = [
                f"{verb} {listed(some)}{whom}{' in battle' if verb == 'won' else ''}"
                for (verb, whom), some in ways.items()
            ]
            told.append(Gain(player, f"{player} {', and '.join(deeds)}."))
    return told
