"""What a territory's owner can buy for it, at what price, and why the rest cannot be bought."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.http import QueryDict

from campaign.models import Player
from rulebook.defence import hirelings, units, works
from rulebook.defence.units import Piece
from rulebook.map.board import Board
from rulebook.recruiting.hired_swords import not_on_offer, willing
from rulebook.roster import Item, Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.costs import cost
from rulebook.warbands.entries import HiredSword, Unit
from rulebook.warbands.outfitting import buy_item, carrying_problem, offers
from rulebook.wording import counted
from territories.defence.posts import Built, Post
from territories.models import Force
from warbands.cards import Card, gear_notes, rule_notes

_SHELVES = {
    "melee": "Melee weapons: two at most",
    "missile": "Missile weapons: two kinds at most",
    "armour": "Armour",
    "miscellaneous": "Other gear",
}


class Ware(NamedTuple):
    """One box to tick. A piece that can be carried twice has a second box, with the same code."""

    code: str
    name: str
    text: str
    price: int
    ticked: bool
    second: bool
    problem: str
    hands: int  # how many of a model's two melee weapons it counts as


class Levy(NamedTuple):
    """A type of defence unit, with its form as it opens."""

    unit: Unit
    card: Card
    shelves: dict[str, list[Ware]]
    sizes: list[tuple[int, bool]]  # each with whether there is room for it
    models: int
    each: int
    name: str
    cramped: str  # why the bigger sizes are not offered
    barred: bool  # not even one, with no gear, can be had
    gold: int

    @property
    def total(self) -> int:
        return self.models * self.each

    @property
    def short(self) -> str:
        return _short_of(self.total, self.gold)

    @property
    def gear(self) -> list[str]:
        return [ware.name for wares in self.shelves.values() for ware in wares if ware.ticked]

    @property
    def plural(self) -> str:
        return self.unit.called(2)


class Hireling(NamedTuple):
    sword: HiredSword
    card: Card
    kits: list[str]
    traits: list[str]
    grudges: list[tuple[str, int]]  # his upkeep beside each race that he dislikes
    problem: str


class Work(NamedTuple):
    kind: str
    name: str
    rule: str
    effect: str
    price: int
    built: Built | None
    problem: str


def pieces(codes: list[str]) -> list[Piece]:
    """From what the ticked boxes send."""
    return [(key, material) for key, _, material in (code.partition(":") for code in codes)]


def hands_full(warrior: Warrior, catalogue: Catalogue) -> int:
    return sum(_hands(item, catalogue) for item in warrior.items)


def _hands(item: Item, catalogue: Catalogue) -> int:
    entry = catalogue.items.get(item.key)
    return 1 + entry.pair if entry and entry.category == "melee" and not item.free else 0


def shelves(roster: Roster, catalogue: Catalogue, ticked: list[Piece]) -> dict[str, list[Ware]]:
    """The unit's own equipment list, by heading."""
    group, wanted = roster.active[0], Counter(ticked)
    unit = catalogue.unit(roster.list_key, group.unit)
    found: dict[str, list[Ware]] = {heading: [] for heading in _SHELVES.values()}
    for offer in offers(roster, catalogue, group.number):
        item, piece = offer.item, (offer.item.key, offer.item.material)
        noun = item.name.lower() if item.material else offer.equipment.noun
        name = f"Another {noun}" if offer.carried else item.name
        hands = _hands(item, catalogue)
        text = " ".join(note.text for note in gear_notes((item,), catalogue))
        ware = Ware(":".join(piece), name, text, item.paid, wanted[piece] > 0, False, offer.problem, hands)
        shelf = found[_SHELVES[offer.equipment.category]]
        shelf.append(ware)
        doubled = offer.equipment.category == "melee" or offer.equipment.brace
        if doubled and not offer.problem and not offer.carried and not item.free:
            items = buy_item(roster, catalogue, group.number, *piece).active[0].items
            if not carrying_problem((*items, item), unit, catalogue):
                shelf.append(ware._replace(name=f"Second {noun}", ticked=wanted[piece] > 1, second=True))
    return {heading: wares for heading, wares in found.items() if wares}


