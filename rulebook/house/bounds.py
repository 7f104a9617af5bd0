"""How large a house rule's figures and names may be. Beyond these, dice, pages or columns would give way."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulebook.dice import MOST_DICE, Dice
from rulebook.house.written import Unsound
from rulebook.packs import Entry
from rulebook.postbattle import effects as fx
from rulebook.refusal import Refusal
from rulebook.roster import CHARACTERISTICS
from rulebook.warbands.entries import Equipment, HiredSword, Named, Unit, WarbandList
from rulebook.warbands.names import LONGEST_NAME

MOST_GOLD = 100_000
MOST_MODELS = MOST_DICE  # a whole warband's casualties may be one roll
_LONGEST_LABEL = 120
_PROFILE, _GOLD, _FEW, _SHIFT, _FACE = (0, 20), (0, MOST_GOLD), (0, 20), (-20, 20), (0, 6)
# By the nearest field that has a line here. The values of a mapping or a list take its bounds.
BOUNDS: dict[str, tuple[int, int]] = {
    **dict.fromkeys(("profile", "maxima", "strength", "against_unholy"), _PROFILE),
    **dict.fromkeys(("changes", "raises", "by", "rarity_bonus", "search_bonuses", "bonus", "to_hit"), _SHIFT),
    **dict.fromkeys(("save", "injury", "wounds_unholy", "edges"), _SHIFT),
    **dict.fromkeys(("extra_shards", "extra_models", "item_limits", "awards", "underdog", "aids"), _FEW),
    **dict.fromkeys(("henchman_dies_on", "withers_on", "lost_on", "lost_on_in_armour", "tripped_dies_on"), _FACE),
    **dict.fromkeys(("starting_spells", "charges_on", "promoted_skill_lists"), _FACE),
    **dict.fromkeys(("min_models", "max_models", "max_heroes", "dice_kept", "meals"), (1, MOST_MODELS)),
    **dict.fromkeys(("materials", "times", "group_limit", "ratio"), (1, 100)),
    **dict.fromkeys(("limit", "range", "tuned", "splash", "shards", "sacrifice_earns"), (0, 100)),
    **dict.fromkeys(("armour", "hits_on"), (1, 7)),
    "rarity": (0, 30),
    "difficulty": (0, 30),
    "experience": (0, 1_000),
    "thresholds": (1, 1_000),
    "rating": (0, 10_000),
}
# The most that a table's result may give at once.
_AMOUNTS: dict[type, tuple[str, int]] = {
    fx.Gold: ("amount", MOST_GOLD),
    fx.Shards: ("amount", 1_000),
    fx.Find: ("amount", 100),
    fx.Enlist: ("amount", 100),
    fx.ShareExperience: ("amount", 100),
    fx.GainExperience: ("amount", 100),
    fx.Miss: ("games", 100),
    fx.RollAgain: ("times", 12),
}
_DICE = {"price_dice": MOST_GOLD, "slavers_pay": MOST_GOLD, "worth": MOST_GOLD, "haggle_dice": MOST_GOLD}
_DICE |= {"veterans": 1_000, "hits": 100, "skills_lost": 20}
_UNCHECKED = ("ready_made", "banned", "key")


def parts(part: Any, *path: str) -> Iterator[tuple[tuple[str, ...], Any]]:
    """It and all that is in it, each with its path."""
    yield path, part
    for key, inner in _inside(part):
        yield from parts(inner, *path, key)


def check_bounds(part: Any, *path: str, bounds: tuple[int, int] = _GOLD) -> None:
    if isinstance(part, int) and not isinstance(part, bool) and not bounds[0] <= part <= bounds[1]:
        raise Unsound(f"This must be from {bounds[0]:,} to {bounds[1]:,}, and is {part:,}.", path)
    if isinstance(part, Entry):
        _check_entry(part, path)
    for key, inner in _inside(part):
        if not isinstance(part, Entry):
            check_bounds(inner, *path, key, bounds=bounds)
        elif key not in _UNCHECKED:
            check_bounds(inner, *path, key, bounds=_bounds_of(part, key, bounds))


def _bounds_of(entry: Entry, field: str, outer: tuple[int, int]) -> tuple[int, int]:
    if isinstance(entry, WarbandList) and entry.imported and field in ("max_models", "max_heroes"):
        return 1, 1_000  # it must hold whatever roster brought it
    if isinstance(entry, fx.Effect) and field != "by":
        return _GOLD
    return outer if field == "range" and outer == _SHIFT else BOUNDS.get(field, outer)


def _inside(part: Any) -> list[tuple[str, Any]]:
    if isinstance(part, Entry | Mapping):
        return [(str(key), inner) for key, inner in dict(part).items()]
    return [(str(place), inner) for place, inner in enumerate(part)] if isinstance(part, tuple) else []


def _check_entry(entry: Entry, path: tuple[str, ...]) -> None:
    fields = dict(entry)
    # These become the names of warriors, or have a material's name put before them.
    longest = LONGEST_NAME if isinstance(entry, Named) else _LONGEST_LABEL
    if isinstance(entry, Equipment | Unit) and entry.imported:
        longest = _LONGEST_LABEL
    for field in ("name", "plural"):
        if len(fields.get(field, "")) > longest:
            raise Unsound(f"A name may have {longest} characters at most.", (*path, field))
    if "name" in fields and type(entry).model_fields["name"].is_required() and not fields["name"].strip():
        raise Unsound("A name cannot be blank.", (*path, "name"))
    most = dict([_AMOUNTS[type(entry)]]) if type(entry) in _AMOUNTS else {}
    for field in fields.keys() & (_DICE | most).keys():
        _check_amount(fields[field], (_DICE | most)[field], *path, field)
    if unknown := fields.get("raises", {}).keys() - set(CHARACTERISTICS):
        raise Unsound(f"{min(unknown)} is not a characteristic.", (*path, "raises"))
    if isinstance(entry, HiredSword) and not (entry.gear or entry.imported):
        raise Unsound("A hired sword needs a set of gear, even if it is an empty one.", (*path, "gear"))


def _check_amount(amount: int | str | None, most: int, *path: str) -> None:
    if amount is None or amount == "as-rolled":
        return
    if isinstance(amount, int):
        lowest = highest = amount
    else:
        try:
            lowest, highest = Dice.parse(amount).lowest, Dice.parse(amount).highest
        except Refusal as refusal:
            raise Unsound(refusal.message, path) from refusal
    if lowest < 0 or highest > most:
        raise Unsound(f"This must come to something from 0 to {most:,}, and {amount} may not.", path)
