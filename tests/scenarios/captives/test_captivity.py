import pytest

from campaign import ledger, prompts
from campaign.undo import standing, undo
from rulebook.refusal import Refusal
from rulebook.roster import Trait
from scenarios.captives import bodies, holding, ransoming, records
from scenarios.captives.dooms import condemn
from scenarios.models import Battle, Participant, Side
from scenarios.rescue import offering
from tests.scenarios.captives.dungeon import DEAD, answer, fell, gold, hero, stash
from tests.war import War
from warbands import rosters
from warbands.models import Roster

SPELL = (Trait("spell", "spell-of-awakening", "Spell of Awakening"),)


def awaited(dungeon, player):
    return [sentence for sentence, _ in holding.awaiting(dungeon.club.campaign, player)]


def agree(dungeon, captive, player, gold=0, swap=None):
    offer = dungeon.do(player, ransoming.propose, captive, player, gold, swap)
    dungeon.do(offer.recipient, ransoming.accept, str(offer.pk), offer.recipient)


def test_a_battle_on_the_map_leaves_a_captive_with_the_warband_that_felled_him(db):
    """CAP-1."""
    war = War()
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    war.answer_prompts()
    war.fight(war.otto)
    with war.op(war.ilse) as op:
        prompts.answer_roll(op, war.open_prompt(war.ilse), "61")
    war.answer_prompts()
    captive = records.held(war.campaign).first()
    assert (captive.home.player, captive.holder) == (war.ilse, war.warband(war.otto).roster)
    with war.op(war.ilse) as op:
        offering.decline(op, captive)
    assert captive.get_absolute_url() in dict(holding.awaiting(war.campaign, war.otto)).values()


def test_terms_can_be_named_but_nothing_settled_while_his_warband_is_rolling(dungeon):
    """CAP-1."""
    captive, otto = dungeon.take(finish=False), dungeon.otto
    assert awaited(dungeon, otto) == []
    offer = dungeon.do(otto, ransoming.propose, captive, otto, 20)
    for who, *change in [
        (otto, condemn, captive, otto, "sold"),
        (dungeon.ilse, ransoming.accept, str(offer.pk), dungeon.ilse),
    ]:
        with pytest.raises(Refusal, match="waits until The Blades has finished"):
            dungeon.do(who, *change)
    dungeon.abandon(captive)
    dungeon.do(dungeon.ilse, ransoming.accept, str(offer.pk), dungeon.ilse)
    assert (gold(dungeon.blades), gold(dungeon.court)) == (30, 20)
    assert (hero(dungeon.blades).status, len(hero(dungeon.blades).items)) == ("active", 2)


def test_a_sale_is_final_before_its_die_and_can_be_undone_whole(dungeon):
    """CAP-3: a 4 is 20 gc."""
    captive, club = dungeon.take(), dungeon.club
    before, revision = rosters.read(dungeon.blades), club.campaign.revision
    dungeon.do(dungeon.otto, condemn, captive, dungeon.otto, "sold")
    assert (hero(dungeon.blades).status, stash(dungeon.court), gold(dungeon.court)) == ("gone", ["sword"], 0)
    with pytest.raises(Refusal, match="no longer a captive"):
        dungeon.do(dungeon.otto, condemn, captive, dungeon.otto, "raised")
    answer(club, dungeon.otto, 4)
    assert gold(dungeon.court) == 20

    for record in reversed(standing(club.campaign).filter(number__gt=revision)):
        dungeon.do(None, undo, record)
    assert (rosters.read(dungeon.blades), stash(dungeon.court), gold(dungeon.court)) == (before, [], 0)
    assert list(records.held(club.campaign)) == [captive]


def test_a_lone_garrisons_gold_goes_to_the_fund(dungeon):
    """SCN-3."""
    garrison = dungeon.garrison(dungeon.otto)
    jost, youngblood = dungeon.take(by=garrison), dungeon.take(number=3, by=garrison)
    dungeon.do(dungeon.otto, condemn, jost, dungeon.otto, "sold")
    answer(dungeon.club, dungeon.otto, 6)
    agree(dungeon, youngblood, dungeon.ilse, 7)
    assert (ledger.balance(ledger.fund_of(dungeon.otto)).gold, gold(dungeon.court)) == (37, 0)
    assert stash(garrison) == stash(dungeon.court) == []


def test_sacrificing_a_leader_starts_his_succession_and_the_magisters_advance(dungeon):
    """CAP-5 and POST-3: a hero advances at 24, and a 7 offers a characteristic."""
    dungeon.alter(dungeon.coven, 1, experience=23, advanced_to=23)
    dungeon.do(dungeon.karl, condemn, dungeon.take(number=1, by=dungeon.coven), dungeon.karl, "sacrificed")
    assert (hero(dungeon.blades, 1).status, rosters.read(dungeon.blades).leader.name) == ("dead", "Jost")
    assert "reached 24 experience" in prompts.unanswered(dungeon.club.campaign).get(player=dungeon.karl).text


def test_a_warband_in_a_battle_neither_loses_its_leader_nor_condemns_but_can_ransom(dungeon):
    """CAP-1 and CAP-2."""
    captain, dreg = dungeon.take(number=1), dungeon.take(dungeon.court, 3, by=dungeon.blades)
    with dungeon.club.op() as op:
        side = op.create(Side(battle=op.create(Battle(turn=op.turn, number=9)), player=dungeon.ilse, rating=1))
        op.create(Participant(side=side, roster=dungeon.blades, muster={"part": "warband"}))
    for captor, captive in ((dungeon.otto, captain), (dungeon.ilse, dreg)):
        with pytest.raises(Refusal, match="The Blades is in the friendly game"):
            dungeon.do(captor, condemn, captive, captor, "sold")
    agree(dungeon, captain, dungeon.otto, 10)
    assert rosters.read(dungeon.blades).leader.number == 1


