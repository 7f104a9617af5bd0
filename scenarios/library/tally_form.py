"""One of a scenario's tallies: what the data sheet asks, and what comes of it."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario, Tally
from scenarios.library.entry_forms import EntryForm, free_key
from scenarios.library.fields import choice, number, tick

_AMONG = {
    "": "Anybody",
    "heroes": "Heroes",
    "standing-heroes": "Heroes who are not out of action",
    "standing-models": "Anybody who is not out of action",
}
_WINS = {"": "Neither", "decides": "The highest count wins", "loses": "A side with any cannot win"}
_AS_GIVEN = ("name", "per", "most", "most_in_all", "each", "rolled", "wins_at", "counts_for_rout")


class TallyForm(EntryForm):
    noun, shelf, model = "tally", "tallies", Tally
    groups = {
        "": ("name", "per", "most", "among", "only"),
        "Winning": ("wins", "wins_at", "counts_for_rout"),
        "What each point pays": ("gold", "shards", "up_to", "carried"),
        "Experience": ("experience", "reason", "only_once", "heroes_only"),
        "Further limits": ("least", "most_in_all", "each", "places", "rolled"),
    }

    name = NameField(label="What is counted", max_length=60, help_text="For example: Barrels carried off.")
    per = choice("Kept for", {"side": "Each side", "warrior": "Each warrior"})
    most = number("The most for one side", 999, 1, "With 1, the data sheet asks yes or no.", required=True)
    among = choice("Who can score it", _AMONG)
    only = choice("Which sides", {"": "Every side", "attacker": "Attackers only", "defender": "The defender only"})
    wins = choice(
        "Does it win or lose the game?",
        _WINS,
        "If the highest wins, a tie is a draw, and the sheet does not ask who won. So that a rout still loses, add a "
        "yes-or-no tally with which a side cannot win.",
    )
    wins_at = number("A side wins outright on reaching", 999, 1)
    counts_for_rout = tick("Each point counts as a lost model for rout tests")
    gold = number("Gold, in gc", 1000)
    shards = number("Shards", 10)
    up_to = number("Points that pay, at most", 999, 1, "Leave it empty to pay for them all.")
    carried = tick(
        "The points are carried by heroes", "One who goes out of action loses a point to whoever felled him."
    )
    experience = number("Experience for each point", 10, 0, "It goes to the warrior who scored it.")
    reason = forms.CharField(
        label="Reason, for his history", max_length=80, required=False, help_text="For example: for saving the ale."
    )
    only_once = tick("Only once for each hero or group")
    heroes_only = tick("Only for heroes")
    least = number("The least for one side", 999)
    most_in_all = number("The most for all sides together", 999, 1)
    each = number("The most for one model", 999, 1)
    places = number("Places to record", 5, 0, "With 3, the sheet asks who scored first, second and third.")

    def __init__(self, data: QueryDict | None, scenario: Scenario, rules: Ruleset, entry: Tally | None = None) -> None:
        super().__init__(data, scenario, rules, entry)
        self.fields["rolled"] = choice(
            "Set by a set-up roll",
            {"": "No"} | {roll.key: roll.name for roll in scenario.rolls if roll.by in ("once", "each-side")},
            "A roll made once is the most for all sides together. One made by each side is that side’s count.",
        )
        if rules.settings.wheel_of_time and not self.initial.get("shards"):
            del self.fields["shards"]

    def clean(self) -> None:
        given = self.cleaned_data
        if (given.get("least") or 0) > given.get("most", 999):
            self.add_error("least", f"This is above the most for one side, which is {given['most']}.")
        if given.get("experience") and given.get("per") == "side":
            self.add_error("per", "Experience goes to whoever scored, so keep this tally for each warrior.")
        if given.get("wins_at") and given.get("wins") == "loses":
            self.add_error("wins_at", "A tally cannot both lose the game and win it.")
        if "experience" in given and not given["experience"] and given.get("reason"):
            self.add_error("experience", "Say how much experience it gives, or empty the reason.")

    def _read(self, entry: Tally) -> dict[str, Any]:
        wins = "decides" if entry.decides else "loses" if entry.loses else ""
        held = dict(entry) | dict(entry.pays) | dict(entry.deed or {}) | {"wins": wins}
        held["only_once"] = held.pop("once", False)  # every form's one-time key is called "once"
        return {name: value for name, value in held.items() if value}

    def _written(self, scenario: Scenario, old: Tally | None) -> dict[str, Any]:
        given = self.cleaned_data
        deed = {name: given[name] for name in ("experience", "reason", "heroes_only")} | {"once": given["only_once"]}
        return {
            **{name: given[name] for name in _AS_GIVEN},
            **{name: given[name] or None for name in ("among", "only")},
            **{name: given[name] or 0 for name in ("least", "places")},
            **{name: given["wins"] == name for name in ("decides", "loses")},
            "key": old.key if old else free_key("tally", scenario.tallies),
            "pays": {name: given[name] for name in ("gold", "shards", "up_to", "carried") if given.get(name)},
            "deed": deed if given["experience"] else None,
        }
