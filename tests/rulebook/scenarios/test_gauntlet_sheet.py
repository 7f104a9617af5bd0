"""Running the Gauntlet, from its set-up to each side's outcome."""

from dataclasses import replace
from importlib.resources import files

import pytest

from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.checking import validate
from rulebook.scenarios.logics import tailored
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Count
from rulebook.scenarios.spoils import outcomes
from rulebook.scenarios.winning import decided
from rulebook.settings import Settings
from tests.rulebook.postbattle.playing import RULES
from tests.rulebook.scenarios.musters import (
    BLADES,
    BRAWL,
    COUNT,
    COURT,
    DREG,
    DUEL,
    GHOULS,
    ILSE,
    OTTO,
    RATS,
    SCENARIOS,
    SKRITCH,
    SPEARS,
    report,
    set_up,
    side,
    warrior,
)

GAUNTLET = SCENARIOS["running-the-gauntlet"]
BOUNTIES = Ruleset(Settings(bounties=True))


def verdict(sheet, muster=DUEL, rules=RULES):
    """Of a sheet that passes its checks."""
    scenario = tailored(GAUNTLET, muster, rules)
    found = decided(sheet, scenario, muster)
    validate(replace(sheet, winner=found.winner), scenario, muster)
    return found


def steps(sheet, muster=DUEL):
    scenario = tailored(GAUNTLET, muster, BOUNTIES)
    earned = (outcome for each in muster.sides for outcome in outcomes(sheet, scenario, muster, each))
    return [[(step.kind, *step.args.values()) for step in outcome.further] for outcome in earned]


def test_the_fewest_warriors_go_first_and_ties_roll_off():
    """GAU-1"""
    assert set_up(GAUNTLET.key, (BLADES, COURT, RATS), 123, 1)[0].set_up.order == (2, 3, 1)
    five = side(3, "Rats", 210, [warrior(1, "Skritch"), warrior(2, "Vermin", "henchman", models=4)])
    assert set_up(GAUNTLET.key, (BLADES, COURT, five), 123, 1, 26)[0].set_up.order == (3, 2, 1)
    assert [GAUNTLET in RULES.library.pickable(sides) for sides in (2, 3, 4)] == [True, True, False]
    assert GAUNTLET.victory_value == {"winner": 2}


def test_markers_are_d3_and_one_a_warband_and_no_more_can_be_picked_up():
    """GAU-2"""
    muster, _ = set_up(GAUNTLET.key, (RATS, COURT, BLADES), 123, 1)
    assert muster.set_up.notes[1].text == "Place 4, one at a time: Blades, then Court, then Rats, and round again."
    verdict(report(None, markers={1: 3, 3: 1}), muster)
    with pytest.raises(Refusal, match="adds up to 5, and there are at most 4"):
        verdict(report(None, markers={1: 3, 3: 2}), muster)
    with pytest.raises(Refusal, match="adds up to 6, and there are at most 5"):
        verdict(report(None, markers={1: 3, 2: 3}))


def test_the_briefing_has_the_rules_that_only_the_table_can_keep():
    """GAU-4, GAU-5"""
    sections = {section.rule: section.text for section in GAUNTLET.sections}
    assert 'Initiative or a Strength test, or be pushed into the street 1"' in sections["GAU-4"]
    assert "It holds two." in sections["GAU-5"]


def test_exits_score_by_their_order_and_a_rout_by_choice_wipes_the_score():
    """GAU-3, GAU-7"""
    sheet = report(None, (DREG, OTTO), exits=[2, 1, 2], duels_won={1: 1})
    assert verdict(sheet).why == "Points: Blades 4 and Court 6."
    later = replace(sheet, counts=(*sheet.counts, Count(1, "exits", 3)))
    assert (verdict(later).winner, verdict(later).why) == (1, "Points: Blades 7 and Court 6.")
    assert verdict(replace(later, counts=(*later.counts, Count(1, "routed", 1)))).winner == 2


