"""SIM-7: the pack that says what the simulator makes of each spell and prayer."""

from functools import cache
from typing import Literal

from rulebook.packs import Entry, read_pack
from rulebook.warbands.entries import Roll


class Effect(Entry):
    does: Literal["blast", "bolt", "doom", "drain", "empower", "fly", "heal", "hearten", "scare", "stun"]
    range: int = 0  # 0 is those who touch the caster
    hits: Roll | None = None  # None is one
    strength: int = 0
    against_unholy: int = 0  # the Strength against them, where that differs
    no_save: bool = False
    aimed: bool = False  # each hit is rolled for on BS, and it cannot be cast in a melee
    splash: int = 0  # the inches round the target in which others take a hit, at 1 less Strength
    hits_friends: bool = False
    hurts_caster: bool = False
    raises: dict[str, int] = {}  # the caster's profile
    grants: tuple[str, ...] = ()
    save: int = 0
    kept_by: Literal["nothing", "casting", "leadership", "health", "anything"] = "nothing"


@cache
def effects() -> dict[str, Effect]:
    return {key: Effect.model_validate(entry) for key, entry in read_pack("battle-magic").items()}
