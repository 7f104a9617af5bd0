"""HOUSE-1: rules that could not be played are refused, each with the path of its field."""

from pathlib import Path
from random import Random

import pytest

from campaign.heraldry import EMBLEMS
from rulebook.house.checking import check
from rulebook.house.shipped import LIBRARY_SECTIONS, SECTIONS, shipped
from rulebook.house.sound_lists import ICONS
from rulebook.house.written import Unsound, put
from rulebook.settings import Settings
from tests.rulebook.house.wardens import WARDENS

INJURY = "post_battle.serious_injuries.rows"
FAULTS = [
    ("wands", {}, "", "no section"),
    ("items", [], "", "set of fields"),
    ("items.sword", "removed", "", "Ban it instead"),
    ("items.sword.price", "cheap", "", "whole number"),
    ("items.sword.price", 10**9, "", "from 0 to 100,000"),
    ("items.sword.price", "999999999", "", "from 0 to 100,000"),
    ("items.sword.price", 1.5, "", "whole number"),
    ("items.sword.prise", 3, "", "no field called “prise”"),
    ("items.sword.price_dice", "D6-9", "", "from 0 to"),
    ("items.sword.name", " ", "", "blank"),
    ("items.sword.name", "x" * 61, "", "60 characters"),
    ("items.sword.text", "a\x00", "", "cannot be shown"),
    ("items.sword.needs", "whetstone", "", "whetstone"),
    ("items.sword.only_for", ["elves"], "", "elves"),
    ("items.Rake", {}, "", "small letters"),
    ("items.rake", {"name": "Rake", "price": 1}, ".category", "is needed"),
    ("materials." + "m" * 21, {}, "", "up to 20"),
    ("arms.melee.rake", {}, "-", "rake"),
    ("arms.melee.fist", "removed", "", "cannot be removed"),
    ("lists.dwarfs.icon", "teapot", "", "no icon"),
    ("lists.dwarfs.like", "undead", "", "of the campaign's own"),
    ("lists.dwarfs.max_models", 500, "", "from 1 to 40"),
    ("lists.dwarfs.min_models", 30, "", "more than its greatest"),
    ("lists.dwarfs.starting_gold", 10, "-", "could not be founded"),
    ("lists.reikland.units.mercenary-captain", "removed", "-", "one leader"),
    ("lists.reikland.units.warrior.equipment", "none", "", "none"),
    ("lists.reikland.units.warrior.race", ["elf"], "", "key of a race"),
    ("hired_swords.warlock.gear", [], "", "set of gear"),
    ("banned.items", ["rake"], "", "rake"),
    ("banned.lists", list(shipped("lists")), "", "Every warband list"),
    ("banned.scenarios", list(shipped("scenarios")), "", "Every scenario"),
    ("banned.spells", list(shipped("spells")), "", "too few are left"),
    ("banned.units", ["undead/vampire"], "", "Ban the whole list"),
    (f"{INJURY}.11", "removed", "--", "no row for the lowest"),
    (f"{INJURY}.70", {}, "", "No roll of D66"),
    (f"{INJURY}.22.effects", [{"do": "roll-again", "times": 2}], ".0", "might never end"),
    (f"{INJURY}.22.effects", [{"do": "find", "item": "rake"}], ".0.item", "rake"),
    (f"{INJURY}.22.effects", [{"do": "find", "item": "bow", "amount": "40D999"}], ".0.amount", "from 0 to 100"),
    (f"{INJURY}.22.effects", [{"do": "miss", "games": "soon"}], ".0.games", "whole number"),
    (f"{INJURY}.22.effects", [{"do": "dance"}], ".0", "no effect called “dance”"),
    ("post_battle.locations.11.effects", [{"do": "roll-again", "times": 1}], ".0", "Only a row of a table"),
    ("post_battle.pit_fight.loser_rolls_up_to", 3, "", "does not send him back"),
    ("post_battle.thresholds.hero", [4, 2], "", "higher than"),
    ("post_battle.prices.4", [], "", "empty"),
    ("post_battle.henchman_advances.13", {"of": ["S"]}, "", "No roll of 2D6"),
    ("post_battle.henchman_advances.5", {"gives": "skill"}, ".gives", "learn no skills"),
    ("trading.search_dice", "40D999", "", "too many ways"),
    ("tables.own", {"name": "Ours", "dice": "40D999", "results": {}}, ".dice", "too many ways"),
    ("terrain.types.park.income_by_list.elves", 3, "-", "elves"),
]


@pytest.mark.parametrize(("where", "value", "further", "words"), FAULTS, ids=[f"{e[0]}: {e[3]}" for e in FAULTS])
def test_a_fault_is_named_with_its_path(where, value, further, words):
    """Each "-" in `further` is one step back from where the value was written."""
    path = where.split(".")
    with pytest.raises(Unsound, match=words) as caught:
        check(Settings(), put({}, path, value))
    expected = path[: -len(further)] if further.startswith("-") else (where + further).split(".")
    assert list(caught.value.path) == expected


def test_the_shipped_packs_pass_their_own_checks():
    assert check(Settings(), {each: shipped(each) for each in SECTIONS if each not in LIBRARY_SECTIONS}) is None


def test_every_icon_that_a_list_may_have_is_drawn():
    drawn = (Path(__file__).parents[3] / "static/icons.svg").read_text()
    assert [icon for icon in ICONS if f'id="{icon}"' not in drawn] == []
    assert set(EMBLEMS) <= set(ICONS)


ODD = [None, True, -1, 0, 10**12, "", "removed", "D6", "sword", [], [[]], ["x"], {}, {"x": {}}, {"do": "roll"}]


def spoilt(chance):
    """The Wardens' rules, with one field of theirs or of the packs' given an odd value."""
    section = chance.choice([each for each in SECTIONS if each not in LIBRARY_SECTIONS])
    path, part = [section], WARDENS.get(section) or shipped(section)
    while isinstance(part, dict) and part and chance.random() < 0.93:
        path.append(chance.choice(list(part)))
        part = part[path[-1]]
    return put(WARDENS, path, chance.choice(ODD))


def test_odd_values_are_accepted_or_refused_and_never_crash():
    chance, refused = Random(1), []
    for _ in range(16):
        try:
            check(Settings(), spoilt(chance))
        except Unsound as fault:
            refused.append(fault.path)
    assert len(refused) > 6
    assert all(refused)
