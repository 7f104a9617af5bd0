"""A scenario's rewards: a list of things, each certain or by chance, or a table to roll on."""

from functools import cached_property
from typing import Any

from django import forms

from campaign.forms import NameField
from rulebook.dice import Dice
from rulebook.postbattle.effects import Effects
from rulebook.scenarios import reward_lines
from rulebook.scenarios.entries import Reward, Scenario
from rulebook.scenarios.reward_lines import GOLD, ITEM, NOTE, NOTHING, SHARDS, RewardLine
from scenarios.library.entry_forms import RowsForm
from scenarios.library.fields import AmountField, DiceField, Prose, choice, number

WINNERS = {
    "winner": "The winner",
    "winning-attacker": "A winning attacker",
    "winning-defender": "A winning defender",
    "loser": "Each loser",
    "everybody": "Every side",
}
_CATEGORIES = {"melee": "Close combat", "missile": "Missile weapons", "armour": "Armour", "miscellaneous": "Other gear"}
_MOST = {GOLD: 10_000, SHARDS: 50}
_MOST_ITEMS = 20
_LONGEST_NAME = 60
_WORDS = "Words name an item or the form that gold takes, such as gems, or are the note. Empty a row to remove it."


class RewardForm(RowsForm):
    noun, shelf, model = "reward", "rewards", Reward
    groups = {"": ("name", "to", "dice", "for_organiser")}
    rows_heading = "What it holds"
    rows_help = f"An amount is a number or dice. A row with a chance is given only if a D6 shows that much. {_WORDS}"
    plain_kinds = {GOLD: "Gold, in gc", SHARDS: "Shards", NOTE: "Organiser’s note"}

    name = NameField(label="Name", max_length=60, help_text="For example: The smuggler’s strongbox.")
    to = choice("Who gains it", WINNERS)
    for_organiser = Prose(
        "A note for the organiser",
        lines=2,
        most=300,
        required=False,
        help_text="For anything that the app cannot give. The organiser is asked to settle it each time.",
    )

    def clean(self) -> None:
        rows = dict(self._filled_rows())
        for n, row in rows.items():
            self._check_line(n, row)
        self._check_rows(rows)

    def _check_rows(self, rows: dict[int, dict[str, Any]]) -> None:
        if not (self.errors or self._effects(self.entry) or self.cleaned_data["for_organiser"]):
            self.add_error(None, "This reward gives nothing. Fill in a row, or write a note for the organiser.")

    def _check_line(self, n: int, row: dict[str, Any]) -> None:
        what, amount = row["what"], row["amount"]
        if not what:
            self.add_error(f"what-{n}", "Choose what this row gives, or empty it.")
        elif what in (NOTE, NOTHING):
            if amount is not None:
                self.add_error(f"amount-{n}", "This kind of row has no amount.")
            if what == NOTE and not row["words"]:
                self.add_error(f"words-{n}", "Write the note here.")
        elif amount is None and not what.startswith(ITEM):
            self.add_error(f"amount-{n}", "Say how much: a number, or dice.")
        elif amount is not None:
            ends = [amount] if isinstance(amount, int) else [(dice := Dice.parse(amount)).lowest, dice.highest]
            most = _MOST.get(what, _MOST_ITEMS)
            if min(ends) < 1 or max(ends) > most:
                self.add_error(f"amount-{n}", f"It must always come to between 1 and {most}.")
        if what in (SHARDS, NOTHING) and row["words"]:
            self.add_error(f"words-{n}", "This kind of row takes no words.")
        elif what != NOTE and len(row["words"]) > _LONGEST_NAME:
            self.add_error(f"words-{n}", f"A name can have {_LONGEST_NAME} characters at most.")

    @cached_property
    def _kinds(self) -> list[tuple[str, Any]]:
        """Nothing of which a campaign has only one, since a scenario is played again and again."""
        held = {row["what"] for row in self._read_rows(self.entry)} if self.entry else set()
        hidden = {SHARDS} - held if self.rules.settings.wheel_of_time else set()
        items = sorted(self.rules.catalogue.items.values(), key=lambda item: item.name)
        items = [item for item in items if not item.unique or ITEM + item.key in held]
        return [
            ("", "—"),
            *((kind, label) for kind, label in self.plain_kinds.items() if kind not in hidden),
            *(
                (label, [(ITEM + item.key, item.name) for item in items if item.category == category])
                for category, label in _CATEGORIES.items()
            ),
        ]

    def _on_field(self) -> forms.Field:
        chances = [("", "Always"), *((str(needs), f"On {needs}+") for needs in range(2, 7))]
        return forms.TypedChoiceField(label="Chance", choices=chances, coerce=int, empty_value=None, required=False)

    def _row_fields(self) -> dict[str, forms.Field]:
        return {
            "on": self._on_field(),
            "what": forms.ChoiceField(label="Gives", choices=self._kinds, required=False),
            "amount": AmountField("Amount", required=False),
            "words": forms.CharField(label="Words", max_length=300, required=False),
        }

    def _lines_of(self, entry: Reward) -> list[RewardLine]:
        return reward_lines.lines_of(entry.effects)

    def _read_rows(self, entry: Reward) -> list[dict[str, Any]]:
        lines = self._lines_of(entry)
        return [vars(line) | ({"amount": None} if line.what in (NOTE, NOTHING) else {}) for line in lines]

    @property
    def _lines(self) -> list[RewardLine]:
        return [RewardLine(row["what"], row["amount"] or 1, row["words"], row["on"]) for _, row in self._filled_rows()]

    def _effects(self, old: Reward | None) -> Effects:
        return reward_lines.effects_of(self._lines, old.effects if old else (), self.rules.catalogue)

    def _written(self, scenario: Scenario, old: Reward | None) -> dict[str, Any]:
        given = {name: self.cleaned_data[name] for name in ("name", "to", "for_organiser")}
        return given | {"effects": self._effects(old)}


class RewardTableForm(RewardForm):
    noun = "reward table"
    rows_heading = "The table"
    rows_help = f"A row holds from its total up to the next one. Rows with the same total are all given. {_WORDS}"
    plain_kinds = {NOTHING: "Nothing", **RewardForm.plain_kinds}

    dice = DiceField(initial="D6", help_text="Such as D6, 2D6 or D66.")

    def _check_rows(self, rows: dict[int, dict[str, Any]]) -> None:
        if not rows and not self.errors:
            self.add_error(None, "The table has no rows. Fill in at least one.")
        self._check_totals({n: row["on"] for n, row in rows.items()})

    def _on_field(self) -> forms.Field:
        return number("From", 99_999, -9999)

    def _read(self, entry: Reward) -> dict[str, Any]:
        dice, _ = reward_lines.as_table(entry.effects) or ("D6", [])
        return dict(entry) | {"dice": dice}

    def _lines_of(self, entry: Reward) -> list[RewardLine]:
        _, lines = reward_lines.as_table(entry.effects) or ("D6", [])
        return lines

    def _effects(self, old: Reward | None) -> Effects:
        return (reward_lines.table_of(self.cleaned_data["dice"], self._lines),)
