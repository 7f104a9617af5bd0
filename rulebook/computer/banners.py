"""Which warband the computer founds, and what it calls it."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import count
from random import Random

from rulebook.packs import read_pack
from rulebook.warbands.catalogue import Catalogue


def least_used(catalogue: Catalogue, in_use: Sequence[str], whim: str) -> str:
    keys = sorted(each.key for each in catalogue.on_offer(catalogue.lists))
    return min(Random(whim).sample(keys, len(keys)), key=in_use.count)


def banner(list_key: str, taken: Collection[str], whim: str) -> str:
    own, folded = _banners().get(list_key, []), {name.casefold() for name in taken}
    stems = [*Random(whim).sample(own, len(own)), *_banners()["any"]]
    names = (stem if n == 1 else f"{stem} {n}" for n in count(1) for stem in stems)
    return next(name for name in names if name.casefold() not in folded)


@cache
def _banners() -> dict[str, list[str]]:
    return dict(read_pack("banners"))
