"""BAND-4: mutations, which are bought only when a Mutant or a Possessed is hired."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.refusal import Refusal
from rulebook.roster import Change, Roster, Trait, Warrior
from rulebook.warbands.catalogue import Catalogue


def mutations_of(warrior: Warrior) -> list[str]:
    return [trait.key for trait in warrior.traits if trait.kind == "mutation"]


def add_mutation(roster: Roster, catalogue: Catalogue, number: int, key: str) -> Roster:
    """The same one may be taken again, and stacks."""
    warrior = roster.warrior(number)
    unit = catalogue.unit(roster.list_key, warrior.unit)
    if not unit.mutations:
        raise Refusal(f"{unit.called(2)} cannot have mutations.", "BAND-4")
    if key not in catalogue.mutations:
        raise Refusal("This campaign has no such mutation.")
    if ban := catalogue.ban_on(catalogue.mutations[key]):
        raise Refusal(ban, "HOUSE-2")
    return roster.with_warrior(_mutated(warrior, catalogue, [*mutations_of(warrior), key]))


def remove_mutation(roster: Roster, catalogue: Catalogue, number: int, key: str) -> Roster:
    warrior = roster.warrior(number)
    keys = mutations_of(warrior)
    if key not in keys:
        raise Refusal(f"{warrior.name} no longer has that mutation.")
    keys.remove(key)
    return roster.with_warrior(_mutated(warrior, catalogue, keys))


def next_mutation_price(warrior: Warrior, catalogue: Catalogue, key: str) -> int:
    keys = mutations_of(warrior)
    return sum(_prices(catalogue, [*keys, key])) - sum(_prices(catalogue, keys))


def _prices(catalogue: Catalogue, keys: Sequence[str]) -> list[int]:
    """All but the first cost double. Ruling: the dearest counts as first, so the order of buying never matters."""
    prices = [catalogue.mutations[key].price for key in keys]
    first = prices.index(max(prices)) if prices else None
    return [price if place == first else 2 * price for place, price in enumerate(prices)]


def _mutated(warrior: Warrior, catalogue: Catalogue, keys: Sequence[str]) -> Warrior:
    traits = [trait for trait in warrior.traits if trait.kind != "mutation"]
    changes = [change for change in warrior.changes if change.source != "mutation"]
    for key, paid in zip(keys, _prices(catalogue, keys), strict=True):
        mutation = catalogue.mutations[key]
        traits.append(Trait("mutation", key, mutation.name, mutation.text, paid))
        changes += [Change(name, amount, "mutation", mutation.name) for name, amount in mutation.changes.items()]
    return replace(warrior, traits=tuple(traits), changes=tuple(changes))
