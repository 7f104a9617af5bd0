"""The form for a type of warrior: what every warrior has, and what one on a warband list has besides."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from rulebook.dice import Dice
from rulebook.refusal import Refusal
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.entries import Unit
from turns.house.lists.fields import (
    CATEGORIES,
    LONGEST_NAME,
    MOST_GOLD,
    STATS,
    Panel,
    Raw,
    Words,
    flag,
    in_old_order,
    named,
    number,
    pick,
    stat_fields,
    stat_values,
    ticks,
)
from turns.house.lists.special_rules import LEADERS_RULES, RuledForm

NEW_WARRIOR: Raw = {"name": "", "cost": 25, "profile": [4, 3, 3, 3, 3, 1, 3, 1, 7], "race": "human"}
_DEFAULTS = {name: field.default for name, field in Unit.model_fields.items() if not field.is_required()}
_MUTATIONS = [("", "None"), ("optional", "May buy them when hired"), ("required", "Must buy at least one")]


class WarriorForm(RuledForm):
    """What a hired sword and a warband's own warrior have in common. It shows and gives raw entries."""

    def offered(self) -> dict[str, forms.Field]:
        catalogue = self.catalogue
        return {
            "name": NameField(label="Name", max_length=LONGEST_NAME),
            "plural": NameField(
                label="Plural", max_length=LONGEST_NAME, required=False, help_text="If adding an s is wrong."
            ),
            "text": Words("Description"),
            "cost": number("Cost to hire", 0, MOST_GOLD, "In gc."),
            "upkeep": number("Upkeep", 0, MOST_GOLD, "In gc, after each battle."),
            **stat_fields(),
            "experience": number("Starting experience", 0, 90),
            "race": pick("Race", [("", "None"), *named(catalogue.races)], "It sets how far advances can go."),
            "gains_experience": flag("Gains experience"),
            "skill_lists": ticks("Skill lists", named(catalogue.skill_lists)),
            "spell_list": pick("Spells or prayers", [("", "None"), *named(catalogue.spell_lists)]),
            "starting_spells": number("Known when hired", 0, 6),
            "large": flag("Large", "Unless a hired sword, it counts 20 towards the rating."),
            "animal": flag("An animal", "Only a label. Its equipment and experience are set above."),
            "rolls_for_injury": flag("Rolls for injury after a battle"),
            "random_movement": forms.CharField(
                label="Random movement", max_length=12, required=False, help_text="Dice such as 2D6, in place of M."
            ),
            **self.rule_fields(),
        }

    def values(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        whole = {**_DEFAULTS, **entry}
        return {**whole, **stat_values(whole["profile"]), "random_movement": whole["random_movement"] or ""}

    def stored(self, values: dict[str, Any], now: Mapping[str, Any]) -> Raw:
        return {name: value for name, value in values.items() if name not in STATS} | {
            "profile": [values[name] for name in STATS],
            "random_movement": values["random_movement"] or None,
            "skill_lists": in_old_order(values["skill_lists"], now.get("skill_lists", ())),
        }

    def entry(self, now: Mapping[str, Any]) -> Raw:
        entry = super().entry(now)
        if entry["race"] and entry["race"] != now.get("race"):
            entry.pop("maxima", None)  # a warrior's own would hide those of the race that was picked
        return entry

    @property
    def panels(self) -> list[Panel]:
        """A subclass's own fields need panels of their own, unless they are named here."""
        spells = self.catalogue.spell_lists.get(self.start.get("spell_list", ""))
        nature = ("large", "animal", "rolls_for_injury", "may_be_promoted", "mutations", "random_movement")
        return [
            self.panel("", "name", "plural", "kind", "text"),
            self.panel("Hiring", "cost", "upkeep", "limit", "group_limit", "rating", style="pairs"),
            self.panel("Profile", *STATS, style="stats"),
            self.panel("Experience", "gains_experience", "experience", "race", "skill_lists"),
            *self.rule_panels(),
            self.panel("Magic", "spell_list", "starting_spells", folded=True, note=spells.name if spells else "None"),
            self.panel("Size and nature", *nature, folded=True),
        ]

    def clean_random_movement(self) -> str:
        typed = self.cleaned_data["random_movement"]
        try:
            return str(Dice.parse(typed)) if typed else ""
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal

    def clean(self) -> dict[str, Any]:
        sent = super().clean()
        if sent.get("gains_experience") and sent.get("race") == "" and not self.start.get("maxima"):
            self.add_error("race", "A warrior who gains experience needs a race, to say how far advances can go.")
        for name in ("stat_T", "stat_W"):
            if sent.get(name) == 0:
                self.add_error(name, "Every warrior has at least 1.")
        return sent


class UnitForm(WarriorForm):
    """A type of warrior on the list `owner`. `key` is empty for a new one."""

    def __init__(
        self, data: QueryDict | None, catalogue: Catalogue, entry: Mapping[str, Any], owner: Raw, key: str = ""
    ) -> None:
        self.owner = owner
        self.others = {each: unit["name"] for each, unit in owner["units"].items() if each != key}
        super().__init__(data, catalogue, entry)
        self.taken_names = self.others.values()

    def offered(self) -> dict[str, forms.Field]:
        equipment = [(key, each["name"]) for key, each in self.owner["equipment"].items()]
        leading = dict.fromkeys([*LEADERS_RULES, self.start.get("leader_rule", "")])
        limits = {
            f"most_{key}": number(f"{self.catalogue.items[key].name}: most carried", 0, 9, required=False)
            for key in self.start.get("item_limits", ())
        }
        return super().offered() | {
            "kind": pick("Hero or henchman", [("hero", "Hero"), ("henchman", "Henchman")]),
            "limit": number("Most in a warband", 1, 50, "Blank: any number of henchmen.", required=False),
            "group_limit": number("Most in a group", 1, 50, "For henchmen.", required=False),
            "equipment": pick("Equipment list", [("", "None: carries nothing"), *equipment]),
            "barred": ticks("Never uses", CATEGORIES),
            **limits,
            "may_lead": flag("May take over as leader"),
            "leader_rule": pick("As leader", [(key, self.catalogue.rules[key].text) for key in leading if key]),
            "may_be_promoted": flag("A henchman may become a hero", "If not, one who shows talent is killed."),
            "mutations": pick("Mutations", _MUTATIONS),
            "ratio_each": number("At most this many", 1, 20, "Blank for no such limit.", required=False),
            "ratio_of": ticks("For each model of these types", self.others.items()),
            "ratio_noun": NameField(
                label="One such model is called", max_length=LONGEST_NAME, required=False, help_text="Such as Orc."
            ),
        }

    def values(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        values = super().values(entry)
        ratio = values["ratio"] or {"each": None, "of": [], "noun": ""}
        return {
            **values,
            **{f"ratio_{part}": value for part, value in ratio.items()},
            **{f"most_{key}": most for key, most in values["item_limits"].items()},
            "mutations": values["mutations"] or "",
        }

    def stored(self, values: dict[str, Any], now: Mapping[str, Any]) -> Raw:
        entry = super().stored(values, now)
        each, of, noun = (entry.pop(f"ratio_{part}") for part in ("each", "of", "noun"))
        limits = {name.removeprefix("most_"): entry.pop(name) for name in values if name.startswith("most_")}
        return entry | {
            "ratio": {"each": each, "of": of, "noun": noun or self.others[of[0]]} if each and of else None,
            "item_limits": {key: most for key, most in limits.items() if isinstance(most, int)},
            "barred": in_old_order(entry["barred"], now.get("barred", ())),
            "mutations": entry["mutations"] or None,
        }

    @property
    def panels(self) -> list[Panel]:
        first, hiring, profile, *rest = super().panels
        limits = [name for name in self.fields if name.startswith("most_")]
        ratio = self.start.get("ratio")
        note = f"{ratio['each']} for each {ratio['noun']}" if ratio else "None"
        return [
            *(first, hiring, profile, self.panel("Equipment", "equipment", "barred", *limits), *rest),
            self.panel("Leading", "may_lead", "leader_rule", folded=True),
            self.panel("Limit by other types", "ratio_each", "ratio_of", "ratio_noun", folded=True, note=note),
        ]

    def clean(self) -> dict[str, Any]:
        sent = super().clean()
        if self.start.get("leader"):
            if sent.get("kind") == "henchman":
                self.add_error("kind", "The leader is a hero. Choose another leader for the list first.")
            if sent.get("limit", 1) != 1:
                self.add_error("limit", "A warband has one leader.")
        elif sent.get("kind") == "hero" and sent.get("limit", 1) is None:
            self.add_error("limit", "Say how many of this hero a warband may have.")
        if sent.get("ratio_each") and sent.get("ratio_of") == []:
            self.add_error("ratio_of", "Tick the types that it depends on, or clear the number.")
        return sent
