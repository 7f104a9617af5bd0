"""The YAML that players write by hand for Labernator's Mordheim PDF generator."""

import re
from collections.abc import Set

from rulebook.roster import Kind
from warbands.importing.formats import limits
from warbands.importing.formats.records import Record
from warbands.importing.formats.words import folded, piece, quoted
from warbands.importing.reading import Line, Reading

_EXPERIENCE = re.compile(r"\[ ?(?:xp:? ?([^\[\]]*?)|([^\[\]]*?) ?(?:e?xp)?) ?\]", re.IGNORECASE)
_COST = re.compile(r"\{ ?([^{}]*?) ?\}")
_NAME_AND_TYPE = re.compile(r"(.*?) ?\(((?:[^()]|\([^()]*\))+)\)")
_ASIDES = ("objective", "alignment", "notes", "achievements", "achievments")


def recognises(keys: Set[str]) -> bool:
    return bool(keys & {"heros", "heroes", "henchmen"}) and bool(keys & {"warband", "gc"})


def read(file: Record) -> Reading:
    name, list_name = _name_and_type(file.text("warband"))
    lines = [_line(entry, "hero") for key in ("heros", "heroes") for entry in file.records(key)]
    lines += [_line(entry, "henchman") for entry in file.records("henchmen")]
    for key in _ASIDES:
        if aside := file.prose(key):
            file.remarks.left_out.append(f"A roster has no place for the warband's {key}: {quoted(aside, 200)}.")
    if (points := file.prose("campaign")) not in ("", "0"):
        file.remarks.left_out.append(f"A roster has no place for the warband's campaign points: {quoted(points)}.")
    file.ignore("active")
    reading = Reading(
        "Labernator YAML",
        name,
        list_name,
        tuple(lines),
        gold=file.gold("gc", "gold"),
        shards=file.number("shards", "wyrdstone", most=limits.SHARDS),
        stash=file.pieces("equipment", "stash"),
    )
    file.report_the_rest()
    return reading


def _name_and_type(text: str) -> tuple[str, str]:
    found = _NAME_AND_TYPE.fullmatch(text)
    return (found[1], found[2].strip()) if found else (text, "")


def _line(entry: Record, role: Kind) -> Line:
    """The heading is “Name (Type) [23XP]”, or “Name (4 Type) [7XP]”, and may have a cost: “{85GC}”."""
    key, other = ("hero", "group") if role == "hero" else ("group", "hero")
    heading = entry.text(key, other, needed=True)
    experience, cost = _EXPERIENCE.search(heading), _COST.search(heading)
    name, troop = _name_and_type(_COST.sub("", _EXPERIENCE.sub("", heading, count=1), count=1).strip())
    if not troop:
        example = "Name (Type) [0XP]" if role == "hero" else "Name (3 Type) [0XP]"
        raise entry.fault(key, f"should be like “{example}”, in quotes if it holds a #, but is {quoted(heading)}")
    counted = piece(troop)
    entry.place = f"the entry for {quoted(name or troop)}"
    if not experience:
        entry.remarks.guesses.append(f"{quoted(name or troop)} has no experience written, so it is taken to be 0.")
    written = experience and (experience[1] or experience[2])
    famous = entry.flag("dramatispersonae")
    hired = bool(entry.flag("hiredsword") or famous)
    rules = entry.names("rules")
    large = entry.flag("large")
    if (bonus := entry.prose("warbandaddition")) not in ("", "0"):
        entry.remarks.left_out.append(
            f"{quoted(name)} adds {quoted(bonus)} to the rating by a house rule: not counted."
        )
    marks = {"slowwitted": "Slow Witted", "mount": "Mount", "attackanimal": "Attack Animal"}
    line = Line(
        name or counted.name,
        counted.name,
        "hired-sword" if hired else role,
        models=counted.quantity,
        experience=entry.whole("XP", written, most=limits.EXPERIENCE) or 0,
        padded=hired,
        profile=entry.written_profile("stats"),
        large=True if any(folded(rule) in ("large", "largetarget") for rule in rules) else large,
        paid=entry.whole("GC", cost[1], most=limits.GOLD) if cost and counted.quantity == 1 else None,
        items=(*entry.pieces("weapons"), *entry.pieces("armour", "armor"), *entry.pieces("equipment")),
        skills=entry.names("skills"),
        spells=entry.names("spells"),
        injuries=entry.names("injuries"),
        rules=(*rules, *(rule for mark, rule in marks.items() if entry.flag(mark))),
        skill_lists=entry.names("skilllists"),
        notes=entry.prose("notes"),
    )
    if cost and counted.quantity > 1:
        entry.remarks.left_out.append(
            f"{quoted(name)} cost {quoted(cost[1])}, which may be for one or for all of them."
        )
    entry.report_the_rest()
    return line
