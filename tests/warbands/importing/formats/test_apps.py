"""The files that roster apps save."""

import json

import pytest

from rulebook.house_rules import ruleset_for
from rulebook.refusal import Refusal
from rulebook.roster import Change
from rulebook.settings import Settings
from tests.warbands.importing.formats import files
from tests.warbands.importing.formats.files import MAN, profile
from warbands.importing import own_file
from warbands.importing.formats import read
from warbands.importing.matching import match
from warbands.importing.reading import Piece


def test_labernator_yaml():
    reading = read(files.YAML)
    shaman, ogre, squigs = reading.lines
    assert (reading.name, reading.list_name, reading.gold, reading.shards) == ("Müller's Lot", "Orcs & Goblins", 17, 2)
    assert reading.stash == (Piece("Dagger", 2), Piece("Map (torn, but true)"))
    assert (shaman.name, shaman.troop, shaman.experience, shaman.paid) == ("Grubb, the Elder", "Orc Shaman", 14, 55)
    assert shaman.profile == profile((4, 3, 3, 3, 4, 1, 3, 1, 7))
    assert shaman.items == (Piece("Dagger"), Piece("Dagger"), Piece("Net", 3))
    assert shaman.rules == ("Wizard (Led'z Go, Oi! Gerroff!)", "Resilient")
    assert (shaman.injuries, shaman.skill_lists) == (("Old Battle Wound",), ("Strength", "Special"))
    assert (ogre.role, ogre.padded, ogre.large, ogre.experience, ogre.profile) == ("hired-sword", True, True, 7, None)
    assert (squigs.name, squigs.troop, squigs.models, squigs.profile["M"]) == ("No", "Cave Squigs", 3, 0)
    for said in ("house rule", "Owes a favour", "campaign points"):
        assert said in " ".join(reading.left_out)


def test_yaml_keeps_what_was_typed_and_allows_modest_aliases():
    text = "warband: no\ngc: 010\nheros:\n- &a {hero: 'A (Dreg) [1XP]', weapons: Axe}\n"
    text += "- {<<: *a, hero: B (Dreg), pet: Rex}"
    reading = read(text)
    assert (reading.name, reading.gold) == ("no", 10)
    assert [(line.name, line.items) for line in reading.lines] == [("A", (Piece("Axe"),)), ("B", (Piece("Axe"),))]
    assert "no experience" in reading.guesses[0]
    assert reading.left_out == ("In the entry for “B”, a roster has no place for “pet”.",)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("gc: 17", "gc: lots", "“gc” should be a whole number, but is “lots”"),
        ("gc: 17", "gc: 17\ngc: 18", "line 1: .* has “gc” twice"),
        ("    armour:", "\tarmour:", "broken at line 11"),
        ("Lump (Ogre", "Lump #2 (Ogre", "entry 2 of “heros”.* in quotes if it holds a #"),
        ("[14XP]", "[1.5XP]", "“Grubb, the Elder”, “XP” should be a whole number"),
        ("(3 Cave", "(3000 Cave", "3,000 models"),
        ("3 Net", "999999 Net", "999,999 of “Net”"),
        ("T4, W1, I3", "T44, W1, I3", "“T” should be from 0 to 20"),
        ("hiredsword: true", "hiredsword: perhaps", "should be yes or no"),
        ("notes:", "---\nnotes:", "several YAML documents"),
    ],
)
def test_a_slip_in_yaml_is_named(old, new, message):
    with pytest.raises(Refusal, match=message):
        read(files.YAML.replace(old, new))


def test_older_configurator_save():
    reading = read(json.dumps(files.OLDER))
    sorcerer, ogres = reading.lines
    assert (reading.name, reading.gold, reading.shards, reading.rating) == ("Gnawers", 9, 4, 9 + 5 + 2 * 20)
    assert reading.stash == (Piece("Sling", 2, paid=2),)
    assert (sorcerer.role, sorcerer.items, sorcerer.spells) == ("hero", (Piece("Dagger", 2, paid=2),), ("Gnawdoom",))
    assert (sorcerer.skills, sorcerer.skill_lists) == ((), ("Academic", "Strength"))
    assert (ogres.role, ogres.models, ogres.large) == ("henchman", 2, True)
    assert reading.left_out == ()


