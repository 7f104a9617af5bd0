"""What the Gauntlet adds to a post-battle sequence, and Morghul."""

from dataclasses import replace

import pytest

from rulebook.defence import hirelings
from rulebook.house_rules import ruleset_for
from rulebook.mayhem.keeping import Bounty, Keeping
from rulebook.postbattle.sequence import first_steps
from rulebook.recruiting.hiring import FAVOUR, hire_sword
from rulebook.refusal import Refusal
from rulebook.settings import Settings
from rulebook.steps import Step
from rulebook.trading.gear import Stall, move, sell
from rulebook.warbands import drafting
from rulebook.warbands.rating import rating
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, edit, fought, mercenaries, play, run

MARKER = Step("fortune", "rewards/fortune-1", {"marker": 1})
STARKSCHUTZ = Step("starkschutz", "rewards/starkschutz")
HARLEQUIN = Step("harlequin", "rewards/harlequin", {"warrior": 2, "turns": 3})
HOOLIGANS = Step("hooligans", "rewards/hooligans", {"warriors": [2, 3]})
MAP = "gauntlet-objective"
TERMS = {"morghul_fee": 30, "morghul_upkeep": 12, "morghul_rating": 17}


def rules(**settings):
    return ruleset_for(Settings.model_validate(settings), {})


def take(step, *script, roster=None, **more):
    return play("rewards", roster or mercenaries(), None, *script, steps=[step], **more)


@pytest.mark.parametrize(
    ("row", "dice", "gained", "stash"),
    [
        ("25 gc", [], (25, 0), []),
        ("2D6 GC.", [36], (9, 0), []),
        ("D3 shards", [2], (0, 2), []),
        ("helmet", [], (0, 0), [("helmet", "Helmet")]),
        ("A $5 <b>ring</b>", [], (0, 0), [("fortune-find", "A $5 <b>ring</b>")]),
        ("Some gc", [], (0, 0), [("fortune-find", "Some gc")]),
        ("D6-9 gc", [], (0, 0), [("fortune-find", "D6-9 gc")]),
        ("Bow of Seeking", [], (0, 0), [("fortune-find", "Bow of Seeking")]),
    ],
)
def test_a_low_roll_reads_the_organisers_table(row, dice, gained, stash):
    """GAU-2"""
    played = take(MARKER, 3, 24, *dice, rules=rules(mayhem={"fortune": {24: row, 42: "99 gc"}}))
    assert (played.gold, played.shards) == gained
    assert [(item.key, item.name) for item in played.roster.stash] == stash
    assert not played.rulings


def test_a_long_row_loses_none_of_its_words():
    """GAU-2"""
    row = "A ring. " + "It hums. " * 20
    (item,) = take(MARKER, 1, 66, rules=rules(mayhem={"fortune": {66: row}})).roster.stash
    assert (item.name, item.text) == ("Random Fortune find", row)


def test_without_a_table_the_roll_is_shown_and_the_find_typed_in():
    """GAU-2: typing a sum does not mint it."""
    roster, answers = mercenaries(), iter([[1], [2, 4], "500 gc"])
    played = run(roster, fought(roster), lambda _: next(answers), steps=[MARKER])
    assert "no row for 24" in played.questions[-1].text
    assert ([item.name for item in played.roster.stash], played.gold) == (["500 gc"], 0)
    assert "“500 gc”" in played.rulings[0]


def test_each_special_find_is_made_once():
    """GAU-2"""
    table = rules(mayhem={"fortune": {11: "5 gc"}})
    first = take(MARKER, 4, MAP)
    assert (first.offered(), first.found) == (["morghul", MAP], {MAP})
    assert "Haug" in first.roster.mayhem.objectives[0]
    declined = take(MARKER, 5, "ordinary", 11, found=[MAP], rules=table)
    assert (declined.offered(1), declined.gold, declined.found) == (["morghul", "ordinary"], 5, {MAP})
    assert take(MARKER, 6, found=["morghul"]).found == {"morghul", MAP}
    assert take(MARKER, 6, 11, found=["morghul", MAP], rules=table).gold == 5


def test_morghul_comes_free_until_the_organiser_sets_his_terms():
    """GAU-11"""
    played = take(MARKER, 6, "morghul")
    morghul, unit = played.roster.warrior(5), CATALOGUE.hired_swords["morghul"]
    assert morghul.profile == {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 4, "W": 2, "I": 3, "A": 1, "Ld": 10}
    assert (morghul.kind, morghul.skill_lists) == ("hired-sword", ("combat", "speed"))
    assert [item.key for item in morghul.items] == ["dagger", "dagger"]
    assert (played.gold, unit.upkeep, played.found) == (0, 0, {"morghul"})
    assert any("Lost to the Cult" in CATALOGUE.rules[key].text for key in unit.rules)


