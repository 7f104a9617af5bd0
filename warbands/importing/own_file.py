"""Our own roster file, which docs/roster-file.md describes."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from pydantic import ValidationError

from rulebook.house.laying import laid
from rulebook.house.shipped import CATALOGUE_SECTIONS
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster
from rulebook.ruleset import Ruleset
from rulebook.warbands.catalogue import core_catalogue
from rulebook.warbands.limits import on_the_books
from rulebook.warbands.rating import rating
from warbands.importing import own_shape
from warbands.importing.own_entries import needed
from warbands.importing.own_shape import FORMAT, VERSION
from warbands.importing.reading import Line, Piece, Reading


def write(roster: Roster, rules: Ruleset, written: Mapping[str, Any], gold: int | None, shards: int | None) -> str:
    """Gold and shards are None for a reader who may not know them. Containers and the market are never written."""
    catalogue, living = rules.catalogue, replace(roster, warriors=tuple(on_the_books(roster)))
    house = {name: laid(name, written) for name in (*CATALOGUE_SECTIONS, "arms", "battle_magic") if name in written}
    content = {
        "format": FORMAT,
        "version": VERSION,
        "name": roster.name,
        "list": roster.list_key,
        "list_name": catalogue.lists[roster.list_key].name,
        "gold": gold,
        "shards": shards,
        "rating": rating(roster, catalogue),
        "warriors": [{"type": catalogue.unit(roster.list_key, w.unit).name} | asdict(w) for w in living.warriors],
        "stash": [asdict(item) for item in roster.stash],
        "boons": {
            key: {"name": boon["name"], "text": boon.get("text", "")}
            for key, boon in roster.boons.items()
            if isinstance(boon, Mapping) and "name" in boon
        },
        "house_rules": needed(living, house, core_catalogue()),
    }
    return json.dumps(content, indent=1, ensure_ascii=False) + "\n"


def recognises(data: object) -> bool:
    return isinstance(data, Mapping) and data.get("format") == FORMAT


def read(data: Mapping[str, Any]) -> Reading:
    """The lines serve only where the file's keys mean nothing to the campaign, and names must do instead."""
    file = parsed(data)
    return Reading(
        format="Cometfall roster file",
        name=file.name,
        list_name=file.list_name,
        lines=tuple(line_of(each) for each in file.warriors if each.status == "active"),
        gold=file.gold,
        shards=file.shards,
        stash=tuple(_piece(item.value) for item in file.stash),
        rating=file.rating,
        left_out=tuple(
            f"{each.name} is another warband's captive, and does not come with this one."
            for each in file.warriors
            if each.status == "captive"
        ),
        own=data,
    )


def parsed(data: Mapping[str, Any]) -> own_shape.File:
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise Refusal("That roster file is from a newer Cometfall. Upgrade this one, or import the roster another way.")
    if type(version) is not int or version < 1:
        raise _damaged("version", "it must be a whole number from 1")
    try:
        file = own_shape.File.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = " > ".join(str(step + 1) if isinstance(step, int) else step[:40] for step in first["loc"])
        cause = "it is empty, too long or not printable" if "pattern" in first["type"] else first["msg"]
        raise _damaged(place, cause.removeprefix("Value error, ")) from None
    if not any(each.status == "active" for each in file.warriors):
        raise Refusal("That roster file holds no warriors. Download it again from a warband that has some.")
    return file


def _damaged(place: str, cause: str) -> Refusal:
    where = f" at “{place}”" if place else ""
    return Refusal(f"That Cometfall roster file is damaged{where}: {cause[:1].lower()}{cause[1:]}. Download it again.")


def line_of(entry: own_shape.Warrior) -> Line:
    warrior = entry.value

    def named(kind: str) -> tuple[str, ...]:
        return tuple(trait.name for trait in warrior.traits if trait.kind == kind)

    return Line(
        name=warrior.name,
        troop=entry.type,
        role=warrior.kind,
        models=warrior.models,
        experience=warrior.experience,
        profile=warrior.profile,
        changes=warrior.changes,
        leader=warrior.leader,
        misses=warrior.misses,
        paid=warrior.paid,
        items=tuple(map(_piece, warrior.items)),
        skills=named("skill"),
        spells=named("spell"),
        mutations=named("mutation"),
        injuries=named("injury"),
        rules=named("other"),
        skill_lists=warrior.skill_lists,
    )


def _piece(item: Item) -> Piece:
    return Piece(f"{item.name} ({item.text})" if item.text else item.name, paid=item.paid)
