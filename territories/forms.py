from typing import Any

from django import forms

from campaign.models import Campaign, Player
from territories.models import Force


def _reason() -> forms.CharField:
    return forms.CharField(
        max_length=300,
        help_text="Every player sees this in the chronicle.",
        error_messages={"required": "Give a reason. Every player will see it in the chronicle."},
    )


class NameForm(forms.Form):
    name = forms.CharField(max_length=36, error_messages={"required": "A territory needs a name."})


class OwnerForm(forms.Form):
    owner = forms.ModelChoiceField(
        Player.objects.none(),
        to_field_name="seat",
        required=False,
        empty_label="Nobody",
        error_messages={"invalid_choice": "That player is not in this campaign."},
    )
    reason = _reason()

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, auto_id="owner-%s", **kwargs)
        self.fields["owner"].queryset = Player.objects.filter(campaign=campaign)  # type: ignore[attr-defined]


class WarbandChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Force) -> str:
        return f"{obj.roster} ({obj.player}), {f'in {obj.territory}' if obj.territory else 'scattered'}"


class WarbandForm(forms.Form):
    force = WarbandChoice(
        Force.objects.none(),
        label="Warband",
        empty_label="Choose a warband",
        help_text="This takes no ground, and does not use up its move.",
        error_messages={"required": "Choose a warband.", "invalid_choice": "That warband is not in this campaign."},
    )
    reason = _reason()

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, auto_id="warband-%s", **kwargs)
        warbands = Force.objects.filter(campaign=campaign, kind=Force.Kind.WARBAND).order_by("player__seat", "number")
        self.fields["force"].queryset = warbands.select_related("roster", "player", "territory")  # type: ignore[attr-defined]
