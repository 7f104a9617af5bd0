"""SHEET-1: what a data sheet may say, and how two are compared."""

import json

import pytest
from hypothesis import given, settings

from rulebook.refusal import Refusal
from rulebook.scenarios.checking import validate
from rulebook.scenarios.report import Count, Report
from rulebook.scenarios.review import differences, oddities
from tests.rulebook.scenarios.musters import (
    BRAWL,
    COUNT,
    DREG,
    DUEL,
    GHOULS,
    HANS,
    ILSE,
    KARL,
    OTTO,
    SCENARIOS,
    SKRITCH,
    SPEARS,
    brawls,
    report,
)

ROUTED = ((GHOULS, OTTO), (GHOULS, ILSE))
seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)


@pytest.mark.parametrize(
    ("scenario", "sheet", "complaint"),
    [
        ("skirmish", report(3), "winner must be one of the sides"),
        ("skirmish", report(1, (HANS, COUNT)), "took no part"),
        ("skirmish", report(1, (OTTO, SKRITCH)), "took no part"),
        ("skirmish", report(1, (OTTO, ILSE)), r"Otto \(Blades\) is on the same side as Ilse"),
        ("skirmish", report(1, (OTTO, COUNT), (OTTO, "")), "had 1 model, so 2 cannot"),
        ("skirmish", report(1, *[(GHOULS, OTTO)] * 4), "had 3 models, so 4 cannot"),
        ("skirmish", report(1, counters_held={OTTO: 1}), "Skirmish does not ask for"),
        ("wyrdstone-hunt", report(1, counters_held={SKRITCH: 1}), "does not ask for"),
        ("wyrdstone-hunt", report(1, counters_held={1: 1}), "does not ask for"),
        ("occupy", Report(1, (), (Count(1, "buildings-held", 1),) * 2), "does not ask for"),
        ("wyrdstone-hunt", report(1, counters_held={OTTO: -1, ILSE: 2}), "runs from 0 to 4"),
        ("wyrdstone-hunt", report(1, counters_held={OTTO: 5}), "runs from 0 to 4"),
        ("wyrdstone-hunt", report(1, counters_held={OTTO: 3, DREG: 2}), "adds up to 5, and there are at most 4"),
        ("wyrdstone-hunt", report(1, (OTTO, DREG), counters_held={OTTO: 1}), "Otto of Blades went out of action"),
        ("occupy", report(1, buildings_held={1: 4, 2: 2}), "at most 5"),
        ("occupy", report(None, buildings_held={1: 2}), "it is a win for Blades, not a draw"),
        ("occupy", report(1, buildings_held={1: 2, 2: 2}), "it is a draw, not a win for Blades"),
        ("occupy", report(None, routed={1: 1}), "it is a win for Court"),
        ("defend-the-find", report(1, (DREG, OTTO), heroes_inside={2: 2}), "Court had 1 hero left"),
        ("breakthrough", report(2, *ROUTED, broke_through={GHOULS: 2}), "Ghouls of Court had 1 model left"),
        ("breakthrough", report(1, broke_through={GHOULS: 2}), "it is a win for Court"),
        ("street-fight", report(1, first_hero_out=[OTTO, COUNT]), "does not ask for"),
        ("street-fight", report(1, first_hero_out=[SPEARS]), "does not ask for"),
        ("chance-encounter", report(1, shards_carried={1: 2}), "runs from 1 to 3, and Court has 0"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_its_cause(scenario, sheet, complaint):
    with pytest.raises(Refusal, match=complaint) as refused:
        validate(sheet, SCENARIOS[scenario], DUEL)
    assert refused.value.rule == "SHEET-1"


def test_the_hero_who_found_the_chest_may_have_fallen_since():
    sheet = report(1, (COUNT, OTTO), (DREG, OTTO), hero_found_chest=[DREG])
    validate(sheet, SCENARIOS["hidden-treasure"], DUEL)
    assert oddities(sheet, SCENARIOS["hidden-treasure"], DUEL) == []


def test_the_order_of_writing_and_tallies_of_nought_make_no_difference():
    assert report(1, *ROUTED, counters_held={1: 0}) == report(1, *reversed(ROUTED))


@seeded
@given(brawls())
def test_a_report_survives_storage(sheet):
    validate(sheet, SCENARIOS["chance-encounter"], BRAWL)
    assert Report.from_json(json.loads(json.dumps(sheet.as_json()))) == sheet


@seeded
@given(brawls(), brawls())
def test_reports_have_differences_exactly_when_they_are_unequal(first, second):
    assert bool(differences(first, second, SCENARIOS["chance-encounter"], BRAWL)) == (first != second)
    assert differences(first, first, SCENARIOS["chance-encounter"], BRAWL) == []


def test_each_difference_is_a_sentence_that_says_who_claims_what():
    first = report(1, (OTTO, COUNT), (GHOULS, ILSE), (GHOULS, ILSE), (GHOULS, ""), counters_held={KARL: 2})
    second = report(None, (GHOULS, ILSE), counters_held={ILSE: 1})
    assert differences(first, second, SCENARIOS["wyrdstone-hunt"], DUEL, ("Ann", "Bo")) == [
        "The result: a win for Blades, says Ann; a draw, says Bo.",
        "Otto (Blades): out of action, by Count, says Ann; not out of action, says Bo.",
        "Ghouls (Court): 3 out of action, 1 by a mishap and 2 by Ilse, says Ann; 1 out of action, by Ilse, says Bo.",
        "Counters held at the end (Blades): Karl × 2, says Ann; Ilse, says Bo.",
    ]


@pytest.mark.parametrize(
    ("scenario", "sheet", "odd"),
    [
        ("skirmish", report(1, *ROUTED), None),
        ("skirmish", report(1), "Nobody went out of action, yet Court lost."),
        ("skirmish", report(1, (DREG, OTTO)), "Court lost with 1 model out of action, and could not rout before 2."),
        ("street-fight", report(1, (DREG, OTTO)), None),
        ("skirmish", report(None, *ROUTED), "It is a draw, though Skirmish is played until one side wins."),
        ("occupy", report(None, buildings_held={1: 2, 2: 2}), None),
        ("skirmish", report(2, (OTTO, ""), (KARL, ""), (SPEARS, "")), "3 of the 3 casualties are nobody's doing"),
        (
            "street-fight",
            report(2, (COUNT, OTTO), (DREG, OTTO), *[(GHOULS, OTTO)] * 3),
            "Court won with nobody left standing.",
        ),
    ],
)
def test_unlikely_reports_are_pointed_out_and_likely_ones_are_not(scenario, sheet, odd):
    found = oddities(sheet, SCENARIOS[scenario], DUEL)
    assert [odd in each for each in found] == [True] if odd else found == []
