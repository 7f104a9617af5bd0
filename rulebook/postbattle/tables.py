"""The post-battle tables, and the figures that are read straight from them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, Self

from pydantic import model_validator

from rulebook.packs import Entry, read_pack
from rulebook.postbattle.effects import Characteristic, Effects, GainBoon, Row, Table, every_effect, on_scale
from rulebook.roster import Kind

_PACKS = ("figures", "injuries", "advances", "exploration")


class Awards(Entry):
    survival: int
    winning_leader: int
    per_enemy: int


class Advance(Entry):
    """A row of an advance table. Between two characteristics, a D6 decides unless the player may choose."""

    gives: Literal["characteristic", "skill", "promotion"] = "characteristic"
    of: tuple[Characteristic, ...] = ()
    chosen: bool = False


class Succession(Entry):
    """POST-3: how one list departs from the usual rule."""

    only_units: tuple[str, ...] = ()  # with none of these the warband is destroyed
    inherits_magic: bool = False


class Boon(Entry):
    """Something that the whole warband carries. Unless it is lasting, the next battle uses it up."""

    name: str
    text: str
    lasting: bool = False
    against: tuple[str, ...] = ()  # only a battle against one of these lists uses it up


class Aid(Entry):
    """POST-7: help with exploring, from a special rule, a trait, an item or a boon.

    A second die and an extra die widen the choice, but only another die adds to the number kept.
    """

    name: str
    gives: Literal["second-die", "extra-die", "another-die", "re-roll", "nudge"]
    times: int = 1
    even_if_out_of_action: bool = False


class PitFight(Entry):
    """POST-2: Sold to the Pits."""

    name: str
    against: str  # a hired sword
    charges_on: int  # the hero does, on a D6
    won: Effects
    lost: Effects
    loser_rolls_up_to: int  # among the serious injuries


class Tables(Entry):
    awards: Awards
    underdog: dict[int, int]
    thresholds: dict[Kind, tuple[int, ...]]
    dice_kept: int
    shards: dict[int, int]
    prices: dict[int, tuple[int, ...]]

    henchman_dies_on: int
    always_injured_by: tuple[str, ...]
    injury_re_rolled_by: dict[str, str]
    serious_injuries: Table
    pit_fight: PitFight
    succession: dict[str, Succession]

    hero_advances: dict[int, Advance]
    henchman_advances: dict[int, Advance]
    promoted_skill_lists: int
    maximum_raised_by: dict[str, Characteristic]

    aids: dict[str, Aid]
    boons: dict[str, Boon]
    test_re_rolled_by: dict[str, str]
    leadership_passed_by: tuple[str, ...]
    maps: Table
    artefacts: tuple[str, ...]  # items, in the order of the die
    handed_out: tuple[str, ...]  # finds, besides the artefacts, that need a carrier
    locations: dict[int, Row]  # by the matching dice, read as one number

    @model_validator(mode="after")
    def _boons_are_defined(self) -> Self:
        for effect in every_effect(self):
            if isinstance(effect, GainBoon) and effect.boon not in self.boons:
                raise ValueError(f"a result gives the boon {effect.boon}, which the packs do not define")
        return self

    def underdog_bonus(self, rating_gap: int) -> int:
        """POST-5: extra experience for each survivor of a warband that rated this far below its enemy."""
        return on_scale(self.underdog, rating_gap)

    def advances_due(self, kind: Kind, before: int, after: int) -> int:
        """POST-6: one advance for each threshold reached on the way from one total to the other."""
        return len(self.thresholds_passed(kind, before, after))

    def thresholds_passed(self, kind: Kind, before: int, after: int) -> list[int]:
        return [threshold for threshold in self.thresholds[kind] if before < threshold <= after]

    def most_experience(self, kind: Kind) -> int:
        """POST-4: experience stops where the track ends."""
        return self.thresholds[kind][-1]

    def shards_found(self, kept: Sequence[int]) -> int:
        """POST-7: shards by the sum of the exploration dice kept."""
        return on_scale(self.shards, sum(kept))

    def multiple(self, kept: Sequence[int]) -> tuple[int, ...]:
        """POST-7: the dice that give the location: the largest matching set, and of equal sets the higher."""
        size, face = max(((size, face) for face, size in Counter(kept).items()), default=(0, 0))
        return (face,) * size if size > 1 else ()

    def location(self, kept: Sequence[int]) -> Row | None:
        multiple = self.multiple(kept)
        return self.locations.get(int("".join(map(str, multiple)))) if multiple else None

    def sale_price(self, shards: int, warriors: int) -> int:
        """POST-8: the gold that one sale fetches in all. Hired swords are not counted among the warriors."""
        if shards < 1:
            return 0
        prices = on_scale(self.prices, warriors)
        return prices[min(shards, len(prices)) - 1]


def read_tables() -> dict[str, Any]:
    """The packs as plain data, for a campaign to lay its house rules over."""
    raw: dict[str, Any] = {}
    for name in _PACKS:
        raw |= read_pack(f"postbattle/{name}")
    return raw


@cache
def core_tables() -> Tables:
    return Tables.model_validate(read_tables())