def test_ties_go_to_turns_then_to_the_first_up_and_else_are_drawn():
    """GAU-7"""
    on_turns = verdict(report(None, platform_turns={OTTO: 2, SPEARS: 2, COUNT: 3}, first_up=[2]))
    assert (on_turns.winner, on_turns.why.endswith("Blades spent more turns on the platform.")) == (1, True)
    first_up = verdict(report(None, platform_turns={OTTO: 1, COUNT: 2, SKRITCH: 2}, first_up=[1, 3]), BRAWL)
    assert (first_up.winner, first_up.why.endswith("Rats was on it first.")) == (3, True)
    assert verdict(report(None)).winner is None


def test_a_warband_that_routed_by_choice_can_still_win_a_tie_at_nothing():
    """GAU-7"""
    assert verdict(report(None, exits=[1], routed={1: 1}, platform_turns={OTTO: 1})).winner == 1


@pytest.mark.parametrize(
    ("sheet", "complaint"),
    [
        (report(None, routed={1: 1, 2: 1}), "cannot all have routed"),
        (report(None, (DREG, OTTO), duels_won={1: 2}), "Blades won 2, but its enemies lost 1 model"),
        (report(None, platform_turns={OTTO: 2, COUNT: 2}), "say who was on the platform first"),
        (report(None, (COUNT, OTTO), *[(GHOULS, OTTO)] * 3, exits=[2, 2]), "Court had 1 model left"),
        (report(None, exits={1: 10**12}), "runs from 0 to"),
        (report(None, duels_fought={SPEARS: 1}), "does not ask for"),
    ],
)
def test_a_sheet_that_cannot_be_true_is_refused(sheet, complaint):
    """GAU-3, GAU-5, GAU-7"""
    with pytest.raises(Refusal, match=complaint):
        verdict(sheet)


def test_shots_at_the_platform_are_forbidden_unless_there_are_bounties():
    """GAU-6"""
    sheet = report(None, shot_at_platform={ILSE: 1})
    verdict(sheet, rules=BOUNTIES)
    with pytest.raises(Refusal, match="does not ask for"):
        verdict(sheet)
    for rules, words in ((RULES, "Nobody may shoot"), (BOUNTIES, "Whoever shoots")):
        assert any(section.text.startswith(words) for section in tailored(GAUNTLET, DUEL, rules).sections)


def test_a_single_combat_is_worth_two_experience_to_a_hero_win_or_lose():
    """GAU-9"""
    sheet = report(1, (COUNT, OTTO), duels_fought={OTTO: 1, COUNT: 1}, duels_won={1: 1})
    for each in DUEL.sides:
        (outcome,) = outcomes(sheet, GAUNTLET, DUEL, each)
        assert [sum(points for _, points in showing.deeds) for showing in outcome.showings[:2]] == [2, 0]
        assert outcome.awards == {}


def test_the_harlequin_need_not_be_of_the_winners_and_a_tie_makes_none():
    """GAU-2, GAU-6, GAU-8, GAU-10"""
    sheet = report(1, exits=[1], platform_turns={OTTO: 1, DREG: 2}, markers={2: 2}, shot_at_platform={SPEARS: 1})
    assert steps(sheet) == [
        [("hooligans", [5]), ("starkschutz",)],
        [("harlequin", 2, 2), ("fortune", 1), ("fortune", 2)],
    ]
    assert steps(report(1, exits=[1], platform_turns={OTTO: 2, DREG: 2})) == [[("starkschutz",)], []]


@pytest.mark.parametrize(("part", "kept"), [("lent-heroes", [("harlequin", 1, 1)]), ("garrison", [])])
def test_a_side_with_no_warband_carries_nothing_off(part, kept):
    """GAU-2, GAU-8, GAU-10, SCN-3"""
    muster = Muster((replace(BLADES, forces=(replace(BLADES.forces[0], part=part),)), COURT))
    assert steps(report(1, platform_turns={OTTO: 1}, markers={1: 2}), muster) == [kept, []]


def test_the_house_table_offers_it_beside_the_core_nine_as_its_page_says():
    """SCN-1"""
    library, page = RULES.library, files("rulebook.pages").joinpath("gauntlet.md").read_text(encoding="utf-8")
    assert library.table("mayhem").scenario_keys == {GAUNTLET.key, *library.table("core").scenario_keys}
    for total, key in library.table("mayhem").results.items():
        name = library.scenario(key).name if key else "The roller's choice"
        assert f"| {total} | {name} |" in page
