"""BAND-6: matching by hand, on a roster that has joined, what was kept under its own name."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from rulebook.refusal import Refusal
from rulebook.roster import Change, Item, Roster, Trait, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.outfitting import new_item
from warbands.importing.matching.desk import Desk
from warbands.importing.matching.traits import Gain, Lore

Options = list[tuple[str, list[tuple[str, str]]]]  # under their headings, each a value and a label
_TRAITS = {"skill": "Skills", "spell": "Magic", "mutation": "Mutations", "injury": "Injuries", "other": "Special rules"}
_SHELVES = {"melee": "Melee weapons", "missile": "Missile weapons", "armour": "Armour", "miscellaneous": "Other gear"}


class Kept(NamedTuple):
    kind: Literal["troop", "item", "trait"]
    key: str
    name: str

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.key}"


def kept_on(roster: Roster, catalogue: Catalogue) -> list[Kept]:
    return sorted(set(_kept(roster, catalogue)), key=lambda each: (each.kind, each.name))


def options(kept: Kept, roster: Roster, rules: Ruleset) -> Options:
    catalogue = rules.catalogue
    if kept.kind == "trait":
        gains = sorted(_gains(rules).items(), key=lambda pair: pair[1].name)
        found = [
            (heading, [(value, gain.name) for value, gain in gains if value.startswith(f"{kind}:")])
            for kind, heading in _TRAITS.items()
        ]
    elif kept.kind == "item":
        wares = sorted((each for each in catalogue.items.values() if not each.imported), key=lambda each: each.name)
        found = [
            (heading, [(each.key, each.name) for each in wares if each.category == category])
            for category, heading in _SHELVES.items()
        ]
    else:
        found = [_types(kept, roster, catalogue)]
    return [(heading, offered) for heading, offered in found if offered]


def rematched(roster: Roster, rules: Ruleset, kept: Kept, chosen: str) -> tuple[Roster, str]:
    """With the name of what was chosen. Profiles stay as the file had them, since they count all that a warrior has."""
    catalogue = rules.catalogue
    names = {value: label for _, offered in options(kept, roster, rules) for value, label in offered}
    if chosen not in names:
        raise Refusal(f"This campaign has no such thing to match {kept.name} to.", field="chosen")
    warriors, stash = list(roster.active), roster.stash
    if kept.kind == "item":
        like = new_item(roster, catalogue, chosen)
        stash = _refitted(stash, kept, like, catalogue)
        warriors = [
            _as_he_was(each, replace(each, items=_refitted(each.items, kept, like, catalogue))) for each in warriors
        ]
    elif kept.kind == "trait":
        trait = _gains(rules)[chosen].trait
        assert trait is not None
        warriors = [_retaught(each, kept, trait) for each in warriors]
    else:
        unit = catalogue.unit(roster.list_key, chosen)
        warriors = [
            _as_he_was(
                each, replace(each, unit=chosen, base=dict(unit.profile), skill_lists=_lists(each, unit.skill_lists))
            )
            for each in warriors
            if each.unit == kept.key
        ]
    for warrior in warriors:
        roster = roster.with_warrior(warrior)
    return replace(roster, stash=stash), names[chosen]


def _kept(roster: Roster, catalogue: Catalogue) -> Iterator[Kept]:
    for item in (*roster.stash, *(item for each in roster.active for item in each.items)):
        if (entry := catalogue.items.get(item.key)) and entry.imported:
            yield Kept("item", item.key, entry.name)
    for warrior in roster.active:
        if (unit := catalogue.unit(roster.list_key, warrior.unit)).imported:
            yield Kept("troop", unit.key, unit.name)
        yield from (Kept("trait", each.key, each.name) for each in warrior.traits if _is_imported(each, catalogue))


def _is_imported(trait: Trait, catalogue: Catalogue) -> bool:
    if skill := catalogue.skills.get(trait.key):
        return skill.imported
    return trait.key.startswith("imported-")


def _gains(rules: Ruleset) -> dict[str, Gain]:
    """Less the injuries that leave nothing but a lower characteristic, which a profile shows already."""
    gains = Lore(Desk(rules, {})).gains.items()
    return {value: gain for value, gain in gains if gain.trait and not _is_imported(gain.trait, rules.catalogue)}


def _types(kept: Kept, roster: Roster, catalogue: Catalogue) -> tuple[str, list[tuple[str, str]]]:
    """A hero may be of a henchman's type, having been promoted, but a group is never of a hero's."""
    kinds = {each.kind for each in roster.active if each.unit == kept.key}
    if "hired-sword" in kinds:
        return "Hired swords", [(key, each.name) for key, each in catalogue.hired_swords.items() if not each.imported]
    own = catalogue.warband_list(roster.list_key)
    fitting = (each for each in own.units.values() if each.kind == "henchman" or "henchman" not in kinds)
    return own.name, [(each.key, each.name) for each in fitting if not each.imported]


def _refitted(items: tuple[Item, ...], kept: Kept, like: Item, catalogue: Catalogue) -> tuple[Item, ...]:
    def refit(item: Item) -> Item:
        material = item.material if catalogue.items[like.key].category == "melee" else ""
        made = new_item(Roster("", ""), catalogue, like.key, material, item.paid)
        return replace(made, number=item.number, free=item.free)

    return tuple(refit(item) if item.key == kept.key else item for item in items)


def _retaught(warrior: Warrior, kept: Kept, trait: Trait) -> Warrior:
    if not warrior.has(kept.key):
        return warrior
    others = tuple(each for each in warrior.traits if each.key != kept.key)
    known = trait.kind != "mutation" and warrior.has(trait.key)
    return replace(warrior, traits=others if known else (*others, trait))


def _lists(warrior: Warrior, of_his_type: tuple[str, ...]) -> tuple[str, ...]:
    return () if warrior.kind == "henchman" else of_his_type or warrior.skill_lists


def _as_he_was(was: Warrior, now: Warrior) -> Warrior:
    made_good = (
        Change(name, wanted - held, "other", "as imported")
        for name, wanted in was.profile.items()
        if wanted != (held := now.base[name] + sum(one.amount for one in now.all_changes if one.characteristic == name))
    )
    return replace(now, changes=(*now.changes, *made_good))