def test_an_exchange_frees_both_and_a_hero_takes_the_advance_that_he_is_owed(dungeon):
    """CAP-2: a Champion starts at 8, and advances at 11."""
    jost, dreg = dungeon.take(), dungeon.take(dungeon.court, 3, by=dungeon.blades)
    dungeon.alter(dungeon.blades, 2, experience=11)
    dungeon.do(dungeon.ilse, ransoming.propose, dreg, dungeon.ilse, 99)
    agree(dungeon, jost, dungeon.ilse, 5, dreg)
    assert (hero(dungeon.blades).status, hero(dungeon.court, 3).status, gold(dungeon.court)) == ("active", "active", 5)
    assert not records.ransoms(dungeon.club.campaign)
    assert "Jost reached 11" in prompts.unanswered(dungeon.club.campaign).get().text


def test_terms_that_cannot_stand_are_refused_without_telling_a_rival_of_the_treasury(dungeon):
    captive, ilse, otto, karl = dungeon.take(), *dungeon.club.players
    elsewhere = dungeon.take(number=3, by=dungeon.coven)
    for who, terms, cause in [
        (ilse, (51, None), "takes 51 gc, and the treasury holds 50"),
        (ilse, (0, None), "Name a price"),
        (otto, (0, elsewhere), "can no longer be given in exchange"),
        (karl, (5, None), "Only Otto and Ilse"),
    ]:
        with pytest.raises(Refusal, match=cause):
            dungeon.do(who, ransoming.propose, captive, who, *terms)
    old = dungeon.do(otto, ransoming.propose, captive, otto, 900)
    new = dungeon.do(ilse, ransoming.propose, captive, ilse, 50)
    with dungeon.club.op() as op:
        ledger.enter(op, dungeon.blades.treasury, "Ale", gold=-1)
    for who, offer, cause in [(ilse, old, "no longer stand"), (ilse, new, "Only Otto"), (otto, new, r"cannot pay\.$")]:
        with pytest.raises(Refusal, match=cause):
            dungeon.do(who, ransoming.accept, str(offer.pk), who)
    assert hero(dungeon.blades).status == "captive"


def test_a_correction_frees_him_and_he_can_be_taken_again_by_another(dungeon):
    first = dungeon.take()
    dungeon.do(dungeon.ilse, ransoming.propose, first, dungeon.ilse, 5)
    dungeon.alter(dungeon.blades, 2, status="active")
    assert awaited(dungeon, dungeon.otto) == []
    second = dungeon.take(by=dungeon.coven)
    with pytest.raises(Refusal, match="no longer a captive"):
        dungeon.do(dungeon.otto, condemn, first, dungeon.otto, "sold")
    assert list(records.held(dungeon.club.campaign)) == [second]
    assert awaited(dungeon, dungeon.karl) == ["Jost of The Blades is your captive. Decide what to do."]
    dungeon.do(dungeon.karl, holding.keep, second, dungeon.karl)
    assert awaited(dungeon, dungeon.karl) == []


def test_when_a_warband_ends_its_prisoners_go_home_and_its_own_cannot(dungeon):
    """CAP-1."""
    dungeon.take()
    dreg = dungeon.take(dungeon.court, 3, by=dungeon.blades)
    with dungeon.club.op() as op:
        op.change(dungeon.court, kind=Roster.Kind.DISBANDED)
        holding.release_all(op, dungeon.court)
    assert hero(dungeon.blades).status == "active"
    with pytest.raises(Refusal, match="no warband to return to"):
        dungeon.do(dungeon.ilse, ransoming.propose, dreg, dungeon.ilse, 5)
    dungeon.do(dungeon.ilse, holding.release, dreg, dungeon.ilse)
    assert hero(dungeon.court, 3).status == "gone"
    dungeon.take(number=3)
    assert hero(dungeon.blades, 3).status == "active"


def test_a_necromancer_who_knows_the_spell_is_offered_the_slain_until_the_turn_ends(dungeon):
    """CAP-6."""
    club = dungeon.club
    fell(club, dungeon.coven, 1, dungeon.court, DEAD)
    assert not records.bodies(club.campaign)
    dungeon.alter(dungeon.court, 2, traits=SPELL)
    for number in (2, 3):
        fell(club, dungeon.blades, number, dungeon.court, DEAD)
    jost, youngblood = records.bodies(club.campaign)
    assert awaited(dungeon, dungeon.otto)[0] == "Jost of The Blades lies dead, and can be awakened this turn."
    assert dungeon.post(dungeon.ilse, jost, do="awaken").status_code == 403
    dungeon.post(dungeon.otto, jost, do="awaken")
    zombie = hero(dungeon.court, 4)
    assert (zombie.name, zombie.unit, [item.key for item in zombie.items]) == ("Jost", "zombie", ["dagger", "sword"])
    assert "can no longer be awakened" in dungeon.post(dungeon.otto, jost, do="awaken").text
    club.set_turn(2)
    with pytest.raises(Refusal, match="can no longer be awakened"):
        dungeon.do(dungeon.otto, bodies.awaken, youngblood)
