"""Battles fought by defence units, hired defenders and second warbands, and on enhanced ground."""

import pytest

from campaign import prompts
from campaign.models import Prompt
from campaign.work import drain
from rulebook.refusal import Refusal
from rulebook.scenarios.report import Count
from scenarios import battles, choosing, engaged, results
from scenarios.models import PostBattle
from territories.models import Enhancement, Force
from tests.scenarios.sieges import ALLEY, Siege, text_of, undo_back_to

pytestmark = pytest.mark.django_db


@pytest.fixture
def siege():
    """Five Warriors (fighter 1-2-1), another (1-3-1) and an Ogre (1-4-1) hold the alley."""
    war = Siege()
    war.five, war.one = war.station(war.ilse, ALLEY, "warrior", 5), war.station(war.ilse, ALLEY, "warrior")
    war.ogre = war.station(war.ilse, ALLEY, "ogre-bodyguard")
    return war


def test_a_garrison_is_rated_as_a_warband_and_never_routs(siege):
    """SCN-1, DEF-7: 5 a Warrior, and 25 for the Ogre."""
    engagement = siege.attack()
    side = engagement.party(siege.ilse).lineup
    assert (side.name, side.rating, side.models, side.rout_threshold) == ("Ilse’s garrison", 55, 7, None)
    assert len({fighter.name for fighter in side.fighters}) == 3
    assert engagement.chooser.player == siege.ilse
    assert "never tests for rout" in text_of(siege.otto, engagement.battle.get_absolute_url())


