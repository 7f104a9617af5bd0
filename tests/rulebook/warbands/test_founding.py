"""BAND-1 (limits), BAND-2 (equipment) and BAND-4 (mutations and spells)."""

from contextlib import suppress
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster
from rulebook.warbands import founding
from rulebook.warbands.catalogue import core_catalogue
from rulebook.warbands.costs import cost, cost_receipt
from rulebook.warbands.legality import problems
from rulebook.warbands.mutations import add_mutation, next_mutation_price, remove_mutation
from rulebook.warbands.outfitting import buy_item, offers, remove_item
from rulebook.warbands.rating import rating

CATALOGUE = core_catalogue()
HENCHMEN = [(key, unit) for key, each in CATALOGUE.lists.items() for unit in each.units.values() if unit.equipment]
HENCHMEN = [(key, unit) for key, unit in HENCHMEN if unit.kind == "henchman"]


def band(list_key, *hires):
    roster = Roster(list_key, "Test")
    for each in hires:
        key, models = each if isinstance(each, tuple) else (each, 1)
        roster = founding.hire(roster, CATALOGUE, key, models=models)
    return roster


def equip(roster, *keys):
    for key in keys:
        roster = buy_item(roster, CATALOGUE, roster.warriors[-1].number, *key.split(":"))
    return roster


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_every_ready_made_roster_is_legal_and_spends_nearly_all_its_gold(list_key):
    roster = founding.ready_made(band("undead", "vampire"), CATALOGUE, list_key)
    assert problems(roster, CATALOGUE) == []
    assert 0 <= CATALOGUE.lists[list_key].starting_gold - cost(roster) <= 30


def test_a_vampire_a_necromancer_three_dregs_and_seven_ghouls_rate_88():
    roster = band("undead", "vampire", "necromancer", "dreg", "dreg", "dreg", ("ghoul", 4), ("ghoul", 3))
    assert (problems(roster, CATALOGUE), cost(roster), rating(roster, CATALOGUE)) == ([], 485, 88)
    assert [warrior.name for warrior in roster.warriors[2:]] == ["Dreg", "Dreg 2", "Dreg 3", "Ghouls", "Ghouls 2"]


def test_three_warriors_with_swords_cost_105():
    (line,) = cost_receipt(equip(band("reikland", ("warrior", 3)), "sword"), CATALOGUE)
    assert (line.detail, line.amount) == ("3 × (Warrior 25 + Sword 10)", 105)


@pytest.mark.parametrize(("list_key", "unit"), HENCHMEN, ids=[f"{key}-{unit.key}" for key, unit in HENCHMEN])
def test_every_item_of_every_group_is_charged_for_each_model(list_key, unit):
    start = band(list_key, ("orc-boy", 2)) if list_key == "orcs" else band(list_key)
    roster = founding.hire(start, CATALOGUE, unit.key, models=3)
    assert cost(roster) - cost(start) == 3 * unit.cost
    equipment = CATALOGUE.lists[list_key].equipment[unit.equipment]
    for key in equipment.prices.keys() - equipment.heroes_only:
        assert cost(equip(roster, key)) - cost(roster) == 3 * equipment.prices[key]


def test_cost_rating_and_model_count_follow_a_groups_size():
    roster = equip(band("reikland", "warrior"), "sword")
    for models, gold, points in [(1, 35, 5), (4, 140, 20), (2, 70, 10)]:
        roster = founding.resize(roster, CATALOGUE, 1, models)
        assert (roster.models, cost(roster), rating(roster, CATALOGUE)) == (models, gold, points)


def test_the_free_dagger_refunds_nothing_and_comes_back_free():
    roster = remove_item(band("reikland", "champion"), 1, "dagger")
    assert (roster.warrior(1).items, cost(roster)) == ((), 35)
    assert cost(equip(roster, "dagger")) == 35
    two = equip(roster, "dagger", "dagger")
    assert (cost(two), cost(remove_item(two, 1, "dagger"))) == (37, 35)


def test_a_flagellant_has_no_dagger():
    assert band("witch-hunters", "flagellant").warrior(1).items == ()


def test_starting_experience_owes_no_advance():
    champion = band("reikland", "champion").warrior(1)
    assert (champion.experience, champion.advanced_to) == (8, 8)


@pytest.mark.parametrize(
    ("list_key", "unit", "items", "gold"),
    [
        ("reikland", "champion", "duelling-pistol duelling-pistol bow", 60),
        ("possessed", "magister", "bow short-bow", 25),
        ("dwarfs", "dwarf-noble", "gromril-armour axe:gromril dagger:gromril", 75 + 15 + 6),
        ("sisters-of-sigmar", "matriarch", "sigmarite-warhammer sigmarite-warhammer holy-tome", 150),
        ("skaven", "night-runner", "club shield", 8),
    ],
)
def test_a_warrior_pays_the_prices_of_his_own_list(list_key, unit, items, gold):
    roster = band(list_key, unit)
    assert cost(equip(roster, *items.split())) - cost(roster) == gold


