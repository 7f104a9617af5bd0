"""Saves of Mordhelp, a table-side aid. They name no warband list, and hold weapons only."""

import re
from collections.abc import Set

from rulebook.roster import Kind
from warbands.importing.formats import limits
from warbands.importing.formats.records import Record
from warbands.importing.formats.words import quoted
from warbands.importing.reading import Line, Piece, Reading

_PROFILE = (
    *("movement", "weaponSkill", "ballisticSkill", "strength", "toughness"),
    *("wounds", "initiative", "attacks", "leadership"),
)
_ROLES: dict[str, Kind] = {"hero": "hero", "henchman": "henchman"}
_USE = re.compile(r"(.+?) ?\((melee|ranged)\)", re.IGNORECASE)


def recognises(keys: Set[str]) -> bool:
    return {"units", "treasury"} <= keys


def read(file: Record) -> Reading:
    treasury = file.part("treasury")
    reading = Reading(
        "Mordhelp",
        file.text("name"),
        lines=tuple(map(_line, file.records("units"))),
        gold=treasury.gold("gold"),
        shards=treasury.number("wyrdstone", most=limits.SHARDS),
        stash=_pieces(treasury),
    )
    treasury.report_the_rest()
    file.report_the_rest()
    return reading


def _line(unit: Record) -> Line:
    if name := unit.text("name"):
        unit.place = f"the entry for {quoted(name)}"
    profile = unit.part("profile")
    troop = profile.text("name", needed=True)
    line = Line(
        name or troop,
        troop,
        _ROLES.get(profile.code("kind")),
        models=unit.count("count", most=limits.MODELS),
        experience=unit.number("xp", most=limits.EXPERIENCE) or 0,
        profile=profile.profile(_PROFILE),
        items=_pieces(unit),
        notes=unit.prose("notes"),
    )
    profile.report_the_rest()
    unit.report_the_rest()
    return line


def _pieces(owner: Record) -> tuple[Piece, ...]:
    """A weapon that both shoots and strikes is listed once for each use."""
    pieces = []
    uses: dict[str, list[str]] = {}
    for name in owner.names("equipment"):
        if found := _USE.fullmatch(name):
            uses.setdefault(found[1], []).append(found[2].casefold())
        else:
            pieces.append(Piece(name))
    for name, listed in uses.items():
        pieces.append(Piece(name, max(listed.count("melee"), listed.count("ranged"))))
        if len(set(listed)) > 1:
            owner.remarks.guesses.append(f"In {owner.place}, {quoted(name)} in melee and at range is the same weapon.")
    return tuple(pieces)
