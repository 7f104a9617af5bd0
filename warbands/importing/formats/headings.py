"""What people write at the head of a roster's columns, beside its figures, and for a warrior's role."""

import re
from functools import lru_cache

from rulebook.roster import CHARACTERISTICS, Kind
from warbands.importing.formats.words import folded, tidy


def _by_word(spellings: dict[str, str]) -> dict[str, str]:
    return {folded(word): meaning for meaning, words in spellings.items() for word in (meaning, *words.split(", "))}


_COLUMNS = _by_word(
    {
        "Name": "warrior name, model name, character name, character, hero name, group name, name / group, nickname",
        "Type": "troop, troops, troop type, unit, unit type, warrior type, model type, class, typ, einheit, truppentyp",
        "Warrior": "fighter, model, krieger",  # his name or his type, whichever is otherwise missing
        "Role": "kind, category, hero / henchman, hero or henchman, hero, rank, rolle, kategorie",
        "Models": "count, number, quantity, qty, group size, number of models, "
        "no. of models, head count, amount, anzahl",
        "Experience": "xp, exp, experience points, xp each, xp per model, exp per model, erfahrung, ep",
        "M": "move, movement, mv, bewegung, b",
        "WS": "weapon skill, kg, kampfgeschick",
        "BS": "ballistic skill, bf",
        "S": "strength, str, stärke",
        "T": "toughness, widerstand",
        "W": "wounds, lp, lebenspunkte",
        "I": "initiative, init, ini",
        "A": "attacks, att, attacken",
        "Ld": "leadership, mw, moral, moralwert",
        "Stats": "profile, statline, characteristics, profil",
        "Equipment": "items, item, gear, wargear, kit, weapons, weapon, armour, armor, misc, miscellaneous, "
        "weapons and armour, weapons & armour, melee weapons, missile weapons, ranged weapons, "
        "other equipment, ausrüstung, waffen, rüstung",
        "Skills": "skill, fertigkeiten, fähigkeiten",
        "Spells": "spell, prayers, magic, spells / prayers, spells and prayers, zauber",
        "Mutations": "mutation, mutationen",
        "Injuries": "injury, serious injuries, verletzungen",
        "Special rules": "rules, special, abilities, traits, skills and injuries, skills & injuries, sonderregeln",
        "Skill lists": "skill tables, skill list",
        "Leader": "is leader, anführer",
        "Large": "large creature, large target, groß",
        "Hired sword": "hired",
        "Cost": "price, hire fee, cost each, cost per model, kosten",
        "Misses": "games to miss, miss next game, misses games",
        "Notes": "note, comments, comment, remarks, notizen",
    }
)
_FACTS = _by_word(
    {
        "Warband name": "warband, band, name of warband, roster, bande, bandenname",
        "List": "warband list, warband type, faction, army, type of warband, liste, fraktion, bandentyp",
        "Gold": "gc, gold crowns, crowns, treasury, cash, gold in hand, unspent gold, goldkronen, gk",
        "Wyrdstone": "shards, wyrdstone shards, treasure, treasures, warpstone, morrstein, warpstein",
        "Stash": "stored equipment, spare equipment, storage, lager",
        "Rating": "warband rating, bandenwert",
    }
)
_ROLES: dict[str, Kind] = {
    **dict.fromkeys(("hero", "heroes", "heros", "leader", "held", "helden"), "hero"),
    **dict.fromkeys(("henchman", "henchmen", "henchmangroup", "henchmengroup", "henchmengroups"), "henchman"),
    **dict.fromkeys(("hench", "group", "gefolgsmann", "gefolgsleute", "gefolge"), "henchman"),
    **dict.fromkeys(("hiredsword", "hiredswords", "hired", "dramatispersonae", "soldner"), "hired-sword"),
}
LISTS = {"Equipment", "Skills", "Spells", "Mutations", "Injuries", "Special rules", "Skill lists", "Notes"}
TELLING = {"Role", "Models", "Experience", "Equipment", "Stats", "Skills", *CHARACTERISTICS} - {"S"}


@lru_cache(maxsize=4096)
def _bare(heading: str) -> str:
    """Without what is in brackets, or the number of “Weapon 2”."""
    return folded(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", tidy(heading))).rstrip("0123456789")


def column(heading: str) -> str:
    return _COLUMNS.get(_bare(heading), "") if 0 < len(heading) < 60 else ""


def fact(label: str) -> str:
    return _FACTS.get(_bare(label), "") if 0 < len(label) < 60 else ""


def role(word: str) -> Kind | None:
    return _ROLES.get(folded(word[:60]))
