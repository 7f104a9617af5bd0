from dataclasses import replace

import pytest

from rulebook.roster import Change, Item, Trait
from rulebook.warbands.leaving import UNPAID, let_go, retire
from rulebook.warbands.lives import events
from tests.rulebook.postbattle.playing import CATALOGUE, band, edit, mercenaries

CAPTAIN, CHAMPION, WARRIORS = 1, 2, 4
SWORD = Item(90, "sword", "Sword")
FIRES = Trait("spell", "fires", "Fires of U’Zhul", "Difficulty 7.")


def told(before, after):
    return [(event.warrior, event.text) for event in events(before, after, CATALOGUE)]


@pytest.mark.parametrize(
    ("changes", "texts"),
    [
        ({}, []),
        ({"advanced_to": 11}, []),
        ({"experience": 11}, ["Gained 3 experience, which made 11."]),
        ({"experience": 7}, ["Lost 1 experience, which made 7."]),
        ({"name": "Ulf"}, ["Changed name from Champion to Ulf."]),
        ({"leader": True}, ["Became the leader."]),
        ({"misses": 2}, ["Had to miss 2 games."]),
        ({"changes": (Change("WS", 1, "advance"),)}, ["+1 Weapon Skill (advance)."]),
        ({"changes": (Change("M", -1, "injury", "Leg Wound"),)}, ["-1 Movement (Leg Wound)."]),
        ({"traits": (Trait("skill", "dodge", "Dodge"),)}, ["Learned Dodge."]),
        ({"traits": (Trait("injury", "madness", "Madness"),)}, ["Injured: Madness."]),
        ({"items": (SWORD, replace(SWORD, number=91))}, ["Parted with: Dagger.", "Took up: Sword × 2."]),
        ({"status": "captive"}, ["Was taken captive."]),
        ({"status": "dead", "items": ()}, ["Died."]),
        ({"status": "gone", "items": ()}, ["Left the warband."]),
    ],
)
def test_each_difference_is_told(changes, texts):
    before = mercenaries()
    assert told(before, edit(before, CHAMPION, **changes)) == [(CHAMPION, text) for text in texts]


@pytest.mark.parametrize(
    ("status", "text"),
    [
        ("active", "Came back from captivity."),
        ("dead", "Died in captivity."),
        ("gone", "Never came back from captivity."),
    ],
)
def test_the_end_of_a_captivity_is_told(status, text):
    held = edit(mercenaries(), CHAMPION, status="captive")
    assert told(held, edit(held, CHAMPION, status=status)) == [(CHAMPION, text)]


def test_a_second_advance_like_the_first_is_told_once_more():
    once = edit(mercenaries(), CAPTAIN, changes=(Change("A", 1, "advance"),))
    twice = edit(once, CAPTAIN, changes=(Change("A", 1, "advance"),) * 2)
    assert told(once, twice) == [(CAPTAIN, "+1 Attacks (advance).")]


def test_a_mastered_spell_is_neither_lost_nor_learned():
    before = edit(mercenaries(), CAPTAIN, traits=(FIRES,))
    after = edit(before, CAPTAIN, traits=(replace(FIRES, text="Difficulty 6."),))
    assert told(before, after) == [(CAPTAIN, "Grew surer of Fires of U’Zhul.")]


def test_a_groups_losses_are_counted():
    before = mercenaries()
    (some,) = events(before, edit(before, WARRIORS, models=1), CATALOGUE)
    (every,) = events(before, edit(before, WARRIORS, status="dead", items=()), CATALOGUE)
    assert (some.kind, some.models, every.kind, every.models) == ("thinned", 2, "died", 3)
    assert told(before, edit(before, WARRIORS, models=5)) == [(WARRIORS, "Took in 2 recruits, which made 5.")]


def test_a_promotion_is_no_loss():
    """POST-6"""
    before = mercenaries()
    lad = replace(before.warrior(WARRIORS), number=5, name="Ulf", kind="hero", models=1, items=())
    after = edit(before, WARRIORS, models=2).with_warrior(lad)
    assert told(before, after) == [
        (WARRIORS, "Ulf left the group to be a hero."),
        (5, "Rose from the ranks of Warriors to be a hero."),
    ]


def test_in_a_crowded_warband_the_dismissed_are_told_from_the_dead():
    """POST-10: 16 models, where 15 are allowed."""
    full = band("reikland", "mercenary-captain", ("warrior", 5), ("warrior", 5), ("warrior", 4))
    crowded = edit(full, 4, models=5, items=(SWORD,))
    (sent,) = events(crowded, let_go(crowded, 4), CATALOGUE)
    (dead,) = events(crowded, edit(crowded, 4, models=4), CATALOGUE)
    assert (sent.text, sent.models, dead.models) == ("Sent 1 model away, which left 4.", 0, 1)


def test_a_parting_gives_its_cause():
    before = mercenaries()
    assert "defence unit" in told(before, retire(before, WARRIORS)[0])[0][1]
    assert "upkeep" in told(before, let_go(before, CHAMPION, cause=UNPAID))[0][1]
