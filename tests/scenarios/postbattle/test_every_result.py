"""POST-2, POST-6, POST-7: every result of every table, carried out on a stored roster and its ledger."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from django.db import transaction

from rulebook.postbattle.sequence import first_steps, summary_of
from rulebook.roster import Roster
from rulebook.steps import Answers, Step, Waiting
from rulebook.warbands.founding import ready_made
from tests.rulebook.postbattle.playing import (
    CATALOGUE,
    at_random,
    band,
    edit,
    fought,
    fought_at_random,
    mercenaries,
    scripted,
)
from tests.rulebook.postbattle.test_finds import D6_TABLES
from tests.scenarios.postbattle.table import Table
from warbands.stepping import Occasion, take_step

# The script, and all that it changes. A leading number is a warrior's: 2 is the Champion, and 4 the three Warriors.
INJURIES = [
    *(((roll,), "2:dead") for roll in range(11, 16)),
    *(((roll, 2, 22, 26), "2:M-1 2:T-1") for roll in (16, 21)),
    ((22,), "2:M-1"),
    ((23, 1), "2:one-armed"),
    ((23, 2), "2:misses+1"),
    ((24, 3), "2:stupidity"),
    ((24, 4), "2:frenzy"),
    ((25, 1), "2:smashed-leg"),
    ((25, 6), "2:misses+1"),
    ((26,), "2:T-1"),
    ((31,), "2:BS-1 2:blinded-in-one-eye"),
    ((32,), "2:old-battle-wound"),
    ((33,), "2:I-1"),
    ((34,), "2:WS-1"),
    ((35, 3), "2:misses+3"),
    ((36,), "2:dagger-1"),
    *(((roll,), "") for roll in (*range(41, 47), *range(51, 56))),
    *(((56, face), "2:hatred") for face in range(1, 7)),
    ((61,), "2:captive"),
    *(((roll,), "2:hardened") for roll in (62, 63)),
    ((64,), "2:horrible-scars"),
    ((65, 4, "won"), "gold+50 2:xp+2"),
    ((65, 1, "lost", 34), "2:WS-1 2:dagger-1"),
    ((66,), "2:xp+1"),
]
HERO_ADVANCES = [
    *(((dice, "step-aside"), "2:step-aside") for dice in (11, 12, 13, 14, 46, 56, 66)),
    ((15, 3), "2:S+1"),
    ((15, 4), "2:A+1"),
    ((16, "WS"), "2:WS+1"),
    ((16, "BS"), "2:BS+1"),
    ((26, 3), "2:I+1"),
    ((26, 4), "2:Ld+1"),
    ((36, 3), "2:W+1"),
    ((36, 4), "2:T+1"),
]
HENCHMAN_ADVANCES = [
    *(((dice,), "4:I+1") for dice in (11, 12, 13)),
    ((14,), "4:S+1"),
    ((15, "WS"), "4:WS+1"),
    ((16, "BS"), "4:BS+1"),
    ((26,), "4:A+1"),
    ((36,), "4:Ld+1"),
    *(((dice, "combat speed", 14, 16, "WS"), "4:models-1 4:S+1 new:hero") for dice in (46, 56, 66)),
]
LOCATIONS = [
    (11, ("2", 3), "shards+1"),
    (11, ("2", 4), "2:misses+1"),
    (44, (), "boon:straggler"),
    (55, (1, 1), "boon:fake-map"),
    (55, (1, 3), "boon:vague-map"),
    (55, (1, 4), "boon:catacomb-map"),
    (55, (1, 5), "boon:accurate-map"),
    (66, (4,), "gold+4"),
    (111, (44, 1234), "gold+10"),
    (111, (45, 2), "gold+2"),
    (333, (45,), "gold+9 boon:freed-prisoner"),
    (555, (26,), "gold+8"),
    (666, (), "boon:returned-favour"),
    (2222, (123,), "gold+6"),
    (3333, (666,), "gold+18"),
    (5555, ("leave",), ""),
    (5555, ("rob", 3), "gold+30 boon:grave-robbers"),
    (6666, (), "boon:catacombs"),
    (11111, (4,), "gold+40"),
    (22222, (123, "2"), "gold+6 2:academic"),
    (33333, (5, "2"), "2:jewels+1"),
    (44444, (25,), "gold+35"),
    (44444, (33, "2"), "2:freetraders-symbol+1"),
    (55555, (3, 45), "shards+3"),
    (55555, (1, 26, "2"), "shards+1 2:wardog+1"),
    (66666, (), "boon:catacomb-entrance"),
    (111111, ("send", "2", 1), "2:dead"),
    (111111, ("send", "2", 2, 4), "shards+5"),
    (222222, (11112, 4, 2, 5, 5, 4, 3, 5, 5, 1), "gold+60 shards+2 holy-relic heavy-armour elven-cloak holy-tome"),
    (
        444444,
        (123, 1, 4, 1, 5, 3, 5, 1, 3, 1, 2, 1, 4, 1, 2, 1),
        "gold+30 dagger light-armour heavy-armour halberd sword shield bow helmet",
    ),
    (555555, ("sell",), "gold+100"),
    (555555, ("study", "3"), "3:fighting-manual"),
    (666666, (5, 1, "stash"), "boots-and-rope-of-pieter"),
    (666666, (5, 2, "stash"), "misericordia"),
    (666666, (5, 3, "2"), "2:attlas-plate-mail+1 2:W+1"),
    (666666, (5, 4), "bow-of-seeking"),
    (666666, (5, 6, "stash"), "eye-of-numas"),
    *(
        (location, (int(faces[0]), *script), f"gold+{gold} {stash}" if gold else stash)
        for location, rows in D6_TABLES.items()
        for faces, script, gold, stash in rows
    ),
]
BY_LIST = {
    ("skaven", "assassin-adept"): [(44, (34,), "gold+7"), (333, (345,), "gold+12")],
    ("possessed", "magister"): [(44, (), "1:xp+1"), (333, (2,), "1:xp+2")],
    ("undead", "vampire"): [(44, (), "new:henchman"), (333, (1,), "new:henchman"), (111, (1111,), "gold+4")],
    ("witch-hunters", "witch-hunter-captain"): [(5555, (3,), "1:xp+3"), (2222, (123,), "gold+6 1:blessed")],
}


def drive(table, outcome, steps, answer):
    queue, state = list(steps), {"battle": "battle-1"}
    with table.club.op() as op:
        row, given = table.row, {}
        occasion = Occasion("test", "test", row, "after the battle", outcome)
        while queue:
            try:
                queue[:1], given = take_step(op, row, occasion, queue[0], Answers(given), state).steps, {}
            except Waiting as waiting:
                given[waiting.question.name] = answer(waiting.question)
    return state


def changes(before, after, purse):
    found = [f"{name}{amount:+}" for name, amount in (("gold", purse.gold), ("shards", purse.shards)) if amount]
    found += [item.key for item in after.stash] + [f"boon:{key}" for key in after.boons]
    found += [f"new:{warrior.kind}" for warrior in after.warriors[len(before.warriors) :]]
    for old, new in zip(before.warriors, after.warriors, strict=False):
        if new.status != "active":
            found.append(f"{new.number}:{new.status}")
            continue
        figures = Counter(figures_of(new))
        figures.subtract(figures_of(old))
        gained = [*(trait.key for trait in new.traits), *set(new.skill_lists) - set(old.skill_lists)]
        gained += ["blessed" for was, now in zip(old.items, new.items, strict=False) if now.text != was.text]
        found += [f"{new.number}:{each}" for each in (*gained, *(f"{key}{by:+}" for key, by in figures.items() if by))]
    return sorted(found)


def figures_of(warrior):
    counts = {"xp": warrior.experience, "misses": warrior.misses, "models": warrior.models}
    return warrior.profile | counts | Counter(item.key for item in warrior.items)


def check(table, cases):
    """Each case starts from the same stored roster."""
    before, wrong = table.roster, []
    for step, script, expected in cases:
        with transaction.atomic(), scripted(script) as answer:
            drive(table, fought(before), [step], answer)
            if (found := changes(before, table.roster, table.purse)) != sorted(expected.split()):
                wrong.append((step.args, script, found, expected))
            transaction.set_rollback(True)
    assert wrong == []


def visits(cases):
    return [(Step("location", "at", {"dice": list(map(int, str(dice)))}), *rest) for dice, *rest in cases]


def test_every_serious_injury(club):
    assert {script[0] for script, _ in INJURIES} == {
        10 * tens + units for tens, units in product(range(1, 7), repeat=2)
    }
    check(Table(club), [(Step("serious-injury", "hurt", {"warrior": 2}), *case) for case in INJURIES])


def test_every_face_of_a_henchmans_die(club):
    step = Step("casualties", "hurt", {"warrior": 4, "fallen": 1})
    check(Table(club), [(step, (face,), "4:models-1" if face <= 2 else "") for face in range(1, 7)])


@pytest.mark.parametrize(("number", "experience", "cases"), [(2, 11, HERO_ADVANCES), (4, 2, HENCHMAN_ADVANCES)])
def test_every_advance(club, number, experience, cases):
    assert {sum(divmod(script[0], 10)) for script, _ in cases} == set(range(2, 13))
    table = Table(club, edit(mercenaries(), number, experience=experience))
    check(table, [(Step("advances", "advances"), *case) for case in cases])


def test_every_location(club):
    assert {dice for dice, *_ in LOCATIONS} == {int(face * size) for face in "123456" for size in range(2, 7)}
    check(Table(club), visits(LOCATIONS))


@pytest.mark.parametrize(("list_key", "leader"), BY_LIST)
def test_the_locations_that_treat_a_list_in_its_own_way(club, list_key, leader):
    check(Table(club, band(list_key, leader)), visits(BY_LIST[list_key, leader]))


def test_for_every_list_the_ledger_holds_just_what_the_sequences_say_they_paid(club):
    table, gold, shards = Table(club), 0, 0
    for list_key in CATALOGUE.lists:
        random = Random(list_key)
        table.correct(ready_made(Roster(list_key, "The Lost"), CATALOGUE, list_key))
        summary = summary_of(drive(table, fought_at_random(table.roster, random), first_steps(), at_random(random)))
        gold += summary.gold - summary.gold_spent
        shards += summary.shards_found - summary.shards_sold
        assert (table.purse.gold, table.purse.shards) == (gold, shards)
    assert gold > 0