@pytest.mark.parametrize(
    ("list_key", "unit", "items", "reason"),
    [
        ("reikland", "champion", "sword axe dagger", "Two melee weapons"),
        ("reikland", "champion", "bow crossbow pistol", "Two missile weapons"),
        ("reikland", "champion", "pistol pistol pistol", "A brace is two"),
        ("reikland", "champion", "bow bow", "One bow"),
        ("reikland", "champion", "light-armour heavy-armour", "one suit of armour"),
        ("reikland", "champion", "helmet helmet", "One helmet"),
        ("reikland", "champion", "sword:gromril", "Gromril sword is not on the equipment list for Champions"),
        ("reikland", "warrior", "long-bow", "not on the equipment list for Warriors"),
        ("reikland", "warrior", "laser", "no such item"),
        ("skaven", "black-skaven", "fighting-claws sword", "A pair counts as two"),
        ("skaven", "night-runner", "weeping-blades", "not on the equipment list"),
        ("undead", "ghoul", "dagger", "Ghouls carry no equipment"),
        ("sisters-of-sigmar", "augur", "helmet", "Augurs never use armour"),
        ("sisters-of-sigmar", "augur", "sigmarite-warhammer sigmarite-warhammer", "only 1 Sigmarite warhammer"),
        ("sisters-of-sigmar", "novice", "holy-relic", "heroes only"),
        ("orcs", "orc-shaman", "light-armour", "never use armour"),
        ("dwarfs", "troll-slayer", "pistol", "never use missile weapons"),
        ("dwarfs", "dwarf-noble", "helmet:gromril", "no helmet made of that"),
    ],
)
def test_gear_that_a_warrior_may_not_have_is_refused_with_the_reason(list_key, unit, items, reason):
    *allowed, refused = items.split()
    roster = equip(band(list_key, unit), *allowed)
    with pytest.raises(Refusal, match=reason):
        equip(roster, refused)


def test_a_ball_and_chain_needs_mushrooms_and_nothing_else():
    roster = equip(band("orcs", "orc-boss", ("goblin-warrior", 2)), "ball-and-chain")
    assert problems(roster, CATALOGUE) == ["Goblin Warriors: Ball and chain cannot be used without mad cap mushrooms."]
    assert problems(equip(roster, "mad-cap-mushrooms"), CATALOGUE) == []
    with pytest.raises(Refusal, match="nothing else"):
        equip(roster, "shield")


@pytest.mark.parametrize(
    ("list_key", "hires", "reason"),
    [
        ("undead", ["vampire", "vampire"], "only 1 Vampire"),
        ("reikland", [("marksman", 5), ("marksman", 2), "marksman"], "only 7 Marksmen"),
        ("reikland", [("warrior", 6)], "5 models at most"),
        ("reikland", [("warrior", 0)], "at least 1 model"),
        ("reikland", [("champion", 2)], "hired alone"),
        ("reikland", ["warlock"], "hired sword"),
        ("dwarfs", [("beardling", 5), ("beardling", 5), ("beardling", 2), "dwarf-noble"], "12 models at most"),
        ("skaven", [("giant-rat", 20), "verminkin"], "20 models at most"),
        ("orcs", ["orc-boss", ("goblin-warrior", 2), "goblin-warrior"], "2 Goblin Warriors for each Orc"),
        ("orcs", ["orc-boss", "goblin-warrior", "cave-squig", "cave-squig"], "1 Cave Squig for each Goblin"),
    ],
)
def test_a_hire_beyond_a_limit_is_refused_with_the_reason(list_key, hires, reason):
    roster = band(list_key, *hires[:-1])
    key, models = hires[-1] if isinstance(hires[-1], tuple) else (hires[-1], 1)
    with pytest.raises(Refusal, match=reason):
        founding.hire(roster, CATALOGUE, key, models=models)


def test_dismissing_orcs_can_leave_too_many_goblins_who_may_then_shrink():
    roster = founding.dismiss(band("orcs", "orc-boss", "orc-boy", ("goblin-warrior", 4)), 2)
    assert problems(roster, CATALOGUE) == ["A warband may have only 2 Goblin Warriors for each Orc, and has 1 Orc."]
    assert problems(founding.resize(founding.resize(roster, CATALOGUE, 3, 3), CATALOGUE, 3, 2), CATALOGUE) == []


def test_an_empty_roster_lacks_a_leader_and_three_models():
    assert problems(band("undead"), CATALOGUE) == [
        "The warband needs one Vampire to lead it.",
        "A warband needs at least 3 models. Hire 3 more.",
    ]


