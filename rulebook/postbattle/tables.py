"""The post-battle tables, and the figures that are read straight from them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from rulebook.packs import Entry, read_pack
from rulebook.roster import Kind


class Awards(Entry):
    survival: int
    winning_leader: int
    per_enemy: int


class Tables(Entry):
    awards: Awards
    underdog: dict[int, int]
    thresholds: dict[Kind, tuple[int, ...]]
    dice_kept: int
    shards: dict[int, int]
    prices: dict[int, tuple[int, ...]]

    def underdog_bonus(self, rating_gap: int) -> int:
        """POST-5: extra experience for each survivor of a warband that rated this far below its enemy."""
        return _on_scale(self.underdog, rating_gap)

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
        return _on_scale(self.shards, sum(kept))

    def multiple(self, kept: Sequence[int]) -> tuple[int, ...]:
        """POST-7: the dice that give the location: the largest matching set, and of equal sets the higher."""
        size, face = max(((size, face) for face, size in Counter(kept).items()), default=(0, 0))
        return (face,) * size if size > 1 else ()

    def sale_price(self, shards: int, warriors: int) -> int:
        """POST-8: the gold that one sale fetches in all. Hired swords are not counted among the warriors."""
        if shards < 1:
            return 0
        prices = self.prices[max((size for size in self.prices if size <= warriors), default=min(self.prices))]
        return prices[min(shards, len(prices)) - 1]


def _on_scale(scale: Mapping[int, int], value: int) -> int:
    reached = [least for least in scale if least <= value]
    return scale[max(reached)] if reached else 0


@cache
def core_tables() -> Tables:
    return Tables.model_validate(read_pack("postbattle/figures"))
