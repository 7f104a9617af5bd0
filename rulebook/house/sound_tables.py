"""Tables that always give a result, and always come to an end."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from rulebook.dice import Dice
from rulebook.house.bounds import parts
from rulebook.house.written import Unsound
from rulebook.postbattle import effects as fx
from rulebook.postbattle.tables import Advance, Tables
from rulebook.ruleset import Ruleset
from rulebook.warbands.references import given, known

_AT = "post_battle"


def check_tables(rules: Ruleset) -> None:
    tables, catalogue = rules.tables, rules.catalogue
    for name in ("underdog", "shards", "prices", "hero_advances", "henchman_advances"):
        _not_empty(getattr(tables, name), _AT, name)
    for size, prices in tables.prices.items():
        _not_empty(prices, _AT, "prices", str(size))
    for kind, track in tables.thresholds.items():
        _not_empty(track, _AT, "thresholds", kind)
        if any(low >= high for low, high in pairwise(track)):
            raise Unsound("Each threshold must be higher than the one before.", (_AT, "thresholds", kind))
    _check_advances(tables.hero_advances, "hero_advances", "promotion", "A hero cannot be promoted.")
    _check_advances(tables.henchman_advances, "henchman_advances", "skill", "Henchmen learn no skills.")
    for dice in tables.locations:
        if not (len(set(str(dice))) == 1 and len(str(dice)) > 1 and str(dice)[0] in "123456"):
            raise Unsound("A location is keyed by its matching dice, such as 33 or 555.", (_AT, "locations", str(dice)))
    known(tables.artefacts, catalogue.items, _AT, "artefacts")
    known(tables.handed_out, catalogue.items, _AT, "handed_out")
    if len(set(tables.artefacts)) < len(tables.artefacts) or len(tables.artefacts) > 20:
        raise Unsound("There may be 20 artefacts at most, and each is named once.", (_AT, "artefacts"))
    _check_pits(tables, rules)


def check_effects(within: Any, rules: Ruleset, *at: str) -> None:
    found = dict(parts(within, *at))
    catalogue = rules.catalogue
    for path, part in found.items():
        match part:
            case fx.Table():
                _check_rows(part, path)
            case fx.RollAgain():
                _check_roll_again(found, path)
            case fx.Find():
                known([part.item], catalogue.items, *path, "item")
                known(given(part.or_item), catalogue.items, *path, "or_item")
                known(given(part.material), catalogue.materials, *path, "material")
                if part.material and any(
                    catalogue.items[key].category != "melee" for key in given(part.item, part.or_item)
                ):
                    raise Unsound("Only a melee weapon is made of a special material.", (*path, "material"))
            case fx.GainBoon():
                known([part.boon], rules.tables.boons, *path, "boon")
            case fx.OpenSkills():
                known([part.skill_list], catalogue.skill_lists, *path, "skill_list")


def _check_rows(table: fx.Table, path: tuple[str, ...]) -> None:
    dice = Dice.parse(table.dice)
    if dice.lowest < 0:
        raise Unsound(f"{dice} can come to less than nothing.", (*path, "dice"))
    reached = _reached(table, dice.highest)
    for least in table.rows.keys() - reached:
        raise Unsound(f"No roll of {dice} can give this row.", (*path, "rows", str(least)))
    if all(row.first_roll_only for row in table.rows.values()):
        raise Unsound("The table needs a row that further rolls can end on.", (*path, "rows"))
    if table.on_double and table.on_double.first_roll_only:
        raise Unsound("A double cannot be for the first roll only.", (*path, "on_double", "first_roll_only"))


def _reached(table: fx.Table, up_to: int) -> set[int]:
    """The rows that a roll of so much or less can give."""
    dice = Dice.parse(table.dice)
    if dice.tens_and_units:
        totals = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    else:
        totals = list(range(dice.lowest, dice.highest + 1, dice.times or 1))
    keys = {least: least for least in table.rows}
    return {fx.on_scale(keys, total) for total in totals if total <= up_to}


def _check_roll_again(found: Mapping[tuple[str, ...], Any], path: tuple[str, ...]) -> None:
    outward = [found[path[:depth]] for depth in range(len(path) - 1, 0, -1) if path[:depth] in found]
    if not any(isinstance(part, fx.Table) for part in outward):
        raise Unsound("Only a row of a table can call for more rolls on it.", path)
    if not next(part for part in outward if isinstance(part, fx.Row)).first_roll_only:
        raise Unsound("A row that calls for more rolls must be for the first roll only, or they might never end.", path)


def _check_advances(rows: Mapping[int, Advance], name: str, barred: str, why: str) -> None:
    for least, row in rows.items():
        path = (_AT, name, str(least))
        if not 2 <= least <= 12:
            raise Unsound("No roll of 2D6 can give this row.", path)
        if row.gives == barred:
            raise Unsound(why, (*path, "gives"))
        if bool(row.of) != (row.gives == "characteristic") or len(set(row.of)) < len(row.of):
            raise Unsound("A row that raises a characteristic names which, once each. Others name none.", (*path, "of"))


def _check_pits(tables: Tables, rules: Ruleset) -> None:
    pit, at = tables.pit_fight, (_AT, "pit_fight")
    known([pit.against], rules.catalogue.hired_swords, *at, "against")
    _not_empty(rules.catalogue.hired_swords[pit.against].gear, "hired_swords", pit.against, "gear")
    if _sends_to_the_pits(pit):
        raise Unsound("A fight in the pits cannot lead straight to another.", at)
    rows = (tables.serious_injuries.rows[key] for key in _reached(tables.serious_injuries, pit.loser_rolls_up_to))
    if all(map(_sends_to_the_pits, rows)):
        message = "The loser of a pit fight needs a serious injury to roll that does not send him back."
        raise Unsound(message, (*at, "loser_rolls_up_to"))


def _sends_to_the_pits(part: object) -> bool:
    return any(isinstance(effect, fx.FightInThePits) for effect in fx.every_effect(part))


def _not_empty(part: object, *path: str) -> None:
    if not part:
        raise Unsound("This cannot be left empty.", path)
