"""TRADE-1 to 3: what the price chart asks of one warband, and what it pays."""

from rulebook.market import Find
from rulebook.roster import Item, Roster
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Terms


def price(roster: Roster, catalogue: Catalogue, key: str, material: str = "") -> int:
    """Of one piece, before any dice."""
    fixed = _terms(roster, catalogue, key).price
    base = catalogue.items[key].price if fixed is None else fixed
    return base * (catalogue.materials[material].times if material in catalogue.materials else 1)


def price_dice(roster: Roster, catalogue: Catalogue, key: str) -> str | None:
    return catalogue.items[key].price_dice if _terms(roster, catalogue, key).price is None else None


def rarity(roster: Roster, catalogue: Catalogue, key: str, material: str = "") -> int | None:
    """None is Common. A rare weapon of a rare metal is as hard to find as the rarer of the two."""
    own = _terms(roster, catalogue, key).rarity
    return max(own or 0, catalogue.materials[material].rarity) if material in catalogue.materials else own


def sale_price(roster: Roster, catalogue: Catalogue, item: Item) -> int:
    """Of one piece. What was paid for it does not matter."""
    if item.worth is not None:
        return item.worth
    return price(roster, catalogue, item.key, item.material) // 2 if item.key in catalogue.items else 0


def haggled(find: Find, off: int) -> int:
    return max(1, find.price - off)


def _terms(roster: Roster, catalogue: Catalogue, key: str) -> Terms:
    equipment = catalogue.items[key]
    buyers = {*catalogue.kin(roster.list_key), *(warrior.unit for warrior in roster.active)}
    if roster.list_key in equipment.terms and len(catalogue.kin(roster.list_key)) > 1:
        return equipment.terms[roster.list_key]  # before those of the list that it is like
    return next((terms for who, terms in equipment.terms.items() if who in buyers), Terms(rarity=equipment.rarity))
