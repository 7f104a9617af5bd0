"""The organiser's correction forms."""

import hashlib
from collections.abc import Iterable
from typing import Any, get_args

from django import forms
from django.http import QueryDict

from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster, Status, Trait, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.corrections import Correction, traits_on_offer
from rulebook.warbands.names import LONGEST_NAME
from rulebook.warbands.outfitting import new_item
from warbands.correcting import WarbandCorrection

_NOTHING = [("", "Nothing")]
_GONE = "Something that you ticked is no longer there: the roster changed after you opened this page."


def _figure(label: str, now: int, least: int, most: int) -> forms.IntegerField:
    """The page remembers what it showed, so a figure left alone never overwrites a newer one."""
    return forms.IntegerField(label=label, initial=now, min_value=least, max_value=most, show_hidden_initial=True)


def _code(held: Trait | Item) -> str:
    """Names the very thing that was shown, whatever has been added or removed since."""
    return hashlib.sha256(repr(held).encode()).hexdigest()[:12]


class CorrectionForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME, show_hidden_initial=True)
    item = forms.ChoiceField(label="Add an item", required=False)
    material = forms.ChoiceField(label="Made of", required=False)
    other_item = forms.CharField(label="Or name an item of your own", required=False, max_length=LONGEST_NAME)
    losses = forms.MultipleChoiceField(
        label="Take away", required=False, widget=forms.CheckboxSelectMultiple, error_messages={"invalid_choice": _GONE}
    )
    reason = forms.CharField(
        max_length=300,
        help_text="Every player sees this in the chronicle.",
        error_messages={"required": "Give a reason, so that the chronicle shows it."},
    )

    def __init__(
        self, sent: QueryDict | None, roster: Roster, ruleset: Ruleset, name: str, held: Iterable[Trait | Item]
    ) -> None:
        super().__init__(sent, initial={"name": name})
        self.roster, self.catalogue = roster, ruleset.catalogue
        self.held = {_code(each): each for each in held}
        shelves: dict[str, list[tuple[str, str]]] = {}
        for key, item in self.catalogue.items.items():
            shelves.setdefault(item.category.capitalize(), []).append((key, item.name))
        self._offer("item", [*_NOTHING, *shelves.items()])
        self._offer("material", [("", "The usual"), *((key, e.name) for key, e in self.catalogue.materials.items())])
        self._offer("losses", [(code, each.name) for code, each in self.held.items()])

    def _offer(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def _altered(self, name: str) -> Any:
        return self.cleaned_data[name] if name in self.changed_data else None

    def _items_gained(self) -> list[Item]:
        key, material, other = (self.cleaned_data[name] for name in ("item", "material", "other_item"))
        if material and not key:
            raise Refusal("Choose the weapon that is made of it.", field="item")
        gained = [new_item(self.roster, self.catalogue, key, material)] if key else []
        return gained + ([Item(0, "other", other)] if other else [])

    def _lost(self) -> list[Trait | Item]:
        return [self.held[code] for code in dict.fromkeys(self.cleaned_data["losses"])]


class WarriorForm(CorrectionForm):
    trait = forms.ChoiceField(label="Add a skill, spell or mutation", required=False)
    other_trait = forms.CharField(label="Or name something else", required=False, max_length=LONGEST_NAME)
    other_text = forms.CharField(label="What it does", required=False, max_length=300)
    is_injury = forms.BooleanField(label="It is an injury", required=False)

    def __init__(self, sent: QueryDict | None, roster: Roster, ruleset: Ruleset, warrior: Warrior) -> None:
        super().__init__(sent, roster, ruleset, warrior.name, (*warrior.items, *warrior.traits))
        self.warrior = warrior
        groups = traits_on_offer(self.catalogue)
        self.traits = {f"{trait.kind}:{trait.key}": trait for _, traits in groups for trait in traits}
        choices = [(title, [(f"{each.kind}:{each.key}", each.name) for each in traits]) for title, traits in groups]
        self._offer("trait", [*_NOTHING, *choices])
        most = max(warrior.experience, ruleset.tables.most_experience(warrior.kind))
        self.fields["experience"] = _figure("Experience", warrior.experience, 0, most)
        self.fields["misses"] = _figure("Games to miss", warrior.misses, 0, 99)
        statuses = [(status, status.capitalize()) for status in get_args(Status)]
        self.fields["status"] = forms.ChoiceField(choices=statuses, initial=warrior.status, show_hidden_initial=True)
        if warrior.kind == "henchman":
            self.fields["models"] = _figure("Models", warrior.models, 1, 99)
        if warrior.kind == "hero" and not warrior.leader:
            self.fields["lead"] = forms.BooleanField(label="Takes over as leader", required=False)
        for name, value in warrior.profile.items():
            self.fields[name] = _figure(name, value, 0, max(10, value))

    def profile_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.warrior.profile]

    def correction(self) -> Correction:
        typed = self.cleaned_data
        gains: list[Trait | Item] = [*self._items_gained()]
        if typed["trait"]:
            gains.append(self.traits[typed["trait"]])
        if typed["other_trait"]:
            name, text = typed["other_trait"], typed["other_text"]
            gains.append(Trait("injury" if typed["is_injury"] else "other", "ruling", name, text))
        elif typed["other_text"]:
            raise Refusal("Give it a name as well.", field="other_trait")
        return Correction(
            **{name: self._altered(name) for name in ("name", "experience", "models", "misses", "status")},
            lead=typed.get("lead", False),
            profile={name: typed[name] for name in self.warrior.profile if name in self.changed_data},
            gains=gains,
            losses=self._lost(),
        )


class WarbandForm(CorrectionForm):
    gold = forms.IntegerField(label="Gold, + or −", required=False, min_value=-9999, max_value=9999)
    shards = forms.IntegerField(label="Shards, + or −", required=False, min_value=-99, max_value=99)
    recruit = forms.ChoiceField(
        label="Add a warrior", required=False, help_text="One model, free, whatever the limits. Correct him afterwards."
    )

    def __init__(self, sent: QueryDict | None, roster: Roster, ruleset: Ruleset) -> None:
        super().__init__(sent, roster, ruleset, roster.name, roster.stash)
        units = self.catalogue.warband_list(roster.list_key).units
        self._offer("recruit", [("", "Nobody"), *((key, unit.name) for key, unit in units.items())])

    def correction(self) -> WarbandCorrection:
        typed = self.cleaned_data
        return WarbandCorrection(
            name=self._altered("name"),
            gold=typed["gold"] or 0,
            shards=typed["shards"] or 0,
            recruit=typed["recruit"],
            gains=self._items_gained(),
            losses=[lost for lost in self._lost() if isinstance(lost, Item)],
        )
