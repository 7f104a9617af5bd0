"""Place names, from the `places` pack."""

from functools import cache
from random import Random

from rulebook.packs import Entry, read_pack


class PlaceNames(Entry):
    crater: str
    names: dict[str, tuple[str, ...]]  # by territory type, and for "gate" and "bridge"


@cache
def core_place_names() -> PlaceNames:
    return PlaceNames.model_validate(read_pack("places"))


def draw_names(chance: Random, kinds: list[str]) -> list[str]:
    """A different name for each place. A kind is "crater" or a list of the pack."""
    pack = core_place_names()
    hats = {kind: chance.sample(names, len(names)) for kind, names in pack.names.items()} | {"crater": [pack.crater]}
    return [hats[kind].pop() for kind in kinds]
