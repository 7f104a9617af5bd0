"""SIM-2, SIM-6, SIM-7, SIM-8: tactics, Leadership, creatures, spells and the ground."""

from fractions import Fraction as F

import pytest

from rulebook.pages.book import core_book
from rulebook.roster import Trait
from rulebook.simulator.casting import cast
from rulebook.simulator.field import KNOCKED_DOWN, OUT, STANDING, STUNNED
from rulebook.simulator.magic import effects
from rulebook.simulator.melee import blows_at, strike
from rulebook.simulator.moving import charge, move
from rulebook.simulator.nerve import face_odds_alone, holds, routs
from rulebook.simulator.rounds import recover
from rulebook.simulator.shooting import cover_from
from rulebook.simulator.wayward import strays
from tests.rulebook.simulator.sparring import RULES, Loaded, band, every_way, hosts, lock, man, models_of, table


def stands(*men, losses=2, stunned=(), ground=(), **lineup):
    """The chance that these and five henchmen of Ld 6 do not rout."""
    prepared = hosts(band(1, *men, man(kind="henchman", models=5, Ld=6), **lineup), ground=ground)

    def test(d6):
        models = models_of(prepared)
        models[0].side.losses = losses
        for place in stunned:
            models[place].state = STUNNED
        return routs(models[0].side, d6)

    return every_way(test).get(False, 0)


def test_rout_tests():
    """The first line is the check values. DEF-7, ENH-5."""
    leader = man(leader=True)
    assert [stands(man(leader=True, Ld=ld)) for ld in (7, 8, 9)] == [F(21, 36), F(26, 36), F(30, 36)]
    assert stands(leader, losses=1) == stands(leader, losses=5, part="garrison") == 1
    assert stands(leader, man("fanatical", Ld=10)) == F(21, 36)
    assert stands(leader, man("fanatical", Ld=10), stunned=[0]) == F(33, 36)
    assert stands(leader, man(kind="hired-sword", Ld=10), stunned=[0]) == F(15, 36)
    assert stands(leader, stunned=range(6)) == 0
    assert stands(man("holy-relic", leader=True)) == 1
    assert stands(man("utter-determination", leader=True)) == 1 - F(15, 36) ** 2
    assert stands(leader, ground=["altar"]) == F(21, 36)
    assert stands(leader, ground=["altar"], list_key="witch-hunters") == F(30, 36)


def test_a_leaders_leadership_carries_six_inches_while_he_stands():
    leader, follower = table(band(1, man(leader=True, Ld=9), man()))
    chances = []
    for follower.at, leader.state in [(6, STANDING), (7, STANDING), (1, KNOCKED_DOWN)]:
        chances.append(every_way(lambda d6: holds(follower, d6))[True])
    assert chances == [F(30, 36), F(21, 36), F(21, 36)]


def test_fear_stops_a_charge_and_spoils_the_aim_of_one_who_is_charged():
    model, ghoul = table(man(), man("fear"))
    with Loaded(4, 4) as d6:
        charge(model, ghoul, d6)
    assert not model.foes
    with Loaded(4, 4) as d6:
        charge(ghoul, model, d6)
    assert (model.foes, model.afraid) == ([ghoul], True)
    for key in ("fearsome", "deathwish", "hardened", "frenzy", "crazed", "ere-we-go"):
        brave, ghoul = table(man(key), man("fear"))
        with Loaded() as d6:
            charge(brave, ghoul, d6)
        assert brave.foes == [ghoul]


def test_one_who_is_all_alone_takes_a_hit_from_each_foe_and_may_run_off_the_table():
    model, friend, *foes = table(band(1, man(), man()), band(2, man("axe", models=2, kind="henchman")))
    lock(model, *foes)
    model.at, friend.at = 20, 14
    with Loaded() as d6:
        face_odds_alone(model.side, d6)
    friend.at = 13
    with Loaded(4, 4, 1, 1, 2, 2) as d6:
        face_odds_alone(model.side, d6)
    assert (model.side.models, model.side.losses, model.side.field.falls, foes[0].foes) == ([friend], 1, [], [])


def test_hatred_rolls_misses_again_in_the_first_round_only():
    grudge = Trait("injury", "hatred", "Hatred", "Hates Man 3 of Band 2.")
    orcs = band(2, man("zzap", unit="orc-shaman"), man(unit="cave-squig"), man(unit="troll"), list_key="orcs")
    haters = band(1, man("burn-the-witch"), man("righteous-fury"), man("hatred", traits=[grudge]), man())
    *ours, shaman, _, _ = table(haters, orcs)
    assert [sorted(key[-1] for key in each.recruit.hates) for each in ours] == [["1"], ["1", "2", "3"], ["3"], []]
    assert table(band(1, man(), list_key="dwarfs"), orcs)[0].recruit.hates == {"2-1-1"}
    for ours[0].first_round, faces in [(True, (1, 1)), (False, (1,))]:
        with Loaded(*faces) as d6:
            strike(ours[0], shaman, blows_at(ours[0], shaman), d6)


def test_frenzy_ends_with_a_fall_and_recovery_takes_a_step_each_turn():
    model, berserk = table(man("axe"), man("frenzy"))
    with Loaded(4, 4, 3) as d6:
        strike(model, berserk, blows_at(model, berserk), d6)
        recover(berserk, d6)
        assert (berserk.state, berserk.frenzied) == (KNOCKED_DOWN, False)
        recover(berserk, d6)
        model.at = 3
        move(berserk, [model], d6)
    assert (berserk.state, berserk.at, berserk.foes) == (STANDING, 2, [])


