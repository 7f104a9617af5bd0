from collections.abc import Sequence
from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from rulebook.scenarios.forces import Fighter
from scenarios.models.ambushes import Ambush
from warbands.models import Roster


@dataclass(frozen=True)
class Choice:
    roster: Roster
    remark: str
    why_not: str


class AttemptForm(forms.Form):
    """Any warband passes here, so that the refusal can say why it cannot take part."""

    def __init__(self, data: QueryDict | None, own: list[Choice], rivals: list[Choice], plan: Ambush | None) -> None:
        super().__init__(data)
        self.rosters = {each.roster.key: each.roster for each in (*own, *rivals)}
        ready = next((each.roster.key for each in own if not each.why_not), None)
        self.initial = {"warband": plan.attacker.key, "against": plan.defender.key} if plan else {"warband": ready}
        for name, choices, whose in (("warband", own, "one of your own warbands"), ("against", rivals, "a victim")):
            self.fields[name] = forms.ChoiceField(
                choices=[(each.roster.key, each.roster.name) for each in choices],
                error_messages=dict.fromkeys(["required", "invalid_choice"], f"Choose {whose}."),
            )

    def chosen(self, name: str) -> Roster:
        return self.rosters[self.cleaned_data[name]]


class MarshallingForm(forms.Form):
    turn = forms.IntegerField(error_messages=dict.fromkeys(["required", "invalid"], "Reload the page, and roll again."))
    lookout = forms.BooleanField(required=False)
    horn = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict | None, absent: Sequence[tuple[Fighter, str]], dice: str) -> None:
        super().__init__(data)
        self._keys = [] if dice == "app" else [fighter.key for fighter, _ in absent]
        names = {fighter.key: name for fighter, name in absent}
        for key in self._keys:
            self.fields[f"die-{key}"] = forms.ChoiceField(
                label=names[key],
                required=False,
                choices=[("", "Die…" if dice == "real" else "App’s die"), *((face, face) for face in "123456")],
                widget=forms.Select({"class": "form-select"}),
                error_messages={"invalid_choice": f"The die for {names[key]} shows 1 to 6."},
            )

    @property
    def dice(self) -> list[forms.BoundField]:
        return [self[f"die-{key}"] for key in self._keys]

    @property
    def bonus(self) -> int:
        return sum(self.cleaned_data[name] for name in ("lookout", "horn"))

    @property
    def typed(self) -> dict[str, str]:
        return {key: face for key in self._keys if (face := self.cleaned_data[f"die-{key}"])}
