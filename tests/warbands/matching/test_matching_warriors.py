"""Profiles, experience, roles and broken rules."""

import json
from dataclasses import replace
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from rulebook.roster import Change, Roster
from rulebook.warbands.rating import rating
from tests.warbands.matching.readings import CAPTAIN, broken, matched, pieces, profile
from warbands import rosters
from warbands.importing.reading import Line, Piece

LAME = Change("M", -1, "injury")
WARRIORS = Line("Lads", "Warriors", "henchman", models=3)


@pytest.mark.parametrize(
    "told",
    [
        {"profile": profile(3, 5, 4, 3, 3, 1, 4, 1, 8)},
        {"changes": (LAME, Change("WS", 1, "advance"))},
        {"changes": (LAME, Change("WS", 1, "advance")), "profile": profile(3, 5, 4, 3, 3, 1, 4, 1, 8)},
        {"changes": (Change("WS", 1, "advance"),)},
    ],
)
def test_an_injury_counts_once_however_the_file_tells_of_it(told):
    """POST-2: a Leg Wound is -1 M. POST-6: 24 experience has brought a Captain one advance, and no more is due."""
    (otto,) = matched(replace(CAPTAIN, experience=24, injuries=("Leg Wound",), **told)).roster.warriors
    assert set(otto.changes) == {Change("M", -1, "injury", "Leg Wound"), Change("WS", 1, "advance")}
    assert (otto.profile, otto.advanced_to) == (profile(3, 5, 4, 3, 3, 1, 4, 1, 8), 24)


def test_a_mutation_and_an_item_are_not_taken_for_advances():
    """BAND-4"""
    gifts = {"rules": ("Cloven Hooves",), "items": pieces("Att'la's Plate Mail")}
    line = Line("Goat", "Mutant", profile=profile(5, 3, 3, 3, 3, 2, 3, 1, 7), **gifts)
    (goat,) = matched(line, list_name="Possessed").roster.warriors
    assert (goat.profile, [each.source for each in goat.all_changes]) == (line.profile, ["mutation", "item"])


@pytest.mark.parametrize(
    ("troop", "told", "earned", "points"),
    [
        ("Warlock", {"experience": 13, "padded": True}, 2, 18),
        ("Warlock", {"experience": 3, "padded": True}, 3, 19),
        ("Warlock", {"experience": 13}, 13, 29),
        ("Ogre Bodyguard", {"experience": 5, "padded": True, "rules": ("Large",)}, 0, 25),
        ("Thief", {"experience": 19, "padded": True, "base_rating": 5}, 2, 24),
        ("Camp Follower", {"experience": 1, "padded": True, "base_rating": 0}, 1, 1),
    ],
)
def test_a_hired_swords_padding_is_not_experience(troop, told, earned, points):
    """BAND-3, HIRE-3"""
    result = matched(CAPTAIN, Line("Hal", troop, "hired-sword", **told))
    assert (result.roster.warriors[1].experience, result.rating - 25) == (earned, points)


def test_roles_names_and_the_leader():
    """POST-3: without the Captain, the highest Leadership leads. POST-6: a promoted henchman has two skill lists."""
    result = matched(
        Line("", "Witch Hunters", "hero", models=2, experience=8),
        Line("Abel", "Zealot", "hero", experience=2, skills=("Sprint",)),
        Line("Abel", "Warrior Priest", "henchman", experience=12),
        Line("Dogs", "Warhound", "hero", models=2),
        Line("Cart", "Trade Wagon", "henchman", items=pieces("Lantern")),
        Line("Ghosts", "Zealot", models=0),
        list_name="Witch Hunter",
    )
    assert [(each.name, each.kind, each.models, each.leader) for each in result.roster.warriors] == [
        ("Witch Hunter", "hero", 1, False),
        ("Witch Hunter 2", "hero", 1, False),
        ("Abel", "hero", 1, False),
        ("Abel 2", "hero", 1, True),
        ("Dogs", "henchman", 2, False),
    ]
    assert result.roster.warriors[2].skill_lists == ("speed", "combat")
    assert [item.name for item in result.roster.stash] == ["Trade Wagon", "Lantern"]
    assert "Ghosts has no models" in broken(result, "")


def test_each_broken_rule_is_a_warning():
    """BAND-1, BAND-2, BAND-3, HIRE-3, POST-4, POST-6, TRADE-4"""
    result = matched(
        Line("Count", "Vampire", experience=3, items=pieces("Sword", "Axe", "Mace", "Sling")),
        Line("Igor", "Dreg", experience=2, profile=profile(4, 2, 2, 5, 3, 1, 3, 1, 7)),
        Line("Horde", "Zombies", models=14),
        Line("Ael", "Elf Ranger"),
        list_name="Undead",
        rating=100,
    )
    for rule, words in [
        ("BAND-1", "15 models at most. It has 16."),
        ("BAND-1", "Horde: a group may have 5 models at most, and this has 14."),
        ("BAND-2", "Count: Two melee weapons is the limit"),
        ("BAND-3", "a rating of 100, and by the rules it is 97."),
        ("HIRE-3", "no Elf Ranger will work for this warband"),
        ("POST-4", "every Vampire starts with 20"),
        ("POST-6", "S 5 is above the most for Dregs, which is 4"),
        ("POST-6", "Igor: has 2 advances, skills included, where that experience gives 1."),
        ("TRADE-4", "Sling is not on the equipment list"),
    ]:
        assert words in broken(result, rule)


