"""Each effect of rulebook.postbattle.effects as a form offers it, and the parts that some are made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from django import forms

from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES
from rulebook.ruleset import Ruleset
from scenarios.library.fields import DiceField, choice, number, tick
from turns.house.fields import Amount, Name, Sentence, Ticks, description, names

Fields = dict[str, forms.Field]
Family = Literal["The warband", "The warrior", "Rolls and choices", ""]


@dataclass(frozen=True)
class Slot:
    """What is nested in an effect: more effects, or else parts of one kind."""

    title: str
    part: str = ""
    picks_warrior: bool = False
    rolls_again: bool = False


@dataclass(frozen=True)
class Word:
    label: str
    family: Family = ""  # a part has none
    fields: Callable[[Ruleset], Fields] = lambda rules: {}
    slots: dict[str, Slot] = field(default_factory=dict)


def _characteristic() -> forms.Field:
    return choice("Characteristic", dict(CHARACTERISTIC_NAMES))


def _amount(label: str) -> Callable[[Ruleset], Fields]:
    return lambda rules: {"amount": Amount(label, initial=1)}


def _find(rules: Ruleset) -> Fields:
    items = names(rules.catalogue.items)
    return {
        "item": forms.ChoiceField(label="Item", choices={"": "Pick one"} | items),
        "amount": Amount("How many", initial=1),
        "material": choice("Made of", {"": "The usual"} | names(rules.catalogue.materials)),
        "name": Name("A name of its own", required=False),
        "worth": Amount("Sells for, if not the usual", required=False),
        "or_item": choice("Or, if the player prefers", {"": "Nothing else"} | items),
    }


def _enlist(rules: Ruleset) -> Fields:
    units = {key: unit for each in rules.catalogue.lists.values() for key, unit in each.units.items()}
    henchmen = names({key: unit for key, unit in units.items() if unit.kind == "henchman"})
    hint = "They join only a warband whose list has them."
    return {"unit": choice("Type", henchmen, hint), "amount": Amount("How many", initial=1)}


def _trait(rules: Ruleset) -> Fields:
    return {
        "name": Name(help_text="Named after a special rule, such as Fear, it is played as that rule."),
        "text": Sentence("What it does"),
        "kind": choice("Listed as", {"injury": "An injury", "other": "A trait"}),
    }


def _leave(rules: Ruleset) -> Fields:
    return {
        "status": choice("He is", {"dead": "Dead", "gone": "Gone", "captive": "Captured"}),
        "text": Sentence("In place of the usual sentence", required=False),
        "hands_in_equipment": tick("His equipment goes to the stash"),
    }


def _row(rules: Ruleset) -> Fields:
    return {
        "least": number("From a roll of", 99999, required=True),
        "name": Name(required=False),
        "text": Sentence("What is said", required=False),
    }


def _table(rules: Ruleset) -> Fields:
    return {"dice": DiceField(initial="D6"), "question": Sentence("What is asked")}


_THEN = {"effects": Slot("Then")}
_WARBAND: Family = "The warband"
_WARRIOR: Family = "The warrior"
_BRANCH: Family = "Rolls and choices"
WORDS = {
    "gold": Word(
        "Gain gold",
        _WARBAND,
        lambda rules: {
            "amount": Amount("Gold in gc", as_rolled=True, initial="D6"),
            "form": Name("In the form of", required=False, help_text="Such as gems."),
        },
    ),
    "shards": Word("Gain shards", _WARBAND, _amount("Shards")),
    "find": Word("Find equipment", _WARBAND, _find),
    "artefact": Word("Find a magical artefact", _WARBAND, slots={"otherwise": Slot("Once all have been found")}),
    "bless": Word(
        "Bless a weapon", _WARBAND, lambda rules: {"text": forms.CharField(label="It gains", max_length=300)}
    ),
    "enlist": Word("Henchmen join for nothing", _WARBAND, _enlist),
    "boon": Word(
        "Gain a boon",
        _WARBAND,
        lambda rules: {"boon": choice("Boon", {key: boon.name for key, boon in rules.tables.boons.items()})},
    ),
    "share-experience": Word("Share experience among the heroes", _WARBAND, _amount("Experience")),
    "refer": Word(
        "Ask the organiser", _WARBAND, lambda rules: {"text": forms.CharField(label="To settle", max_length=400)}
    ),
    "alter": Word(
        "Change a characteristic",
        _WARRIOR,
        lambda rules: {"characteristic": _characteristic(), "by": number("By", 9, -9, "-1 lowers it.", required=True)},
    ),
    "trait": Word("Gain an injury or trait", _WARRIOR, _trait, {"if_repeated": Slot("If he has it already")}),
    "experience": Word("Gain experience", _WARRIOR, _amount("Experience")),
    "open-skills": Word(
        "May learn from a skill list",
        _WARRIOR,
        lambda rules: {"skill_list": choice("Skill list", names(rules.catalogue.skill_lists))},
    ),
    "miss": Word("Miss games", _WARRIOR, lambda rules: {"games": Amount("Games", initial=1)}),
    "lose-equipment": Word("Lose equipment", _WARRIOR, lambda rules: {"only_arms": tick("Only weapons and armour")}),
    "leave": Word("Die, leave or be captured", _WARRIOR, _leave),
    "pit-fight": Word("Fight in the pits", _WARRIOR),
    "test": Word(
        "Take a test",
        _WARRIOR,
        lambda rules: {"characteristic": _characteristic()},
        {"passed": Slot("If he passes"), "failed": Slot("If he fails")},
    ),
    "hero": Word(
        "The player picks a hero",
        _BRANCH,
        lambda rules: {"question": Sentence("What is asked")},
        {"effects": Slot("That hero", picks_warrior=True)},
    ),
    "leader": Word(
        "It falls to the leader",
        _BRANCH,
        slots={"effects": Slot("The leader", picks_warrior=True), "otherwise": Slot("If nobody is fit to lead")},
    ),
    "chance": Word(
        "A chance on a D6",
        _BRANCH,
        lambda rules: {
            "needs": number("It takes", 6, 2, "This or more.", required=True),
            "of": Name("The roll is for"),
        },
        _THEN,
    ),
    "roll": Word(
        "Roll on a table", _BRANCH, _table, {"rows": Slot("Rows", "row"), "on_double": Slot("On a double", "double")}
    ),
    "roll-again": Word("Roll again on this table", _BRANCH, lambda rules: {"times": Amount("Times", initial=1)}),
    "by-list": Word(
        "It depends on the warband", _BRANCH, slots={"cases": Slot("Cases", "case"), "otherwise": Slot("Any other")}
    ),
    "choice": Word(
        "The player chooses",
        _BRANCH,
        lambda rules: {"question": Sentence("What is asked")},
        {"offers": Slot("Options", "offer")},
    ),
    "row": Word("Row", "", _row, _THEN),
    "double": Word("Row", "", lambda rules: {"text": Sentence("What is said", required=False)}, _THEN),
    "case": Word("Case", "", lambda rules: {"lists": Ticks("For", names(rules.catalogue.lists), required=True)}, _THEN),
    "offer": Word("Option", "", lambda rules: {"label": Name("Option"), "detail": description("Detail")}, _THEN),
}
