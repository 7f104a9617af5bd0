from dataclasses import replace
from importlib.resources import files

import pytest

from rulebook.market import Market
from rulebook.recruiting.hired_swords import take_on
from rulebook.recruiting.hiring import hire_new, hire_sword, most_in_new_group
from rulebook.recruiting.reinforcing import reinforce
from rulebook.recruiting.steps import VETERANS, first_spells
from rulebook.refusal import Refusal
from rulebook.roster import Change
from rulebook.warbands.limits import most_models, size
from rulebook.warbands.outfitting import buy_item, new_item
from rulebook.warbands.rating import rating
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, mercenaries, play

MERCENARIES = {"reikland", "middenheim", "marienburg"}
EVERYONE = {*MERCENARIES, "possessed", "witch-hunters", "sisters-of-sigmar", "undead", "skaven", "orcs", "dwarfs"}
SWORDS = {
    "pit-fighter": (30, 22, EVERYONE - {"undead", "skaven"}),
    "ogre-bodyguard": (80, 25, EVERYONE - {"skaven"}),
    "halfling-scout": (15, 5, {*MERCENARIES, "witch-hunters", "sisters-of-sigmar", "dwarfs"}),
    "warlock": (30, 16, EVERYONE - {"witch-hunters", "sisters-of-sigmar"}),
    "freelancer": (50, 21, {*MERCENARIES, "witch-hunters"}),
    "elf-ranger": (40, 12, {*MERCENARIES, "witch-hunters"}),
    "dwarf-troll-slayer": (25, 12, {*MERCENARIES, "witch-hunters"}),
}


def led(list_key, *units):
    return band(list_key, CATALOGUE.warband_list(list_key).leader.key, *units)


def stashed(roster, *keys, **changes):
    for key in keys:
        roster = replace(roster, stash=(*roster.stash, replace(new_item(roster, CATALOGUE, key), **changes)))
    return roster


def with_boon(roster, key):
    return replace(roster, boons={key: {"name": key, "text": ""}})


def swordsmen(pool=7):
    """Group 4 is three Warriors with swords and 3 experience."""
    roster = edit(buy_item(mercenaries(), CATALOGUE, 4, "sword"), 4, experience=3, advanced_to=3)
    return replace(roster, market=Market("battle-1", veterans=pool))


def test_a_new_champion_costs_his_fee_and_is_owed_no_advance_until_11():  # HIRE-1
    hire = hire_new(mercenaries(), CATALOGUE, "champion", "Dieter")
    dieter = hire.warrior
    assert (hire.price, dieter.name, dieter.experience, dieter.leader) == (35, "Dieter", 8, False)
    assert [(item.key, item.free) for item in dieter.items] == [("dagger", True)]
    assert [RULES.tables.advances_due("hero", dieter.advanced_to, total) for total in (10, 11)] == [0, 1]


def test_a_new_group_is_charged_for_each_model():  # HIRE-1
    hire = hire_new(mercenaries(), CATALOGUE, "swordsman", models=3)
    assert (hire.price, hire.warrior.models, hire.warrior.experience) == (105, 3, 0)


@pytest.mark.parametrize(
    ("key", "models", "cause"),
    [
        ("mercenary-captain", 1, "only 1 Mercenary Captain"),
        ("champion", 2, "hired alone"),
        ("warrior", 6, "5 models at most"),
        ("warrior", 0, "at least 1 model"),
        ("warlock", 1, "no such warrior"),
        ("zombie", 1, "no such warrior"),
    ],
)
def test_a_refused_hire_names_its_cause(key, models, cause):  # HIRE-1
    with pytest.raises(Refusal, match=cause):
        hire_new(mercenaries(), CATALOGUE, key, models=models)


def test_a_group_of_giant_rats_is_limited_only_by_the_warbands_size():  # BAND-1
    skaven = CATALOGUE.warband_list("skaven").units
    assert [most_in_new_group(led("skaven"), CATALOGUE, skaven[key]) for key in ("giant-rat", "verminkin")] == [19, 5]


@pytest.mark.parametrize("list_key", sorted(EVERYONE - {"undead"}))
def test_no_leader_but_the_vampire_is_ever_replaced(list_key):  # HIRE-1
    roster = with_boon(edit(led(list_key), 1, status="dead"), "leader-for-hire")
    with pytest.raises(Refusal, match="a lost leader is succeeded"):
        hire_new(roster, CATALOGUE, roster.warrior(1).unit)


