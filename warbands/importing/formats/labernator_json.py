"""Saves of Labernator's Mordheim Warband Configurator. Its two generations differ mostly in their keys."""

from collections.abc import Set

from rulebook.roster import Kind
from warbands.importing.formats import limits
from warbands.importing.formats.records import Record
from warbands.importing.formats.words import folded, piece, quoted, some
from warbands.importing.reading import Line, Piece, Reading

_FACTIONS = {"kis": "Kislevites"}  # Any other code is left for the troop types to explain.
_ROLES: dict[str, Kind] = {"0": "henchman", "false": "henchman", "1": "hero", "true": "hero", "2": "hired-sword"}
_THE_APPS_OWN = ("warband", "warbandId", "max", "maximum", "totalCost", "position", "equipmentList", "ethnicity")


def recognises(keys: Set[str]) -> bool:
    return "warriors" in keys and bool(keys & {"faction", "cash"})


def read(file: Record) -> Reading:
    lines = tuple(map(_line, file.records("warriors")))
    faction = file.text("faction")
    if rules := file.names("warbandRules", under=("RuleName", "rule", "name")):
        file.remarks.left_out.append(f"Rules for the whole warband come from its list, not the file: {some(rules)}.")
    file.ignore("id", "limit", "log", "campaignLink")
    rated = all(line.base_rating is not None for line in lines)
    reading = Reading(
        "Mordheim Warband Configurator",
        file.text("name"),
        _FACTIONS.get(folded(faction), faction),
        lines,
        gold=file.gold("cash"),
        shards=file.number("treasure", most=limits.SHARDS),
        stash=_pieces(file, "stash"),
        rating=sum((line.experience + (line.base_rating or 0)) * line.models for line in lines) if rated else None,
    )
    file.report_the_rest()
    return reading


def _line(entry: Record) -> Line:
    troop = entry.text("type", "WarriorType", needed=True)
    name = entry.text("name") or troop
    entry.place = f"the entry for {quoted(name)}"
    role = _ROLES.get(written := entry.code("hero"))
    if written and not role:
        raise entry.fault("hero", f"should be 0, 1, 2, true or false, but is {quoted(written)}")
    items = _pieces(entry, "weapons")
    if not isinstance(entry.raw("equipment"), str):  # In older saves it names the list that he buys from.
        items += _pieces(entry, "equipment")
    if entry.flag("HasFreeDagger"):
        items = (Piece("Dagger", paid=0), *items)
    base_rating = entry.number("rating", most=limits.EXPERIENCE)
    large = entry.flag("large")
    rules = entry.names("rules", under=("rule", "RuleName", "name"))
    line = Line(
        name,
        troop,
        role,
        models=entry.count("headCount", most=limits.MODELS),
        experience=entry.number("xp", "Experience", most=limits.EXPERIENCE) or 0,
        padded=role == "hired-sword" and base_rating in (5, 20),  # rated like anybody else
        base_rating=base_rating,
        profile=entry.profile(),
        large=True if base_rating == 20 and role != "hired-sword" else large,
        paid=entry.number("cost", most=limits.GOLD),
        items=items,
        spells=entry.names("spells", under=("name", "SpellName")),
        injuries=entry.names("injuries", under=("name", "InjuryName", "RuleName")),
        rules=(*rules, "Animal") if entry.flag("animal") and "animal" not in map(folded, rules) else rules,
        skill_lists=tuple(name.replace("Strengh", "Strength") for name in entry.names("skills", "SkillLists")),
    )
    entry.ignore(*_THE_APPS_OWN, "FixedEquipment")
    entry.report_the_rest()
    return line


def _pieces(entry: Record, key: str) -> tuple[Piece, ...]:
    """A price with dice in it does not say what was paid."""
    if all(isinstance(each, str) for each in entry.entries(key)):
        return tuple(map(piece, entry.names(key)))
    return tuple(
        Piece(
            item.text("weapon", "EquipmentName", "name", "armour", needed=True),
            item.count("quantity", most=limits.QUANTITY),
            paid=None if "d" in item.code("price") else item.number("price", most=limits.GOLD),
        )
        for item in entry.records(key)
    )
