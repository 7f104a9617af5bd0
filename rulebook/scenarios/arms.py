"""PACK-2: the figures of weapons and armour, and of the skills that always change a roll."""

from collections.abc import Collection
from functools import cache
from typing import Literal

from rulebook.packs import Entry, read_pack

WeaponRule = Literal[
    "any-target",
    "arrows",
    "bolts",
    "concussion",
    "d3-wounds",
    "extra-attack",
    "hits-automatically",
    "line",
    "melee",
    "move-or-fire",
    "no-criticals",
    "no-parry",
    "once",
    "one-attack",
    "parry",
    "parry-again",
    "reload",
    "shield-only",
    "shield-or-buckler-only",
    "shot-before-melee",
    "sting",
    "strikes-first",
    "strikes-last",
    "stuns",
    "sword",
    "thrown",
    "two-shots",
    "two-shots-close",
    "venom",
    "whipcrack",
]


class Weapon(Entry):
    name: str = ""  # for one that is no item
    strength: int | None = None  # None is its user's
    bonus: int = 0  # to its user's Strength
    bonus_when: Literal["always", "first-round", "mounted-charge"] = "always"
    to_hit: int = 0
    save: int = 0
    no_save: bool = False
    injury: int = 0  # added to the injury roll
    wounds_unholy: int = 0  # added to the roll to wound the Undead and the Possessed
    rules: tuple[WeaponRule, ...] = ()


class Missile(Weapon):
    range: int
    tuned: int = 0  # the range that an Expert Weaponsmith adds
    hits_on: int | None = None  # whatever the BS, and with no modifier


class Edge(Entry):
    """What a skill, a special rule, an item or a material always does."""

    melee_strength: int = 0
    enemy_save: int = 0
    wounds_on: int = 0  # at worst
    range: int = 0
    blunts: int = 0  # the Strength that melee hits on him lose, though not for the save
    harder_to_hit: int = 0  # in melee
    own_save: int = 0


class Arms(Entry):
    melee: dict[str, Weapon]
    innate: dict[str, Weapon]
    missile: dict[str, Missile]
    armour: dict[str, int]
    edges: dict[str, Edge]
    fight_unarmed: frozenset[str]
    unholy: frozenset[str]

    def edge(self, keys: Collection[str]) -> Edge:
        """All that these keys do together."""
        held = [edge for key, edge in self.edges.items() if key in keys]
        return Edge(**{name: sum(getattr(edge, name) for edge in held) for name in Edge.model_fields})


@cache
def core_arms() -> Arms:
    return Arms.model_validate(read_pack("arms"))
