"""What the computer would have its warriors carry. Each function gives legal purchases, the most wanted first."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from rulebook.computer.appraising import standing
from rulebook.computer.purchases import Buy, HandOut, Purchase, Sell
from rulebook.refusal import Refusal
from rulebook.roster import Item, Warrior
from rulebook.trading import buying, gear
from rulebook.trading.gear import Stall
from rulebook.warbands.entries import Equipment
from rulebook.warbands.outfitting import list_prices

_PLAIN_WEAPONS = ("mace", "hammer", "club", "axe", "sword")
_BOWS = ("crossbow", "long-bow", "bow", "sling", "short-bow")


def usual_kit(stall: Stall, unit: str) -> tuple[str, ...]:
    """What his kind carry in the list's ready-made warband."""
    ready_made = stall.rules.catalogue.warband_list(stall.roster.list_key).ready_made
    return next((recruit.items for recruit in ready_made if recruit.unit == unit), ())


def necessities(stall: Stall) -> Iterator[Purchase]:
    """Weapons for recruits, and for those who were robbed."""
    known = stall.rules.catalogue.items
    for warrior in _best_first(stall):
        if not warrior.items:
            yield from (each for each in _buying(stall, warrior, ["dagger"]) if not each.price)
        usual, carried = usual_kit(stall, warrior.unit), {piece.category for piece in _kit(stall, warrior)}
        bows = [key for key in usual if known[key].category == "missile"]
        if bows and "missile" not in carried and (warrior.kind == "henchman" or not carried):
            yield from _buying(stall, warrior, bows)
        if "melee" not in carried and not (bows and len(bows) == len(usual)):
            yield from _buying(stall, warrior, [*(key for key in usual if key not in bows), *_PLAIN_WEAPONS])


def comforts(stall: Stall) -> Iterator[Purchase]:
    """Cheap things that keep a hero alive and busy."""
    for hero in _heroes(stall):
        kit = _kit(stall, hero)
        if not any(piece.category == "melee" for piece in kit):
            yield from _buying(stall, hero, _PLAIN_WEAPONS)
        if not any(piece.slot == "head" for piece in kit) and not _casts(hero):
            yield from _buying(stall, hero, ["helmet"])


def luxuries(stall: Stall) -> Iterator[Purchase]:
    for hero in _heroes(stall):
        kit = _kit(stall, hero)
        weapons = [piece for piece in kit if piece.category == "melee"]
        if len(weapons) == 1 and not (weapons[0].two_handed or weapons[0].key == "spear"):
            yield from _buying(stall, hero, [key for key in ("sword", *_PLAIN_WEAPONS) if key != weapons[0].key])
        if hero.profile["BS"] >= 3 and not any(piece.category == "missile" for piece in kit):
            yield from _buying(stall, hero, _BOWS)
    for hero in _heroes(stall):
        if not _casts(hero) and not any(piece.slot == "body" for piece in _kit(stall, hero)):
            yield from _buying(stall, hero, ["heavy-armour", "light-armour"])


def from_the_stash(stall: Stall) -> Iterator[Purchase]:
    """The dearest piece first, to the best hero who has a use for it."""
    known = stall.rules.catalogue.items
    pieces = [pile[0] for pile in gear.piles(stall.roster.stash) if pile[0].key in known]
    for item in sorted(pieces, key=lambda each: -known[each.key].price):
        for hero in _heroes(stall):
            if _has_use_for(stall, hero, item):
                with suppress(Refusal):
                    yield Purchase(HandOut(item, hero.number), gear.move(stall, item.number, hero.number))


def leftovers(stall: Stall) -> Iterator[Purchase]:
    for pile in gear.piles(stall.roster.stash):
        with suppress(Refusal):
            roster, gold = gear.sell(stall, pile[0].number, len(pile))
            if gold:
                yield Purchase(Sell(pile[0], len(pile)), roster, -gold)


def _has_use_for(stall: Stall, hero: Warrior, item: Item) -> bool:
    piece, kit = stall.rules.catalogue.items[item.key], _kit(stall, hero)
    alike = [each for each in kit if each.category == piece.category]
    if piece.category == "melee":
        return not piece.alone and (not alike or bool(item.material) or piece.found_only or piece.rarity is not None)
    if piece.category == "missile":
        return not alike or piece.found_only
    if piece.category == "armour":
        return not _casts(hero) and all(each.slot != piece.slot for each in kit)
    # It sells what must be drunk, read or spent, since only a player at the table would remember to use it.
    return not (piece.used_up or item.worth or item.key in ("mordheim-map", "tome-of-magic") or piece in kit)


def _buying(stall: Stall, warrior: Warrior, keys: Iterable[str]) -> Iterator[Purchase]:
    listed = list_prices(warrior, stall.roster.list_key, stall.rules.catalogue)
    for key in keys:
        if (key, "") in listed:
            with suppress(Refusal):
                yield Purchase(Buy(key, warrior.number), *buying.buy_for(stall, key, warrior.number))


def _kit(stall: Stall, warrior: Warrior) -> list[Equipment]:
    known = stall.rules.catalogue.items
    return [known[item.key] for item in warrior.items if item.key in known and not item.free]


def _casts(hero: Warrior) -> bool:
    """Armour would stop him."""
    return any(trait.kind == "spell" for trait in hero.traits)


def _best_first(stall: Stall) -> list[Warrior]:
    return sorted(stall.at_hand, key=standing, reverse=True)


def _heroes(stall: Stall) -> list[Warrior]:
    return [warrior for warrior in _best_first(stall) if warrior.kind == "hero"]
