import pytest
from pydantic import ValidationError

from rulebook.packs import read_pack
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.library import Library, core_library


def test_the_core_table_gives_the_published_scenario_for_each_roll():
    """SCN-1"""
    rules = Ruleset()
    table = rules.library.table(rules.settings.scenario_table)
    names = [key and rules.library.scenario(key).name for _, key in sorted(table.results.items())]
    assert table.dice == "2D6"
    assert names == [
        None,
        "Street Fight",
        "Hidden Treasure",
        "Wyrdstone Hunt",
        "Occupy",
        "Skirmish",
        "Breakthrough",
        "Surprise Attack",
        "Chance Encounter",
        "Defend the Find",
        None,
    ]


def test_a_free_choice_offers_all_nine_scenarios():
    assert len(core_library().choices("core")) == 9


def test_only_occupy_does_without_rout_tests():
    assert [each.key for each in core_library().choices("core") if each.rout_tests != "all"] == ["occupy"]


def test_an_unknown_scenario_or_table_is_refused():
    with pytest.raises(Refusal, match="one of this campaign's scenarios"):
        core_library().scenario("picnic")
    with pytest.raises(Refusal, match="no scenario table called “house”"):
        core_library().table("house")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda pack: pack["tables"]["core"]["results"].pop(7), "one result for each total of 2D6"),
        (lambda pack: pack["tables"]["core"]["results"].update({7: "picnic"}), "do not exist: picnic"),
        (lambda pack: pack["scenarios"]["occupy"]["tallies"][0].update(least=9), "above its own limit"),
        (lambda pack: pack["scenarios"]["occupy"].update(sumary="x"), "sumary"),
    ],
)
def test_a_faulty_pack_does_not_load(spoil, complaint):
    pack = read_pack("scenarios/core")
    spoil(pack)
    with pytest.raises(ValidationError, match=complaint):
        Library.model_validate(pack)
