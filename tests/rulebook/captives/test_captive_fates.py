from dataclasses import replace

import pytest

from rulebook.captives import awakening, fates
from rulebook.captives.customs import core_customs
from rulebook.captives.steps import sale_of
from rulebook.refusal import Refusal
from rulebook.roster import Change, Item
from rulebook.warbands.free_recruits import enlist_free
from rulebook.warbands.rating import rating
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, fought, mercenaries, play, with_trait

GEAR = (
    Item(91, "dagger", "Dagger", free=True),
    Item(92, "sword", "Gromril sword", 40, material="gromril", text="Blessed."),
    Item(93, "light-armour", "Light armour", 20),
    Item(94, "lantern", "Lantern", 10, changes=(Change("M", 1, "item"),)),
)
HOME = edit(mercenaries(), 2, status="captive", items=GEAR)
UNDEAD = band("undead", "vampire", "necromancer", ("zombie", 2))
CASTER = with_trait(UNDEAD, 2, "spell-of-awakening", "spell")
POSSESSED = band("possessed", "magister", ("brethren", 2))


def full(roster):
    return enlist_free(roster, CATALOGUE, "zombie", 15)[0]


def test_the_pack_names_what_the_catalogue_has():
    customs = core_customs()
    assert all(unit in CATALOGUE.lists[key].units for key, unit in customs.raised_as.items())
    assert customs.sacrifice_earns.keys() <= CATALOGUE.lists.keys()
    assert customs.awakening_spell in CATALOGUE.spells


@pytest.mark.parametrize("key", CATALOGUE.lists)
def test_anybody_sells_but_only_the_undead_raise_and_only_the_possessed_sacrifice(key):
    """CAP-3 to CAP-5."""
    captor = band(key, CATALOGUE.lists[key].leader.key)
    allowed = {"undead": ["sold", "raised"], "possessed": ["sold", "sacrificed"]}.get(key, ["sold"])
    assert fates.dooms(captor, RULES) == allowed
    for doom in {"raised", "sacrificed"} - {*allowed}:
        with pytest.raises(Refusal, match=f"cannot have a captive {doom}"):
            fates.meet_doom(doom, HOME, 2, captor, RULES)


@pytest.mark.parametrize(
    ("doom", "captor", "status"),
    [("sold", UNDEAD, "gone"), ("raised", UNDEAD, "dead"), ("sacrificed", POSSESSED, "dead")],
)
def test_the_captor_keeps_every_piece_but_the_free_dagger_and_no_piece_is_in_two_places(doom, captor, status):
    """CAP-3 to CAP-5."""
    doomed = fates.meet_doom(doom, HOME, 2, captor, RULES)
    assert (doomed.home.warrior(2).status, doomed.home.warrior(2).items) == (status, ())
    assert [replace(item, number=0) for item in doomed.captor.stash] == [replace(item, number=0) for item in GEAR[1:]]
    numbers = [item.number for item in doomed.captor.all_items()]
    assert len(set(numbers)) == len(numbers)


def test_a_gift_of_the_shadowlord_is_lost_with_him():
    """CAP-3."""
    home = edit(HOME, 2, items=(Item(95, "chaos-armour", "Chaos armour"), GEAR[1]))
    assert [item.key for item in fates.meet_doom("sold", home, 2, UNDEAD, RULES).captor.stash] == ["sword"]


def test_a_lone_garrison_can_only_sell_and_keeps_nothing():
    """SCN-3."""
    assert fates.meet_doom("sold", HOME, 2, None, RULES).home.warrior(2).items == ()
    with pytest.raises(Refusal, match="A garrison with no warband"):
        fates.meet_doom("raised", HOME, 2, None, RULES)


@pytest.mark.parametrize(("face", "gold"), [(1, 5), (2, 10), (3, 15), (4, 20), (5, 25), (6, 30)])
def test_slavers_pay_five_times_a_die(face, gold):
    """CAP-3."""
    assert play("slavers", UNDEAD, fought(UNDEAD), face, steps=[sale_of("Jost", to_fund=False)]).gold == gold


