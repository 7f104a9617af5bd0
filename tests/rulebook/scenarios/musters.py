"""Three small sides to fight with. A fighter's key is side, force and warrior number."""

from hypothesis import strategies as st

from rulebook.roster import Roster, Warrior
from rulebook.scenarios.library import core_library
from rulebook.scenarios.muster import Lineup, Muster, muster_force
from rulebook.scenarios.report import Casualty, Count, Report

SCENARIOS = core_library().scenarios


def warrior(number, name, kind="hero", **more):
    return Warrior(number, name, "any", kind, {}, leader=number == 1, **more)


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
    """`fallen` are (victim, hand) pairs; a tally is given as `counters_held={side: count}`."""
    counts = [
        Count(number, key.replace("_", "-"), count) for key, each in tallies.items() for number, count in each.items()
    ]
    return Report(winner, tuple(Casualty(*pair) for pair in fallen), tuple(counts))


@st.composite
def brawls(draw):
    """Any valid report of a three-sided Chance Encounter."""
    fallen = []
    for key, fighter in BRAWL.fighters.items():
        hands = ["", *(other for other in BRAWL.fighters if other[0] != key[0])]
        fallen += [(key, hand) for hand in draw(st.lists(st.sampled_from(hands), max_size=fighter.models))]
    carried = {number: draw(st.integers(1, 3)) for number in (1, 2, 3)}
    return report(draw(st.sampled_from([None, 1, 2, 3])), *fallen, shards_carried=carried)
