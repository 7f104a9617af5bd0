"""PACK-2: the fields for what a weapon, armour or skill does to the dice."""

from typing import Any

from django import forms

from scenarios.library.fields import number, tick
from turns.house.fields import Ticks
from turns.house.figure_form import KEY, FigureForm

_USED = "The battle pack, the odds and the simulator use these."
_WHEN = {"always": "Always", "first-round": "In the first round", "mounted-charge": "On a mounted charge"}
_EITHER = {
    "concussion": "Stuns on 2-4",
    "stuns": "Stuns in place of knocking down",
    "d3-wounds": "Each wound is D3 wounds",
    "venom": "A 6 to hit wounds at once",
    "no-criticals": "Makes no critical hits",
}
WEAPON_RULES = {
    "melee": {
        "parry": "Parries",
        "parry-again": "Re-rolls a failed parry",
        "no-parry": "Cannot be parried",
        "sword": "Is a sword, for Expert Swordsman",
        "strikes-first": "Strikes first",
        "strikes-last": "Strikes last",
        "extra-attack": "A pair, with an extra attack",
        "one-attack": "Makes one attack at most",
        "whipcrack": "Whipcrack",
        "hits-automatically": "Hits automatically",
        "sting": "Poisoned sting",
        "shield-only": "Only a shield in the other hand",
        "shield-or-buckler-only": "Only a shield or buckler in the other hand",
        **_EITHER,
    },
    "missile": {
        "arrows": "Shoots arrows",
        "bolts": "Shoots bolts",
        "thrown": "Thrown",
        "move-or-fire": "Move or fire",
        "reload": "Takes a turn to reload",
        "once": "One shot a battle",
        "two-shots": "May shoot twice",
        "two-shots-close": "May shoot twice at half range",
        "any-target": "May pick any target",
        "line": "Hits all in a line",
        "melee": "Also fires in close combat",
        "shot-before-melee": "Shoots before the first blows",
        **_EITHER,
    },
}


def place_weapon(form: FigureForm, category: str, like: str) -> None:
    """A weapon with no figures of its own fights as the one that it is `like`."""
    form.group("How it fights" if category == "melee" else "How it shoots", _USED, only=category)
    borrows = like and form.standing.at(("arms", category, form.key)) is None
    for name, (control, default) in _weapon_fields(category).items():
        read = ("arms", category, like, name) if borrows else ()
        form.place(f"{category}-{name}", ("arms", category, KEY, name), control, default, read)


def _weapon_fields(category: str) -> dict[str, tuple[forms.Field, Any]]:
    strength = number("Strength", 10, 1, "Empty for its user’s own.")
    own: dict[str, tuple[forms.Field, Any]] = {
        "strength": (strength, None),
        "bonus": (number("Bonus to Strength", 5, -5), 0),
        "bonus_when": (forms.ChoiceField(label="The bonus applies", choices=_WHEN, required=False), "always"),
    }
    if category == "missile":
        own = {
            "range": (number("Range in inches", 120, 1), None),
            "strength": (strength, None),
            "hits_on": (number("Always hits on", 6, 1, "Empty to use BS."), None),
        }
    return own | {
        "to_hit": (number("Modifier to hit", 5, -5), 0),
        "save": (number("Modifier to the save", 5, -5, "-1 makes it worse."), 0),
        "injury": (number("Modifier to injury", 5, -5), 0),
        "wounds_unholy": (number("To wound the unholy", 5, -5, "Undead and Possessed."), 0),
        "no_save": (tick("Allows no armour save"), False),
        "rules": (Ticks("Weapon rules", WEAPON_RULES[category]), []),
    }


def place_edges(form: FigureForm) -> None:
    form.group("What it always does to the dice", f"{_USED} Anything else is played from its words.", folded=True)
    edges = {
        "melee_strength": number("Strength in close combat", 5, -5, "1 is +1."),
        "enemy_save": number("The enemy’s save", 5, -5, "-1 makes it worse."),
        "own_save": number("His own save", 5, -5, "1 makes it better."),
        "wounds_on": number("Wounds at worst on", 6, 2),
        "range": number("Inches added to range", 24),
        "blunts": number("Strength lost by blows on him", 5),
        "harder_to_hit": number("Harder to hit in close combat by", 3),
    }
    for name, control in edges.items():
        form.place(f"edge-{name}", ("arms", "edges", KEY, name), control, 0)
