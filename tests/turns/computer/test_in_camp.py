from dataclasses import replace

from campaign import ledger, prompts
from campaign.models import Phase, Work
from campaign.work import drain
from rulebook.deals import FundGold
from rulebook.roster import Item, Trait
from scenarios import friendlies
from scenarios.ambuscade.records import add_points
from scenarios.captives import ransoming
from scenarios.models import Battle, Body, Ransom
from scenarios.models.ambushes import Ambush
from tests.club import Club, client_of
from tests.scenarios.captives.dungeon import DEAD, Dungeon, gold, hero, stash
from tests.war import War
from turns.deals import dealing
from turns.models import Deal, Readiness
from warbands import founding, rosters
from warbands.workshop.keeping import saved_by


def hand_over(club, *players, **changes):
    """To the computer. With `user=None` the seats become its own."""
    with club.op() as op:
        op.change_many((op.reload(player), {"computer": "sensible"} | changes) for player in players)
    drain()
    assert not Work.objects.filter(state="failed").exists()


def test_it_founds_a_legal_draft_and_keeps_an_unfinished_one(db):
    """COMP-7, BAND-4: casters are rolled for, though the campaign uses real dice."""
    club = Club(dice="real")
    ilse, otto, karl = club.players
    with club.op() as op:
        founding.rename(op, founding.choose_list(op, ilse, "undead", ready_made=True), "The Lodgers")
        founding.choose_list(op, otto, "orcs")
    hand_over(club, ilse, otto)
    hand_over(club, karl, user=None)
    first, second, third = rosters.warbands_of(club.campaign)
    assert (first.name, first.list_key, second.list_key) == ("The Lodgers", "undead", "orcs")
    assert third.list_key not in ("undead", "orcs") and "Karl" not in third.name
    assert [saved.value.models for saved in saved_by(otto.user)] == [1]
    assert not saved_by(ilse.user)


def test_it_shops_and_answers_deals_in_diplomacy(db):
    """COMP-7, COMP-9: Otto's Undead have lost their Necromancer, and Karl is away."""
    war = War()
    war.close(2)
    war.give(war.ilse, gold=50)
    war.give(war.otto, gold=50)
    _, court, clan = rosters.warbands_of(war.campaign)
    with war.op() as op:
        value = rosters.read(court)
        value = value.with_warrior(replace(value.warrior(2), status="dead", items=()))
        rosters.store(op, court, replace(value, stash=(Item(90, "helmet", "Helmet"), Item(91, "blowpipe", "Blowpipe"))))
        for row in (court, clan):
            ledger.enter(op, row.treasury, "Loot", gold=400)
    before = gold(clan)
    with war.op(war.ilse) as op:
        for giver, taker in [(war.ilse, war.otto), (war.otto, war.ilse), (war.ilse, war.karl)]:
            other = taker if giver == war.ilse else giver
            dealing.offer(op, war.ilse, other, [FundGold(giver=giver.key, taker=taker.key, gold=5)])
    hand_over(war, war.otto, user=None)
    hand_over(war, war.karl)

    after = rosters.read(court)
    (necromancer,) = (each for each in after.heroes if each.unit == "necromancer")
    assert [trait.kind for trait in necromancer.traits] == ["spell"]
    assert after.models >= 15 and not after.stash
    assert gold(clan) == before
    states = sorted(Deal.objects.values_list("recipient__name", "terms__0__giver", "state"))
    assert states == [("Karl", "seat-01", "declined"), ("Otto", "seat-01", "done"), ("Otto", "seat-02", "declined")]


def test_it_starts_afresh_when_its_warband_is_spent(db):
    """COMP-7, BAND-5."""
    war = War()
    war.close(2)
    old = rosters.warbands_of(war.campaign).get(player=war.ilse)
    with war.op() as op:
        value = rosters.read(old)
        rosters.store(op, old, replace(value, warriors=value.warriors[:1]))
        ledger.enter(op, old.treasury, "Spent", gold=-gold(old))
    hand_over(war, war.ilse, user=None)
    new = rosters.warbands_of(war.campaign).get(player=war.ilse)
    assert new != old and rosters.read(new).models >= 12


