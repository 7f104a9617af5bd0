"""Changes to a warband list, as they are stored."""

import pytest

from rulebook.house.laying import laid_catalogue
from rulebook.refusal import Refusal
from rulebook.warbands.catalogue import core_catalogue
from turns.house.lists import editing
from turns.house.lists.fields import spare_key


@pytest.mark.parametrize("key", core_catalogue().lists)
def test_a_shipped_list_stores_nothing_and_its_copy_loses_nothing(key):
    assert editing.store({}, key, editing.read({}, key)) == {}

    copy = laid_catalogue(editing.store({}, "ours", editing.copy_of({}, key))).lists["ours"]
    original = core_catalogue().lists[key]
    assert (copy.like, copy.units, copy.equipment, copy.rules) == (
        key,
        original.units,
        original.equipment,
        original.rules,
    )


def test_a_copy_of_a_copy_is_still_like_the_shipped_list():
    written = editing.store({}, "ours", editing.copy_of({}, "orcs"))
    assert editing.copy_of(written, "ours")["like"] == "orcs"


def test_a_type_that_goes_leaves_no_trace_in_ratios_bans_or_the_ready_made_roster():
    written = editing.store({"banned": {"units": ["orcs/troll"]}}, "ours", editing.copy_of({}, "orcs"))
    written = editing.with_ban(written, "units", "ours/goblin-warrior", banned=True)

    written = editing.store(written, "ours", editing.without_unit(editing.read(written, "ours"), "big-un"))
    assert editing.read(written, "ours")["units"]["goblin-warrior"]["ratio"]["of"] == [
        "orc-boss",
        "orc-shaman",
        "orc-boy",
    ]

    written = editing.store(written, "ours", editing.without_unit(editing.read(written, "ours"), "goblin-warrior"))
    left = laid_catalogue(written).lists["ours"]
    assert left.units["cave-squig"].ratio is None
    assert not {"big-un", "goblin-warrior"} & {recruit.unit for recruit in left.ready_made}
    assert written["banned"] == {"units": ["orcs/troll"]}


def test_a_deleted_list_is_forgotten_by_whatever_named_it():
    others = {
        "hired_swords": {"pit-fighter": {"hired_by": [*core_catalogue().hired_swords["pit-fighter"].hired_by, "ours"]}},
        "items": {"net": {"terms": {"ours": {"price": 1}}}, "blowpipe": {"only_for": ["ours", "orcs"]}},
        "banned": {"lists": ["ours"], "units": ["ours/troll"]},
    }
    written = editing.store(others, "ours", editing.copy_of({}, "orcs"))
    assert editing.without_list(written, "ours") == {"items": {"blowpipe": {"only_for": ["orcs"]}}}

    with pytest.raises(Refusal, match="Blowpipe is sold to this list alone"):
        editing.without_list(written | {"items": {"blowpipe": {"only_for": ["ours"]}}}, "ours")


@pytest.mark.parametrize(
    ("name", "key"),
    [("Sea Wolves", "sea-wolves"), ("Orcs", "orcs-2"), ("Кислев", "list"), ("13", "list-13"), ("a_b", "a-b")],
)
def test_any_name_gives_a_key_that_is_free(name, key):
    assert spare_key(name, {"orcs"}, "list") == key