def test_newer_configurator_save():
    reading = read(json.dumps(files.NEWER))
    lads, warlock, mascot = reading.lines
    assert (reading.name, reading.list_name, reading.rating) == ("Frost Riders", "Kislevites", 3 * 7 + 17 + 1)
    assert (lads.models, lads.profile) == (3, profile(MAN))
    assert lads.items == (Piece("Dagger", paid=0), Piece("Axe", 2, paid=5))
    assert (warlock.role, warlock.padded) == ("hired-sword", True)
    assert (mascot.base_rating, mascot.padded, mascot.rules) == (0, False, ("Lucky",))


def test_roster_builder_save_and_its_text_export():
    reading = read(json.dumps(files.BUILDER))
    captain, promoted, warriors, ogre = reading.lines
    assert (reading.list_name, reading.gold, reading.shards) == ("Middenheim Mercenaries", 8, 2)
    assert (captain.troop, captain.role, captain.leader, captain.misses) == ("Mercenary Captain", "hero", True, 2)
    assert captain.changes == (*[Change("A", 1, "advance")] * 2, Change("M", -1, "injury", "Leg Wound"))
    assert captain.items == (Piece("Dolch (1. gratis)", 2), Piece("Schwere Rüstung"), Piece("Glücksbringer", paid=10))
    assert (promoted.troop, promoted.role, promoted.promoted) == ("Marksman", "hero", True)
    assert (promoted.spells, promoted.skill_lists) == (("Luck of Shemtek",), ("speed",))
    assert "1 easier" in promoted.notes
    assert (warriors.name, warriors.role, warriors.models) == ("Warrior", "henchman", 4)
    assert (ogre.troop, ogre.role, ogre.experience, ogre.padded) == ("Ogre Bodyguard", "hired-sword", 3, False)
    assert reading.left_out == ("The fallen are not brought along: “Poor Jan”.",)
    assert read(f"Graue Wölfe\nName, Type, XP\n\nMORDHEIM-DATA: {json.dumps(files.BUILDER)}\n") == reading


def test_an_old_caravan_save_has_a_wagon_and_no_known_gold():
    models = [{"uid_def": "merchant", "adv": {"T": 1}}, {"uid_def": "wagon"}, {"uid_def": "cook"}]
    reading = read(json.dumps({"wb": "caravans", "models": models, "stash": {"gold": 600}}))
    assert [(line.troop, line.role) for line in reading.lines] == [("Merchant", "hero"), ("Cook", None)]
    assert reading.lines[0].profile["T"] == 3 + 1
    assert (reading.stash, reading.gold) == ((Piece("Trade Wagon"),), None)
    assert "how much gold" in reading.left_out[0]


def test_mordhelp_save():
    reading = read(json.dumps(files.MORDHELP))
    hunter, hounds = reading.lines
    assert (reading.list_name, reading.gold, reading.shards, reading.stash) == ("", 40, 1, (Piece("Axe"),))
    assert (hunter.profile, hunter.items) == (profile(MAN), (Piece("Sword"), Piece("Pistol")))
    assert (hounds.role, hounds.models) == ("hero", 3)  # as written: matching knows better


def test_an_overspent_treasury_and_an_empty_group_are_reported():
    warriors = [*files.OLDER["warriors"], {"name": "Gone", "type": "Verminkin", "headCount": 0}]
    reading = read(json.dumps(files.OLDER | {"cash": -12, "warriors": warriors}))
    assert (reading.gold, len(reading.lines)) == (0, 2)
    assert "overspent by 12" in reading.guesses[0]
    assert reading.left_out == ("“Gone” has no models.",)


@pytest.mark.parametrize("name", files.TEXTS)
def test_every_format_survives_being_saved_or_pasted_another_way(name):
    text = files.TEXTS[name]
    expected = read(text)
    saved = [text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")]
    pasted = [text.replace("\n", "\r\n"), f"\n\n{text}\n\n", f"```\n{text}\n```", files.zipped({"a/b": text})]
    for content in saved + pasted:
        reading = read(content)
        assert (reading.name, reading.lines, reading.gold) == (expected.name, expected.lines, expected.gold)


def test_our_own_file_is_handed_over_whole():
    rules = ruleset_for(Settings(), {})
    roster = match(read(files.CSV), rules, {}).roster
    text = own_file.write(roster, rules, {}, 35, 2)
    reading = read(text.encode("utf-16"))
    assert (reading.name, reading.gold, reading.own) == ("Red Hats", 35, json.loads(text))
