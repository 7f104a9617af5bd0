"""Saves of the Mordheim Roster Builder, which hold ids and advances where other formats have names and profiles."""

import re
from collections.abc import Set
from dataclasses import replace

from rulebook.roster import CHARACTERISTICS, Change, Kind
from warbands.importing.formats import limits
from warbands.importing.formats.builder_ids import HIRED_SWORDS, MERCENARIES, WARBANDS, Warband
from warbands.importing.formats.records import Record
from warbands.importing.formats.words import folded, quoted, some, tidy
from warbands.importing.reading import Line, Piece, Reading

MARK = "MORDHEIM-DATA:"  # ends its text export, and is followed by the save
_DIFFICULTY = re.compile(r" ?\((?:[0-9]+\+?|auto)\)$", re.IGNORECASE)


def recognises(keys: Set[str]) -> bool:
    return {"wb", "models"} <= keys


def read(file: Record) -> Reading:
    key, subtype, remarks = file.text("wb"), file.text("subtype"), file.remarks
    warband = WARBANDS.get(folded(key)) or Warband(key.capitalize())
    list_name = MERCENARIES.get(folded(subtype), warband.name) if folded(key) == "merc" else warband.name
    if subtype and list_name == warband.name:
        remarks.left_out.append(f"A roster has no place for the warband's variant, {quoted(subtype)}.")
    stash = file.part("stash")
    spare = [
        Piece(item.text("name", needed=True), item.count("qty", most=limits.QUANTITY))
        for item in stash.records("items")
    ]
    lines, models, leader = [], file.records("models"), file.code("leaderUid")
    if leader and leader not in (model.code("uid") for model in models):
        remarks.left_out.append(f"The leader is given as number {quoted(leader)}, which no living warrior has.")
        leader = ""
    for model in models:
        if vehicle := warband.vehicles.get(model.code("uid_def")):
            spare += [Piece(vehicle, model.count("qty", most=limits.QUANTITY)), *_pieces(model)]
            remarks.guesses.append(f"The {vehicle} is kept in the stash, as equipment and not as a model.")
        else:
            lines.append(_model(model, warband, leader))
    lines += [_hired(entry) for kind in ("hired", "dp") for entry in file.records(kind)]
    gold = file.gold("goldNow")
    if gold is None:
        remarks.left_out.append(
            "This older save does not say how much gold is in hand: its figure includes what the warband cost."
        )
    if fallen := [entry.part("m").text("name", "uid_def") or "unnamed" for entry in file.records("fallen")]:
        remarks.left_out.append(f"The fallen are not brought along: {some(fallen)}.")
    if file.raw("house"):
        remarks.left_out.append("The save's house rules are not brought along: the campaign has its own.")
    if isinstance(campaign := file.raw("campaign"), dict) and any(campaign.values()):
        remarks.left_out.append("The save's record of battles and districts is not brought along.")
    name, shards = file.text("name"), stash.number("wyrd", most=limits.SHARDS)
    file.ignore("budget")
    file.report_the_rest()
    return Reading("Mordheim Roster Builder", name, list_name, tuple(lines), gold, shards, tuple(spare))


def _model(model: Record, warband: Warband, leader: str) -> Line:
    key = model.code("uid_def", needed=True)
    promoted = bool(model.flag("promoted"))
    role: Kind | None = "hero" if promoted or key in warband.heroes else "henchman" if key in warband.henchmen else None
    uid = model.code("uid")
    if not key:
        raise model.fault("uid_def", "names no type of warrior")
    line = _line(model, warband.heroes.get(key) or warband.henchmen.get(key) or key.capitalize(), role)
    profile = None
    if key in warband.profiles:
        profile = dict(zip(CHARACTERISTICS, warband.profiles[key], strict=True))
        for change in line.changes:
            profile[change.characteristic] += change.amount
        profile = {name: min(max(0, value), limits.CHARACTERISTIC) for name, value in profile.items()}
    return replace(
        line,
        profile=profile,
        promoted=promoted,
        large=True if key in warband.large else None,
        leader=uid == leader if leader else None,
    )


def _hired(entry: Record) -> Line:
    key = entry.text("key", needed=True)
    return _line(entry, HIRED_SWORDS.get(folded(key), key.capitalize()), "hired-sword")


def _line(model: Record, troop: str, role: Kind | None) -> Line:
    name = model.text("name") or troop
    model.place = f"the entry for {quoted(name)}"
    changes = [
        Change(characteristic, 1 if amount > 0 else -1, "advance")
        for characteristic, amount in _steps(model.part("adv"))
        for _ in range(abs(amount))
    ]
    injuries = []
    for injury in model.records("inj"):
        injuries.append(label := injury.text("name", needed=True))
        changes += [Change(each, amount, "injury", label) for each, amount in _steps(injury.part("mod"))]
    spells = tuple(_DIFFICULTY.sub("", spell) or spell for spell in model.names("spells"))
    eased = [
        f"{spell.text('name')} is {easier} easier to cast."
        for spell in (
            Record(each, model.place, model.remarks) for each in model.entries("spells") if isinstance(each, dict)
        )
        if (easier := spell.number("red", most=limits.CHARACTERISTIC))
    ]
    line = Line(
        name,
        troop,
        role,
        models=model.count("qty", most=limits.MODELS),
        experience=model.number("exp", most=limits.EXPERIENCE) or 0,
        changes=tuple(changes),
        misses=model.number("miss", most=limits.QUANTITY) or 0,
        items=_pieces(model),
        skills=model.names("skills"),
        spells=spells,
        mutations=model.names("mut"),
        injuries=tuple(injuries),
        skill_lists=model.names("promoCats"),
        notes=" ".join([*eased, model.prose("notes")]).strip(),
    )
    model.ignore("uid", "xpPaid")
    model.report_the_rest()
    return line


def _steps(given: Record) -> list[tuple[str, int]]:
    most = limits.CHARACTERISTIC
    steps = [(name, given.number(name, most=most, least=-most) or 0) for name in CHARACTERISTICS]
    given.report_the_rest()
    return [(name, amount) for name, amount in steps if amount]


def _pieces(model: Record) -> tuple[Piece, ...]:
    common, rare = model.part("eq"), model.part("rare")
    pieces = [Piece(tidy(name), common.count(name, most=limits.QUANTITY)) for name in common.names_of_fields()]
    for name in rare.names_of_fields():
        bought = rare.part(name)
        pieces.append(Piece(tidy(name), bought.count("q", most=limits.QUANTITY), paid=bought.number("paid", most=9999)))
    return tuple(pieces)
