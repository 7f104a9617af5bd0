"""TRADE-1 and TRADE-2: buying. Each function gives the new roster and the gold that it costs."""

from dataclasses import replace

from rulebook.market import Find
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.trading.gear import Stall, equip, within_size
from rulebook.trading.using import gets_free
from rulebook.trading.wares import Ware, on_sale, stocked

MOST_AT_ONCE = 20


def common(stall: Stall, key: str, material: str = "") -> Ware:
    """The ware, if it can be had for the asking at a known price."""
    wanted = on_sale(stall.roster, stall.rules, key, material)
    if wanted.rarity is not None:
        raise Refusal(f"{wanted.name} is Rare {wanted.rarity}, so a hero must search for it.", "TRADE-2")
    if wanted.dice:
        raise Refusal(f"{wanted.name} costs {wanted.asking}. Roll for its price first.", "TRADE-1")
    return wanted


def buy_for_stash(stall: Stall, key: str, pieces: int = 1) -> tuple[Roster, int]:
    wanted = common(stall, key)
    if not 1 <= pieces <= MOST_AT_ONCE:
        raise Refusal(f"Buy from 1 to {MOST_AT_ONCE} at a time.", field="pieces")
    return stocked(stall.roster, replace(wanted.sample, paid=wanted.price), pieces), wanted.price * pieces


def buy_for(stall: Stall, key: str, number: int) -> tuple[Roster, int]:
    """A group buys one for each of its models."""
    wanted, warrior = common(stall, key), stall.roster.warrior(number)
    free = gets_free(stall.roster, stall.rules.catalogue, warrior, wanted.sample)
    item = replace(wanted.sample, paid=0 if free else wanted.price, free=free)
    return within_size(stall, equip(stall, warrior, item)), item.paid * warrior.models


def find_from(roster: Roster, source: str) -> Find:
    for find in roster.market.finds:
        if find.source == source:
            return find
    raise Refusal("That is no longer put by for you: it was bought, or the warband has fought since.", "TRADE-2")


def buy_find(stall: Stall, source: str) -> tuple[Roster, int]:
    """Into the stash."""
    roster, find = stall.roster, find_from(stall.roster, source)
    sample = on_sale(roster, stall.rules, find.key, find.material).sample
    market = replace(roster.market, finds=tuple(other for other in roster.market.finds if other != find))
    return stocked(
        replace(roster, market=market), replace(sample, paid=find.price // find.pieces), find.pieces
    ), find.price
