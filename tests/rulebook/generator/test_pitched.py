"""The Pitched battle's set-up, and its verdict."""

from rulebook.scenarios.logics import tailored
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.set_up import SetUp
from rulebook.scenarios.special.pitched import PitchedLogic, game_of
from rulebook.scenarios.winning import decided
from rulebook.steps import Answers
from tests.rulebook.postbattle.playing import RULES
from tests.rulebook.scenarios.musters import BLADES, COURT, SCENARIOS, report, set_up

PITCHED = SCENARIOS["pitched-battle"]


def test_gen_1_the_terms_are_agreed_and_gen_10_gives_the_verdict():
    muster, asked = set_up("pitched-battle", (BLADES, COURT), "1000", "4", "neither", 12345612)
    game, scenario = game_of(muster.set_up), tailored(PITCHED, muster, RULES)
    assert (game.terms.size, game.terrain.corner, muster.set_up.done) == (1000, 48 + 48j, True)
    assert [option.key for option in asked[2].options if option.detail] == ["neither"]
    assert scenario.tally("first-mission").name_for[2] == f"First mission met: {game.missions[1][0].kind.name}"
    assert decided(report(1, eliminated={1: 149}), scenario, muster).winner is None
    verdict = decided(report(None, second_mission={2: 1}, standards={2: 1}), scenario, muster)
    assert (verdict.winner, verdict.why) == (2, "A minor victory for Court, by 150 victory points to 0.")
    assert PitchedLogic().verdict(report(1), scenario, Muster((BLADES,), muster.set_up)) is None


def test_gen_1_any_other_size_is_typed_in_until_it_is_a_number():
    typed = {"points": "lots", "points~2": "0", "points~3": "1,250"}
    answers = Answers({"size": ["other"], **typed, "table": ["6"], "wizards": ["first"], "seed": [1] * 8})
    PitchedLogic().prepare(ready := Preparation(answers, PITCHED, (BLADES, COURT), RULES, SetUp()))
    assert game_of(ready.set_up).terms.size == 1250


def test_gen_6_the_briefing_says_what_scores_and_gen_8_how_long_it_lasts():
    briefing = " ".join(section.text for section in PITCHED.sections if section.rule == "GEN-6")
    assert all(fact in briefing for fact in ("Unit Strength 10", 'within 4"', "Swarms", "fleeing at the end"))
    assert (PITCHED.turns, PITCHED.suits(3)) == (6, False)
