"""POST-6: the pack that says who may petition the Shadowlord, and what he gives."""

from functools import cache
from typing import Literal

from rulebook.packs import Entry, read_pack
from rulebook.postbattle.effects import Characteristic
from rulebook.warbands.entries import Roll


class Reward(Entry):
    name: str
    gives: Literal["ruin", "nothing", "mutation", "gift", "possession"]
    item: str = ""


class Rewards(Entry):
    open_to: tuple[str, ...]  # units
    rewards: dict[int, Reward]  # a scale
    withers_on: int  # a D6 of this or less costs a point in place of giving a mutation
    possession_raises: tuple[Characteristic, ...]
    skills_lost: Roll


@cache
def rewards() -> Rewards:
    return Rewards.model_validate(read_pack("postbattle/shadowlord"))
