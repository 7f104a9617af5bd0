import pytest

from rulebook.house.differences import compare, differences
from rulebook.house.effect_words import effects_in_words
from rulebook.house.figures import folded, unfolded
from rulebook.house.phrasing import Phrasing
from rulebook.house_rules import ruleset_for
from rulebook.postbattle.effects import every_effect
from rulebook.recruiting.hired_swords import not_on_offer
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings

PIKE = {"items": {"pike": {"name": "Pike", "category": "melee", "price": 10, "two_handed": True}}}


@pytest.mark.parametrize(
    ("written", "sentence"),
    [
        ({"items": {"sword": {"rarity": 7}}}, "Sword, rarity: now Rare 7 (was Common)."),
        (
            {"lists": {"skaven": {"units": {"giant-rat": {"cost": 10}}}}},
            "Skaven: Giant Rat, hire fee: now 10 gc (was 15 gc).",
        ),
        ({"races": {"human": {"maxima": [4, 7, 6, 4, 4, 3, 6, 4, 9]}}}, "Human, maximum Weapon Skill: now 7 (was 6)."),
        ({"post_battle": {"underdog": {"51": 2}}}, "Underdog bonus, from a gap in rating of 51: now 2 (was 1)."),
        (
            {"post_battle": {"serious_injuries": {"rows": {"22": {"effects": [{"do": "miss", "games": 2}]}}}}},
            "Serious injuries: Leg Wound (from a roll of 22), what happens: now misses 2 games (was -1 M).",
        ),
        ({"banned": {"items": ["sling"]}}, "Sling is banned."),
        ({"banned": {"units": ["skaven/rat-ogre"]}}, "Rat Ogre (Skaven) is banned."),
        (PIKE, "Pike is a new item."),
    ],
)
def test_one_change_is_one_sentence_in_the_games_words(written, sentence):
    assert differences(Settings(), {}, written) == [sentence]


def test_what_goes_is_told_by_the_name_that_it_had():
    before = PIKE | {"banned": {"items": ["pike"]}}
    assert differences(Settings(), before, {}) == ["Pike is no longer banned.", "Pike is removed."]


def test_a_shipped_figure_written_out_is_no_difference():
    assert differences(Settings(), {}, {"items": {"sword": {"price": 10}}}) == []


def test_a_new_entry_says_all_that_is_unusual_about_it():
    (pike,) = compare(Settings(), {}, PIKE)
    assert dict(pike.facts) == {"category": "melee", "price": "10 gc", "rarity": "Common", "two-handed": "yes"}


def test_a_price_that_every_list_follows_is_told_once():
    lists = {
        key: {"equipment": {name: {"prices": {"halberd": 17}}}}
        for key, each in Ruleset().catalogue.lists.items()
        for name, equipment in each.equipment.items()
        if "halberd" in equipment.prices
    }
    written = {"items": {"halberd": {"price": 17}}, "lists": lists}
    assert differences(Settings(), {}, written) == ["Halberd, price, at founding too: now 17 gc (was 10 gc)."]
    assert differences(Settings(), {}, written | {"lists": {"orcs": lists["orcs"]}}) == [
        "Orc Mob: Orc, price of Halberd: now 17 gc (was 10 gc).",
        "Halberd, price: now 17 gc (was 10 gc).",
    ]


def test_a_new_weapon_or_armour_is_one_entry_with_how_it_fights():
    items = PIKE["items"] | {"jack": {"name": "Jack", "category": "armour", "price": 5}}
    written = {"items": items, "arms": {"melee": {"pike": {"bonus": 1}}, "armour": {"jack": 6}}}
    pike, jack = compare(Settings(), {}, written)
    assert (dict(pike.facts)["Strength bonus"], dict(jack.facts)["armour save"]) == ("+1", "6")
    assert differences(Settings(), written, {}) == ["Pike is removed.", "Jack is removed."]


def test_a_row_that_splits_another_is_the_only_new_one_and_gives_its_rolls():
    rows = {"45": {"name": "Bad Knee"}, "51": {"name": "Full Recovery"}}
    written = {"post_battle": {"serious_injuries": {"rows": rows}}}
    (knee,) = compare(Settings(), {}, written)
    assert dict(knee.facts) == {"rolls": "45–46", "in place of": "Full Recovery"}
    assert differences(Settings(), written, {}) == ["Serious injuries: Bad Knee (from a roll of 45) is removed."]


def test_a_hired_sword_who_is_banned_is_not_said_to_be_unwilling():
    catalogue = ruleset_for(Settings(), {"banned": {"hired_swords": ["warlock"]}}).catalogue
    assert not_on_offer(catalogue, "reikland") == ["Warlock (banned)"]


def test_every_shipped_result_has_words():
    rules = Ruleset()
    for effect in every_effect(rules.tables):
        words = effects_in_words([effect], Phrasing(rules).name)
        assert words != effect.do.replace("-", " ")
        assert "$" not in words


def test_incomes_and_prices_go_out_of_the_settings_and_back():
    """TER-1."""
    figures = {"park": {"income": 9, "income_by_list": {"skaven": 2}}}
    settings = Settings.model_validate({"income": figures, "enhancement_prices": {"tower": 60}})
    written = {"terrain": {"types": {"park": {"name": "Common"}, "fen": {"name": "Fen", "income": 2}}}}
    bare, whole = folded(settings, written)
    assert bare == Settings()
    assert whole["terrain"]["types"]["park"] == {"name": "Common", **figures["park"]}
    assert unfolded(bare, whole) == (settings, written)
