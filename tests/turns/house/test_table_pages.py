"""The forms for the post-battle figures, scales and results."""

from typing import get_args

from django.http import QueryDict

from rulebook.postbattle import effects as fx
from rulebook.ruleset import Ruleset
from rulebook.scenarios.arms import WeaponRule
from tests.turns.house.tabs import Tab, press, untouched
from turns.house.entries.arms_fields import WEAPON_RULES
from turns.house.tables.draft import Draft
from turns.house.tables.results import changed, marks, results
from turns.house.tables.storing import stored
from turns.house.tables.vocabulary import WORDS

RULES = Ruleset()


def test_every_effect_and_weapon_rule_is_offered():
    effects = {get_args(effect.model_fields["do"].annotation)[0] for effect in get_args(fx.Effect)}
    assert {kind for kind, word in WORDS.items() if word.family} == effects
    assert {rule for rules in WEAPON_RULES.values() for rule in rules} == set(get_args(WeaponRule))


def test_every_shipped_result_comes_through_its_form_unchanged():
    for table in results(RULES).values():
        for roll, row in table.rows({}).items():
            word = table.word(new=False)
            nodes = list(Draft(None, RULES, word, row | ({"least": roll} if table.dice else {})).root.walk())
            sent = QueryDict(mutable=True)
            for name, values in untouched(*(node.form for node in nodes)).items():
                sent.setlist(name, values)
            sent.setlist("part", [f"{node.id} {node.within.id} {node.kind}" for node in nodes[1:]])
            draft = Draft(sent, RULES, word, {})
            assert draft.is_valid(), (roll, [node.form.errors for node in draft.root.walk()])
            assert changed({}, table, roll, stored(draft.root, RULES), {}) == {}, (table.title, roll)
            assert marks(row) == marks({k: v for k, v in stored(draft.root, RULES).items() if k != "least"})


def test_a_result_is_rebuilt_part_by_part_and_saved_once(club):
    """POST-7, HOUSE-1."""
    old, tab = Tab(club, "house:row", "exploration", 66), Tab(club, "house:row", "exploration", 66)
    assert "Miss games" not in tab.text  # no warrior has been picked for it to befall
    tab.send({"add-0.effects": "hero", "n0-text": "Worth $5"}, add="0.effects")
    tab.send({"add-2.effects": "trait", "n2-question": "Who goes in?"}).send(remove="1")
    assert club.campaign.house_rules == {}
    assert "Nothing is saved yet" in tab.send({"n3-name": "Fear"}).text
    tab.save({"n3-text": "[warrior] is changed."})
    old.save({"n0-name": "Haunted Hovels"})
    row = club.campaign.ruleset.tables.location([6, 6])
    trait = fx.GainTrait(do="trait", key="fear", name="Fear", text="$warrior is changed.")
    assert (row.name, row.text) == ("Haunted Hovels", "Worth $$5")
    assert row.effects == (fx.ToHero(do="hero", question="Who goes in?", effects=(trait,)),)
    press(club, "put-back", "house:row", "exploration", 66)
    assert club.campaign.house_rules == {}


def test_a_new_injury_takes_only_its_own_rolls(club):
    """POST-2: 41 to 55 is a full recovery."""
    tab = Tab(club, "house:new-row", "injuries")
    assert "A D66 cannot roll 47" in tab.send({"n0-least": 47, "n0-name": "Shaken"}).text
    tab.send({"add-0.effects": "roll", "n0-least": 45, "n0-until": 46})
    assert "needs a row that starts at 1" in tab.send({"n1-question": "How badly?", "n2-least": 2}).text
    tab.save({"n2-least": 1})
    rows = club.campaign.ruleset.tables.serious_injuries.rows
    names = [fx.on_scale(rows, roll).name for roll in (44, 45, 46, 51, 56)]
    assert names == ["Full Recovery", "Shaken", "Shaken", "Full Recovery", "Bitter Enmity"]
    assert "must give something" in Tab(club, "house:row", "injuries", 11).press("delete").text
    press(club, "delete", "house:row", "injuries", 61)
    assert 61 not in club.campaign.ruleset.tables.serious_injuries.rows
    press(club, "put-back", "house:table", "injuries")
    assert club.campaign.house_rules == {}


def test_a_form_whose_parts_do_not_fit_is_a_bad_request(club):
    assert Tab(club, "house:row", "injuries", 22).send(part=["1 9.effects gold"]).status == 400


def test_rows_of_a_scale_are_added_changed_and_removed_from_two_tabs(club):
    """POST-5, POST-6, POST-8."""
    old, tab = Tab(club, "house:table", "underdog"), Tab(club, "house:table", "underdog")
    assert "Another row starts at 51" in tab.send({"from-6": 51, "value-6": 1}).text
    tab.save({"from-6": 26, "value-5": ""})
    old.save({"value-1": 2})
    Tab(club, "house:table", "hero-advances").save({"gives-1": "T", "or-1": ""})
    Tab(club, "house:table", "wyrdstone-prices").save({"value-0": "50 90"})
    rewards = Tab(club, "house:table", "shadowlord")
    assert "Pick the item" in rewards.send({"gives-1": "gift"}).text
    rewards.save({"item-1": "lucky-charm"})
    assert club.campaign.ruleset.shadowlord.rewards[3].item == "lucky-charm"
    tables = club.campaign.ruleset.tables
    assert [tables.underdog_bonus(gap) for gap in (25, 26, 51, 400)] == [0, 1, 2, 4]
    assert (tables.hero_advances[6].of, tables.sale_price(3, 2)) == (("T",), 90)
    assert list(club.campaign.house_rules["post_battle"]["hero_advances"]) == ["6"]


def test_figures_are_checked_saved_and_put_back(club):
    """POST-4, POST-6."""
    tab = Tab(club, "house:figures", "experience")
    assert "higher than the one before" in tab.send({"thresholds-henchman": "2, 9, 5"}).text
    assert tab.send({"thresholds-henchman": "3, 6"}, shown="9" * 5000).status == 422
    tab.save({"thresholds-henchman": "3, 6", "awards-survival": 2})
    assert club.campaign.house_rules == {"post_battle": {"awards": {"survival": 2}, "thresholds": {"henchman": [3, 6]}}}
    press(club, "put-back", "house:figures", "experience")
    assert club.campaign.house_rules == {}