def test_raising_adds_one_ordinary_zombie_if_there_is_room():
    """CAP-4: the Undead are 15 at most."""
    assert fates.meet_doom("raised", HOME, 2, UNDEAD, RULES).captor.warrior(3).models == 3
    with pytest.raises(Refusal, match=r"no room for another Zombie.*15 models"):
        fates.meet_doom("raised", HOME, 2, full(UNDEAD), RULES)


@pytest.mark.parametrize(("had", "has", "due"), [(20, 21, False), (23, 24, True), (90, 90, False)])
def test_a_sacrifice_earns_the_leader_one_experience(had, has, due):
    """CAP-5: a hero advances at 24, and his track ends at 90."""
    captor = edit(POSSESSED, 1, experience=had, advanced_to=had)
    leader = fates.meet_doom("sacrificed", HOME, 2, captor, RULES).captor.leader
    assert (leader.experience, fates.advance_is_due(leader, RULES)) == (has, due)


def test_a_captive_leader_makes_no_sacrifice():
    with pytest.raises(Refusal, match="has none at hand"):
        fates.meet_doom("sacrificed", HOME, 2, edit(POSSESSED, 1, status="captive"), RULES)


def test_he_comes_home_with_everything_and_only_once():
    """CAP-2."""
    home = fates.come_home(HOME, 2)
    assert home == edit(HOME, 2, status="active")
    with pytest.raises(Refusal, match="no longer a captive"):
        fates.come_home(home, 2)


def test_he_gives_way_to_whoever_has_his_name_or_his_command():
    usurped = edit(edit(mercenaries(), 1, status="captive", name="Jost"), 2, name="jost", leader=True)
    hero = fates.come_home(usurped, 1).warrior(1)
    assert (hero.name, hero.leader) == ("Jost 2", False)


def test_a_warband_lacks_a_leader_only_once_he_will_not_return():
    """POST-3."""
    taken = edit(mercenaries(), 1, status="captive")
    assert not fates.lacks_leader(taken)
    assert fates.lacks_leader(fates.lose(taken, 1))


def test_the_awakened_keep_profile_weapons_and_armour_and_rate_five_plus_experience():
    """CAP-6: a Champion has M 4, WS 4 and 8 experience."""
    hero = with_trait(edit(HOME, 2, changes=(Change("WS", 1, "advance"),)), 2, "step-aside").warrior(2)
    after = awakening.awaken(CASTER, hero, RULES)
    zombie = after.warrior(4)
    assert (zombie.unit, zombie.kind, zombie.models, zombie.skill_lists) == ("zombie", "henchman", 1, ())
    assert (zombie.profile["M"], zombie.profile["WS"]) == (4, 5)
    assert [item.key for item in zombie.items] == ["dagger", "sword", "light-armour"]
    assert not zombie.has("step-aside")
    assert rating(after, CATALOGUE) - rating(CASTER, CATALOGUE) == 5 + 8


def test_ordinary_zombies_never_join_an_awakened_hero():
    lone = with_trait(band("undead", "vampire", "necromancer"), 2, "spell-of-awakening", "spell")
    after, _ = enlist_free(awakening.awaken(lone, HOME.warrior(3), RULES), CATALOGUE, "zombie", 1)
    assert [warrior.models for warrior in after.warriors] == [1, 1, 1, 1]


def test_awakening_needs_a_caster_who_fought_and_room():
    """CAP-6."""
    assert awakening.may_claim(CASTER, [1, 2], RULES)
    assert not awakening.may_claim(CASTER, [1, 3], RULES)
    assert not awakening.may_claim(UNDEAD, [1, 2], RULES)
    with pytest.raises(Refusal, match="knows the Spell"):
        awakening.awaken(edit(CASTER, 2, status="dead"), HOME.warrior(2), RULES)
    with pytest.raises(Refusal, match="no room"):
        awakening.awaken(full(CASTER), HOME.warrior(2), RULES)
