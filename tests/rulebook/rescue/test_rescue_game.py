"""The Rescue's set-up, ending and experience. The Blades hold the Court's Necromancer."""

from dataclasses import asdict, replace

import pytest

from rulebook.refusal import Refusal
from rulebook.rescue import camp
from rulebook.rescue.captive import as_found, rescued
from rulebook.roster import Change, Item
from rulebook.scenarios import winning
from rulebook.scenarios.checking import validate
from rulebook.scenarios.logics import tailored
from rulebook.scenarios.set_up import SetUp
from rulebook.scenarios.spoils import outcomes
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, mercenaries, with_trait
from tests.rulebook.scenarios.musters import (
    BLADES,
    COUNT,
    COURT,
    DREG,
    GHOULS,
    OTTO,
    SCENARIOS,
    SPEARS,
    report,
    set_up,
)

MORR = "2-1-4"
GEAR = (Item(80, "dagger", "Dagger", free=True), Item(81, "sword", "Sword", changes=(Change("WS", 1, "item"),)))
HOME = with_trait(band("undead", "vampire", "dreg", ("ghoul", 3), "necromancer"), 4, "lifestealer", "spell")
HOME = edit(HOME, 4, name="Morr", status="captive", items=GEAR)
GIVEN = SetUp(defender=1, facts={camp.CAPTIVE: asdict(as_found(HOME, 4, "2-1", CATALOGUE))})


def begin(*script):
    return set_up("rescue", (BLADES, COURT), *script, given=GIVEN)


MUSTER, ASKED = begin(4, "3", f"{OTTO}/1 {SPEARS}/2 {SPEARS}/4", 12, f"{COUNT}/1 {GHOULS}/1 {GHOULS}/3", 2)
GAME = tailored(SCENARIOS["rescue"], MUSTER, RULES)
GUARDS_DOWN = [(guard.key, COUNT) for guard in BLADES.fighters for _ in range(guard.models)]
RESCUERS_DOWN = [(COUNT, ""), (GHOULS, ""), (GHOULS, "")]


def test_each_side_rolls_and_picks_its_own_models_and_the_edge_comes_last():
    """RES-2."""
    assert [(each.seat, each.dice or each.pick) for each in ASKED] == [
        *[(1, "D6"), (1, 1), (1, 3)],
        *[(2, "2D6"), (2, 3), (2, "D6")],
    ]
    assert [option.key for option in ASKED[1].options] == ["4", "3", "2", "1"]
    assert {note.title: note.text for note in MUSTER.set_up.notes} == {
        "Sentries": "Otto and Spears × 2.",
        "Guards who wait for the alarm": "Ilse, Karl, Jost, Grog and Spears × 2.",
        "Rescuers": "Count and Ghouls × 2.",
        "The captive": "Morr, wherever the captor likes.",
        "The rescuers' edge": "East.",
        "First turn": "Court, then Blades.",
    }
    assert [(each.key, each.models) for each in MUSTER.numbered[2].fighters] == [(COUNT, 1), (GHOULS, 2), (MORR, 1)]


def test_a_roll_above_the_roster_brings_everybody_unasked():
    """RES-2: the Court has five models."""
    muster, _ = begin(1, f"{OTTO}/1", 66, 6)
    assert (muster.numbered[2].models, len(camp.sentries(muster))) == (5 + 1, 1)


def test_the_captive_has_a_knife_if_he_can_use_one_and_no_magic():
    """RES-3."""
    morr = MUSTER.fighters[MORR]
    assert ([each.key for each in morr.gear], morr.casts, morr.profile["WS"]) == (["dagger"], False, 3)
    assert "lifestealer" not in morr.qualities
    coven = edit(band("possessed", "magister", "possessed"), 2, status="captive")
    assert as_found(coven, 2, "2-1", CATALOGUE).gear == ()


def test_a_sentry_fights_at_half_his_skill_rounded_up():
    """RES-4."""
    assert {sentry.weapon_skill for sentry in camp.sentries(MUSTER)} == {2}


def test_only_the_rescuers_test_for_rout_and_only_those_who_came_count():
    """RES-8: a quarter of three models."""
    assert [winning.tests_at(GAME, side) for side in MUSTER.sides] == [None, 1]


@pytest.mark.parametrize(
    ("winner", "fallen", "tallies"),
    [
        (2, [], {"freed": [COUNT], "escaped": {2: 1}}),
        (2, RESCUERS_DOWN, {"freed": [COUNT], "escaped": {2: 1}}),
        (2, [], {"routed": {1: 1}}),
        (2, GUARDS_DOWN, {}),
        (1, [], {}),
        (1, [], {"freed": [COUNT]}),
        (1, RESCUERS_DOWN, {}),
        (1, GUARDS_DOWN + RESCUERS_DOWN, {}),
        (1, [(MORR, OTTO)], {"freed": [GHOULS]}),
    ],
)
def test_the_sheet_gives_the_winner(winner, fallen, tallies):
    """RES-8."""
    validate(report(winner, *fallen, **tallies), GAME, MUSTER)
    with pytest.raises(Refusal, match="By this sheet it is"):
        validate(report(3 - winner, *fallen, **tallies), GAME, MUSTER)


@pytest.mark.parametrize(
    ("fallen", "tallies", "cause"),
    [
        ([], {"escaped": {2: 1}}, "Say who freed Morr"),
        ([(MORR, OTTO)], {}, "Say who freed Morr"),
        ([(OTTO, MORR)], {}, "Say who freed Morr"),
        ([], {"freed": [MORR]}, "does not ask for"),
        ([(MORR, OTTO)], {"freed": [COUNT], "escaped": {2: 1}}, "Morr got away and Morr went out of action"),
        ([], {"freed": [COUNT], "escaped": {2: 1}, "routed": {1: 1}}, "ends with the first"),
        ([(DREG, OTTO)], {}, "took no part"),
    ],
)
def test_what_cannot_have_happened_is_refused(fallen, tallies, cause):
    """RES-3, RES-8."""
    with pytest.raises(Refusal, match=cause):
        validate(report(2, *fallen, **tallies), GAME, MUSTER)


def test_the_captive_takes_part_only_once_freed_and_his_liberator_earns_a_point():
    """RES-9, and RES-1's short sequence."""
    (freed,) = outcomes(report(2, (OTTO, MORR), freed=[GHOULS], escaped={2: 1}), GAME, MUSTER, MUSTER.numbered[2])
    assert [(each.warrior, each.felled, dict(each.deeds)) for each in freed.showings] == [
        (1, 0, {}),
        (3, 0, {"for freeing the captive": 1}),
        (4, 1, {}),
    ]
    assert (freed.short, freed.sat_out, freed.has_rewards) == (True, (2,), False)
    (bound,) = outcomes(report(2, routed={1: 1}), GAME, MUSTER, MUSTER.numbered[2])
    assert [each.warrior for each in bound.showings] == [1, 3]


def test_he_goes_home_with_only_his_free_dagger():
    """RES-8."""
    home, captor = rescued(HOME, 4, mercenaries())
    assert home.warrior(4) == replace(HOME.warrior(4), status="active", items=GEAR[:1])
    assert [item.key for item in captor.stash] == ["sword"]
    assert rescued(HOME, 4, None) == (home, None)
