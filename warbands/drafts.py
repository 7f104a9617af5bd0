"""A draft as its page shows it: what can be added to it, at what price, and why the rest cannot."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, get_args

from rulebook.recruiting.hired_swords import as_he_comes, taking_problem, willing
from rulebook.roster import Kind, Roster
from rulebook.ruleset import Ruleset
from rulebook.warbands import costs, founding, legality, limits, mutations, outfitting, rating
from rulebook.warbands.entries import HiredSword, SpellList, Unit, WarbandList
from rulebook.warbands.names import LONGEST_NAME
from warbands.cards import Card, Note, Stat, gear_notes, rule_notes, stats

_SHELVES = {"melee": "Melee weapons", "missile": "Missile weapons", "armour": "Armour", "miscellaneous": "Other gear"}


class Ware(NamedTuple):
    """An item or a mutation on offer. `code` is what its buttons send."""

    code: str
    name: str
    text: str
    price: int
    held: int
    problem: str = ""


class Shelf(NamedTuple):
    heading: str
    add: str  # the names of its buttons
    remove: str
    wares: list[Ware]

    @property
    def problems(self) -> list[str]:
        """Said once for the shelf, since one full hand bars every weapon on it."""
        return list(dict.fromkeys(ware.problem for ware in self.wares if ware.problem))


class Vacancy(NamedTuple):
    unit: Unit
    stats: list[Stat]
    traits: list[str]
    hired: int
    problem: str
    kits: list[str]  # the sets of gear that a hired sword may come with


@dataclass(frozen=True)
class DraftCard(Card):
    roster: Roster

    @property
    def cost(self) -> int:
        return costs.warrior_cost(self.warrior)

    @cached_property
    def problems(self) -> list[str]:
        return legality.warrior_problems(self.warrior, self.list_key, self.ruleset.catalogue)

    @cached_property
    def cannot_grow(self) -> str:
        warrior = self.warrior
        return founding.resize_problem(self.roster, self.ruleset.catalogue, warrior.number, warrior.models + 1)

    @property
    def spells_to_roll(self) -> int:
        return founding.spells_to_roll(self.warrior, self.list_key, self.ruleset.catalogue)

    @property
    def unrolled_magic(self) -> SpellList | None:
        return self.ruleset.catalogue.spell_lists[self.unit.spell_list] if self.spells_to_roll else None

    @cached_property
    def shelves(self) -> list[Shelf]:
        if self.warrior.kind == "hired-sword":
            return []
        shelves: dict[str, Shelf] = {
            category: Shelf(heading, "buy", "remove", []) for category, heading in _SHELVES.items()
        }
        on_list = set()
        for offer in outfitting.offers(self.roster, self.ruleset.catalogue, self.warrior.number):
            item, text = offer.item, offer.equipment.text
            on_list.add((item.key, item.material))
            if material := self.ruleset.catalogue.materials.get(item.material):
                text, heading = f"{text} {material.text}", f"{material.name} weapons"
                target = shelves.setdefault(material.key, Shelf(heading, "buy", "remove", []))
            else:
                target = shelves[offer.equipment.category]
            target.wares.append(
                Ware(f"{item.key}:{item.material}", item.name, text, item.paid, offer.carried, offer.problem)
            )
        # An organiser's gift on a roster that was then reopened must be removable, or the draft could never be legal.
        gifts = [
            Ware(f"{item.key}:{item.material}", item.name, "", item.paid, 1, "It cannot be had at founding.")
            for item in self.warrior.items
            if (item.key, item.material) not in on_list
        ]
        found = [self._mutations(), *shelves.values(), Shelf("Not on the list", "buy", "remove", gifts)]
        return [shelf for shelf in found if shelf.wares]

    def _mutations(self) -> Shelf:
        catalogue, held = self.ruleset.catalogue, mutations.mutations_of(self.warrior)
        wares = [
            Ware(
                key,
                each.name,
                each.text,
                mutations.next_mutation_price(self.warrior, catalogue, key),
                held.count(key),
                catalogue.ban_on(each),
            )
            for key, each in catalogue.mutations.items()
            if self.unit.mutations
        ]
        return Shelf("Mutations: all but the dearest cost double", "mutate", "unmutate", wares)


class Draft:
    def __init__(self, roster: Roster, ruleset: Ruleset, gold: int | None = None) -> None:
        """`gold` is what it may cost: the list's starting gold unless given."""
        catalogue = ruleset.catalogue
        self.list: WarbandList = catalogue.warband_list(roster.list_key)
        self.rules: list[Note] = rule_notes(self.list.rules, catalogue)
        self.cost = costs.cost(roster)
        self.gold = self.list.starting_gold if gold is None else gold
        self.gold_left = self.gold - self.cost
        self.cost_receipt = costs.cost_receipt(roster, catalogue)
        self.rating = rating.rating(roster, catalogue)
        self.rating_receipt = rating.rating_receipt(roster, catalogue)
        self.size = limits.size(roster, catalogue)
        self.most_models = limits.most_models(roster, catalogue)
        self.problems = legality.problems(roster, catalogue, self.gold)
        heroes_first = sorted(roster.active, key=lambda warrior: get_args(Kind).index(warrior.kind))
        self.cards = [DraftCard(warrior, roster.list_key, ruleset, roster) for warrior in heroes_first]
        self._roster, self._ruleset = roster, ruleset

    @cached_property
    def vacancies(self) -> list[Vacancy]:
        units = (unit for unit in self.list.units.values() if not (unit.leader and self._roster.leader))
        own = (unit for unit in units if not self._ruleset.catalogue.is_foreign(unit, self.list.key))
        return [_vacancy(self._roster, self._ruleset, unit) for unit in own]

    @property
    def swords(self) -> list[Vacancy]:
        return [
            _vacancy(self._roster, self._ruleset, sword) for sword in willing(self._ruleset.catalogue, self.list.key)
        ]

    @property
    def can_hire(self) -> bool:
        return any(not each.problem and each.unit.cost <= self.gold_left for each in self.vacancies)


