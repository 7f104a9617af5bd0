"""Changes to one warband list, each from one state of the house rules to the next."""

from collections.abc import Mapping
from typing import Any

from rulebook.house.laying import laid
from rulebook.house.shipped import shipped
from rulebook.house.written import REMOVED, Written, put, struck
from rulebook.refusal import Refusal
from rulebook.roster import CHARACTERISTICS
from rulebook.warbands.catalogue import core_catalogue
from rulebook.warbands.entries import WarbandList
from rulebook.wording import listed
from turns.house.lists.fields import Raw


def is_shipped(key: str) -> bool:
    return key in core_catalogue().lists


def read(written: Written, key: str) -> Raw:
    """The list as it is played, with every field filled in."""
    lists = laid("lists", written)
    if key not in lists:
        raise Refusal("That warband list has been deleted.")
    return _spelt_out(lists[key])


def as_shipped(key: str) -> Raw | None:
    return read({}, key) if is_shipped(key) else None


def part(entry: Raw, section: str, key: str) -> Raw:
    """One of its `units` or its `equipment` lists."""
    if key not in entry[section]:
        raise Refusal("That is no longer on the list.")
    return dict(entry[section][key])


def store(written: Written, key: str, entry: Raw) -> Raw:
    """A house list is written whole. Of a shipped one only what differs is kept, so the rest follows the packs."""
    entry = _without_loose_ends(entry)
    kept = _spelt_out(entry, defaults=False)
    if original := as_shipped(key):
        kept = _changes(original, _spelt_out(entry), kept)
    written = put(written, ["lists", key], kept) if kept else struck(written, ["lists", key])
    units = {f"{key}/{unit}" for unit in entry["units"]}
    bans = written.get("banned", {}).get("units", [])
    return with_bans(written, "units", [ban for ban in bans if ban in units or not ban.startswith(f"{key}/")])


def with_bans(written: Written, kind: str, keys: list[str]) -> Raw:
    return put(written, ["banned", kind], keys) if keys else struck(written, ["banned", kind])


def with_ban(written: Written, kind: str, key: str, banned: bool) -> Raw:
    others = [each for each in written.get("banned", {}).get(kind, []) if each != key]
    return with_bans(written, kind, [*others, key] if banned else others)


def copy_of(written: Written, source: str) -> Raw:
    """It plays as its original does, until the organiser says otherwise."""
    entry = read(written, source)
    return proper(entry) | {"like": source if is_shipped(source) else entry["like"]}


def proper(entry: Raw) -> Raw:
    """No longer only for the roster that brought it. A type whose cost is not known stays off the market."""
    units = {key: unit | {"imported": unit["imported"] and not unit["cost"]} for key, unit in entry["units"].items()}
    return entry | {"imported": False, "units": units}


def led_by(entry: Raw, key: str) -> Raw:
    if (leader := part(entry, "units", key))["leader"]:
        return entry
    if leader["kind"] != "hero":
        raise Refusal(f"Only a hero can lead, and the {leader['name']} is a henchman.", "BAND-1", field="leader")
    units = {each: unit | {"leader": False} for each, unit in entry["units"].items()}
    return entry | {"units": units | {key: leader | {"leader": True, "limit": 1, "may_lead": True}}}


def without_unit(entry: Raw, key: str) -> Raw:
    if (unit := part(entry, "units", key))["leader"]:
        raise Refusal(f"The {unit['name']} leads this list. Choose another leader first.", "BAND-1")
    return entry | {"units": {each: other for each, other in entry["units"].items() if each != key}}


def without_equipment(entry: Raw, key: str) -> Raw:
    name = part(entry, "equipment", key)["name"]
    if users := [unit["name"] for unit in entry["units"].values() if unit["equipment"] == key]:
        raise Refusal(f"{name} is the equipment list of the {listed(users)}. Give them another first.")
    return entry | {"equipment": {each: other for each, other in entry["equipment"].items() if each != key}}


def part_put_back(entry: Raw, key: str, section: str, part_key: str) -> Raw:
    """One type of warrior or equipment list as it was shipped. Who leads is a choice of the whole list, and stays."""
    original = part(as_shipped(key) or {section: {}}, section, part_key)
    if section == "units":
        leads = entry["units"].get(part_key, {}).get("leader", False)
        original |= {"leader": True, "kind": "hero", "limit": 1} if leads else {"leader": False}
    return entry | {section: entry[section] | {part_key: original}}


def without_list(written: Written, key: str) -> Raw:
    """Bans, and the house entries that were offered to it, forget it too."""
    left = with_ban(struck(written, ["lists", key]), "lists", key, banned=False)
    bans = left.get("banned", {}).get("units", [])
    left = with_bans(left, "units", [ban for ban in bans if not ban.startswith(f"{key}/")])
    for section, field in (("hired_swords", "hired_by"), ("skills", "barred_lists"), ("items", "only_for")):
        for each, entry in written.get(section, {}).items():
            others = [named for named in entry.get(field, ()) if named != key]
            if key not in entry.get(field, ()):
                continue
            if field == "only_for" and not others:  # an empty `only_for` would sell it to everyone
                name = laid(section, written)[each]["name"]
                raise Refusal(f"{name} is sold to this list alone. Delete that item, or sell it to others, first.")
            same = others == shipped(section).get(each, {}).get(field)
            left = struck(left, [section, each, field]) if same else put(left, [section, each, field], others)
    for each in written.get("items", {}):
        if key in written["items"][each].get("terms", {}):
            left = struck(left, ["items", each, "terms", key])
    return left


def _without_loose_ends(entry: Raw) -> Raw:
    """Ratios and the ready-made roster name only the types that are left."""
    units = dict(entry["units"])
    for key, unit in units.items():
        if ratio := unit.get("ratio"):
            of = [each for each in ratio["of"] if each in units]
            units[key] = unit | {"ratio": ratio | {"of": of} if of else None}
    return entry | {"units": units, "ready_made": [each for each in entry["ready_made"] if each["unit"] in units]}


def _spelt_out(entry: Mapping[str, Any], *, defaults: bool = True) -> Raw:
    each = {"__all__": {"key"}}
    whole = WarbandList.model_validate({**entry, "key": ""}).model_dump(
        mode="json", exclude={"key": True, "units": each, "equipment": each}, exclude_defaults=not defaults
    )
    for unit in whole["units"].values():
        for name in ("profile", "maxima"):
            if unit.get(name):
                unit[name] = [unit[name][short] for short in CHARACTERISTICS]
    return whole


def _changes(old: Raw, new: Raw, brief: Raw) -> Raw:
    """`brief` is `new` without its defaults, which is how a whole new entry is written."""
    changes: Raw = {key: REMOVED for key in old if key not in new}
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            if inner := _changes(old[key], value, brief.get(key, {})):
                changes[key] = inner
        elif key not in old or value != old[key]:
            changes[key] = brief.get(key, value)
    return changes