def test_stupidity_animosity_and_wild_squigs():
    boy = man("animosity", "axe", kind="henchman")
    goblin = man("animosity", "not-orcs", kind="henchman", unit="goblin-warrior")
    troll, orc, git, squig, foe = table(band(1, man("stupidity", Ld=4), boy, goblin, man("minderz", M=0)), man())
    foe.at = 20
    with Loaded(2, 3, 4) as d6:
        assert strays(troll, [foe], d6) and troll.witless and troll.at == 0
    with Loaded(2) as d6:
        assert not strays(orc, [foe], d6)
    with Loaded(1, 1) as d6:  # a Goblin never sets about an Orc
        assert strays(git, [foe], d6)
    with Loaded(3, 4) as d6:
        assert strays(squig, [foe], d6) and (squig.at, squig.wild) == (7, False)
    with Loaded(1, 1, 4, 4, 5) as d6:
        strays(orc, [foe], d6)
    assert (git.state, orc.side.losses, orc.side.field.falls[0].by) == (OUT, 0.5, None)
    with Loaded(1, 1) as d6:
        assert strays(squig, [foe], d6) and squig.wild


@pytest.mark.parametrize(
    ("warrior", "enemy", "distance", "ground", "covered"),
    [
        (man(), man(), 8, (), 7),  # a charge
        (man(), man(), 30, (), 8),
        (man(), man(), 30, ["rubble"], 4),
        (man(), man(), 30, ["fortified"], 4),
        (man("cannot-run"), man(), 30, (), 4),
        (man(M=5), man(), 14, (), 5),  # an inch beyond a slower enemy's charge
        (man(M=3), man(), 7, (), 3),  # too near to run
        (man("bow"), man("bow"), 20, (), 4),
        (man("bow"), man("bow"), 12, (), 0),
        (man("crossbow"), man("crossbow"), 29, (), 0),
        (man("bow"), man("sling"), 30, (), 0),  # he lets them come
    ],
)
def test_how_far_he_goes(warrior, enemy, distance, ground, covered):
    """ENH-4, ENH-7."""
    model, foe = table(warrior, band(2, enemy, defends=True), ground=ground)
    foe.at = distance
    with Loaded() as d6:
        move(model, [foe], d6)
    assert model.at == pytest.approx(covered)


def test_the_view_from_a_tower_and_over_fortified_ground():
    """ENH-1, ENH-7. None is out of sight, and True in cover."""

    def views(*ground):
        owner, enemy = table(band(1, man(), defends=True), man(), ground=ground)
        return every_way(lambda d6: cover_from(owner, enemy, d6)), every_way(lambda d6: cover_from(enemy, owner, d6))

    third, sheltered = F(1, 3), {None: F(1, 3), True: F(2, 3)}
    assert views() == ({None: third, True: third, False: third},) * 2
    assert views("tower") == ({True: 2 * third, False: third}, sheltered)
    assert views("fortified") == ({False: 1}, sheltered)


def test_a_tower_has_to_be_climbed():
    owner, enemy = table(band(1, man(), defends=True), man(), ground=["tower"])
    for face, foes in [(4, []), (3, [owner])]:
        with Loaded(face) as d6:
            charge(enemy, owner, d6)
        assert enemy.foes == foes


def hurt_by(caster, target=man(), ground=(), inches=3):  # noqa: B008 (it is frozen)
    prepared = hosts(caster, target, ground=ground)

    def spell(d6):
        model, foe = models_of(prepared)
        foe.at = inches
        cast(model, [foe], d6)
        return foe.state != STANDING

    return every_way(spell).get(True, 0)


def test_casting():
    """ENH-6. Fires of U'Zhul needs 7 and is S4; Soulfire needs 9 and is S3, or S5 on the Undead."""
    fires, mastery = "fires-of-uzhul", Trait("other", "mastery-of-fires-of-uzhul", "")
    assert hurt_by(man(fires)) == F(21, 36) * F(4, 6)
    assert hurt_by(man(fires), inches=19) == hurt_by(man(fires, "helmet")) == 0
    assert hurt_by(man(fires), ground=["totem"]) == F(26, 36) * F(4, 6)
    assert hurt_by(man(fires, "sorcery", traits=[mastery])) == F(30, 36) * F(4, 6)
    assert hurt_by(man(fires), man("daemon-soul")) == F(21, 36) * F(4, 6) / 2
    assert hurt_by(man("soulfire", "helmet"), man("gromril-armour"), ground=["totem"]) == F(10, 36) * F(3, 6)
    assert hurt_by(man("soulfire"), man(unit="zombie")) == F(10, 36) * F(5, 6)
    assert hurt_by(man("spell-of-doom")) == F(10, 36) * F(3, 6)
    assert (hurt_by(man("lifestealer")), hurt_by(man("lifestealer"), man(unit="zombie"))) == (F(6, 36), 0)


def test_a_spell_that_arms_its_caster_lasts_while_he_keeps_it_up():
    model, foe = table(man("sword-of-rezhebel", "axe"), man())
    with Loaded(4, 4, 3, 4) as d6:
        cast(model, [foe], d6)
        recover(model, d6)
    assert [(blow.strength, blow.skill) for blow in blows_at(model, foe)] == [(5, 5), (5, 5)]
    with Loaded(4, 4) as d6:
        recover(model, d6)
    assert [(blow.strength, blow.skill) for blow in blows_at(model, foe)] == [(3, 3)]


def test_the_page_names_just_the_spells_that_are_never_cast():
    text = " ".join(core_book().rules["SIM-7"].markdown.split())
    never = text.partition("never cast:")[2].partition("**")[0]
    spells = RULES.catalogue.spells
    assert {key for key, spell in spells.items() if spell.name not in never} == set(effects())
