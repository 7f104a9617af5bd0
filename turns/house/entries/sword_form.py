"""A hired sword: a type of warrior, with his kit and the warbands that he will serve."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from rapidfuzz import process, utils

from rulebook.house.written import Path, Written, merged, put, struck
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.warbands.entries import HiredSword
from scenarios.library.fields import Prose
from turns.house.lists.fields import Panel, Raw, flag, in_old_order, named, number, ticks
from turns.house.lists.unit_forms import NEW_WARRIOR, WarriorForm
from turns.house.standing import Standing, as_shipped, fresh_key, is_changed, with_value

_SECTION = "hired_swords"
_DEFAULTS = {name: field.default for name, field in HiredSword.model_fields.items() if not field.is_required()}
_MOST_KITS, _MOST_IN_A_KIT = 12, 12
_CLOSE = 75


class SwordForm(WarriorForm):
    """Used as `entry_form.EntryForm` is."""

    def __init__(self, data: QueryDict | None, written: Written, rules: Ruleset, key: str, *, new: bool) -> None:
        self.key, self.new = key, new
        self.has_shipped_figures = not new and as_shipped((_SECTION, key)) is not None
        self.is_changed = is_changed(written, (_SECTION, key))
        everyone = [each.key for each in rules.catalogue.lists.values() if not each.imported]
        blank = NEW_WARRIOR | {"upkeep": 10, "rating": 15, "gear": [[]], "hired_by": everyone}
        entry = Standing(written).at((_SECTION, key), blank)
        if new:
            entry = {name: value for name, value in entry.items() if name not in ("imported", "unique")} | {"name": ""}
        super().__init__(data, rules.catalogue, entry)
        self.taken_names = [
            each.name for each in rules.catalogue.hired_swords.values() if new or each.name != entry["name"]
        ]

    def offered(self) -> dict[str, forms.Field]:
        kits = "Item names with commas between them, like Sword, Helmet. For a choice of kits, write one on each line."
        imported = flag("Only for warbands that came with him", "Untick it to offer him to all who may hire him.")
        return super().offered() | {
            "rating": number("Rating", 0, 500, "His experience is added."),
            "limit": number("Most in a warband", 1, 20, "Blank for any number.", required=False),
            "gear": Prose("What he comes with", lines=3, required=False, help_text=kits),
            "hired_by": ticks("Hired by", named(self.catalogue.lists)),
            **({"imported": imported} if self.start.get("imported") else {}),
        }

    def values(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        return super().values({"limit": 1, **entry}) | {"gear": self._in_words(entry["gear"])}

    def stored(self, values: dict[str, Any], now: Mapping[str, Any]) -> Raw:
        kept = values["gear"] == self._in_words(now["gear"])
        return super().stored(values, now) | {
            "gear": now["gear"] if kept else self._kits(values["gear"]),
            "hired_by": in_old_order(values["hired_by"], now["hired_by"]),
        }

    @property
    def panels(self) -> list[Panel]:
        first, hiring, profile, *rest = super().panels
        return [first, hiring, profile, self.panel("Kit and employers", "gear", "hired_by", "imported"), *rest]

    def clean_gear(self) -> str:
        return self._in_words(self._kits(self.cleaned_data["gear"]))

    def clean_hired_by(self) -> list[str]:
        lists: list[str] = self.cleaned_data["hired_by"]
        if not lists and self.start["hired_by"]:
            raise forms.ValidationError("Tick at least one list. To keep him from everyone, ban him.")
        return lists

    def applied_to(self, written: Written) -> Written:
        swords = Standing(written).at((_SECTION,))
        if not self.new and self.key not in swords:
            raise Refusal("Somebody has deleted this hired sword since you opened the page.")
        now = self.start if self.new else swords[self.key]
        entry = self.entry(now)
        if self.new:
            self.key, now = fresh_key(entry["name"], swords), {}
            written = put(written, (_SECTION, self.key), {})
        for name, value in entry.items():
            default = list(each) if isinstance(each := _DEFAULTS.get(name, ...), tuple) else each
            if value != now.get(name, default):
                written = with_value(written, (_SECTION, self.key, name), value, default)
        return merged(written, self.additions())

    def put_back(self, written: Written) -> Written:
        return struck(written, (_SECTION, self.key))

    def field_at(self, path: Path) -> str | None:
        return path[2] if len(path) > 2 and tuple(path[:2]) == (_SECTION, self.key) else None

    def _in_words(self, kits: list[list[str]]) -> str:
        items = self.catalogue.items
        return "\n".join(", ".join(items[key].name for key in kit if key in items) for kit in kits).strip()

    def _kits(self, typed: str) -> list[list[str]]:
        kits = [kit for line in typed.splitlines() if (kit := self._kit(line))]
        if len(kits) > _MOST_KITS or any(len(kit) > _MOST_IN_A_KIT for kit in kits):
            raise forms.ValidationError(f"The most is {_MOST_KITS} kits of {_MOST_IN_A_KIT} items.")
        return kits or [[]]

    def _kit(self, line: str) -> list[str]:
        keys = {_parts(item.name): key for key, item in self.catalogue.items.items()}
        kit, left = [], _parts(line)
        while left:  # a name may have commas of its own, so the longest that fits is taken
            name = max((each for each in keys if each and left[: len(each)] == each), key=len, default=())
            if not name:
                raise forms.ValidationError(self._unknown(left[0]))
            kit.append(keys[name])
            left = left[len(name) :]
        return kit

    def _unknown(self, name: str) -> str:
        known = [item.name for item in self.catalogue.items.values()]
        near = process.extractOne(name, known, processor=utils.default_process, score_cutoff=_CLOSE)
        return f"There is no item called “{name}”. " + (f"Did you mean {near[0]}?" if near else "Add it as one first.")


def _parts(words: str) -> tuple[str, ...]:
    return tuple(part for each in words.replace("’", "'").split(",") if (part := " ".join(each.casefold().split())))
