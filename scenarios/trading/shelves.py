"""What the trading post's pages show. Each offer is tried with the very function that the deal would call."""

import re
from dataclasses import dataclass, replace

from rulebook.market import Find
from rulebook.refusal import Refusal, objection
from rulebook.roster import Warrior
from rulebook.trading import buying, gear
from rulebook.trading.gear import Stall
from rulebook.trading.using import use_problem
from rulebook.trading.wares import Ware, chart, ware
from rulebook.warbands.gifts import Holding

SHELVES = {"melee": "Melee weapons", "missile": "Missile weapons", "armour": "Armour", "miscellaneous": "Other gear"}
_ICONS = {"melee": "sword", "missile": "bow", "armour": "shield", "miscellaneous": "stash"}


@dataclass(frozen=True)
class Offer:
    """A ware for one warrior, or for the stash. `cost` is None unless it can be bought outright."""

    ware: Ware
    warrior: Warrior | None
    cost: int | None
    problem: str

    @property
    def carried(self) -> int:
        return sum(item.key == self.ware.key for item in self.warrior.items) if self.warrior else 0


@dataclass(frozen=True)
class Row:
    offer: Offer
    words: str  # what a search looks in
    hidden: bool


@dataclass(frozen=True)
class Shelf:
    key: str
    name: str
    icon: str
    rows: list[Row]

    @property
    def hidden(self) -> bool:
        return all(row.hidden for row in self.rows)


def offer(stall: Stall, wanted: Ware, warrior: Warrior | None) -> Offer:
    if wanted.problem:
        return Offer(wanted, warrior, None, wanted.problem)
    if wanted.rarity is not None or wanted.dice:
        return Offer(
            wanted, warrior, None, use_problem(stall.roster, stall.rules, warrior, wanted.sample) if warrior else ""
        )
    try:
        return Offer(
            wanted, warrior, buying.buy_for(stall, wanted.key, warrior.number)[1] if warrior else wanted.price, ""
        )
    except Refusal as refusal:
        return Offer(wanted, warrior, None, refusal.message)


def shelves(stall: Stall, customer: Warrior | None, query: str) -> list[Shelf]:
    """The whole chart, with what the customer cannot have set apart at the end. A search only hides rows."""
    found = {key: Shelf(key, name, _ICONS[key], []) for key, name in SHELVES.items()}
    barred = Shelf("barred", f"Not for {customer.name if customer else 'this warband'}", "lock", [])
    metals = " ".join(material.name for material in stall.rules.catalogue.materials.values())
    for wanted in chart(stall.roster, stall.rules):
        category, on_offer = wanted.equipment.category, offer(stall, wanted, customer)
        kinds = [
            SHELVES[category],
            "common" if wanted.rarity is None else "rare",
            metals if category == "melee" else "",
        ]
        words = " ".join([wanted.name, re.sub(r"\W", "", wanted.name), wanted.text, *kinds]).lower()
        shelf = barred if on_offer.problem and _never(stall, wanted, customer) else found[category]
        shelf.rows.append(Row(on_offer, words, not all(word in words for word in query.lower().split())))
    return [shelf for shelf in (*found.values(), barred) if shelf.rows]


def _never(stall: Stall, wanted: Ware, customer: Warrior | None) -> bool:
    """What he merely has no room for keeps its place, so that a purchase does not shuffle the chart."""
    if wanted.problem or customer is None:
        return bool(wanted.problem)
    return bool(use_problem(stall.roster, stall.rules, replace(customer, items=()), wanted.sample))


def finds(stall: Stall) -> list[tuple[Find, Ware]]:
    roster = stall.roster
    on_chart = (find for find in roster.market.finds if find.key in stall.rules.catalogue.items)
    return [(find, ware(roster, stall.rules, find.key, find.material, find.pieces)) for find in on_chart]


def takers(stall: Stall, held: Holding) -> list[tuple[Warrior, Refusal | None]]:
    """Those who could be handed it come first."""
    others = (warrior for warrior in stall.at_hand if warrior != held.holder)
    tried = [(warrior, objection(gear.move, stall, held.item.number, warrior.number)) for warrior in others]
    return sorted(tried, key=lambda each: each[1] is not None)
