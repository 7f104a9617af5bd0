"""Who is to be seated, and on what terms."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from rulebook.map.board import Board
from rulebook.map.seats import GOLD_A_TURN, Terms, fair_terms, homes_for_latecomer, most_land
from rulebook.ruleset import Ruleset
from rulebook.wording import counted

MOST_GOLD = 100_000


class ComputerForm(forms.Form):
    name = NameField(max_length=40, required=False, help_text="Leave it empty, and it is given one.")

    def __init__(self, posted: QueryDict | None, rules: Ruleset) -> None:
        super().__init__(posted)
        lists = sorted(
            ((each.key, each.name) for each in rules.catalogue.on_offer(rules.catalogue.lists)),
            key=lambda pair: pair[1],
        )
        self.fields["list_key"] = forms.ChoiceField(
            label="Warband list", required=False, choices=[("", "Let it choose"), *lists]
        )


class TermsForm(forms.Form):
    """SEAT-6. `name` is the one to offer for a person; with None it is a computer that joins."""

    def __init__(self, posted: QueryDict | None, board: Board, turn: int, rules: Ruleset, name: str | None) -> None:
        super().__init__(posted, initial={"name": name, **asdict(fair_terms(board, turn, rules))})
        if name is None:
            self.fields.update(ComputerForm(None, rules).fields)
        else:
            self.fields["name"] = NameField(label="Player’s name", max_length=40)
        played = counted(turn - 1, "turn")
        if board.territories:
            self.fields["home"] = _home(board)
            self.fields["territories"] = forms.IntegerField(
                min_value=0,
                help_text=f"The home and unclaimed ground beside it; at most {most_land(board)}, which the leader has. "
                "Suggested: as many as the smallest realm. With 0 the warband marches in from outside.",
            )
            self.fields["fund"] = _gold(
                "Gold for the territory fund",
                f"Suggested: the starting fund, and the lowest income for the {played} missed.",
            )
        self.fields["treasury"] = _gold(
            "Gold for the warband’s treasury",
            f"On top of its list’s starting gold, once it is founded. Suggested: {GOLD_A_TURN} gc a turn missed.",
        )

    @property
    def given(self) -> dict[str, Any]:
        sent = self.cleaned_data
        terms = Terms(sent.get("territories", 0), sent.get("fund", 0), sent["treasury"])
        return {"name": sent["name"], "terms": terms, "home": sent.get("home", "")}


class RemovalForm(forms.Form):
    reason = forms.CharField(max_length=200, required=False, help_text="For the chronicle. You may leave it empty.")
    sure = forms.BooleanField(
        label="I understand that this is for good",
        error_messages={"required": "Tick the box to show that you mean it."},
    )


def _gold(label: str, help_text: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MOST_GOLD, help_text=help_text)


def _home(board: Board) -> forms.ChoiceField:
    homes = homes_for_latecomer(board)

    def label(key: str) -> str:
        owner = board.owner(key)
        return board.territory_name(key) + (f", from {board.player_name(owner)}" if owner else "")

    if not homes:
        advice = "No ground can be spared just now. Unless that changes, the warband marches in from outside."
    elif board.owner(homes[0]):
        advice = "No ground is free, so the home is one undefended territory of a player who has others."
    else:
        advice = (
            "The safest come first. If this one is taken before the warband is founded, the best that is left serves."
        )
    return forms.ChoiceField(
        required=False,
        choices=[("", "The best there is"), *((key, label(key)) for key in homes)],
        help_text=advice,
        error_messages={"invalid_choice": "That territory is no longer free. Choose another home."},
    )
