"""The part of a form in which special rules are ticked or written."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.html import format_html

from campaign.forms import NameField
from turns.house.lists.fields import LONGEST_NAME, EntryForm, Panel, Raw, Words, in_old_order, spare_key, ticks

LEADERS_RULES = ("leader", "reikland-leader")  # whoever leads has one of these without being given it


class RuledForm(EntryForm):
    """For an entry with special rules, which are ticked, or written here in the organiser's own words."""

    def rule_fields(self) -> dict[str, forms.Field]:
        held = self.start.get("rules", ())
        rules = [rule for key, rule in self.catalogue.rules.items() if key in held or key not in LEADERS_RULES]
        rules.sort(key=lambda rule: (rule.key not in held, rule.name.casefold()))
        label = '{} <small class="d-block faded">{}</small>'
        return {
            "rules": ticks("", [(rule.key, format_html(label, rule.name, rule.text)) for rule in rules]),
            "rule_name": NameField(label="Name of the new rule", max_length=LONGEST_NAME, required=False),
            "rule_text": Words("What it says", help_text="Cards and the battle pack show it. Players apply it."),
        }

    def rule_panels(self) -> list[Panel]:
        held = [self.catalogue.rules[key].name for key in self.start.get("rules", ()) if key in self.catalogue.rules]
        return [
            self.panel("Special rules", "rules", folded=True, note=", ".join(held) or "None"),
            self.panel("Write a new special rule", "rule_name", "rule_text", folded=True),
        ]

    def clean(self) -> dict[str, Any]:
        sent = self.cleaned_data
        if sent.get("rule_text") and sent.get("rule_name") == "":
            self.add_error("rule_name", "Give the new rule a name, or clear its words.")
        return sent

    def entry(self, now: Mapping[str, Any]) -> Raw:
        entry = super().entry(now)
        del entry["rule_name"], entry["rule_text"]
        entry["rules"] = [*in_old_order(entry["rules"], now.get("rules", ())), *self.additions().get("rules", ())]
        return entry

    def additions(self) -> Raw:
        if not (name := self.cleaned_data["rule_name"]):
            return {}
        catalogue = self.catalogue  # a warrior's qualities are all these keys together, so none may be shared
        taken = {*catalogue.rules, *catalogue.skills, *catalogue.items, *catalogue.spells, *catalogue.mutations}
        key = spare_key(f"house {name}", taken, "rule")
        return {"rules": {key: {"name": name, "text": self.cleaned_data["rule_text"]}}}
