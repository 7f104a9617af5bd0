"""From a draft whose fields are valid to the packs' own shape."""

from itertools import count
from typing import Any

from django.utils.text import slugify

from rulebook.dice import Dice
from rulebook.postbattle.effects import GainTrait, every_effect
from rulebook.ruleset import Ruleset
from turns.house.tables.tree import Branch, Node

_KEPT = ("key", "was", "name", "lacking", "ignored_by", "first_roll_only")
_REQUIRED_SLOTS = {"chance": "effects", "case": "effects", "leader": "effects", "hero": "effects", "by-list": "cases"}


def stored(node: Node, rules: Ruleset) -> dict[str, Any]:
    """What does not fit together is put on the forms as errors."""
    values = dict(node.form.cleaned_data)
    kept = values.pop("kept")
    entry = {name: kept[name] for name in _KEPT if isinstance(kept, dict) and name in kept} | {
        name: value for name, value in values.items() if value is not False and value not in (None, "", [])
    }
    if node.kind == "trait" and entry.pop("was", None) != entry["name"]:
        entry["key"] = _trait_key(entry["name"], rules)
    if node.kind == "alter" and not entry["by"]:
        node.form.add_error("by", "A change of 0 does nothing.")
    for name, branch in node.branches.items():
        if (held := _held(branch, rules)) or _REQUIRED_SLOTS.get(node.kind) == name:
            entry[name] = held
    return {"do": node.kind, **entry} if node.within and node.word.family else entry


def _held(branch: Branch, rules: Ruleset) -> Any:
    parts = [stored(node, rules) for node in branch.nodes]
    match branch.slot.part:
        case "row":
            _check_rows(branch, [part["least"] for part in parts])
            return {str(part.pop("least")): part for part in sorted(parts, key=lambda part: part["least"])}
        case "offer":
            if len(parts) < 2:
                branch.owner.form.add_error(None, "A choice needs at least two options.")
            taken = [part.get("key") for part in parts]
            spare = (key for n in count(1) if (key := f"option-{n}") not in taken)
            return {str(part.pop("key", None) or next(spare)): part for part in parts}
        case "double":
            return parts[0] if parts else None
    return parts


def _check_rows(branch: Branch, starts: list[int]) -> None:
    dice = Dice.parse(branch.owner.form.cleaned_data["dice"])
    for place, (node, least) in enumerate(zip(branch.nodes, starts, strict=True)):
        if least in starts[:place]:
            node.form.add_error("least", f"Another row starts at {least}.")
        elif least > dice.highest:
            node.form.add_error("least", f"{dice} rolls {dice.highest} at most.")
    if not starts or min(starts) > dice.lowest:
        branch.owner.form.add_error(None, f"The table needs a row that starts at {dice.lowest}.")


def _trait_key(name: str, rules: Ruleset) -> str:
    """The rules know a trait by its key, so one with a known name is played as that."""
    known = {rule.name.casefold(): key for key, rule in rules.catalogue.rules.items()}
    known |= {each.name.casefold(): each.key for each in every_effect(rules.tables) if isinstance(each, GainTrait)}
    own = slugify(name).replace("_", "-")[:30].strip("-") or name.encode().hex()[:30]
    return known.get(name.casefold(), own if own in rules.catalogue.rules else f"house-{own}")
