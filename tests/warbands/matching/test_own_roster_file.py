"""Our own roster file, out and in again, and the roster as plain text."""

import json
from dataclasses import replace
from random import Random

import pytest

from rulebook.house.shipped import shipped
from rulebook.house_rules import ruleset_for
from rulebook.mayhem.keeping import Container, Keeping
from rulebook.refusal import Refusal
from rulebook.roster import Roster, Trait
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from rulebook.warbands.founding import ready_made
from rulebook.warbands.outfitting import new_item
from tests.rulebook.postbattle.test_whole_lives import Life
from tests.warbands.matching.readings import CAPTAIN, broken, match_of, matched, pieces, under
from warbands.importing import own_file, plain_text
from warbands.importing.formats import read
from warbands.importing.reading import Line

HOUSE = {
    "lists": {
        "hill-folk": shipped("lists")["reikland"] | {"name": "Hill Folk", "like": "reikland", "rules": ["hardy"]}
    },
    "rules": {"hardy": {"name": "Hardy", "text": "They mind no weather."}},
    "items": {
        "rapier": {"name": "Rapier", "category": "melee", "price": 15},
        "kite": {"name": "Kite", "category": "miscellaneous", "price": 1},
        "sword": {"price": 12},
    },
    "arms": {"melee": {"rapier": {"to_hit": 1}}},
}


def hill_folk():
    rules = ruleset_for(Settings(), HOUSE)
    roster = ready_made(Roster("hill-folk", "The Lost"), rules.catalogue, "hill-folk")
    roster = replace(roster, stash=(new_item(roster, rules.catalogue, "rapier", paid=15),))
    return roster, json.loads(own_file.write(roster, rules, HOUSE, 30, 2))


def opened(data, written=None, choices=None):
    return under(written or {}, read(json.dumps(data)), choices)


@pytest.mark.parametrize("list_key", ["marienburg", "possessed", "undead", "orcs"])
def test_a_warband_that_has_fought_comes_back_whole(list_key):
    life = Life(list_key, Random(list_key))
    for _ in range(6):
        life.fight()
        if life.over:
            break
        life.shop()
        result = under({}, read(own_file.write(life.roster, Ruleset(), {}, life.gold, life.shards)))
        assert (result.roster.warriors, result.roster.stash) == (life.roster.active, life.roster.stash)
        assert (result.gold, result.shards, result.additions) == (life.gold, life.shards, {})
        assert {*result.roster.boons} == {*life.roster.boons} - {"starting_spell_rolls"}
    assert any(warrior.changes for warrior in life.roster.warriors)


def test_it_carries_the_house_entries_that_it_needs_and_no_others():
    """HOUSE-3"""
    roster, data = hill_folk()
    assert {section: list(entries) for section, entries in data["house_rules"].items()} == {
        "lists": ["hill-folk"],
        "rules": ["hardy"],
        "items": ["rapier"],
        "arms": ["melee"],
    }
    abroad, at_home = opened(data), opened(data, HOUSE)
    catalogue = abroad.ruleset.catalogue
    assert (abroad.roster, at_home.roster, at_home.additions) == (roster, roster, {})
    assert (catalogue.lists["hill-folk"].imported, catalogue.items["rapier"].imported) == (True, True)
    assert abroad.ruleset.arms.melee["rapier"].to_hit == 1
    assert "Hill Folk, Rapier and Hardy" in broken(abroad, "HOUSE-3")
    for name, choice in (("Rapier", "sword"), ("Hill Folk", "marienburg")):
        by_hand = opened(data, choices={match_of(abroad, name).id: choice})
        assert choice in (by_hand.roster.list_key, by_hand.roster.stash[0].key)
        assert by_hand.rating == abroad.rating


