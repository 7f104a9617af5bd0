"""Forms for what any list's warriors may share: a race, a special rule and a skill list."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaign.forms import NameField
from turns.house.lists.fields import LONGEST_NAME, STATS, EntryForm, Panel, Raw, Words, flag, stat_fields, stat_values


class SharedForm(EntryForm):
    section: str
    noun: str
    blank: Raw
    about: str

    def offered(self) -> dict[str, forms.Field]:
        return {"name": NameField(label="Name", max_length=LONGEST_NAME)}

    def values(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        return {**self.blank, **entry}

    @property
    def panels(self) -> list[Panel]:
        return [self.panel("", *(name for name in self.fields if name != "shown"), note=self.about)]


class RaceForm(SharedForm):
    section, noun = "races", "race"
    blank = {"name": "", "maxima": [4, 6, 6, 4, 4, 3, 6, 4, 9]}
    about = "Advances take no characteristic past these. They hold for every warrior of the race, on any list."

    def offered(self) -> dict[str, forms.Field]:
        return super().offered() | stat_fields()

    def values(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        return {"name": entry["name"], **stat_values(entry["maxima"])}

    def stored(self, values: dict[str, Any], now: Mapping[str, Any]) -> Raw:
        return {"name": values["name"], "maxima": [values[name] for name in STATS]}

    @property
    def panels(self) -> list[Panel]:
        return [self.panel("", "name"), self.panel("Maxima", *STATS, style="stats", note=self.about)]


class RuleForm(SharedForm):
    section, noun = "rules", "special rule"
    blank = {"name": "", "text": ""}
    about = "Cards and the battle pack show these words, for everyone who has the rule. Players apply them."

    def offered(self) -> dict[str, forms.Field]:
        return super().offered() | {"text": Words("What it says")}


class SkillListForm(SharedForm):
    section, noun = "skill_lists", "skill list"
    blank = {"name": "", "special": True, "open_to_promoted": True}
    about = "Add its skills from the warband list’s page, and tick it for each hero who may learn them."

    def offered(self) -> dict[str, forms.Field]:
        return super().offered() | {"open_to_promoted": flag("A promoted henchman may choose it")}


SHARED_FORMS: dict[str, type[SharedForm]] = {form.section: form for form in (RaceForm, RuleForm, SkillListForm)}
