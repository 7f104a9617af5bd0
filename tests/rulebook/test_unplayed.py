"""The terms of a game that was not played, and the common ground of sheets that disagree."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from rulebook import unplayed
from rulebook.postbattle import effects as fx
from rulebook.roster import Item
from rulebook.ruleset import Ruleset
from rulebook.scenarios.report import Report
from rulebook.settings import Settings
from rulebook.steps import Step
from rulebook.timetable import Absence
from rulebook.warbands.outfitting import new_item
from tests.rulebook.postbattle.playing import (
    CATALOGUE,
    at_random,
    band,
    edit,
    fought,
    fought_at_random,
    mercenaries,
    play,
    run,
    with_trait,
)
from tests.rulebook.scenarios.musters import BRAWL, COUNT, DREG, DUEL, GHOULS, ILSE, OTTO, SPEARS, brawls, report

PIT = [Step("take-stock", "stock"), Step("location", "exploration/location", {"dice": [1] * 6})]


def simulated(outcome, **absence):
    return unplayed.simulated(outcome, Absence(**absence))


def cult_with_much_to_lose():
    roster = with_trait(band("possessed", "magister", "mutant", ("brethren", 3)), 2, "dosed", "other")
    for key in ("horse", "cathayan-silk-clothes", "mandrake-root", "wardog"):
        roster = edit(roster, 1, items=(*roster.warrior(1).items, new_item(roster, CATALOGUE, key)))
    return edit(roster, 1, experience=40)


def test_no_dice_and_no_choice_can_harm_a_spared_hero():
    """IDLE-3: injuries, drugs, mounts, the Shadowlord and a scenario's own prize."""
    roster, rules = cult_with_much_to_lose(), Ruleset(Settings(shadowlord=True))
    curse = [{"do": "alter", "characteristic": "T", "by": -1}, {"do": "lose-equipment"}, {"do": "pit-fight"}]
    prize = {"name": "A curse", "effects": [{"do": "leader", "effects": [*curse, {"do": "leave", "status": "dead"}]}]}

    def harmed(seed, spare):
        random = Random(seed)
        outcome = replace(fought_at_random(roster, random), prizes=(prize,) if seed % 2 else ())
        after = run(roster, simulated(outcome, spare_heroes=spare), at_random(random), rules=rules).roster
        return any(
            now.status != "active"
            or any(now.profile[key] < value for key, value in hero.profile.items())
            or any(trait.kind == "injury" for trait in now.traits)
            or not {item.number for item in hero.items} <= {item.number for item in now.items}
            for hero in roster.heroes
            for now in [after.warrior(hero.number)]
        )

    assert not any(harmed(seed, True) for seed in range(60))
    assert any(harmed(seed, False) for seed in range(0, 60, 2))


def test_a_spared_hero_rolls_no_injury_but_henchmen_do():
    """IDLE-3, POST-2: a 1 or 2 kills a henchman."""
    roster = mercenaries()
    played = play("injuries", roster, simulated(fought(roster, out={2: 1, 4: 2})), 16)
    assert (played.roster.warrior(2), played.roster.warrior(4).models) == (roster.warrior(2), 2)


def test_nobody_is_asked_what_gear_was_used():
    """IDLE-2, POST-9."""
    roster = edit(mercenaries(), 2, items=(Item(200, "blessed-water", "Blessed water"),))
    wear = [Step("wear", "injuries/wear")]
    assert len(play("injuries", roster, fought(roster), "200", steps=wear).questions) == 1
    played = play("injuries", roster, simulated(fought(roster)), steps=wear)
    assert (played.questions, played.roster) == ([], roster)


def test_the_pit_is_no_free_gamble():
    """IDLE-3."""
    roster = mercenaries()
    played = play("exploration", roster, simulated(fought(roster)), steps=PIT)
    assert (played.shards, played.questions) == (0, [])


def test_what_lasts():
    """IDLE-3: a missed game and a gain are no lasting harm."""
    assert not fx.does_lasting_harm(fx.Miss(do="miss", games=1))
    assert not fx.does_lasting_harm(fx.Alter(do="alter", characteristic="I", by=1))


@pytest.mark.parametrize(("pays_less", "experience", "shards"), [(True, 2, 2), (False, 6, 4)])
def test_a_simulated_battle_pays_less(pays_less, experience, shards):
    """IDLE-4. At the table the leader has 1 for surviving, 1 for winning, 3 for kills and 1 as underdog; 18 finds 4."""
    roster = mercenaries()
    outcome = simulated(fought(roster, "won", felled={1: 3}, rating_gap=60), pays_less=pays_less)
    assert play("experience", roster, outcome).roster.leader.experience == roster.leader.experience + experience
    search = [Step("take-stock", "stock"), Step("explore", "exploration")]
    assert play("exploration", roster, outcome, 3456, steps=search).shards == shards


def test_a_contested_game_pays_nothing():
    """IDLE-8."""
    roster = mercenaries()
    played = run(roster, unplayed.contested(fought(roster, "won", felled={1: 3})), at_random(Random(1)))
    assert (played.shards, played.gold, played.roster.warriors) == (0, 0, roster.warriors)


def test_only_what_every_sheet_says_stands():
    """IDLE-8."""
    one = report(1, (GHOULS, OTTO), (GHOULS, OTTO), (DREG, ILSE), (COUNT, OTTO))
    other = report(2, (GHOULS, OTTO), (DREG, OTTO), (SPEARS, COUNT))
    assert unplayed.common_ground([one, other], DUEL) == report(None, (GHOULS, OTTO), (DREG, ""))
    assert unplayed.common_ground([one, replace(other, winner=1)], DUEL).winner == 1


@settings(max_examples=15)
@given(brawls(), brawls())
def test_a_false_sheet_adds_no_win_no_kill_and_no_casualty(truth, lie):
    """IDLE-8."""
    stands = unplayed.common_ground([lie, truth], BRAWL)
    assert stands.winner in (truth.winner, None)
    for key in BRAWL.fighters:
        assert stands.felled(key) <= truth.felled(key)
        assert len(stands.hands(key)) <= len(truth.hands(key))
    assert unplayed.common_ground([truth, truth], BRAWL) == Report(truth.winner, truth.casualties)