def test_a_captive_keeps_his_place_in_every_limit():  # HIRE-1
    roster = edit(led("witch-hunters", "warrior-priest", ("zealot", 5), ("zealot", 5)), 2, status="captive")
    with pytest.raises(Refusal, match=r"only 1 Warrior-Priest\. A place is kept for Warrior-Priest"):
        hire_new(roster, CATALOGUE, "warrior-priest")
    with pytest.raises(Refusal, match=r"12 models at most\. A place is kept"):
        hire_new(roster, CATALOGUE, "zealot")
    assert hire_new(edit(roster, 2, status="gone"), CATALOGUE, "warrior-priest").price == 40

    five = led("reikland", "champion", "champion", "youngblood", "warrior", "warrior")
    six = edit(edit(five, 5, kind="hero"), 6, kind="hero", status="captive")
    with pytest.raises(Refusal, match="6 heroes at most"):
        hire_new(six, CATALOGUE, "youngblood")


def test_mutations_are_bought_at_hiring_and_all_but_the_dearest_cost_double():  # BAND-4
    hire = hire_new(led("possessed"), CATALOGUE, "mutant", mutations=["daemon-soul", "cloven-hoofs"])
    assert [line.amount for line in hire.receipt] == [25, 40, 40]
    assert hire.warrior.profile["M"] == 5
    with pytest.raises(Refusal, match="at least one mutation"):
        hire_new(led("possessed"), CATALOGUE, "mutant")
    with pytest.raises(Refusal, match="cannot have mutations"):
        hire_new(led("possessed"), CATALOGUE, "brethren", mutations=["spines"])


@pytest.mark.parametrize("key", SWORDS)
@pytest.mark.parametrize("list_key", sorted(EVERYONE))
def test_each_hired_sword_works_for_his_own_lists_at_his_fee_and_rating(list_key, key):  # HIRE-3
    (fee, points, masters), roster = SWORDS[key], led(list_key)
    if list_key not in masters:
        with pytest.raises(Refusal, match="will work for this warband"):
            hire_sword(roster, CATALOGUE, key)
        return
    hire = hire_sword(roster, CATALOGUE, key)
    assert (hire.price, rating(hire.roster, CATALOGUE) - 25, size(hire.roster, CATALOGUE)) == (fee, points, 1)
    numbers = [item.number for item in hire.roster.all_items()]
    assert len(set(numbers)) == len(numbers)
    with pytest.raises(Refusal, match="only one"):
        hire_sword(hire.roster, CATALOGUE, key)
    assert hire_sword(edit(hire.roster, 2, status="dead"), CATALOGUE, key).number == 3


def test_the_rules_page_gives_the_packs_figures():  # HIRE-3
    page = files("rulebook.pages").joinpath("recruiting.md").read_text(encoding="utf-8")
    for sword in (each for each in CATALOGUE.hired_swords.values() if not each.unique):
        assert f"| {sword.name} | {sword.cost} | {sword.upkeep} | {sword.rating} |" in page


def test_a_hired_sword_comes_with_the_kit_chosen():  # HIRE-3
    slayer = take_on(mercenaries(), CATALOGUE, "dwarf-troll-slayer", 1).warrior(5)
    assert [item.key for item in slayer.items] == ["double-handed-weapon"]
    for kit in (-1, 2):
        with pytest.raises(Refusal, match="sets of gear"):
            take_on(mercenaries(), CATALOGUE, "dwarf-troll-slayer", kit)


def test_the_freelancer_rides_only_where_mounts_are_in_use_and_rates_the_same():  # HIRE-3
    afoot, mounted = (take_on(led("reikland"), CATALOGUE, "freelancer", mounts=mounts) for mounts in (False, True))
    assert ["warhorse" in {item.key for item in each.all_items()} for each in (afoot, mounted)] == [False, True]
    assert rating(mounted, CATALOGUE) == 25 + 21


def test_a_halfling_scout_joins_a_full_warband_and_makes_room():  # HIRE-3
    full = led("reikland", ("warrior", 5), ("warrior", 5), ("warrior", 4))
    roomier = hire_sword(full, CATALOGUE, "halfling-scout").roster
    assert size(reinforce(roomier, CATALOGUE, 4).roster, CATALOGUE) == most_models(roomier, CATALOGUE) == 16


def test_a_warlock_rolls_two_spells_and_may_roll_a_repeat_again():  # HIRE-3
    hire = hire_sword(mercenaries(), CATALOGUE, "warlock")
    steps = first_spells(hire.warrior, CATALOGUE.hired_swords["warlock"])
    warlock = play("", hire.roster, None, 1, 1, "again", 5, steps=steps).roster.warrior(5)
    assert [trait.name for trait in warlock.traits] == ["Fires of U'Zhul", "Luck of Shemtek"]


def test_a_favour_waives_one_fee():  # HIRE-5
    hire = hire_sword(with_boon(mercenaries(), "returned-favour"), CATALOGUE, "ogre-bodyguard", as_favour=True)
    assert (hire.price, hire.warrior.paid, hire.roster.boons) == (0, 0, {})
    with pytest.raises(Refusal, match="Nobody owes"):
        hire_sword(hire.roster, CATALOGUE, "warlock", as_favour=True)
    with pytest.raises(Refusal, match="will work"):
        hire_sword(with_boon(led("skaven"), "returned-favour"), CATALOGUE, "ogre-bodyguard", as_favour=True)


