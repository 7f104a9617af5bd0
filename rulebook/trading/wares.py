"""TRADE-1: the price chart as one warband sees it."""

from dataclasses import dataclass, replace

from rulebook.market import Find
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster
from rulebook.ruleset import Ruleset
from rulebook.trading import prices
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Equipment
from rulebook.warbands.outfitting import new_item, withheld
from rulebook.wording import listed


@dataclass(frozen=True)
class Ware:
    """One thing to ask a trader for: a piece, or a brace."""

    equipment: Equipment
    sample: Item
    pieces: int
    name: str
    noun: str  # its name in the middle of a sentence
    text: str
    price: int  # of all the pieces, before any dice
    dice: str | None  # still to be rolled and added to the price
    rarity: int | None
    problem: str  # why this warband may not buy it

    @property
    def key(self) -> str:
        return self.sample.key

    @property
    def material(self) -> str:
        return self.sample.material

    @property
    def asking(self) -> str:
        return f"{self.price}+{self.dice} gc" if self.dice else f"{self.price} gc"

    def put_by(self, source: str, extra: int = 0) -> Find:
        return Find(source, self.key, self.material, self.pieces, self.price + extra)


def ware(roster: Roster, rules: Ruleset, key: str, material: str = "", pieces: int = 1) -> Ware:
    catalogue = rules.catalogue
    sample, equipment = new_item(roster, catalogue, key, material), catalogue.items[key]
    if pieces != 1 and not (pieces == 2 and equipment.brace):
        raise Refusal("Only pistols come as a brace.", "TRADE-2")
    name, noun = sample.name, noun_of(sample, catalogue)
    if pieces == 2:
        name, noun = f"Brace of {noun}s", f"brace of {noun}s"
    price, dice = pieces * prices.price(roster, catalogue, key, material), prices.price_dice(roster, catalogue, key)
    rarity = prices.rarity(roster, catalogue, key, material)
    if rarity is None and key in roster.market.quotes:
        price, dice = roster.market.quotes[key], None
    text = f"{equipment.text} {catalogue.materials[material].text}" if material else equipment.text
    problem = withheld(sample, roster.list_key, catalogue) or _problem(roster, rules, equipment)
    return Ware(equipment, sample, pieces, name, noun, text, price, dice, rarity, problem)


def on_sale(roster: Roster, rules: Ruleset, key: str, material: str = "", pieces: int = 1) -> Ware:
    wanted = ware(roster, rules, key, material, pieces)
    if wanted.problem:
        raise Refusal(wanted.problem, "TRADE-1")
    return wanted


def chart(roster: Roster, rules: Ruleset) -> list[Ware]:
    catalogue = rules.catalogue
    sold = (
        each
        for each in catalogue.items.values()
        if not (each.found_only or catalogue.is_foreign(each, roster.list_key))
    )
    return [ware(roster, rules, each.key) for each in sold]


def forms_of(roster: Roster, rules: Ruleset, key: str) -> list[Ware]:
    """The plain item, and then each other way in which it is sold."""
    plain = ware(roster, rules, key)
    metals = rules.catalogue.materials if plain.equipment.category == "melee" else {}
    braces = [ware(roster, rules, key, pieces=2)] if plain.equipment.brace else []
    return [plain, *(ware(roster, rules, key, metal) for metal in metals), *braces]


def noun_of(item: Item, catalogue: Catalogue) -> str:
    """Its name in the middle of a sentence."""
    equipment = catalogue.items.get(item.key)
    return (
        item.name
        if equipment and equipment.proper_noun and not item.material
        else item.name[:1].lower() + item.name[1:]
    )


def stocked(roster: Roster, sample: Item, pieces: int) -> Roster:
    """With so many more like it in the stash, each under a new number."""
    first = roster.next_item_number()
    return replace(roster, stash=(*roster.stash, *(replace(sample, number=first + n) for n in range(pieces))))


def barred_problem(roster: Roster, rules: Ruleset, equipment: Equipment) -> str:
    """Why nobody in this warband may have it, however it was come by."""
    warband_list, needed = rules.catalogue.warband_list(roster.list_key), rules.catalogue.items.get(equipment.needs)
    if equipment.key in warband_list.barred_items:
        return f"The {warband_list.name} list bars it."
    if not rules.settings.mounts and "mount" in (equipment.slot, needed and needed.slot):
        return "This campaign is played without mounts."
    return ""


def meant_for(equipment: Equipment, catalogue: Catalogue) -> str:
    """For example "Warrior-Priests and Sisters of Sigmar"."""
    names = {key: f"{race.name.lower()}s" for key, race in catalogue.races.items()}
    names |= {key: sword.called(2) for key, sword in catalogue.hired_swords.items()}
    for warband_list in catalogue.lists.values():
        names |= {key: unit.called(2) for key, unit in warband_list.units.items()}
    names |= {key: warband_list.name for key, warband_list in catalogue.lists.items()}
    return listed(names[key] for key in equipment.only_for)


def _problem(roster: Roster, rules: Ruleset, equipment: Equipment) -> str:
    if equipment.found_only:
        return "No trader sells it."
    if problem := barred_problem(roster, rules, equipment):
        return problem
    units = rules.catalogue.warband_list(roster.list_key).units
    buyers = {*rules.catalogue.kin(roster.list_key), *units, *(unit.race for unit in units.values())}
    if equipment.only_for and buyers.isdisjoint(equipment.only_for):
        return f"It is sold only to {meant_for(equipment, rules.catalogue)}."
    return ""