def test_only_a_new_warband_is_held_to_its_starting_gold():
    """BAND-1, TRADE-4: a veteran may be rich, and carry what no list sells."""
    rich = replace(CAPTAIN, items=pieces("Dagger", "Elven Cloak", "Lucky Charm"))
    assert "starts with 500" in broken(matched(rich, WARRIORS, gold=450), "BAND-1")
    assert matched(replace(rich, experience=21), WARRIORS, gold=450).warnings == ()


def test_what_is_too_much_to_hold_is_cut_with_a_warning():
    hoard = replace(CAPTAIN, items=(Piece("Sword", 100),) * 3, rules=tuple(f"Knack {n}" for n in range(61)))
    result = matched(hoard, gold=10**6)
    (otto,) = result.roster.warriors
    assert (sum(item.key == "sword" for item in otto.items), len(otto.traits), result.gold) == (40, 60, 99_999)
    assert all(words in broken(result, "") for words in ("Sword and the rest", "Knack 60 and the rest", "99,999"))


def at_random(random):
    names = [
        "",
        "x" * 500,
        "Ogre",
        "Champion",
        "Sword",
        "Wizard ()",
        "(",
        "剣",
        "\u200b",
        "$enemy",
        "removed",
        "Leader",
    ]
    figures = [0, 1, 1, 2, 7, 100, 10**12]

    def name():
        return random.choice(names)

    def line():
        return Line(
            name(),
            name(),
            random.choice([None, "hero", "henchman", "hired-sword"]),
            models=random.choice(figures[:5]),
            experience=random.choice(figures),
            padded=random.random() < 0.5,
            base_rating=random.choice([None, *figures]),
            profile=random.choice([None, profile(*random.choices(figures, k=9))]),
            changes=(Change("W", random.choice(figures) * random.choice([1, -1]), "advance"),),
            paid=random.choice([None, *figures]),
            items=(Piece(name(), random.choice(figures), name(), random.choice(figures)),),
            rules=(name(),),
            skill_lists=(name(),),
        )

    lines = [line() for _ in range(random.randint(1, 4))]
    return matched(*lines, list_name=random.choice([name(), "Reikland"]), gold=random.choice(figures))


def test_whatever_is_read_can_be_stored_and_keeps_its_rating(club, undead):
    """BAND-3"""
    for seed in range(8):
        result = at_random(Random(seed))
        with club.op(club.players[0]) as op:
            row = op.reload(undead)
            rosters.store(op, row, Roster("undead", "Emptied"))
            rosters.store(op, row, result.roster)
        undead.refresh_from_db()
        for row in (undead, *undead.warriors.all(), *undead.items.all()):
            limited = (field for field in row._meta.fields if field.get_internal_type() == "CharField")
            assert all(len(getattr(row, field.name)) <= field.max_length for field in limited)
        assert rating(rosters.read(undead), result.ruleset.catalogue) == result.rating


def test_the_command_prints_the_reading_or_one_line(tmp_path):
    """BAND-3: 26 + 3 x 7 + 16."""
    path, printed = tmp_path / "band.yml", StringIO()
    path.write_text(
        "warband: The Lost (Reikland)\ngc: 9\nshards: 2\nheros:\n"
        "- {hero: 'Otto (Captain) [21XP]', weapons: Sheild}\n"
        "- {hero: 'Hal (Warlock) [11XP]', hiredsword: true}\n"
        "henchmen:\n- group: Lads (3 Warriors) [2XP]\n"
    )
    call_command("read_roster", str(path), stdout=printed)
    reading = json.loads(printed.getvalue())
    figures = ("list", "heroes", "henchmen", "hired_swords", "experience", "gold", "shards", "rating")
    assert [reading[name] for name in figures] == ["Reikland Mercenaries", 1, 3, 1, 27, 9, 2, 63]
    assert "“Sheild” was taken for Shield." in reading["warnings"]
    path.write_bytes(b"%PDF-1.7\n")
    for refused, cause in ((path, "PDF"), (tmp_path / "no\nsuch", "No such file")):
        with pytest.raises(CommandError, match=rf"\ACannot read .*{cause}.*\Z"):
            call_command("read_roster", str(refused))


def test_a_hired_sword_with_no_gear_in_the_file_has_what_he_comes_with():
    """HIRE-3"""
    scout = Line("Bo", "Halfling Scout", "hired-sword")
    bare, armed = matched(CAPTAIN, scout), matched(CAPTAIN, replace(scout, items=pieces("Sling")))
    assert [(item.key, item.paid) for item in bare.roster.warrior(2).items] == [
        ("bow", 0),
        ("dagger", 0),
        ("helmet", 0),
    ]
    assert any("no gear for Bo" in guess for guess in bare.guesses)
    assert [item.key for item in armed.roster.warrior(2).items] == ["sling"]


def test_an_example_left_in_the_template_is_a_warning():
    assert "“Example group”" in broken(matched(CAPTAIN, replace(WARRIORS, name="Example group")), "")
    assert broken(matched(CAPTAIN, WARRIORS), "") == ""
