"""POST-9: the pack that says what spoils, what has after-effects, and what may not come home."""

from functools import cache

from rulebook.packs import Entry, read_pack
from rulebook.postbattle.effects import Table


class Risk(Entry):
    lost_on: int
    fate: str  # follows the thing's name
    armour: str = ""  # an item that protects it, and is lost with it
    lost_on_in_armour: int = 0


class Hazards(Entry):
    spoils: tuple[str, ...]  # whether used or not
    several_at_once: tuple[str, ...]  # of anything else, a warrior uses one in a battle
    drugs_fail_on: tuple[str, ...]  # units
    addictive: str
    after_effects: dict[str, Table]
    mounts: dict[str, Risk]
    finery: dict[str, Risk]
    beasts: dict[str, Risk]
    tripped_by: str
    tripped_dies_on: int


@cache
def hazards() -> Hazards:
    return Hazards.model_validate(read_pack("postbattle/wear"))
