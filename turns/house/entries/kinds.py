"""The kinds of entry that have forms, and how each is described in a list."""

from dataclasses import dataclass
from typing import Any

from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Equipment, HiredSword, Material, Mutation, Skill, Spell

CATEGORIES = {
    "melee": "Close combat weapons",
    "missile": "Missile weapons",
    "armour": "Armour",
    "miscellaneous": "Other equipment",
}


@dataclass(frozen=True)
class Kind:
    section: str
    title: str
    noun: str
    icon: str
    new: str = ""  # the route that adds one

    @property
    def slug(self) -> str:
        return self.section.replace("_", "-")


KINDS = {
    kind.slug: kind
    for kind in (
        Kind("items", "Equipment", "item", "sword", "house:new-item"),
        Kind("skills", "Skills", "skill", "advance", "house:new-skill"),
        Kind("hired_swords", "Hired swords", "hired sword", "hired", "house:new-hired-sword"),
        Kind("spells", "Spells and prayers", "spell", "spell"),
        Kind("mutations", "Mutations", "mutation", "daemon"),
        Kind("materials", "Materials", "material", "hammer"),
        Kind("rules", "Special rules", "special rule", "scroll"),
    )
}


def heading(entry: Any, catalogue: Catalogue) -> str:
    match entry:
        case Equipment():
            return CATEGORIES[entry.category]
        case Skill():
            return catalogue.skill_lists[entry.skill_list].name
        case Spell():
            return catalogue.spell_lists[entry.spell_list].name
    return ""


def gist(entry: Any) -> str:
    match entry:
        case Equipment(found_only=True):
            return "Never on sale"
        case Equipment():
            price = f"{entry.price}+{entry.price_dice}" if entry.price_dice else entry.price
            return f"{price} gc, {'Common' if entry.rarity is None else f'Rare {entry.rarity}'}"
        case HiredSword():
            return f"{entry.cost} gc to hire, {entry.upkeep} gc upkeep"
        case Mutation():
            return f"{entry.price} gc"
        case Material():
            return f"{entry.times} times the price, Rare {entry.rarity}"
        case Spell():
            return "Needs no roll" if entry.difficulty is None else f"Difficulty {entry.difficulty}"
    return str(entry.text)