def test_the_last_crown_may_be_spent_and_not_one_more():
    roster = band("undead", "vampire", ("zombie", 2))
    assert problems(roster, CATALOGUE, gold=140) == []
    assert problems(roster, CATALOGUE, gold=139) == ["The warband costs 1 gc more than you have."]


def test_a_roster_made_elsewhere_is_checked_too():
    roster = band("undead", "vampire", "ghoul")
    roster = roster.with_warrior(replace(roster.warrior(2), models=6, items=(Item(9, "sword", "Sword"),)))
    assert problems(roster, CATALOGUE) == [
        "Ghouls: A group may have 5 models at most. Hire another group for more.",
        "Ghouls: Ghouls carry no equipment.",
    ]


def test_the_leader_cannot_be_dismissed():
    with pytest.raises(Refusal, match="without its leader"):
        founding.dismiss(band("undead", "vampire"), 1)


@pytest.mark.parametrize("order", list(permutations(["daemon-soul", "great-claw", "spines"])))
def test_all_but_the_dearest_mutation_cost_double_in_any_order(order):
    roster = band("possessed", "mutant")
    for key in order:
        quoted, before = next_mutation_price(roster.warrior(1), CATALOGUE, key), cost(roster)
        roster = add_mutation(roster, CATALOGUE, 1, key)
        assert cost(roster) - before == quoted
    assert cost(roster) == 25 + 50 + 2 * 35 + 2 * 20
    assert cost(remove_mutation(roster, CATALOGUE, 1, "great-claw")) == 25 + 35 + 2 * 20


def test_mutations_stack_and_go_with_their_effects():
    roster = band("possessed", "possessed")
    for _ in range(2):
        roster = add_mutation(roster, CATALOGUE, 1, "cloven-hoofs")
    assert (roster.warrior(1).profile["M"], cost(roster)) == (7, 90 + 40 + 80)
    assert remove_mutation(roster, CATALOGUE, 1, "cloven-hoofs").warrior(1).profile["M"] == 6


def test_a_mutant_must_have_a_mutation_and_a_magister_cannot():
    roster = band("possessed", "magister", "mutant", "possessed")
    assert problems(roster, CATALOGUE) == ["Mutant: Every Mutant needs at least one mutation."]
    with pytest.raises(Refusal, match="Magisters cannot have mutations"):
        add_mutation(roster, CATALOGUE, 1, "spines")


def test_a_starting_spell_is_rolled_once_whatever_becomes_of_the_caster():
    roster = founding.learn_starting_spell(band("undead", "vampire", "necromancer"), CATALOGUE, 2, 4)
    with pytest.raises(Refusal, match="no starting spell left"):
        founding.learn_starting_spell(roster, CATALOGUE, 2, 1)
    rehired = founding.hire(founding.dismiss(roster, 2), CATALOGUE, "necromancer")
    come_back = founding.ready_made(founding.start_over(roster, CATALOGUE, "orcs"), CATALOGUE, "undead")
    for each in (roster, rehired, come_back):
        assert [trait.name for trait in each.warrior(2).traits] == ["Spell of Doom"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" \t", "blank"), ("\u200b", "blank"), ("x" * 61, "has 61"), ("a\0b", "cannot be shown"), ("VAMPIRE", "already")],
)
def test_a_name_that_will_not_do_is_refused(name, reason):
    with pytest.raises(Refusal, match=reason):
        founding.rename(band("undead", "vampire", "dreg"), 2, name)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from(sorted(CATALOGUE.lists)), st.lists(st.tuples(*[st.integers(0, 40)] * 3), min_size=20))
def test_no_run_of_edits_breaks_a_limit_or_makes_an_offer_untrue(list_key, edits):
    roster = founding.start_over(band(list_key), CATALOGUE, list_key)
    units = list(CATALOGUE.lists[list_key].units)
    for kind, who, what in edits:
        warrior = roster.warriors[who % len(roster.warriors)]
        if kind % 2 and (shop := offers(roster, CATALOGUE, warrior.number)):
            offer = shop[what % len(shop)]
            if not offer.problem:
                before = cost(roster)
                roster = buy_item(roster, CATALOGUE, warrior.number, offer.item.key, offer.item.material)
                assert cost(roster) - before == warrior.models * offer.item.paid
            continue
        with suppress(Refusal):
            if kind % 4:
                roster = founding.resize(roster, CATALOGUE, warrior.number, what % 7)
            else:
                roster = founding.hire(roster, CATALOGUE, units[what % len(units)])
    unfinished = ("more than you have", "at least 3 models", "one mutation", "without mad cap", "for each Goblin")
    assert [each for each in problems(roster, CATALOGUE) if not any(words in each for words in unfinished)] == []
    numbers = [item.number for item in roster.all_items()]
    assert len(numbers) == len(set(numbers))
