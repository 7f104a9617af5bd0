"""WAR-3. Ilse lends hero 2 to Rook Alley against Otto, while her warband may be fighting Karl at North Quay."""

import pytest

from campaign.work import drain
from rulebook.warbands.rating import rating
from scenarios import battles, engaged, results
from tests.scenarios.sieges import ALLEY, Siege, text_of, undo_back_to

pytestmark = pytest.mark.django_db
QUAY, HERO, KEY = 6, 2, "1-1-2"


def besieged(*, two_fronts=True, lent=True, **settings):
    war = Siege(**settings)
    war.station(war.ilse, ALLEY, "warrior", 5)
    war.band = war.warband(war.ilse)
    war.heroes = len(war.roster(war.band).heroes)
    if two_fronts:
        war.order(war.ilse, QUAY)
        war.order(war.karl, QUAY)
    war.attack()
    if lent:
        war.lend(HERO)
    return war


def keys(war, number):
    return [fighter.key for fighter in war.at(number).party(war.ilse).lineup.fighters]


def test_a_hero_lent_in_combat_changes_both_battles_and_that_can_be_undone():
    war = besieged(lent=False)
    revision, before = war.campaign.revision, war.at(QUAY).party(war.ilse).lineup
    war.lend(HERO)
    assert KEY in keys(war, ALLEY)
    assert KEY not in keys(war, QUAY)
    hero = war.roster(war.band).warrior(HERO)
    assert war.at(ALLEY).party(war.ilse).side.rating == 25 + 5 + hero.experience
    assert war.at(QUAY).party(war.ilse).lineup.models == before.models - 1
    assert "lent to the defence of Rook Alley" in text_of(war.karl, war.at(QUAY).battle.get_absolute_url())
    assert not engaged.has_begun(war.campaign.current_turn(), war.territory(ALLEY))
    undo_back_to(war, revision)
    assert war.at(QUAY).party(war.ilse).lineup == before
    assert KEY not in keys(war, ALLEY)


@pytest.mark.parametrize("order", [(ALLEY, QUAY), (QUAY, ALLEY)])
@pytest.mark.parametrize("falls", [False, True])
def test_his_die_goes_once_to_his_warband_whichever_game_is_reported_first(order, falls):
    war = besieged()
    for number in order:
        if number == QUAY:
            war.play(QUAY, war.karl)
        else:
            war.play(ALLEY, war.ilse, *[KEY] * falls)
            if falls:
                war.roll(war.sequence(ALLEY, war.band), "4 1")  # a full recovery
        war.answer_prompts()
    assert war.searches(war.ilse) == [war.heroes - falls]
    assert battles.holdups(war.campaign.current_turn()) == []


def test_he_explores_alone_if_his_warband_had_no_battle_and_gains_on_its_roster():
    """POST-4: surviving, leading the winners and one enemy. No die for winning, and nobody else gains."""
    war = besieged(two_fronts=False)
    before = war.roster(war.band)
    war.play(ALLEY, war.ilse, ("2-1-2", KEY))
    assert engaged.has_begun(war.campaign.current_turn(), war.territory(ALLEY))
    war.answer_prompts()
    after = war.roster(war.band)
    assert after.warrior(HERO).experience == before.warrior(HERO).experience + 3
    assert after.warrior(HERO).advanced_to > before.warrior(HERO).advanced_to
    assert [each for each in after.warriors if each.number != HERO] == [
        each for each in before.warriors if each.number != HERO
    ]
    assert war.searches(war.ilse) == [1]
    assert war.shards(war.ilse) in (1, 2)
    assert "The hero lent by" in text_of(war.ilse, war.sequence(ALLEY, war.band).url)


def test_he_waits_for_his_warbands_battle_and_explores_alone_if_that_is_conceded():
    war = besieged()
    war.play(ALLEY, war.ilse)
    war.answer_prompts()
    assert war.searches(war.ilse) == []
    assert "depends on the battle for North Quay" in text_of(war.ilse, war.sequence(ALLEY, war.band).url)
    with war.op(war.karl) as op:
        results.concede(op, war.at(QUAY).battle, war.karl)
    drain()
    war.answer_prompts()
    assert war.searches(war.ilse) == [1]


def test_combat_can_close_over_the_unplayed_battle_that_a_warband_is_waiting_for():
    """COM-6, COM-7: the app then rolls the search, with his die in it."""
    war = besieged(unplayed="draw")
    war.play(QUAY, war.karl)
    war.answer_prompts()
    war.close()
    assert war.stage.endswith("diplomacy")
    assert f"Search the ruins: {war.heroes} dice for heroes left standing." in war.log()[-40:]
    assert war.shards(war.ilse) > 0


def test_a_wound_from_the_defence_is_not_counted_off_by_his_warbands_battle():
    """POST-2: 35 is a deep wound, and he misses D3 games."""
    war = besieged()
    war.play(ALLEY, war.otto, KEY)
    war.roll(war.sequence(ALLEY, war.band), "3 5")
    war.roll(war.sequence(ALLEY, war.band), "2")
    war.play(QUAY, war.karl)
    war.answer_prompts()
    assert war.roster(war.band).warrior(HERO).misses == 2


def test_his_underdog_bonus_goes_by_his_warbands_rating():
    """POST-5: 60 below the enemy is worth 1, though the garrison itself is far lower."""
    war = Siege()
    war.station(war.ilse, ALLEY, "warrior", 5)
    band, enemy = war.warband(war.ilse), war.warband(war.otto)
    with war.op() as op:
        own, theirs = (rating(war.roster(force), op.ruleset.catalogue) for force in (band, enemy))
        leader = enemy.roster.warriors.get(leader=True)
        op.change(leader, experience=leader.experience + own + 60 - theirs, advanced_to=90)
    war.lend(HERO)
    before = war.roster(band).warrior(HERO)
    assert f"+1 experience for {before.name}" in text_of(war.ilse, war.attack().battle.get_absolute_url())
    war.play(ALLEY, war.otto)
    assert war.roster(band).warrior(HERO).experience == before.experience + 2


def test_a_hero_whose_warband_marches_to_where_he_is_fights_in_it():
    war = Siege()
    war.lend(HERO)
    war.order(war.ilse, ALLEY)
    side = war.attack().party(war.ilse).lineup
    assert ([force.part for force in side.forces], side.absent) == (["warband"], ())