def test_morghul_takes_the_organisers_fee_upkeep_and_rating():
    """GAU-11"""
    ours = rules(mayhem=TERMS)
    played = take(MARKER, 6, "morghul", gold=30, rules=ours)
    assert played.gold == 0
    assert rating(played.roster, ours.catalogue) - rating(mercenaries(), CATALOGUE) == 17
    upkeep = [Step("upkeep", "sale/upkeep")]
    assert play("sale", played.roster, None, "pay", steps=upkeep, gold=20, rules=ours).gold == 8
    assert take(MARKER, 6, gold=29, rules=ours).found == {MAP}
    assert CATALOGUE.hired_swords["morghul"].cost == 0


@pytest.mark.parametrize(
    "hiring",
    [
        lambda: hire_sword(mercenaries(), CATALOGUE, "morghul"),
        lambda: hire_sword(replace(mercenaries(), boons={FAVOUR: {}}), CATALOGUE, "morghul", as_favour=True),
        lambda: drafting.hire_sword(mercenaries(), RULES, "morghul", 0, ""),
        lambda: hirelings.hire(CATALOGUE, "reikland", "morghul", 0, ()),
    ],
)
def test_morghul_cannot_be_hired_in_any_ordinary_way(hiring):
    """GAU-11"""
    with pytest.raises(Refusal, match="Morghul the Bugbear is not for hire"):
        hiring()


@pytest.mark.parametrize(("form", "rule"), [("sword", "Parries"), ("axe", "save is 1 worse"), ("hammer", "Stuns")])
def test_starkschutz_takes_the_form_chosen_and_is_won_once(form, rule):
    """GAU-10"""
    key = f"starkschutz-{form}"
    played = take(STARKSCHUTZ, key)
    assert played.stash == [key]
    assert all(words in CATALOGUE.items[key].text for words in ("+2 S", "both hands", "strikes last", rule))
    stall, number = Stall(played.roster, RULES), played.roster.stash[0].number
    assert move(stall, number, 1).warrior(1).items[-1].key == key
    with pytest.raises(Refusal, match="No trader"):
        sell(stall, number)
    again = take(STARKSCHUTZ, found=played.found)
    assert (again.stash, again.log) == ([], "Starkschutz has been won before, and there is no other.")


def test_the_harlequin_brings_his_reputation_once_and_loyalty_each_time():
    """GAU-8"""
    ours = rules(loyalty=True, reputations=True, mayhem={"harlequin_value": 2})
    first = take(HARLEQUIN, "black-pit", roster=edit(mercenaries(), 2, status="dead"), rules=ours)
    assert (first.roster.mayhem, len(first.offered())) == (Keeping((), (), (), {"black-pit": 1}, {"Harlequin": 2}), 4)
    second = take(HARLEQUIN, "black-pit", roster=first.roster, rules=ours).roster.mayhem
    assert (second.loyalty, second.reputations) == ({"black-pit": 2}, {"Harlequin": 2})


def test_the_harlequin_brings_only_what_the_campaign_keeps():
    """GAU-8"""
    plain = take(HARLEQUIN)
    assert plain.roster.mayhem == Keeping()
    assert plain.log == "Champion of The Lost is the Harlequin, with 3 turns on the platform."
    unvalued = take(HARLEQUIN, rules=rules(reputations=True))
    assert (unvalued.roster.mayhem, len(unvalued.rulings)) == (Keeping(reputations={"Harlequin": 0}), 1)


def test_a_hooligan_who_lives_gets_one_bounty():
    """GAU-6"""
    ours = rules(bounties=True, mayhem={"hooligan_prize": 15, "hooligan_rise": 5})
    played = take(HOOLIGANS, roster=edit(mercenaries(), 3, status="dead"), rules=ours)
    assert (played.roster.mayhem.bounties, played.rulings) == ((Bounty(2, "Hooligan’s Hatred", 15, 5, 0),), [])
    assert take(HOOLIGANS, roster=played.roster, rules=ours).roster == played.roster
    unpriced = take(HOOLIGANS, rules=rules(bounties=True))
    assert ([bounty.prize for bounty in unpriced.roster.mayhem.bounties], len(unpriced.rulings)) == ([0, 0], 1)
    assert take(HOOLIGANS).roster.mayhem == Keeping()


def test_a_lent_heros_sequence_runs_the_scenarios_steps():
    """GAU-8, WAR-3"""
    assert HARLEQUIN in first_steps(fought(mercenaries(), part="lent-heroes", further=(HARLEQUIN,)))
