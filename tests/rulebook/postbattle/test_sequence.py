"""POST-1: the whole sequence."""

from dataclasses import replace
from random import Random

import pytest

from rulebook.postbattle.aftermath import Holdings
from rulebook.postbattle.sequence import run_step, summary_of
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.steps import Answers, Step
from rulebook.warbands.founding import ready_made
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, at_random, band, edit, fought, mercenaries, play, run


def test_the_stages_run_in_order_and_each_feeds_the_next():
    roster = edit(mercenaries(), 3, experience=1)
    outcome = fought(
        roster, "won", out={2: 1, 4: 1}, gold=7, shards=1, prizes=({"name": "Loot", "for_organiser": "A chest."},)
    )
    played = play("", roster, outcome, 1, 22, 34, "WS", 555, 33, "4-for-80")
    assert list(dict.fromkeys(line.rule for line in played.lines)) == [f"POST-{n}" for n in (2, 4, 6, 1, 7, 8)]
    assert (played.gold, played.shards, played.rulings) == (7 + 6 + 80, 0, ["A chest."])


def test_the_summary_adds_up_what_each_step_did():
    roster = edit(mercenaries(), 4, experience=1)
    script = (2, 11, 16, 2, 22, 35, 2, 66, "combat speed", 44, 11, "dodge", 33, 5, "1-for-40")
    summary = summary_of(play("", roster, fought(roster, out={1: 1, 2: 1, 4: 1}), *script).state)
    assert (summary.gold, summary.shards_found, summary.shards_sold, summary.finds) == (40, 2, 1, {"Sword": 1})
    assert [(each.experience, [note.text for note in each.notes]) for each in summary.fortunes] == [
        (0, ["Dead"]),
        (1, ["Misses 2 games", "-1 Movement", "New leader"]),
        (1, []),
        (1, ["1 dead", "1 promoted", "+1 Attacks"]),
        (0, ["New hero", "Dodge"]),
    ]


def test_a_lad_promoted_after_the_last_hero_died_takes_command():
    roster = edit(band("reikland", "mercenary-captain", "warrior"), 2, experience=1)
    played = play("", roster, fought(roster, out={1: 1}), 11, 66, "combat speed", 45, 1, 1, "none")
    assert (played.roster.leader.number, played.rulings) == (2, [])


def test_a_step_passes_over_a_warrior_who_was_removed_meanwhile():
    roster = edit(mercenaries(), 2, status="gone")
    for kind in ("serious-injury", "casualties", "advance"):
        after = run_step(
            Step(kind, "x", {"warrior": 2, "fallen": 1}), Answers(), roster, fought(roster), RULES, {}, Holdings()
        )
        assert (after.roster, after.lines) == (roster, [])


def test_a_choice_that_no_longer_fits_is_refused():
    roster = mercenaries()
    with pytest.raises(Refusal, match="chosen again"):
        run_step(
            Step("sale", "sale"), Answers({"sale": ["3-for-70"]}), roster, fought(roster), RULES, {}, Holdings(shards=2)
        )


@pytest.mark.parametrize("location", RULES.tables.locations)
def test_every_location_can_be_played_by_every_list(location):
    dice = [int(face) for face in str(location)]
    for list_key in CATALOGUE.lists:
        roster = ready_made(Roster(list_key, "The Lost"), CATALOGUE, list_key)
        roster = replace(roster, warriors=roster.heroes)
        answer = at_random(Random(f"{list_key}{location}"))
        played = run(roster, fought(roster), answer, steps=[Step("location", "location", {"dice": dice})])
        assert RULES.tables.locations[location].name in played.log


@pytest.mark.parametrize(
    ("location", "script", "line"),
    [
        (11, ["2", [6]], "Well. Champion fails a Toughness test. Misses the next game."),
        (5555, ["leave"], "Graveyard. The warband leaves empty-handed."),
        (
            222222,
            [[1] * 5, [4], [2], [5], [5], [1], [1], [1], [1]],
            "Hidden Treasure. The treasury gains 25 gc and 2 shards. Into the stash: Holy relic and Heavy armour.",
        ),
    ],
)
def test_a_location_is_told_in_one_line_that_repeats_nothing(location, script, line):
    answers = ([each] if isinstance(each, str) else each for each in script)
    visit = Step("location", "location", {"dice": [int(face) for face in str(location)]})
    assert run(mercenaries(), fought(mercenaries()), lambda _: next(answers), steps=[visit]).log == line
