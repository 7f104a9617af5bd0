"""The operations that the list pages run. Each starts from the house rules as they are under the lock."""

from collections.abc import Callable

from campaign.operations import Operation
from rulebook.house.laying import laid
from rulebook.house.shipped import shipped
from rulebook.house.written import Unsound, Written, merged, put, struck
from rulebook.refusal import Refusal
from rulebook.warbands.catalogue import Catalogue
from rulebook.wording import listed
from turns.house.lists import editing
from turns.house.lists.fields import EntryForm, Raw, spare_key
from turns.house.lists.shared_forms import SharedForm
from turns.house.lists.showing import users_of
from turns.house.writing import rewrite


def change(op: Operation, key: str, edit: Callable[[Raw], Raw], additions: Written | None = None) -> None:
    written = merged(op.campaign.house_rules, additions or {})
    try:
        rewrite(op, editing.store(written, key, edit(editing.read(written, key))))
    except Unsound as fault:  # the forms name their fields as the packs do
        raise Refusal(fault.message, fault.rule, field=fault.path[-1] if fault.path else None) from fault


def make_list(op: Operation, source: str, form: EntryForm) -> str:
    written = merged(op.campaign.house_rules, form.additions())
    entry = form.entry(editing.copy_of(written, source))
    key = spare_key(entry["name"], _keys_that_rules_name(op.ruleset.catalogue), "list")
    rewrite(op, editing.store(written, key, entry))
    return key


def save_part(op: Operation, key: str, section: str, part_key: str, form: EntryForm) -> None:
    """A type of warrior or an equipment list, which is new if it has no key yet."""

    def edit(entry: Raw) -> Raw:
        part = form.entry(editing.part(entry, section, part_key) if part_key else form.start)
        taken = _keys_that_rules_name(op.ruleset.catalogue) if section == "units" else entry[section]
        own = part_key or spare_key(part["name"], taken, "warrior" if section == "units" else "equipment")
        return entry | {section: entry[section] | {own: part}}

    change(op, key, edit, form.additions())


def put_back(op: Operation, key: str) -> None:
    original = editing.as_shipped(key)
    if original is None:
        raise Refusal("Only a list that comes with Cometfall can be put back.")
    change(op, key, lambda _: original)


def delete_list(op: Operation, key: str) -> None:
    editing.read(op.campaign.house_rules, key)
    if editing.is_shipped(key):
        raise Refusal("A list that comes with Cometfall cannot be deleted. Ban it instead.")
    rewrite(op, editing.without_list(op.campaign.house_rules, key))


def make_proper(op: Operation, key: str, unit_key: str = "") -> None:
    """Offer an imported list, or one imported type of warrior, to everyone."""

    def edit(entry: Raw) -> Raw:
        leader = next(each for each, unit in entry["units"].items() if unit["leader"])
        unit = editing.part(entry, "units", unit_key or leader)
        if not unit["cost"]:
            raise Refusal(f"Nobody knows what the {unit['name']} costs to hire. Fill that in first.")
        if unit_key:
            return entry | {"units": entry["units"] | {unit_key: unit | {"imported": False}}}
        return editing.proper(entry)

    change(op, key, edit)


def ban(op: Operation, key: str, unit_key: str, *, banned: bool) -> None:
    entry = editing.read(op.campaign.house_rules, key)
    if unit_key and editing.part(entry, "units", unit_key)["leader"] and banned:
        raise Refusal("A warband needs its leader. Choose another first, or ban the whole list.", "BAND-1")
    kind, name = ("units", f"{key}/{unit_key}") if unit_key else ("lists", key)
    rewrite(op, editing.with_ban(op.campaign.house_rules, kind, name, banned))


def save_shared(op: Operation, key: str, form: SharedForm) -> None:
    """A race, special rule or skill list, which is new if it has no key yet."""
    written, section = op.campaign.house_rules, form.section
    entries = laid(section, written)
    if key and key not in entries:
        raise Refusal(f"That {form.noun} has been deleted.")
    entry = form.entry(entries[key] if key else form.blank)
    key = key or spare_key(entry["name"], {*entries, *_keys_that_rules_name(op.ruleset.catalogue)}, "house")
    if original := shipped(section).get(key):
        whole = {**form.blank, **original}
        entry = {name: value for name, value in entry.items() if value != whole.get(name)}
    rewrite(op, put(written, [section, key], entry) if entry else struck(written, [section, key]))


def forget_shared(op: Operation, section: str, key: str) -> None:
    """A shipped entry is put back, and the organiser's own is deleted."""
    catalogue = op.ruleset.catalogue
    if key not in shipped(section):
        if users := users_of(catalogue, section, key):
            raise Refusal(f"That is still used by {listed(users)}. Change that first.")
        if section == "skill_lists" and (skills := catalogue.skills_of(key)):
            raise Refusal(f"It still holds {listed(skill.name for skill in skills)}. Delete or move its skills first.")
    rewrite(op, struck(op.campaign.house_rules, [section, key]))


def _keys_that_rules_name(catalogue: Catalogue) -> set[str]:
    """An item is sold to lists, types of warrior and races by bare key, so a new one must be none of these."""
    units = (key for each in catalogue.lists.values() for key in each.units)
    return {*catalogue.lists, *catalogue.hired_swords, *catalogue.races, *units}