def samples(ruleset: Ruleset) -> list[Draft]:
    """The ready-made roster of each list that can be founded."""
    catalogue = ruleset.catalogue
    keys = (each.key for each in catalogue.on_offer(catalogue.lists))
    return [Draft(founding.ready_made(Roster(key, ""), catalogue, key), ruleset) for key in keys]


def draft_context(roster: Roster, ruleset: Ruleset, sent: Mapping[str, str], gold: int | None = None) -> dict[str, Any]:
    """For `warbands/draft.html`. `sent` was refused: the cause goes on its warrior's card, or else at the top."""
    has_a_place = sent.get("warrior") in [None, *(str(warrior.number) for warrior in roster.warriors)]
    return {"draft": Draft(roster, ruleset, gold), "sent": sent if has_a_place else {}, "longest_name": LONGEST_NAME}


def _vacancy(roster: Roster, ruleset: Ruleset, unit: Unit) -> Vacancy:
    catalogue = ruleset.catalogue
    traits = [catalogue.spell_lists[unit.spell_list].name] if unit.spell_list else []
    traits += [f"Mutations {unit.mutations}"] if unit.mutations else []
    traits += [note.name for note in rule_notes(unit.rules, catalogue)]
    if isinstance(unit, HiredSword):
        problem = taking_problem(roster, catalogue, unit)
        armed = (as_he_comes(catalogue, unit, kit, mounts=ruleset.settings.mounts) for kit in range(len(unit.gear)))
        kits = [", ".join(note.name for note in gear_notes(each.items, catalogue)) for each in armed]
    else:
        problem, kits = limits.joining_problem(roster, catalogue, unit), []
    hired = limits.models_of(roster, unit.key)
    return Vacancy(unit, stats(unit, unit.profile, unit.profile), traits, hired, problem, kits)
