"""SIM-6: whom a warrior hates."""

from collections.abc import Collection, Sequence

from rulebook.scenarios.forces import Fighter, Force, Lineup
from rulebook.warbands.catalogue import Catalogue

_HATERS = frozenset({"burn-the-witch", "hate-orcs-and-goblins", "righteous-fury", "hatred"})
_GREENSKINS = ("orc", "goblin")
_ABHORRED_LISTS = ("skaven", "undead", "possessed", "orcs")


def hated_by(fighter: Fighter, has: Collection[str], enemies: Sequence[Lineup], catalogue: Catalogue) -> frozenset[str]:
    """The keys of those fighters."""
    if _HATERS.isdisjoint(has):
        return frozenset()
    grudges = {trait.text for trait in fighter.traits if trait.key == "hatred"}

    def hates(foe: Fighter, force: Force) -> bool:
        warband_list = catalogue.lists.get(force.list_key)
        list_name = warband_list.name if warband_list else ""
        unit = warband_list.units.get(foe.unit_key) if warband_list else None
        return (
            ("burn-the-witch" in has and foe.casts)
            or ("hate-orcs-and-goblins" in has and unit is not None and unit.race in _GREENSKINS)
            or ("righteous-fury" in has and catalogue.is_among(force.list_key, _ABHORRED_LISTS))
            or (bool(grudges) and not grudges.isdisjoint(_grudges(foe, force, list_name)))
        )

    forces = (force for side in enemies for force in side.forces)
    return frozenset(foe.key for force in forces for foe in force.fighters if hates(foe, force))


def _grudges(foe: Fighter, force: Force, list_name: str) -> list[str]:
    """Bitter Enmity is kept only as a sentence, so these are the ones that would mean him."""
    objects = [f"{foe.name} of {force.name}", f"everyone in {force.name}", f"every {list_name} warband"]
    if foe.leader:
        objects.append(f"the leader of {force.name}")
    return [f"Hates {each}." for each in objects]
