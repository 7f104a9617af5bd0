import json
from copy import deepcopy
from pathlib import Path

import pytest

from rulebook.referee import answer_all, read_questions

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
TURN = {
    "ask": "turn",
    "players": {"red": "reikland", "blue": "undead", "green": "orcs"},
    "initiative": ["red", "blue", "green"],
    "territories": {"a": {"type": "urban", "owner": "red"}, "b": {"type": "park", "owner": "blue"}},
    "borders": [["a", "b"]],
    "forces": {
        "rw": {"player": "red", "kind": "warband", "at": "a", "models": 9},
        "bd": {"player": "blue", "kind": "defence", "at": "b", "models": 5},
    },
    "orders": [{"force": "rw", "to": "b"}],
}
ABSENT = object()


def ask(question):
    return answer_all([question])[0]


def changed(question, path, value):
    copy = part = deepcopy(question)
    for step in path[:-1]:
        part = part[step]
    if value is ABSENT:
        del part[path[-1]]
    else:
        part[path[-1]] = value
    return copy


def paths(value, path=()):
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, step)
            yield from paths(inner, (*path, step))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_case_gets_its_answer(case):
    answer = ask(case["question"])
    assert {key: answer.get(key, answer) for key in case["expect"]} == case["expect"]


def test_a_turn_is_answered_in_full_with_its_reasons():
    assert ask(TURN | {"winners": {"b": "red"}}) == {
        "refused": [],
        "fled": {},
        "battles": {"b": {"defender": "blue", "attackers": ["red"]}},
        "owners": {"a": "red", "b": "red"},
        "forces": {"rw": "b"},
        "income": {"red": 8, "blue": 0, "green": 0},
        "log": [
            {"rule": "MOV-2", "text": "rw marched from a to b."},
            {"rule": "COM-2", "text": "red took b from blue."},
            {"rule": "DEF-6", "text": "bd died defending b."},
        ],
    }


def test_a_winner_where_there_is_no_battle_is_ignored():
    assert ask(TURN | {"winners": {"a": "green", "elsewhere": "nobody"}}) == ask(TURN)


def test_null_is_as_good_as_leaving_an_optional_field_out():
    assert ask(changed(TURN, ("territories", "a", "enhancements"), None) | {"winners": None}) == ask(TURN)


def test_an_order_for_a_hero_is_refused_and_he_is_left_out():
    """WAR-3"""
    question = changed(TURN, ("forces", "rx"), {"player": "red", "kind": "hero", "at": "a", "models": 1})
    answer = ask(question | {"orders": [{"force": "rx", "to": "b"}]})
    assert (answer["refused"], answer["forces"]) == (["rx"], {"rw": "a", "bd": "b"})


@pytest.mark.parametrize(
    ("path", "value", "error"),
    [
        (("ask",), ABSENT, "ask: is missing."),
        (("ask",), "tern", 'ask: "tern" is not a kind of question'),
        (("borders",), ABSENT, "borders: is missing."),
        (("winner",), {}, "winner: is not a field"),
        (("players", "red"), "elves", 'players.red: "elves" is not a warband list'),
        (("initiative",), ["red", "blue"], 'initiative: must name every player, and leaves out "green".'),
        (("initiative", 2), "red", 'initiative[2]: "red" is named twice.'),
        (("territories", "a", "type"), "swamp", 'territories.a.type: "swamp"'),
        (("territories", "a", "owner"), "pink", 'territories.a.owner: "pink"'),
        (("territories", "a", "refuge"), "z", 'territories.a.refuge: "z"'),
        (("territories", "a", "enhancements"), ["moat"], 'territories.a.enhancements[0]: "moat"'),
        (("territories", "a", "stand"), "yes", 'territories.a.stand: must be true or false, not "yes".'),
        (("borders", 0), ["a"], "borders[0]: must be an array of at least 2"),
        (("borders", 0, 1), "z", 'borders[0][1]: "z" is not one of the territories (a or b).'),
        (("forces", "rw", "models"), True, "forces.rw.models: must be a whole number, not true."),
        (("forces", "rw", "models"), 0, "forces.rw.models: must be at least 1, not 0."),
        (("forces", "rw", "kind"), "army", "forces.rw.kind: must be 'warband', "),
        (("forces", "bd", "at"), None, "forces.bd.at: must be a territory"),
        (("orders", 0, "force"), "zz", 'orders[0].force: "zz"'),
        (("orders", 0, "fallback"), "z", 'orders[0].fallback: "z"'),
        (("orders",), TURN["orders"] * 2, 'orders[1].force: "rw" already has an order.'),
        (("winners",), {"b": "green"}, "winners.b: green is not in the battle for b"),
    ],
)
def test_a_malformed_turn_names_its_field(path, value, error):
    assert ask(changed(TURN, path, value))["error"].startswith(error)


@pytest.mark.parametrize(
    ("question", "field"),
    [
        (7, "question"),
        ({"ask": "gauntlet", "warbands": ["red"]}, "warbands"),
        ({"ask": "gauntlet", "warbands": ["red", "blue"], "exits": ["pink"]}, "exits[0]"),
        ({"ask": "ambuscade", "attacker": {"gold": -1}, "defender": {}}, "attacker.gold"),
        ({"ask": "margin", "size": "2000", "difference": 1}, "size"),
        ({"ask": "exploration", "dice": []}, "dice"),
        ({"ask": "exploration", "dice": [1] * 7}, "dice"),
        ({"ask": "exploration", "dice": [1, 7]}, "dice[1]"),
        ({"ask": "sale", "shards": 1.5, "warriors": 3}, "shards"),
        ({"ask": "advances", "kind": "hero", "to": 3}, "from"),
        ({"ask": "advances", "kind": "hero", "from": 4, "to": 3}, "to"),
        ({"ask": "underdog"}, "gap"),
    ],
)
def test_any_other_malformed_question_names_its_field(question, field):
    assert ask(question)["error"].startswith(f"{field}: ")


@pytest.mark.parametrize("question", {case["question"]["ask"]: case["question"] for case in CASES[::-1]}.values())
def test_no_value_in_any_place_does_worse_than_an_error(question):
    for path in paths(question):
        for value in (ABSENT, None, True, -1, 10**30, float("nan"), "", "\ud800", [], [[]], {}, {"\ud800": None}):
            assert json.loads(json.dumps(ask(changed(question, path, value))))
        assert "error" in ask(changed(question, path, 0.5))


def test_a_key_given_twice_spoils_only_its_own_question():
    questions = read_questions(b'[{"ask": "underdog", "gap": 1, "gap": 99}, {"ask": "underdog", "gap": 99}]')
    assert answer_all(questions) == [{"error": "gap: is given twice."}, {"experience": 2}]


def test_the_manuals_example_gets_the_answer_that_it_shows():
    manual = (Path(__file__).parents[3] / "docs/referee.md").read_text(encoding="utf-8")
    questions, answers, *_ = (json.loads(block.partition("```")[0]) for block in manual.split("```json")[1:])
    assert answer_all(questions) == answers


def test_a_whole_number_may_be_written_with_a_point():
    assert ask({"ask": "exploration", "dice": [3.0, 3]}) == {"shards": 2, "multiple": [3, 3]}