@dataclass(frozen=True)
class Shop:
    post: Post
    player: Player
    board: Board
    rules: Ruleset
    gold: int
    shut: str  # why nothing at all can be bought just now
    sent: QueryDict  # a refused form, which opens again as it was

    def levies(self) -> list[Levy]:
        if not self.player.list_key:  # a latecomer may be given land before founding a warband
            return []
        return [self._levy(unit) for unit in units.types_on_offer(self.player.list_key, self.rules.catalogue)]

    def hirelings(self) -> list[Hireling]:
        catalogue, list_key = self.rules.catalogue, self.player.list_key
        here = {guard.warrior.unit for guard in self.post.guards if guard.force.kind == Force.Kind.HIRED}
        found = []
        for sword in willing(catalogue, list_key):
            armed = [hirelings.hire(catalogue, list_key, sword.key, kit, ()) for kit in range(len(sword.gear))]
            kits = [", ".join(note.name for note in gear_notes(each.items, catalogue)) for each in armed]
            traits = [note.name for note in rule_notes(sword.rules, catalogue)]
            if magic := catalogue.spell_lists.get(sword.spell_list):
                traits.append(f"{counted(sword.starting_spells, f'random {magic.noun}')} from {magic.name}")
            grudges = [(catalogue.races[race].name, gold) for race, gold in sword.upkeep_alongside.items()]
            problem = hirelings.hiring_problem(catalogue, sword, list_key, here) or _short_of(sword.cost, self.gold)
            found.append(Hireling(sword, Card(armed[0], list_key, self.rules), kits, traits, grudges, problem))
        return found

    def unwilling(self) -> list[str]:
        return not_on_offer(self.rules.catalogue, self.player.list_key)

    def works(self) -> list[Work]:
        """All but those that are built and cannot be bought again."""
        ground = self.board.territories[self.post.territory.key]
        built = {work.kind: work for work in self.post.built}
        found = []
        for kind, entry in self.rules.terrain.enhancements.items():
            if kind in built and kind != works.PINNED:
                continue
            price = works.price(kind, self.rules)
            problem = works.building_problem(kind, ground, self.rules) or _short_of(price, self.gold)
            found.append(Work(kind, entry.name, entry.rule, entry.text, price, built.get(kind), problem))
        return found

    def _levy(self, unit: Unit) -> Levy:
        """It opens with the usual gear, on as many models as the fund and the room allow."""
        catalogue, list_key = self.rules.catalogue, self.player.list_key
        problems = {
            size: units.room_problem(self.board, self.post.territory.key, self.player.key, unit, size, self.rules)
            for size in range(1, units.LARGEST_UNIT + 1)
        }
        fits = [size for size, problem in problems.items() if not problem]
        gear = units.usual_gear(catalogue.warband_list(list_key), unit.key)
        each = cost(units.raise_unit(list_key, catalogue, unit.key, 1, gear))
        if each > self.gold >= unit.cost:
            gear, each = [], unit.cost
        models, name = max((size for size in fits if size * each <= self.gold), default=1), ""
        if (self.sent.get("do"), self.sent.get("unit")) == ("raise", unit.key):
            gear, name = pieces(self.sent.getlist("gear")), self.sent.get("name", "")
            models = next((size for size in fits if str(size) == self.sent.get("models")), models)
        bare = units.raise_unit(list_key, catalogue, unit.key, 1)
        stock = shelves(bare, catalogue, gear)
        return Levy(
            unit=unit,
            card=Card(bare.active[0], list_key, self.rules),
            shelves=stock,
            sizes=[(size, size in fits) for size in problems],
            models=models,
            each=unit.cost + sum(ware.price for wares in stock.values() for ware in wares if ware.ticked),
            name=name,
            cramped=next(filter(None, problems.values()), ""),
            barred=not fits or unit.cost > self.gold,
            gold=self.gold,
        )


def _short_of(price: int, gold: int) -> str:
    return f"The fund is {price - gold} gc short." if price > gold else ""
