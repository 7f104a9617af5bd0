"""What the forms for a named entry share, and the short ones."""

from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from rulebook.house.written import REMOVED, Written, put, struck
from rulebook.refusal import Refusal
from rulebook.roster import CHARACTERISTICS
from rulebook.ruleset import Ruleset
from scenarios.library.fields import choice, number, tick
from turns.house.entries.arms_fields import place_edges
from turns.house.fields import MOST_GOLD, Name, Ticks, description, names
from turns.house.figure_form import KEY, FigureForm
from turns.house.standing import Standing, as_shipped, fresh_key

_NOT_COPIED = ("imported", "unique", "first_free", "named_when_found")  # no field could turn these off


class EntryForm(FigureForm):
    """For the entry `key`. A `new` one starts as a copy of that entry, or from nothing."""

    section: ClassVar[str]

    def __init__(self, data: QueryDict | None, written: Written, rules: Ruleset, key: str, *, new: bool) -> None:
        super().__init__(data, written, key)
        self.catalogue, self.new = rules.catalogue, new
        self.entries = getattr(self.catalogue, self.section)
        self.entry = None if new else self.entries[key]
        self.has_shipped_figures = not new and as_shipped((self.section, key)) is not None
        self.group()
        self.own("name", Name())
        if new:
            self.initial["name"] = ""
        self.lay_out()
        if getattr(self.entry, "imported", False):
            self.group("From an imported roster")
            self.own("imported", tick("Only for warbands that came with it", "Untick it to offer it to all."), False)
        self.remember()

    def lay_out(self) -> None:
        self.own("text", description(), "")

    def own(self, name: str, control: forms.Field, default: Any = REMOVED) -> None:
        self.place(name, (self.section, KEY, name), control, default)

    def place_changes(self, title: str) -> None:
        self.group(title, "Write 1 to raise a characteristic, or -1 to lower it.", folded=True)
        for each in CHARACTERISTICS:
            self.place(f"change-{each}", (self.section, KEY, "changes", each), number(each, 9, -9), 0)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        kept = self.entry is not None and name == self.entry.name
        others = (each for each in self.entries.values() if each is not self.entry)
        if not kept and any(each.name.casefold() == name.casefold() for each in others):
            raise forms.ValidationError(f"This campaign has “{name}” already. Change that one, or pick another name.")
        return name

    def applied_to(self, written: Written) -> Written:
        standing = Standing(written)
        if not self.new:
            if standing.at((self.section, self.key)) is None:
                raise Refusal("Somebody has deleted this since you opened the page.")
            return self.write(written, self.altered())
        source = standing.at((self.section, self.key), {})
        taken = {key for section in ("items", "skills", "rules", "hired_swords") for key in standing.at((section,))}
        self.key = fresh_key(self.cleaned_data["name"], taken)
        copied = {name: value for name, value in source.items() if name not in _NOT_COPIED}
        return self.write(put(written, (self.section, self.key), copied), list(self.places))

    def put_back(self, written: Written) -> Written:
        """For an entry of the campaign's own, this deletes it."""
        return struck(super().put_back(written), (self.section, self.key))


class RuleForm(EntryForm):
    section = "rules"

    def lay_out(self) -> None:
        self.own("text", description(help_text="New words do not change how the app plays a rule that it knows."), "")
        place_edges(self)


class MaterialForm(EntryForm):
    section = "materials"

    def lay_out(self) -> None:
        super().lay_out()
        self.own("times", number("Times the weapon’s price", 20, 1, required=True))
        self.own("rarity", number("Rarity", 20, 2, required=True))
        place_edges(self)


class MutationForm(EntryForm):
    section = "mutations"

    def lay_out(self) -> None:
        super().lay_out()
        self.own("price", number("Price in gc", MOST_GOLD, required=True))
        self.place_changes("What it does to the profile")


class SpellForm(EntryForm):
    section = "spells"

    def lay_out(self) -> None:
        super().lay_out()
        self.own("difficulty", number("Difficulty", 12, 2, "Leave it empty if it needs no roll."), None)


class SkillForm(EntryForm):
    section = "skills"
    _ONLY = {"": "Any hero", "leader": "Only a leader", "caster": "Only a wizard or priest", "wizard": "Only a wizard"}

    def lay_out(self) -> None:
        super().lay_out()
        self.own("skill_list", choice("Skill list", names(self.catalogue.skill_lists)))
        self.own("only", choice("Who may learn it", self._ONLY), None)
        self.group("Limits on who may learn it", folded=True)
        self.own("barred_lists", Ticks("Not for these warbands", names(self.catalogue.lists)), [])
        units = {key: unit for each in self.catalogue.lists.values() for key, unit in each.units.items()}
        self.own("only_units", Ticks("Only for these warriors", names(units), "Tick none for no such limit."), [])
        place_edges(self)
