"""WOT-5: an organiser's own scenarios and table, over the packs."""

import json
from fractions import Fraction

import pytest

from rulebook.house_rules import ruleset_for
from rulebook.postbattle import effects as fx
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios import reward_lines
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.home_made import OWN_TABLE, copy_of, shelved
from rulebook.scenarios.library import Table, chances
from rulebook.scenarios.soundness import made_sound
from rulebook.settings import Settings

RULES = Ruleset()
ALE = {"key": "ale", "name": "Ale", "most": 5}
BARRELS = {"key": "barrels", "name": "Barrels"}


def scenario(**fields):
    return Scenario(key="home-1", name="Raid", family="home-made", summary="", set_up="", ending="", **fields)


def test_what_is_written_joins_one_campaigns_library_and_is_read_once():
    treasure = copy_of(RULES.library.scenario("hidden-treasure"), RULES)
    table = Table(name="Ours", dice="D3", results={1: "home-1", 2: None, 3: "gone"}, choices=("occupy", "gone"))
    written = shelved(shelved({}, "scenarios", "home-1", treasure), "tables", OWN_TABLE, table)
    rules, again = (ruleset_for(Settings(), json.loads(json.dumps(written))) for _ in range(2))
    assert rules.library.scenario("home-1") == treasure.model_copy(update={"key": "home-1"})
    assert rules.library.scenario("home-1") is again.library.scenario("home-1")
    assert rules.library.table(OWN_TABLE).results == {1: "home-1", 2: None, 3: None}
    assert [each.name for each in rules.library.choices(OWN_TABLE)] == ["Hidden Treasure (copy)", "Occupy"]
    assert copy_of(treasure, rules).name == "Hidden Treasure (copy 2)"
    assert "home-1" not in ruleset_for(Settings(), {}).library.scenarios


def test_a_scenario_with_logic_of_its_own_cannot_be_copied():
    with pytest.raises(Refusal, match="cannot be copied"):
        copy_of(RULES.library.scenario("rescue"), RULES)


def test_chances():
    assert [chances("2D6")[total] for total in (2, 7, 12)] == [Fraction(1, 36), Fraction(1, 6), Fraction(1, 36)]
    assert list(chances("D66"))[5:8] == [16, 21, 22]


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"first_turn": "attacker"}, "first_turn"),
        ({"rout_tests": "attackers"}, "rout_tests"),
        ({"rolls": [BARRELS | {"by": "each-defender"}]}, "by"),
        ({"tallies": [ALE | {"only": "defender"}]}, "only"),
        ({"rewards": [{"name": "Purse", "to": "winning-attacker"}]}, "to"),
        ({"victory_value": {"defender": 2}}, "defender"),
    ],
)
def test_what_depends_on_a_role_needs_a_defender(fields, field):
    with pytest.raises(Refusal, match="needs an attacker and a defender") as refused:
        made_sound(scenario(**fields))
    assert refused.value.field == field
    assert made_sound(scenario(roles="chosen", **fields)) == scenario(roles="chosen", **fields)


@pytest.mark.parametrize(
    ("tally", "roll", "cause"),
    [
        ({"least": 1, "among": "standing-heroes"}, {}, "may truly have none"),
        ({"wins_at": 4, "most_in_all": 3}, {}, "stops at 3"),
        ({"places": 3, "most_in_all": 2}, {}, "cannot be 3 places"),
        ({"rolled": "barrels"}, {"by": "roll-off"}, "must be rolled once"),
        ({"rolled": "barrels"}, {"by": "each-side"}, "D6 can fall outside"),
        ({"rolled": "barrels", "per": "warrior"}, {"by": "each-side", "dice": "D3"}, "kept for each side"),
        ({"rolled": "barrels"}, {"dice": "D3-1"}, "less than 1"),
    ],
)
def test_a_tally_that_no_sheet_could_satisfy_is_refused(tally, roll, cause):
    with pytest.raises(Refusal, match=cause):
        made_sound(scenario(tallies=[ALE | tally], rolls=[BARRELS | roll]))


def test_one_tally_decides_and_is_read_after_any_that_wins_outright():
    deciding, outright = ALE | {"decides": True}, BARRELS | {"most": 3, "wins_at": 3}
    sound = made_sound(scenario(tallies=[deciding, outright]))
    assert ([tally.key for tally in sound.tallies], sound.scored, sound.objective) == (["barrels", "ale"], True, True)
    assert not made_sound(sound.model_copy(update={"tallies": ()})).scored
    with pytest.raises(Refusal, match="Only one tally"):
        made_sound(scenario(tallies=[deciding, outright | {"decides": True}]))


def test_an_effect_that_no_line_can_say_outlives_an_edit():
    before = (fx.Shards(do="shards", amount=1), fx.Find(do="find", item="sword", material="gromril"))
    assert reward_lines.lines_of(before) == [reward_lines.RewardLine("shards", 1)]
    assert reward_lines.effects_of([], before, RULES.catalogue) == before[1:]
