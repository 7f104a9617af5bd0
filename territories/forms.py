from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from campaign.models import Campaign
from campaign.seating import seated
from territories.models import Force


class NameForm(forms.Form):
    name = NameField(max_length=36, error_messages={"required": "A territory needs a name."})


class OwnerForm(forms.Form):
    def __init__(self, campaign: Campaign, posted: QueryDict | None, **kwargs: Any) -> None:
        super().__init__(posted, auto_id="owner-%s", **kwargs)
        players = {str(player.seat): (player, player.name) for player in seated(campaign)}
        self.fields["owner"] = _one_of(players, "player", "Nobody", required=False)
        self.fields["reason"] = _reason()


class WarbandForm(forms.Form):
    def __init__(self, campaign: Campaign, posted: QueryDict | None, **kwargs: Any) -> None:
        super().__init__(posted, auto_id="warband-%s", **kwargs)
        forces = Force.objects.filter(campaign=campaign, kind=Force.Kind.WARBAND).order_by("player__seat", "number")
        warbands = {
            str(force.pk): (force, f"{force.roster} ({force.player}), {force.territory or 'scattered'}")
            for force in forces.select_related("roster", "player", "territory")
        }
        advice = "This takes no ground, and does not use up its move."
        self.fields["force"] = _one_of(warbands, "warband", "Choose a warband", label="Warband", help_text=advice)
        self.fields["reason"] = _reason()


def _one_of(rows: Mapping[str, tuple[object, str]], noun: str, blank: str, **options: Any) -> forms.Field:
    """`rows` holds the row and the label for each value."""
    return forms.TypedChoiceField(
        choices=[("", blank), *((value, label) for value, (_, label) in rows.items())],
        coerce=lambda value: rows[value][0],
        empty_value=None,
        error_messages={"required": f"Choose a {noun}.", "invalid_choice": f"That {noun} is not in this campaign."},
        **options,
    )


def _reason() -> forms.Field:
    return forms.CharField(
        max_length=300,
        help_text="Every player sees this in the chronicle.",
        error_messages={"required": "Give a reason. Every player will see it in the chronicle."},
    )