def test_a_pool_of_7_finds_two_warriors_with_3_experience_at_41_gc_each():  # HIRE-2
    first = reinforce(swordsmen(), CATALOGUE, 4)
    second = reinforce(first.roster, CATALOGUE, 4)
    assert [(line.label, line.amount) for line in first.receipt] == [("Warrior", 25), ("Sword", 10), ("Experience", 6)]
    assert (second.price, second.warrior.models, second.roster.market.veterans) == (41, 5, 1)
    with pytest.raises(Refusal, match="needs 3 experience, and only 1 is left"):
        reinforce(edit(second.roster, 4, models=4), CATALOGUE, 4)
    with pytest.raises(Refusal, match="5 models at most"):
        reinforce(second.roster, CATALOGUE, 4)


def test_a_recruit_takes_on_the_groups_advances_and_experience():  # HIRE-2
    roster = edit(swordsmen(), 4, changes=(Change("WS", 1, "advance"),))
    hire = reinforce(roster, CATALOGUE, 4)
    assert (hire.warrior.profile["WS"], rating(hire.roster, CATALOGUE) - rating(roster, CATALOGUE)) == (4, 8)


def test_veterans_are_rolled_for_once_and_only_after_a_battle():  # HIRE-2
    with pytest.raises(Refusal, match="roll for veterans first"):
        reinforce(swordsmen(None), CATALOGUE, 4)
    with pytest.raises(Refusal, match="only after a battle"):
        reinforce(replace(swordsmen(), market=Market()), CATALOGUE, 4)
    rolled = play("", swordsmen(None), None, 34, steps=[VETERANS]).roster
    assert play("", rolled, None, steps=[VETERANS]).roster.market.veterans == 7


@pytest.mark.parametrize("list_key", sorted(EVERYONE))
def test_a_raw_group_of_any_type_needs_no_roll_and_pays_for_no_dagger(list_key):  # HIRE-2
    for unit in CATALOGUE.warband_list(list_key).units.values():
        if unit.kind == "henchman" and unit.limit != 1:
            roster = led(list_key, *(["orc-boy", ("goblin-warrior", 2)] if list_key == "orcs" else []), unit.key)
            hire = reinforce(roster, CATALOGUE, roster.warriors[-1].number)
            assert (hire.price, hire.warrior.models) == (unit.cost, 2)


def test_the_stash_is_used_first_but_keeps_its_special_pieces():  # HIRE-2
    roster = stashed(stashed(swordsmen(), "sword", worth=10), "sword", "axe")
    first = reinforce(roster, CATALOGUE, 4)
    assert (first.price, [(item.key, item.worth) for item in first.roster.stash]) == (
        31,
        [("sword", 10), ("axe", None)],
    )
    assert reinforce(first.roster, CATALOGUE, 4).price == 41


def test_rare_gear_comes_only_from_the_stash():  # HIRE-2
    roster = buy_item(buy_item(mercenaries(), CATALOGUE, 4, "pistol"), CATALOGUE, 4, "pistol")
    with pytest.raises(Refusal, match=r"stash, which lacks: Pistol\.$"):
        reinforce(stashed(roster, "pistol"), CATALOGUE, 4)
    hire = reinforce(stashed(roster, "pistol", "pistol"), CATALOGUE, 4)
    assert (hire.price, hire.roster.stash) == (25, ())


def test_gear_is_at_the_charts_price_and_not_the_founding_lists():  # HIRE-2
    assert reinforce(buy_item(led("possessed", "brethren"), CATALOGUE, 2, "bow"), CATALOGUE, 2).price == 25 + 10


def test_heroes_the_dead_and_the_awakened_take_no_recruits():  # HIRE-2
    undead = led("undead", "zombie", "ghoul")
    undead = edit(edit(undead, 2, base=undead.warrior(1).base), 3, status="dead")
    for number, cause in {1: "Only a henchman group", 2: "no ordinary Zombie", 3: "no longer with"}.items():
        with pytest.raises(Refusal, match=cause):
            reinforce(undead, CATALOGUE, number)


def test_a_freed_prisoner_costs_only_his_gear_and_needs_no_roll():  # HIRE-5
    hire = reinforce(with_boon(swordsmen(None), "freed-prisoner"), CATALOGUE, 4, with_prisoner=True)
    assert (hire.price, hire.warrior.models, hire.roster.boons, hire.roster.market.veterans) == (10, 4, {}, None)
    with pytest.raises(Refusal, match="No freed prisoner"):
        reinforce(hire.roster, CATALOGUE, 4, with_prisoner=True)
    with pytest.raises(Refusal, match="only a human group"):
        reinforce(with_boon(led("dwarfs", "beardling"), "freed-prisoner"), CATALOGUE, 2, with_prisoner=True)
