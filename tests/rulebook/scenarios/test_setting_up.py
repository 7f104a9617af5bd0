"""SCN-2, SCN-5: roles, set-up rolls and the first turn."""

from dataclasses import replace

import pytest

from rulebook.refusal import Refusal
from rulebook.scenarios.checking import validate
from rulebook.scenarios.logics import tailored
from rulebook.scenarios.report import asked_of
from rulebook.scenarios.spoils import outcomes
from tests.rulebook.postbattle.playing import RULES
from tests.rulebook.scenarios.musters import BLADES, COURT, DREG, OTTO, RATS, SCENARIOS, report, set_up

STRAYS = replace(BLADES, defends=False)  # rating 100 and 9 models; the Court has 160 and 5, and the Rats 210 and 6


def notes(muster):
    return {note.title: note.text for note in muster.set_up.notes}


def test_a_tied_roll_off_is_rolled_again_by_those_who_tied():
    muster, asked = set_up("skirmish", [BLADES, COURT, RATS], 662, 15, 123)
    assert notes(muster) == {
        "Deployment": "Court picks an edge and deploys first. Then come Blades and Rats, in that order.",
        "First turn": "Rats, then Court, then Blades.",
    }
    assert [question.dice for question in asked] == ["3D6", "2D6", "3D6"]


@pytest.mark.parametrize(
    ("scenario", "sides", "script", "defender"),
    [
        ("defend-the-find", [BLADES, COURT], (), "Blades"),
        ("defend-the-find", [STRAYS, COURT], (), "Court"),
        ("breakthrough", [COURT, STRAYS], ("2", 12), "Court"),
        ("breakthrough", [STRAYS, COURT, RATS], (123, 12), "Rats"),
    ],
)
def test_the_owner_defends_and_failing_that_the_scenario_says_who(scenario, sides, script, defender):
    muster, asked = set_up(scenario, sides, *script)
    assert (muster.defender.name, muster.set_up.order[-1]) == (defender, muster.defender.number)
    assert {question.seat for question in asked} <= {1}


def test_only_an_attacker_is_asked_who_broke_through():
    muster, _ = set_up("breakthrough", [BLADES, COURT], 12)
    assert [len(asked_of(side, SCENARIOS["breakthrough"])) for side in muster.sides] == [0, 1]


def test_a_surprised_defender_has_those_who_roll_4_or_more_and_never_nobody():
    muster, _ = set_up("surprise-attack", [STRAYS, COURT], "2", 4, 3, 6, 2)
    assert [notes(muster)[title] for title in ("Defenders on the table", "Still to arrive")] == [
        "Count and Ghouls.",
        "Dreg.",
    ]
    muster, asked = set_up("surprise-attack", [STRAYS, COURT], "2", 1, 2, 3, DREG, 2)
    assert (notes(muster)["Defenders on the table"], asked[4].seat) == ("Dreg.", 2)


def test_a_chance_encounter_needs_no_tally_once_its_shards_are_rolled_and_adds_initiative():
    quick = replace(COURT.forces[0].warriors[0], profile={"I": 5, "Ld": 8})
    court = replace(COURT, forces=(replace(COURT.forces[0], warriors=(quick,)),))
    muster, _ = set_up("chance-encounter", [BLADES, court], 1, 3, 12, 43)
    played = tailored(SCENARIOS["chance-encounter"], muster, RULES)
    assert muster.set_up.order == (2, 1)
    assert [(asked_of(side, played), outcomes(report(1), played, muster, side)[0].shards) for side in muster.sides] == [
        ((), 1),
        ((), 3),
    ]


def test_no_more_counters_can_be_held_than_were_placed():
    muster, _ = set_up("wyrdstone-hunt", [BLADES, COURT], 1, 12, 12)
    with pytest.raises(Refusal, match="at most 2 in the game"):
        validate(report(1, counters_held={OTTO: 3}), tailored(SCENARIOS["wyrdstone-hunt"], muster, RULES), muster)
