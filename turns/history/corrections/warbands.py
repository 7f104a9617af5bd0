"""What a warband carries from one battle to the next, beside its roster's own figures."""

from dataclasses import replace

from django import forms
from django.http import QueryDict

from campaign.operations import Operation
from rulebook import roster as values
from rulebook.recruiting.hired_swords import as_he_comes
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.warbands.names import spare_name
from rulebook.wording import counted, listed
from turns.history.corrections.base import NO_CHANGE, Correction, one_of
from warbands import rosters
from warbands.models import Roster

MOST_VETERAN_EXPERIENCE = 99


class _OfWarband(Correction):
    def __init__(self, posted: QueryDict | None, roster: Roster, value: values.Roster, rules: Ruleset) -> None:
        super().__init__(posted, self.asks(value, rules))
        self.roster = roster

    def asks(self, value: values.Roster, rules: Ruleset) -> dict[str, forms.Field]:
        raise NotImplementedError

    def amend(self, value: values.Roster, rules: Ruleset) -> tuple[values.Roster, str]:
        raise NotImplementedError

    def change(self, op: Operation) -> str:
        roster = op.reload(self.roster)
        if roster.kind != Roster.Kind.WARBAND:
            raise Refusal(f"{roster} has disbanded, so its record stays as it is.", "BAND-5")
        before = rosters.read(roster)
        after, said = self.amend(before, op.ruleset)
        if after == before:
            raise Refusal(NO_CHANGE)
        rosters.store(op, roster, after, "by an organiser’s correction")
        return f"corrected {roster}: {said}"

    def chosen_warrior(self, value: values.Roster) -> values.Warrior:
        return value.warrior(int(self.cleaned_data["warrior"]))


class Advances(_OfWarband):
    name = "advances"
    title = "Advances owed"
    advice = "They are rolled in the warband’s next post-battle sequence. To take back one that was rolled, undo it."

    def asks(self, value: values.Roster, rules: Ruleset) -> dict[str, forms.Field]:
        due = rules.tables.advances_due
        warriors = (
            (each.number, f"{each.name}: {due(each.kind, each.advanced_to, each.experience)} owed")
            for each in value.active
        )
        return {"warrior": one_of("Warrior", warriors), "owed": forms.IntegerField(min_value=0, max_value=99)}

    def amend(self, value: values.Roster, rules: Ruleset) -> tuple[values.Roster, str]:
        warrior, owed = self.chosen_warrior(value), self.cleaned_data["owed"]
        passed = rules.tables.thresholds_passed(warrior.kind, 0, warrior.experience)
        if owed > len(passed):
            earns = f"{warrior.experience} experience earns {counted(len(passed), 'advance')}"
            raise Refusal(f"{earns}. Correct the experience first.", field="owed")
        if owed == rules.tables.advances_due(warrior.kind, warrior.advanced_to, warrior.experience):
            return value, ""
        reached = passed[-owed] - 1 if owed else warrior.experience
        said = f"{warrior.name} is owed {counted(owed, 'advance')}"
        return value.with_warrior(replace(warrior, advanced_to=reached)), said


class Boon(_OfWarband):
    name = "boon"
    title = "Benefits of exploration"

    def asks(self, value: values.Roster, rules: Ruleset) -> dict[str, forms.Field]:
        boons = rules.tables.boons
        losses = [(f"-{key}", f"Take away: {boon.name}") for key, boon in boons.items() if key in value.boons]
        gains = [(f"+{key}", f"Give: {boon.name}") for key, boon in boons.items() if key not in value.boons]
        return {"boon": one_of("Change", [*losses, *gains])}

    def amend(self, value: values.Roster, rules: Ruleset) -> tuple[values.Roster, str]:
        sign, key = self.cleaned_data["boon"][0], self.cleaned_data["boon"][1:]
        boon, others = rules.tables.boons[key], {other: held for other, held in value.boons.items() if other != key}
        if sign == "-":
            return replace(value, boons=others), f"loses “{boon.name}”"
        return replace(value, boons=others | {key: {"name": boon.name, "text": boon.text}}), f"gains “{boon.name}”"


class HiredSword(_OfWarband):
    name = "hired-sword"
    title = "Add a hired sword"
    advice = "There is no fee, whatever the limits. Correct him afterwards to change his gear or give him spells."

    def asks(self, value: values.Roster, rules: Ruleset) -> dict[str, forms.Field]:
        return {
            "sword": one_of("Hired sword", ((key, each.name) for key, each in rules.catalogue.hired_swords.items()))
        }

    def amend(self, value: values.Roster, rules: Ruleset) -> tuple[values.Roster, str]:
        sword = rules.catalogue.hired_swords[self.cleaned_data["sword"]]
        hireling = as_he_comes(rules.catalogue, sword, 0, first_item=value.next_item_number())
        hireling = replace(hireling, number=value.next_warrior_number(), name=spare_name(value, sword.name))
        return replace(value, warriors=(*value.warriors, hireling)), f"gains 1 {sword.name}"


class Veterans(_OfWarband):
    name = "veterans"
    title = "Veterans for hire"

    def asks(self, value: values.Roster, rules: Ruleset) -> dict[str, forms.Field]:
        left, most = value.market.veterans, MOST_VETERAN_EXPERIENCE
        return {
            "left": forms.IntegerField(label="Experience still for hire", min_value=0, max_value=most, initial=left)
        }

    def amend(self, value: values.Roster, rules: Ruleset) -> tuple[values.Roster, str]:
        left = self.cleaned_data["left"]
        said = f"veterans with {left} experience in all are for hire"
        return replace(value, market=replace(value.market, veterans=left)), said


class Search(_OfWarband):
    name = "search"
    title = "Searches for rare items"

    def asks(self, value: values.Roster, rules: Ruleset) -> dict[str, forms.Field]:
        heroes = [each for each in value.active if each.kind == "hero"]
        may = [each.number for each in heroes if each.number in value.market.searchers]
        choices, boxes = [(each.number, each.name) for each in heroes], forms.CheckboxSelectMultiple
        label = "Heroes who may still search"
        return {
            "heroes": forms.MultipleChoiceField(label=label, choices=choices, initial=may, required=False, widget=boxes)
        }

    def amend(self, value: values.Roster, rules: Ruleset) -> tuple[values.Roster, str]:
        heroes = tuple(sorted(set(map(int, self.cleaned_data["heroes"]))))
        names = listed(value.warrior(number).name for number in heroes) or "nobody"
        return replace(value, market=replace(value.market, searchers=heroes)), f"{names} may search for a rare item"
