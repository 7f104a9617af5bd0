"""SIM-1, SIM-8, SIM-9: battles from start to finish. An even match may stray by three standard deviations."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.simulator import ready_side
from rulebook.scenarios.muster import Muster
from rulebook.simulator.battle import fight, wins
from tests.rulebook.simulator.sparring import HUMAN, RULES, band, man


def six(number, *keys, captain=(), list_key="reikland", defends=False, **profile):
    men = man(*keys, *captain, leader=True, **profile), man(*keys, kind="henchman", models=5, **profile)
    return band(number, *men, list_key=list_key, defends=defends)


def won(*sides, ground=(), battles=100):
    return wins(Muster(sides), ground, RULES, 1, battles)


def test_mirror_matches_come_out_even_over_all_the_lists():
    total = Counter()
    for seed, key in enumerate(RULES.catalogue.lists):
        mirror = Muster((ready_side(1, key, seed % 6 + 1), ready_side(2, key, seed % 6 + 1)))
        total.update(wins(mirror, (), RULES, seed, 60))
    assert total[1] + total[2] >= 595
    assert abs(total[1] - total[2]) < 3 * 600**0.5


def test_neither_being_listed_first_nor_owning_bare_ground_is_any_help():
    for sides in [(six(1, "axe", defends=True), six(2, "axe")), (six(2, "axe"), six(1, "axe", defends=True))]:
        assert abs(won(*sides, battles=300)[1] - 150) < 26
    assert all(abs(each - 100) < 25 for each in won(*(six(n, "axe") for n in (1, 2, 3)), battles=300).values())


@pytest.mark.parametrize(
    "stronger",
    [
        six(1, "axe", WS=5, S=4),
        six(1, "axe", W=2),
        six(1, "axe", "axe"),
        six(1, "axe", "crossbow"),
        six(1, "axe", "gromril-armour", "shield"),
        band(1, man("axe", leader=True), man("axe", kind="henchman", models=9)),
    ],
)
def test_the_stronger_side_usually_wins(stronger):
    assert won(stronger, six(2, "axe"))[1] > 60


@pytest.mark.parametrize(
    ("ground", "owner", "enemy"),
    [
        ("tower", six(1, "axe", defends=True), six(2, "axe")),
        ("fortified", six(1, "axe", "bow", defends=True), six(2, "axe", "bow")),
        ("rubble", six(1, "bow", "quick-shot", BS=5), six(2, "axe", "axe", "dagger")),
        ("altar", six(1, "axe", list_key="witch-hunters", Ld=6), six(2, "axe", Ld=6)),
        ("totem", band(1, *[man("zzap")] * 4), band(2, man(M=2, T=4, models=4, kind="henchman", unit="ghoul"))),
    ],
)
def test_each_enhancement_helps(ground, owner, enemy):
    """ENH-1, ENH-4, ENH-5, ENH-6, ENH-7."""
    assert won(owner, enemy, ground=[ground], battles=300)[1] > won(owner, enemy, battles=300)[1] + 15


def test_the_same_seed_gives_the_same_battle_and_others_do_not():
    muster = Muster((ready_side(1, "skaven"), ready_side(2, "orcs")))
    assert fight(muster, ["tower"], RULES, 7) == fight(muster, {"tower", "forge"}, RULES, 7)
    assert len({fight(muster, (), RULES, seed) for seed in range(5)}) == 5


def test_a_garrison_fights_to_the_last():
    """DEF-7."""
    garrison = band(1, man("axe", kind="henchman", models=4), part="garrison", defends=True)
    fought = fight(Muster((garrison, six(2, "axe", S=6, T=7, Ld=12))), (), RULES, 1)
    assert (fought.winner, fought.routed, [each.victim for each in fought.casualties]) == (2, (1,), ["1-1-1"] * 4)
    assert "Player 1’s garrison fought on until nobody was left, with 4 out of action." in fought.account


def test_the_account_of_a_duel():
    duel = Muster((band(1, man("axe", leader=True, T=9, M=20)), band(2, man(leader=True, M=0), part="garrison")))
    fought = fight(duel, (), RULES, 1)
    assert [(each.victim, each.by) for each in fought.casualties] == [("2-1-1", "1-1-1")]
    assert fought.account[1:] == (
        f"Man 1 (Band 1) struck down Man 1 (Player 2’s garrison) in round {fought.rounds}, the first blood.",
        "Player 2’s garrison fought on until nobody was left, with 1 out of action.",
        "Band 1 held the field, with nobody out of action.",
    )


def test_empty_sides_lose_and_those_who_cannot_hurt_each_other_draw():
    lame = band(1, replace(man(), sits_out="recovering"))
    walkover = fight(Muster((lame, six(2))), (), RULES, 1)
    assert (walkover.winner, walkover.rounds, walkover.casualties) == (2, 0, ())
    assert walkover.account == ("Band 1 had nobody fit to fight.", "Band 2 took the field without a fight.")
    assert fight(Muster((lame, band(2))), (), RULES, 1).winner is None
    stalemate = fight(Muster((band(1, man(T=9)), band(2, man(T=9)))), (), RULES, 1)
    assert (stalemate.winner, stalemate.rounds, stalemate.routed) == (None, 40, ())


def test_a_wardog_fights_but_is_on_no_sheet():
    master = band(1, man("wardog", "wardog", M=0, A=0, T=9))
    fought = [fight(Muster((master, band(2, man("axe")))), (), RULES, seed) for seed in range(20)]
    assert {(each.victim, each.by) for battle in fought for each in battle.casualties} == {("2-1-1", "")}


def motley(number, chance):
    """Any skills, spells and gear at all, legal or not."""
    catalogue = RULES.catalogue
    pools = catalogue.items, catalogue.skills, catalogue.rules, catalogue.spells, catalogue.mutations
    men = [
        man(
            *(key for pool in pools for key in chance.sample(list(pool), chance.randint(0, 1 + len(pool) // 20))),
            kind=chance.choice(["hero", "henchman", "hired-sword"]),
            models=chance.randint(1, 3),
            leader=place == 0,
            **{key: chance.randint(0, 10) for key in chance.sample(list(HUMAN), 2)},
        )
        for place in range(chance.randint(0, 4))
    ]
    part = chance.choice(["warband", "warband", "garrison"])
    return band(number, *men, list_key=chance.choice([*catalogue.lists, "unknown"]), part=part, defends=number == 1)


def check_a_motley_battle(seed):
    chance = Random(seed)
    muster = Muster(tuple(motley(number, chance) for number in range(1, chance.randint(3, 6))))
    fought = fight(muster, chance.sample(list(RULES.terrain.enhancements), 3), RULES, seed)
    for key, fallen in Counter(each.victim for each in fought.casualties).items():
        assert fallen <= muster.fighters[key].models
    assert all(muster.side_of[each.by] is not muster.side_of[each.victim] for each in fought.casualties if each.by)
    if fought.winner:
        assert sorted([fought.winner, *fought.routed]) == list(muster.numbered)
    assert all(sentence.endswith(".") and sentence[0].isupper() for sentence in fought.account)


def test_any_battle_ends_in_a_result_that_a_data_sheet_can_hold():
    """SHEET-1."""
    for seed in range(50):
        check_a_motley_battle(seed)
