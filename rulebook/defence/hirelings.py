"""DEF-5: hired swords who guard one territory."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import count

from rulebook.recruiting.hired_swords import as_he_comes, unwilling
from rulebook.refusal import Refusal
from rulebook.roster import Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import HiredSword, Spell
from rulebook.warbands.founding import spell_trait


def hiring_problem(catalogue: Catalogue, sword: HiredSword, list_key: str, hired_here: Collection[str]) -> str:
    """`hired_here` holds the kinds that guard the territory already. Empty if he can be hired."""
    if sword.key in hired_here:
        return f"A territory may have only one {sword.name}."
    return unwilling(catalogue, sword, list_key)


def hire(catalogue: Catalogue, list_key: str, key: str, kit: int, hired_here: Collection[str]) -> Warrior:
    """With the kit at that place among his own. It comes with him, and so costs nothing."""
    if (sword := catalogue.hired_swords.get(key)) is None:
        raise Refusal("This campaign has no such hired sword.", "DEF-5")
    if problem := hiring_problem(catalogue, sword, list_key, hired_here):
        raise Refusal(problem, "DEF-5" if unwilling(catalogue, sword, list_key) else "DEF-4")
    return as_he_comes(catalogue, sword, kit)


def with_spells(hireling: Warrior, catalogue: Catalogue, d6: Callable[[int], int]) -> Warrior:
    """`d6` is given the count of the throw. A spell that he knows already, or that is banned, is rolled again."""
    sword = catalogue.hired_swords[hireling.unit]
    spells = {spell.roll: spell for spell in catalogue.spells_of(sword.spell_list) if not catalogue.ban_on(spell)}
    known: dict[int, Spell] = {}
    throws = count(1)
    while len(known) < min(sword.starting_spells, len(spells)):
        if (face := d6(next(throws))) in spells:
            known[face] = spells[face]
    return replace(hireling, traits=tuple(spell_trait(spell) for spell in known.values()))
