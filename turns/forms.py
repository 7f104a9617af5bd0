"""The organiser's forms for starting and ending a campaign."""

import hashlib
from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.models import Campaign
from campaign.seating import MOST_SEATS
from rulebook.refusal import Refusal
from territories.boards import Survey
from territories.models import Territory


def seats_field(label: str, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=2, max_value=MOST_SEATS, **options)


class RedrawForm(forms.Form):
    seats = seats_field("For how many players?")


class HomesForm(forms.Form):
    """One field for each player who has no land, named by the player's key."""

    def __init__(self, data: QueryDict | None, rows: Survey, *, placing: bool) -> None:
        super().__init__(data)
        self.drawn = _edition(rows.territories.values())
        free = sorted((row.name, key) for key, row in rows.territories.items() if row.owner is None)
        choices = [("", "Draw one fairly"), *((key, name) for name, key in free)]
        for key, player in rows.players.items():
            if placing and not rows.board.owned_by(key):
                self.fields[key] = forms.ChoiceField(label=player.name, choices=choices, required=False)

    def placed(self, campaign: Campaign) -> dict[str, str]:
        homes = {player: home for player, home in self.cleaned_data.items() if home}
        if homes and self.data.get("drawn") != _edition(Territory.objects.filter(campaign=campaign)):
            raise Refusal("The map has been drawn again since you chose these homes. Check them on the new map.")
        return homes


def _edition(territories: Iterable[Territory]) -> str:
    """Changes whenever a map number comes to mean another place."""
    return hashlib.sha256(repr([(row.number, row.pk) for row in territories]).encode()).hexdigest()[:16]


class EndForm(forms.Form):
    winners = forms.MultipleChoiceField(
        label="Who has won?", widget=forms.CheckboxSelectMultiple, error_messages={"required": "Tick a winner."}
    )
    reason = forms.CharField(label="Why, for the chronicle", max_length=300)

    def __init__(self, data: QueryDict | None, players: dict[str, str]) -> None:
        super().__init__(data)
        self.fields["winners"].choices = list(players.items())  # type: ignore[attr-defined]