def test_beside_its_warband_a_garrison_counts_toward_the_rout_threshold(siege):
    """DEF-7"""
    own = siege.roster(siege.warband(siege.ilse)).models
    siege.order(siege.ilse, ALLEY)
    side = siege.attack().party(siege.ilse).lineup
    assert (side.models, side.rout_threshold) == (own + 7, -(-(own + 7) // 4))


def test_the_fallen_of_a_winning_garrison_roll_as_henchmen_and_nobody_gains_experience(siege):
    """DEF-3, DEF-5, DEF-6, SCN-3"""
    siege.attack()
    revision = siege.campaign.revision
    siege.play(ALLEY, siege.ilse, "1-2-1", "1-2-1", "1-3-1", ("2-1-1", "1-4-1"))
    assert PostBattle.objects.filter(side__player=siege.ilse).count() == 2
    assert len([each for each in battles.holdups(siege.campaign.current_turn()) if siege.ilse in each.players]) == 2
    sequence = siege.sequence(ALLEY, siege.five)
    assert "Each 1 or 2 is a death" in text_of(siege.ilse, sequence.url)
    siege.roll(sequence, "2 3")
    assert "Go on to" in text_of(siege.ilse, sequence.url)
    siege.roll(siege.sequence(ALLEY, siege.one), "1")

    units = [siege.roster(force) for force in (siege.five, siege.one, siege.ogre)]
    assert [unit.models for unit in units] == [4, 0, 1]
    assert [unit.warriors[0].experience for unit in units] == [0, 0, 0]
    assert list(Force.objects.filter(fought=True)) == [siege.ogre]
    assert not prompts.unanswered(siege.campaign).filter(player=siege.ilse).exists()

    undo_back_to(siege, revision)
    assert [siege.roster(force).models for force in (siege.five, siege.one)] == [5, 1]
    assert not Force.objects.filter(fought=True).exists()


def test_a_drawing_garrison_rolls_too(siege):
    """DEF-6"""
    siege.attack()
    siege.play(ALLEY, None, "1-4-1")
    siege.roll(siege.sequence(ALLEY, siege.ogre), "2")
    assert siege.roster(siege.ogre).models == 0


def test_a_beaten_garrison_rolls_nothing_and_dies_when_combat_closes(siege):
    """DEF-6"""
    siege.attack()
    siege.play(ALLEY, siege.otto, "1-2-1", "1-4-1")
    assert not PostBattle.objects.filter(side__player=siege.ilse).exists()
    siege.answer_prompts()
    siege.close()
    assert siege.owners()[ALLEY] == "Otto"
    assert [siege.roster(force).models for force in (siege.five, siege.one, siege.ogre)] == [0, 0, 0]


def test_a_garrison_pays_the_gold_of_a_chest_into_the_fund(siege):
    """SCN-3, TER-2"""
    siege.attack()
    siege.play(ALLEY, siege.ilse, scenario="hidden-treasure")
    siege.roll(siege.sequence(ALLEY, siege.five), "6 5 4")
    assert siege.fund(siege.ilse) == 15
    assert not Prompt.objects.filter(player=siege.ilse, kind="ruling").exists()


def test_a_garrison_loses_the_shards_that_it_wins(siege):
    """SCN-3"""
    holder = siege.attack().party(siege.ilse).lineup.fighters[0].key
    siege.play(ALLEY, siege.ilse, scenario="wyrdstone-hunt", counts=(Count(1, "counters-held", 2, holder),))
    assert "With no warband to carry it off, the defenders leave 2 shards behind." in siege.log()
    assert (siege.shards(siege.ilse), siege.fund(siege.ilse), siege.searches(siege.ilse)) == (0, 0, [])


def test_a_hired_defender_whose_battle_was_conceded_has_not_fought(siege):
    """DEF-5"""
    battle = siege.attack().battle
    with siege.op(siege.otto) as op:
        results.concede(op, battle, siege.otto)
    assert not Force.objects.filter(fought=True).exists()


def test_two_warbands_are_one_side_with_a_sequence_each():
    """WAR-5"""
    war = Siege()
    second = war.second_warband(war.ilse, ALLEY)
    war.order(war.ilse, ALLEY)
    side = war.attack().party(war.ilse).lineup
    assert side.models == war.roster(second).models + war.roster(war.warband(war.ilse)).models
    assert "no result yet" in engaged.why_engaged(second.roster)
    war.play(ALLEY, war.ilse, scenario="wyrdstone-hunt", counts=(Count(1, "counters-held", 2, side.fighters[0].key),))
    assert "post-battle sequence" in engaged.why_engaged(second.roster)
    war.answer_prompts()
    assert len(war.searches(war.ilse)) == 2
    assert sum("The scenario brings" in line for line in war.log()) == 1
    assert engaged.why_engaged(second.roster) == ""


def test_the_pinned_scenario_replaces_the_roll(siege):
    """ENH-2, SCN-1"""
    with siege.op() as op:
        op.create(Enhancement(territory=siege.territory(ALLEY), kind="pinned-scenario", scenario="occupy"))
    assert siege.attack().battle.scenario == "occupy"
    assert not any("lowest rating" in line for line in siege.log())


def test_the_page_tells_each_enhancement_for_the_sides_that_it_serves():
    """ENH-1, ENH-4, ENH-5, ENH-6, ENH-7, SCN-2: the Matriarch prays, and only the hired Warlock casts."""
    war = Siege(lists=("reikland", "sisters-of-sigmar", "skaven"))
    war.station(war.ilse, ALLEY, "warrior", 5)
    war.build(ALLEY, "tower", "rubble", "altar", "totem", "fortified")
    warlock = war.station(war.ilse, ALLEY, "warlock")
    with war.op() as op:
        spell = op.ruleset.catalogue.spells_of("lesser-magic")[0]
        op.change(warlock.roster.warriors.get(), traits=[{"kind": "spell", "key": spell.key, "name": spell.name}])
    engagement = war.attack()
    with war.op() as op:
        if engagement.scenario is None:
            choosing.change_scenario(op, engagement.battle, "skirmish", "Any will do.")
    sisters = engagement.party(war.otto).lineup.name
    page = text_of(war.karl, f"{engagement.battle.get_absolute_url()}pack/")
    for sentence in (
        "Ilse’s garrison may set up in it",
        "The whole table is difficult ground, for every side.",
        f"+2 to the rout tests of {sisters}.",
        "+1 to the casting rolls of Warlock (Ilse’s garrison).",
        "Ilse’s garrison may place the terrain",
        "the ground overrules the set-up",
    ):
        assert sentence in page


@pytest.mark.parametrize(("setting", "winner"), [("defender", "Ilse"), ("draw", None)])
def test_an_unplayed_battle_goes_as_the_setting_says(setting, winner):
    """COM-6"""
    war = Siege(unplayed=setting)
    war.station(war.ilse, ALLEY, "warrior", 5)
    war.attack()
    war.close()
    settled = war.at(ALLEY)
    assert (settled.battle.ending, settled.winner and settled.winner.player.name) == ("unplayed", winner)


@pytest.fixture
def deserted():
    """Ilse's one Warrior has fled, and left Otto and Karl to fight for her fortified alley."""
    war = Siege(unplayed="defender")
    war.station(war.ilse, ALLEY, "warrior")
    war.build(ALLEY, "tower", "fortified", "altar")
    with war.op() as op:
        op.change(war.warband(war.karl), territory=war.territory(7), began_at=war.territory(7))
    war.order(war.karl, ALLEY)
    war.attack()
    return war


def test_with_the_owner_absent_nobody_has_the_tower_and_an_unplayed_battle_is_drawn(deserted):
    """ENH-1, ENH-5, ENH-7, COM-6"""
    page = text_of(deserted.otto, f"{deserted.at(ALLEY).battle.get_absolute_url()}pack/")
    assert "changes nobody's set-up" in page
    assert not any(word in page for word in ("Fortified", "Altar", "overrules"))
    deserted.close()
    assert deserted.at(ALLEY).standing == "Drawn, unplayed."


def test_drawing_a_battle_up_again_adds_and_drops_sides_but_never_leaves_only_one(deserted):
    """COM-1"""
    war, alley = deserted, deserted.territory(ALLEY)
    war.station(war.ilse, ALLEY, "warrior", 5)
    with war.op() as op:
        op.change(war.warband(war.karl), territory=war.territory(7))
        engaged.remuster(op, alley)
    assert [(each.player.name, each.side.defends) for each in war.at(ALLEY).parties] == [
        ("Ilse", True),
        ("Otto", False),
    ]
    with war.op() as op:
        op.change(war.warband(war.otto), territory=war.territory(3))
    with pytest.raises(Refusal, match="only one side"), war.op() as op:
        engaged.remuster(op, alley)


def test_a_house_table_can_always_leave_the_choice_to_the_lowest_rating():
    """SCN-1"""
    war = Siege(scenario_table="lowest-chooses")
    war.station(war.ilse, ALLEY, "warrior", 5)
    war.attack()
    prompt = war.open_prompt(war.ilse)
    assert len(prompt.options) == 9
    with war.op(war.ilse) as op:
        prompts.answer_choice(op, prompt, ["occupy"])
    drain()
    assert war.at(ALLEY).battle.scenario == "occupy"
    with pytest.raises(Refusal, match="Only a friendly"), war.op(war.ilse) as op:
        results.call_off(op, war.at(ALLEY).battle, war.ilse)