def test_what_was_kept_under_its_own_name_travels_on():
    first = matched(
        replace(CAPTAIN, items=pieces("Rosary")), Line("Lads", "Rogues", models=2), Line("T", "Thief", "hired-sword")
    )
    second = under({}, read(own_file.write(first.roster, first.ruleset, first.additions, None, None)))
    assert (second.roster, second.rating, second.additions) == (first.roster, first.rating, first.additions)


def test_a_file_cannot_alter_the_campaigns_rules():
    _, data = hill_folk()
    house = data["house_rules"]
    house["items"] |= {"dagger": {"price": 900}, "bomb": {"name": "Bomb", "category": "melee", "price": 1}}
    house["rules"]["sword"] = {"name": "Sword"}
    house["arms"]["melee"]["sword"] = {"bonus": 5}
    house["post_battle"] = {"henchman_dies_on": 1}
    rules = opened(data).ruleset
    assert (rules.catalogue.items["dagger"].price, "bomb" in rules.catalogue.items) == (2, False)
    assert (rules.arms.melee["sword"].bonus, rules.tables.henchman_dies_on) == (0, 2)


def test_with_unsound_house_rules_it_is_read_by_its_names():
    roster, data = hill_folk()
    data["house_rules"]["lists"]["hill-folk"]["rules"] = ["no-such-rule"]
    result = opened(data)
    assert "read by its names alone" in broken(result, "")
    assert [each.profile for each in result.roster.warriors] == [each.profile for each in roster.warriors]


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["version"], 2, "newer Cometfall"),
        (["warriors"], [], "no warriors"),
        (["warriors", 0, "experience"], -1, "warriors > 1 > experience"),
        (["warriors", 0, "base"], {"M": 4}, "warriors > 1 > base"),
        (["warriors", 1, "number"], 1, "two warriors have the same number"),
        (["stash", 0, "key"], "k" * 61, "stash > 1 > key"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place(path, value, words):
    _, data = hill_folk()
    part = data
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    with pytest.raises(Refusal, match=words):
        opened(data)


def test_secrets_and_the_dead_are_not_written_and_a_captive_stays_behind():
    roster = matched(CAPTAIN, Line("Ulf", "Champion"), Line("Rolf", "Champion")).roster
    roster = roster.with_warrior(replace(roster.warrior(2), status="dead"))
    roster = roster.with_warrior(replace(roster.warrior(3), status="captive"))
    roster = replace(roster, mayhem=Keeping(containers=(Container(1, "Strongbox", gold=77),)))
    written = own_file.write(roster, Ruleset(), {}, None, None)
    for text in (written, plain_text.write(roster, Ruleset(), None, None)):
        assert [word for word in ("Ulf", "Strongbox", "77", " gc", "Rolf") if word in text] == ["Rolf"]
    reading = read(written)
    assert (reading.gold, "Rolf" in reading.left_out[0], under({}, reading).roster.models) == (None, True, 1)


def test_plain_text():
    otto = replace(CAPTAIN, items=pieces("Dagger", "Sword", "Sword"), injuries=("Leg Wound",), misses=1)
    roster = matched(otto, Line("Lads", "Warriors", models=2, experience=1), stash=pieces("Bow")).roster
    roster = roster.with_warrior(replace(roster.warrior(1), traits=(Trait("skill", "dodge", "Dodge"),)))
    assert plain_text.write(roster, Ruleset(), 12, 1).splitlines() == [
        "The Lost (Reikland Mercenaries)",
        "Rating 37, 3 models, 12 gc, 1 shard",
        "",
        "HEROES",
        "",
        "Otto: Mercenary Captain, 20 XP, misses 1 game",
        "M3 WS4 BS4 S3 T3 W1 I4 A1 Ld8",
        "Changes: -1 M (Leg Wound)",
        "Gear: Dagger, Sword × 2",
        "Skills: Dodge",
        "Rules: Leader",
        "",
        "HENCHMEN",
        "",
        "Lads: 2 Warriors, 1 XP each",
        "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7",
        "Gear: Dagger",
        "",
        "Stash: Bow",
    ]
