"""Whether house rules can be played. Whatever is stored has passed this, so play never meets a fault in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rulebook.house.bounds import check_bounds
from rulebook.house.laying import IN_CATALOGUE, PACKS, laid, laid_pack
from rulebook.house.misreadings import reading
from rulebook.house.shape import check_shape, countable, shipped_at
from rulebook.house.shipped import CATALOGUE_SECTIONS
from rulebook.house.sound_lists import check_bans, check_lists
from rulebook.house.sound_tables import check_effects, check_tables
from rulebook.house.written import Unsound, Written
from rulebook.house_rules import ruleset_for
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.diagrams import DIAGRAMS
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.library import Table, core_library
from rulebook.scenarios.soundness import made_sound
from rulebook.settings import Settings
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.references import given, known


def check(settings: Settings, written: Written) -> None:
    """Raises `Unsound` for the first fault."""
    check_shape(written)
    _read_each_part(written)
    with reading({}):
        rules = ruleset_for(settings, written)
        check_bans(rules)
        check_lists(rules.catalogue)
        check_tables(rules)
        _check_named(rules)
        _check_library(rules, written)
        for section in ("post_battle", "wear"):
            check_effects(getattr(rules, PACKS[section][0]), rules, section)


def _read_each_part(written: Written) -> None:
    """Before any is used, since a ready-made roster is worked out from a list's figures."""
    for section in (section for section in PACKS if section in written):
        with reading(laid(section, written), section):
            check_bounds(laid_pack(section, written), section)
    if any(section in written for section in IN_CATALOGUE):
        raw = {section: laid(section, written) for section in IN_CATALOGUE}
        with reading(raw):
            catalogue = Catalogue.model_validate(raw)
        for section in (section for section in CATALOGUE_SECTIONS if section in written):
            check_bounds(getattr(catalogue, section), section)
    for key, entry in written.get("scenarios", {}).items():
        with _whole(entry, "scenarios", key):
            check_bounds(made_sound(Scenario.model_validate(entry | {"key": key})).rewards, "scenarios", key, "rewards")
    for key, entry in written.get("tables", {}).items():
        with _whole(entry, "tables", key):
            Table.model_validate(entry)


@contextmanager
def _whole(entry: Any, *at: str) -> Iterator[None]:
    if not isinstance(entry, dict):
        raise Unsound("To take this away, leave it out.", at)
    with reading(entry, *at):
        yield


def _check_named(rules: Ruleset) -> None:
    """The keys that play looks up. One that it only compares with does no harm by naming nothing."""
    catalogue, wear = rules.catalogue, rules.wear
    items, lists = catalogue.items, catalogue.lists
    for key, kind in rules.terrain.types.items():
        known(kind.income_by_list, lists, "terrain", "types", key, "income_by_list")
    known(rules.terrain.enhancements, shipped_at(("terrain", "enhancements")), "terrain", "enhancements")
    for field in ("skittish_lists", "steadfast_lists"):
        known(getattr(rules.terrain, field), lists, "terrain", field)
    known(rules.tables.succession, lists, "post_battle", "succession")
    known(rules.recruiting.mounts.values(), items, "recruiting", "mounts")
    known([rules.recruiting.prisoner_race], catalogue.races, "recruiting", "prisoner_race")
    for field in ("raised_as", "sacrifice_earns"):
        known(getattr(rules.captives, field), lists, "captives", field)
    known([wear.addictive], wear.after_effects, "wear", "addictive")
    for field in ("spoils", "several_at_once", "after_effects", "mounts", "finery", "beasts"):
        known(getattr(wear, field), items, "wear", field)
    for field in ("mounts", "finery", "beasts"):
        for key, risk in getattr(wear, field).items():
            known(given(risk.armour), items, "wear", field, key, "armour")
    if not rules.shadowlord.rewards:
        raise Unsound("This cannot be left empty.", ("shadowlord", "rewards"))
    for least, reward in rules.shadowlord.rewards.items():
        known([reward.item] if reward.gives == "gift" else [], items, "shadowlord", "rewards", str(least), "item")
    for field in ("melee", "missile", "armour"):
        known(getattr(rules.arms, field), {*items, *shipped_at(("arms", field))}, "arms", field)
    known(rules.battle_magic, catalogue.spells, "battle_magic")
    countable(rules.trading.search_dice, "trading", "search_dice")


def _check_library(rules: Ruleset, written: Written) -> None:
    # A setting may have taken a shipped scenario away, and may give it back.
    every = {*core_library().scenarios, *rules.library.scenarios}
    known(rules.banned.scenarios, every, "banned", "scenarios")
    for key in written.get("scenarios", {}):
        scenario, at = rules.library.scenarios[key], ("scenarios", key)
        if key in core_library().scenarios:
            raise Unsound("A shipped scenario cannot be changed. Copy it under another key, and ban it.", at)
        if scenario.logic:
            raise Unsound("Only a shipped scenario has rules that the app works out for it.", (*at, "logic"))
        known([scenario.deployment], DIAGRAMS, *at, "deployment")
        check_effects(scenario.rewards, rules, *at, "rewards")
    for key, entry in written.get("tables", {}).items():
        known(Table.model_validate(entry).scenario_keys, every, "tables", key, "results")
    try:
        rules.library.table(rules.settings.scenario_table)
    except Refusal as refusal:
        raise Unsound(
            "The campaign rolls on its own scenario table. Pick another in the settings first.", ["tables"]
        ) from refusal
