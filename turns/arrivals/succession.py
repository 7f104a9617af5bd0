"""BAND-6: laying a newer file over a roster, so that those who are in both keep their histories."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from rulebook.roster import Item, Roster, Warrior


def namesake(warrior: Warrior, among: tuple[Warrior, ...]) -> Warrior | None:
    wanted = warrior.name.casefold(), warrior.unit
    return next((each for each in among if (each.name.casefold(), each.unit) == wanted), None)


def succeeded(old: Roster, new: Roster, *, remembering: bool) -> Roster:
    """With `remembering`, the fallen stay on the roster, and so does whoever the file lacks, as having left."""
    numbers, item_numbers = count(old.next_warrior_number()), count(old.next_item_number())
    unclaimed, warriors = old.active, []
    for warrior in new.active:
        was = namesake(warrior, unclaimed)
        unclaimed = tuple(each for each in unclaimed if each is not was)
        items = _renumbered(warrior.items, was.items if was else (), item_numbers)
        warrior = replace(warrior, number=was.number if was else next(numbers), items=items)
        if was and not any(trait.kind == "spell" for trait in warrior.traits):  # some tools record no spells
            warrior = replace(warrior, traits=(*warrior.traits, *(each for each in was.traits if each.kind == "spell")))
        warriors.append(warrior)
    if remembering:
        warriors += [replace(each, status="gone", leader=False, items=()) for each in unclaimed]
        warriors += [each for each in old.warriors if each.status != "active"]
    return replace(
        old,
        name=new.name,
        warriors=tuple(sorted(warriors, key=lambda each: each.number)),
        stash=_renumbered(new.stash, old.stash, item_numbers),
        boons={**new.boons, **old.boons},
    )


def _renumbered(items: tuple[Item, ...], held: tuple[Item, ...], fresh: Iterator[int]) -> tuple[Item, ...]:
    """A piece that was there keeps its number, by which a container knows it (MAY-2)."""
    left, numbered = list(held), []
    for item in items:
        same = next((each for each in left if (each.key, each.material) == (item.key, item.material)), None)
        if same:
            left.remove(same)
        numbered.append(replace(item, number=same.number if same else next(fresh)))
    return tuple(sorted(numbered, key=lambda each: each.number))
