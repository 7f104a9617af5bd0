"""Three small sides to fight with. A fighter's key is side, force and warrior number."""

import json

from hypothesis import strategies as st

from rulebook.roster import CHARACTERISTICS, Roster, Warrior
from rulebook.scenarios import setting_up
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.library import core_library
from rulebook.scenarios.muster import Muster, muster_force
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.report import Casualty, Count, Report
from rulebook.scenarios.set_up import SetUp
from rulebook.steps import Answers, Waiting
from tests.rulebook.postbattle.playing import RULES, scripted

SCENARIOS = core_library().scenarios


def warrior(number, name, kind="hero", **more):
    return Warrior(number, name, "any", kind, dict.fromkeys(CHARACTERISTICS, 3), leader=number == 1, **more)


def side(number, name, rating, warriors, defends=False):
    roster = Roster(f"list-{number}", name, tuple(warriors))
    return Lineup(number, (muster_force(roster, f"{number}-1", rating, {}),), defends)


BLADES = side(
    1,
    "Blades",
    100,
    [
        *(warrior(number, name) for number, name in enumerate(["Otto", "Ilse", "Karl", "Jost"], 1)),
        warrior(5, "Spears", "henchman", models=4),
        warrior(6, "Grog", "hired-sword"),
        warrior(7, "Lame Hans", misses=2),
    ],
    defends=True,
)
COURT = side(2, "Court", 160, [warrior(1, "Count"), warrior(2, "Dreg"), warrior(3, "Ghouls", "henchman", models=3)])
RATS = side(3, "Rats", 210, [warrior(1, "Skritch"), warrior(2, "Vermin", "henchman", models=5)])
OTTO, ILSE, KARL, JOST, SPEARS, GROG, HANS = (f"1-1-{number}" for number in range(1, 8))
COUNT, DREG, GHOULS = "2-1-1", "2-1-2", "2-1-3"
SKRITCH, VERMIN = "3-1-1", "3-1-2"
DUEL, BRAWL = Muster((BLADES, COURT)), Muster((BLADES, COURT, RATS))


def report(winner, *fallen, **tallies):
    """`fallen` are (victim, hand) pairs; a tally is `name={side or fighter: count}`, or a list of its places."""
    counts = []
    for name, given in tallies.items():
        entries = (
            [(who, n, 0) for who, n in given.items()]
            if isinstance(given, dict)
            else [(who, 1, place) for place, who in enumerate(given, 1)]
        )
        for who, count, place in entries:
            side, warrior = (who, "") if isinstance(who, int) else (int(who.partition("-")[0]), who)
            counts.append(Count(side, name.replace("_", "-"), count, warrior, place))
    return Report(winner, tuple(Casualty(*pair) for pair in fallen), tuple(counts))


def set_up(scenario, sides, *script, given=None, rules=RULES):
    """The muster after a scripted set-up, and the questions that were asked."""
    made, asked = given or SetUp(), []
    scenario = rules.library.scenario(scenario)
    with scripted(script) as answer:
        for step in setting_up.first_steps():
            answers = {}
            while True:
                try:
                    setting_up.run_step(
                        step, ready := Preparation(Answers(answers), scenario, tuple(sides), rules, made)
                    )
                    break
                except Waiting as waiting:
                    asked.append(waiting.question)
                    answers[waiting.question.name] = answer(waiting.question)
            made = SetUp.from_json(json.loads(json.dumps(ready.set_up.as_json())))
    return ready.muster, asked


@st.composite
def brawls(draw):
    """Any valid report of a three-sided Chance Encounter."""
    fallen = []
    for key, fighter in BRAWL.fighters.items():
        hands = ["", *(other for other in BRAWL.fighters if other[0] != key[0])]
        fallen += [(key, hand) for hand in draw(st.lists(st.sampled_from(hands), max_size=fighter.models))]
    carried = {number: draw(st.integers(1, 3)) for number in (1, 2, 3)}
    return report(draw(st.sampled_from([None, 1, 2, 3])), *fallen, shards_carried=carried)