def test_it_ambushes_makes_camp_and_accepts_a_friendly(db):
    """COMP-9, AMB-1, AMB-2, SCN-4."""
    war = War(ambuscades=True, friendlies="anybody")
    rows = list(rosters.warbands_of(war.campaign))
    with war.op() as op:
        add_points(op, rows[2], 1)
        value = rosters.read(rows[1])
        rosters.store(op, rows[1], replace(value, warriors=value.warriors[:5]))
    hand_over(war, war.otto, war.karl, user=None)
    war.close()
    ambush = Ambush.objects.get()
    assert (ambush.attacker, ambush.defender, ambush.terrain) == (rows[2], rows[1], "urban")
    with war.op(war.ilse) as op:
        for offer in friendlies.offers(op.campaign):
            friendlies.decline(op, offer.challenge.number, war.ilse)
        friendlies.propose(op, rows[0], [rows[2]])
    drain()
    assert Battle.objects.filter(territory=None, occasion="", sides__player=war.ilse).exists()


def test_it_names_a_ransom_and_waits_a_turn_for_a_person(club):
    """COMP-9, CAP-2, CAP-4."""
    dungeon = Dungeon(club)
    captive = dungeon.take()
    hand_over(club, dungeon.otto, user=None)
    assert Ransom.objects.get().gold >= 25  # the slavers' 20 gc, and half his sword
    with club.op(dungeon.ilse) as op:
        ransoming.propose(op, captive, dungeon.ilse, 5)
    drain()
    assert (Ransom.objects.get().proposer, Ransom.objects.get().gold) == (dungeon.otto, 25)
    assert "Ilse named terms" in client_of(dungeon.ilse).get(captive.get_absolute_url()).text
    club.set_turn(2, Phase.COMBAT)
    drain()
    assert hero(dungeon.blades).status == "captive"
    club.set_turn(2, Phase.DIPLOMACY)
    with club.op() as op:
        op.create(Readiness(turn=op.turn, phase=Phase.DIPLOMACY, player=dungeon.otto))
    drain()
    captive.refresh_from_db()
    assert captive.fate == "raised" and "sword" in stash(dungeon.court)


def test_a_stand_in_buys_a_hero_back_and_keeps_a_captive(club):
    """COMP-9, CAP-2, RES-1: the Coven is too weak to try a Rescue."""
    dungeon = Dungeon(club)
    ours, theirs = dungeon.take(), dungeon.take(dungeon.coven, 1, dungeon.blades, decline=False)
    hand_over(club, dungeon.otto, dungeon.karl, user=None)
    price = Ransom.objects.get().gold
    hand_over(club, dungeon.ilse)
    for captive in (ours, theirs):
        captive.refresh_from_db()
    assert (ours.fate, gold(dungeon.blades), gold(dungeon.court)) == ("ransomed", 50 - price, price)
    assert (theirs.fate, theirs.kept, theirs.rescue.state) == ("held", True, "declined")


def test_it_fights_in_the_pits_and_awakens_the_dead(club):
    """COMP-8, COMP-9, POST-2, CAP-6."""
    dungeon = Dungeon(club)
    dungeon.alter(dungeon.court, 2, traits=(Trait("spell", "spell-of-awakening", "Spell of Awakening"),))
    dungeon.take(roll=DEAD)
    assert Body.objects.exists()
    dungeon.take(number=1, roll=65)
    hand_over(club, dungeon.ilse, dungeon.otto, user=None)
    assert not prompts.unanswered(club.campaign).exists()
    assert any(line.startswith("The simulator fought it out") for line in club.log())
    assert not Body.objects.exists() and rosters.read(dungeon.court).models == 4


def test_it_calls_a_rescue_and_sells_a_captive_whose_computer_cannot_pay(club):
    """COMP-9, RES-1, CAP-3: the Coven has no gold, and the Blades outrate it."""
    dungeon = Dungeon(club)
    theirs = dungeon.take(dungeon.coven, 1, dungeon.blades)
    dungeon.take(by=dungeon.coven, decline=False)
    hand_over(club, dungeon.ilse, dungeon.karl, user=None)
    assert any("called a Rescue for Jost" in line for line in club.log())
    theirs.refresh_from_db()
    assert theirs.fate == "sold"
