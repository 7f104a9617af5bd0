"""BattleScribe and New Recruit, with rosters built from the description of their Mordheim data."""

import json
from dataclasses import replace

import pytest

from rulebook.refusal import Refusal
from rulebook.roster import Change
from tests.warbands.importing.formats import files
from tests.warbands.importing.formats.files import CAPTAIN, HENCHMEN, HEROES, MAN, chosen, profile, recruited
from warbands.importing.formats import read
from warbands.importing.reading import Piece


def test_current_data():
    reading = read(json.dumps(files.RECRUIT))
    captain, warriors, promoted, warlock = reading.lines
    assert (reading.list_name, reading.gold, reading.shards, reading.rating) == ("Reiklanders", 35, 2, 87)
    assert (reading.stash, reading.left_out) == ((Piece("Helmet", 2),), ())
    assert (captain.name, captain.troop, captain.experience) == ("Jürgen", "Mercenary Captain", 24)
    assert (captain.profile, captain.notes) == (profile(CAPTAIN), "Limps.")
    assert captain.changes == (Change("WS", 1, "advance"), Change("M", -1, "injury", "Leg Wound"))
    assert (captain.injuries, captain.skills, captain.rules) == (("Leg Wound", "Bitter Emity"), ("Step Aside",), ())
    assert captain.items == (Piece("Dagger", paid=0), Piece("Sword", 1, "Gromril"), Piece("Sword"), Piece("Holy Relic"))
    assert (warriors.role, warriors.models, warriors.experience) == ("henchman", 3, 3)
    assert (warriors.items, warriors.profile) == ((Piece("Spear"),), profile(MAN))
    assert (promoted.troop, promoted.role, promoted.promoted) == ("Swordsmen", "hero", True)
    assert (warlock.troop, warlock.role, warlock.base_rating, warlock.experience) == ("Warlock", "hired-sword", 16, 1)


def test_xml_and_its_zip_say_the_same_as_json():
    expected = replace(read(json.dumps(files.RECRUIT)), format="BattleScribe")
    ros = files.as_ros(files.RECRUIT)
    assert read(ros) == read(files.zipped({"Other name.ros": ros, "__MACOSX/._x.ros": "junk"})) == expected


def test_older_data_has_groups_as_models_whose_numbers_are_totals():
    kit = chosen("Equipment", chosen("Axe", number=6), chosen("Helmet", number=4))
    group = chosen("Marksmen", chosen("Experience", number=6), chosen("+1 I", number=3), kit, type="model", number=3)
    nested = chosen("Force", chosen("Fog"))
    tree = recruited(
        group | {"categories": [{"entryId": HENCHMEN}]},
        chosen("Champion", type="model", number=2, category=HEROES),
        chosen("Ogre", type="model", category="1eb693ec-1f8e-b7c3-7ae8-0c1b23146dea"),
        chosen("Gold", number=12, category="a31acb39-8ce9-d6d7-bcc9-f3144d63db48"),
        nested,
    )
    tree["roster"]["forces"] = [{"catalogueName": "Outer", "forces": tree["roster"]["forces"]}]
    reading = read(files.as_ros(tree))
    marksmen = reading.lines[0]
    assert (marksmen.models, marksmen.experience, marksmen.changes) == (3, 2, (Change("I", 1, "advance"),))
    assert (marksmen.items, reading.stash) == ((Piece("Axe", 2), Piece("Helmet")), (Piece("Helmet"),))
    assert [(line.role, line.models) for line in reading.lines[1:]] == [("hero", 1), ("hero", 1), ("hired-sword", 1)]
    assert (reading.list_name, reading.gold, reading.shards) == ("Reiklanders", 12, None)
    assert "the stash gets 1" in reading.guesses[0]
    assert "“Force”, “Fog”" in reading.left_out[0]


def test_another_game_with_the_same_id_and_two_warbands_are_refused():
    with pytest.raises(Refusal, match="another game, “Gorkamorka”"):
        read(files.as_ros(recruited(chosen("Nob", type="model"), game="Gorkamorka")))
    tree = recruited(chosen("Champion", type="model"))
    tree["roster"]["forces"].append({"catalogueName": "Undead (1a)", "selections": [chosen("Dregs", type="model")]})
    with pytest.raises(Refusal, match="several warbands: “Reiklanders”, “Undead”"):
        read(json.dumps(tree))
