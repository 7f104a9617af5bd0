"""What the computer will give and take in a deal (DIP-3), or for a captive (CAP-2)."""

from collections.abc import Mapping, Sequence

from rulebook.captives.fates import plunder
from rulebook.computer.appraising import worth
from rulebook.deals import FundGold, Gear, Land, Part, Prisoner, TreasuryGold, Wyrdstone
from rulebook.roster import Roster, Warrior
from rulebook.trading.prices import price, sale_price
from rulebook.warbands.catalogue import Catalogue

# In gc. It counts what it gets at the least that it would fetch, and what it gives at the most.
_SHARD_IN, _SHARD_OUT = 10, 30
_TERRITORY_IN = 40
_SLAVERS = 20
_MARGIN = 1.25


def least_for(captive: Warrior) -> int:
    """About what the slavers and his gear would bring."""
    return _SLAVERS + sum(item.paid for item in plunder(captive)) // 2


def ransom_for(captive: Warrior) -> int:
    """Half way between that and what he is worth to his own side, in round figures."""
    return max(least_for(captive), 5 * ((least_for(captive) + worth(captive)) // 10))


def is_a_gain(
    parts: Sequence[Part],
    me: str,
    warbands: Mapping[int, Roster],
    captives: Mapping[str, Warrior],
    catalogue: Catalogue,
) -> bool:
    """`warbands` are its own, by number. Land wins campaigns, so it never gives any, nor what cannot be bought."""
    gets = gives = 0
    for part in parts:
        if part.taker == me:
            gets += _least(part, warbands, captives, catalogue)
        elif (most := _most(part, warbands, captives, catalogue)) is None:
            return False
        else:
            gives += most
    return gets > gives * _MARGIN or not gives


def _least(part: Part, warbands: Mapping[int, Roster], captives: Mapping[str, Warrior], catalogue: Catalogue) -> int:
    match part:
        case TreasuryGold() | FundGold():
            return part.gold
        case Wyrdstone():
            return _SHARD_IN * part.shards
        case Land():
            return _TERRITORY_IN
        case Gear() if part.key in catalogue.items and part.target.number in warbands:
            return price(warbands[part.target.number], catalogue, part.key, part.material) // 2
        case Prisoner() if hero := captives.get(part.captive):
            return least_for(hero) if part.target else worth(hero)
    return 0


def _most(
    part: Part, warbands: Mapping[int, Roster], captives: Mapping[str, Warrior], catalogue: Catalogue
) -> int | None:
    match part:
        case TreasuryGold() | FundGold():
            return part.gold
        case Wyrdstone():
            return _SHARD_OUT * part.shards
        case Gear() if roster := warbands.get(part.source.number):
            item = next(filter(part.is_for, roster.all_items()), None)
            if item and item.key in catalogue.items and not catalogue.items[item.key].found_only:
                return max(item.paid, 2 * sale_price(roster, catalogue, item), 1)
        case Prisoner() if hero := captives.get(part.captive):
            return least_for(hero)
    return None
