"""The diagram, the stakes and the rout thresholds of a battle pack."""

from dataclasses import replace
from itertools import combinations

import pytest
from shapely import affinity, box

from rulebook.scenarios.diagrams import DEPLOYMENTS, DIAGRAMS
from rulebook.scenarios.drawing import draw
from rulebook.scenarios.entries import Gate, Scenario
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.routing import rout_notes
from rulebook.scenarios.set_up import SetUp
from rulebook.scenarios.stakes import experience_on_offer, rewards_on_offer
from tests.rulebook.postbattle.playing import RULES
from tests.rulebook.scenarios.musters import BLADES, COURT, DUEL, SCENARIOS, side, warrior

DRAWN = [key for key in DEPLOYMENTS if key != "generated"]


def sides(count, defender=2):
    cast = SetUp(defender=defender).laid_on
    return Muster(tuple(cast(side(n, f"Band {n}", 0, [warrior(1, "Boss")])) for n in range(1, count + 1)))


def shapes(drawing):
    for patch in drawing.patches:
        x, y, width, height = patch.box
        yield patch.holder.side, affinity.rotate(box(x, y, x + width, y + height), patch.turn, drawing.table.middle)


@pytest.mark.parametrize("key", DRAWN)
def test_every_side_has_ground_of_its_own_on_the_table(key):
    """PACK-1"""
    for count in range(2, 7):
        drawing = draw(key, sides(count))
        placed = list(shapes(drawing))
        assert drawing.size == ("4' by 4'" if count == 2 else "6' by 4'")
        assert {number for number, _ in placed} == set(range(1, count + 1))
        assert all(box(*drawing.table).buffer(0.01).contains(shape) for _, shape in placed)
        assert all(one.intersection(other).area < 0.01 for (_, one), (_, other) in combinations(placed, 2))


@pytest.mark.parametrize(
    ("key", "distances"),
    {
        "opposite-edges": {'8"'},
        "centre-building": {'6"'},
        "breakthrough": {'8"', '14"+'},
        "street": {'6"'},
        "quarters": {'14"+'},
        "scattered": {'8"', '8"+'},
        "rescue": {'8"+', '4"'},
        "village": {'24"', '12" pickets', '8"'},
        "camp": {'12"', '10"+', '8"'},
        "gauntlet": {'8"'},
    }.items(),
)
def test_the_distances_drawn_are_the_scenarios(key, distances):
    """PACK-1, RES-2, VIL-2, AMB-5, GAU-1"""
    for layout in (DIAGRAMS[key].two, DIAGRAMS[key].several):
        assert {measure.label for measure in layout.measures} == distances


def test_zones_go_by_role_once_the_roles_are_cast():
    placed = dict(shapes(draw("breakthrough", sides(2))))
    assert (placed[1].bounds, placed[1].distance(placed[2])) == ((0, 40, 48, 48), 14)
    for muster in (None, DUEL, Muster((BLADES,))):
        assert [holder.name for holder in draw("breakthrough", muster).holders] == ["The defender", "The attacker"]
    assert [holder.name for holder in draw("street", DUEL).holders] == ["Blades", "Court"]
    assert draw("generated") is draw("nowhere") is None
    assert {scenario.deployment for scenario in SCENARIOS.values()} <= set(DEPLOYMENTS)


def test_the_experience_on_offer_includes_the_scenarios_own():
    """POST-4"""
    assert experience_on_offer(SCENARIOS["hidden-treasure"], RULES) == [
        "+1 to each hero or group that survives.",
        "+1 to the winning leader.",
        "+1 to a hero for each enemy put out of action.",
        "+2 to a hero for finding the chest.",
    ]
    assert experience_on_offer(SCENARIOS["breakthrough"], RULES)[-1] == "+1 for breaking through, once."
    assert experience_on_offer(SCENARIOS["wyrdstone-hunt"], RULES)[-1] == "+1 for wyrdstone carried off, each time."


def test_a_home_made_scenarios_awards_and_rewards_are_told_from_its_data():
    """WOT-5"""
    rows = {1: {}, 2: {"effects": [{"do": "gold", "amount": "2D6"}]}, 6: {"effects": [{"do": "find", "item": "axe"}]}}
    chance = {"do": "chance", "needs": 5, "of": "it", "effects": [{"do": "shards", "amount": "D3"}]}
    written = SCENARIOS["skirmish"].model_dump() | {
        "family": "home-made",
        "reward": "Riches.",
        "awards": {"survival": 2, "winning_leader": 0, "per_enemy": 0},
        "tallies": [{"key": "crates", "name": "Crates", "most": 5, "pays": {"gold": 10, "up_to": 3}}],
        "rewards": [
            {"name": "Loot", "effects": [chance, {"do": "roll", "question": "Roll.", "rows": rows}]},
            {"name": "Pity", "to": "loser", "for_organiser": "A free drink."},
        ],
    }
    scenario = Scenario.model_validate(written)
    assert experience_on_offer(scenario, RULES) == ["+2 to each hero or group that survives."]
    assert rewards_on_offer(scenario, RULES) == [
        "Riches.",
        "Crates: 10 gc each, for 3 at most.",
        "Loot, for the winner: D3 shards on 5+ and a roll of D6 (1: nothing; 2-5: 2D6 gc; 6+: axe).",
        "Pity, for the loser. From the organiser: A free drink.",
    ]
    assert rewards_on_offer(SCENARIOS["occupy"], RULES) == []


@pytest.mark.parametrize(("goblins", "losses"), [(7, "2"), (8, "2.5"), (9, "2.5"), (10, "3")])
def test_half_a_loss_can_make_up_the_quarter(goblins, losses):
    """PACK-3"""
    (force,) = side(1, "Mob", 0, [warrior(1, "Boss"), warrior(2, "Gitz", "henchman", models=goblins)]).forces
    boss, gitz = force.warriors
    mob = Lineup(1, (replace(force, warriors=(boss, replace(gitz, qualities=("not-orcs",)))),))
    assert rout_notes(SCENARIOS["skirmish"], mob) == [
        f"It tests for rout at {losses} out of action, on Ld 3 (Boss).",
        "Half a loss for each model: Gitz.",
    ]


def test_the_scenario_changes_who_tests_and_when():
    """PACK-3, DEF-7, VIL-4, AMB-8"""
    gated = SCENARIOS["skirmish"].model_copy(update={"defender_tests_after": Gate(tallies=(), count=1, text="Late.")})
    helped = SetUp(defender=1, extras={1: (replace(COURT.fighters[-1], models=9),)}).laid_on
    tests, gate, extras = rout_notes(gated, helped(BLADES))
    assert ("at 3 out of action" in tests, gate, "leaves out 9 models" in extras) == (True, "Late.", True)
    assert rout_notes(gated, helped(COURT)) == ["It tests for rout at 2 out of action, on Ld 3 (Count)."]
    assert rout_notes(SCENARIOS["occupy"], COURT) == ["It takes no rout tests in this scenario."]
    garrison = Lineup(1, (replace(COURT.forces[0], part="garrison"),))
    assert rout_notes(None, garrison) == ["With no warband here, it never tests for rout."]
