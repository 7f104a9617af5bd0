"""MAY-7, MAY-8 and AMB-1: what a result brings."""

from campaign import sequences
from campaign.models import Phase, Sequence
from rulebook.mayhem.keeping import Bounty, Keeping
from scenarios import sheets
from tests.rulebook.scenarios.musters import report
from tests.scenarios.fights import CAPTAIN, CHAMPION, ILSE_WINS, WARRIORS, key
from tests.scenarios.sieges import ALLEY, Siege


def test_a_bounty_is_paid_once_and_a_battle_opens_the_way_to_ambush_points(keepers):
    ilse, otto, standings = keepers.ilse, keepers.otto, keepers.club.url("turns:standings")
    buy = keepers.at("buy", ilse)
    assert "has yet to fight one" in keepers.read(ilse, buy, {"point": "1"})
    fresh, unclaimed = Bounty(WARRIORS, "Bar Tab", 10, 1, turn=4), Bounty(CHAMPION, "Barber", 7, 5, turn=1)
    keepers.keep(otto, bounties=(Bounty(WARRIORS, "Beer Burglar", 25, 5, turn=1), fresh, unclaimed))
    keepers.club.set_turn(4, Phase.COMBAT)
    assert "25 gc + 2 × 5 gc" in keepers.read(ilse, standings)
    keepers.open().do(None, sheets.rule, ILSE_WINS, "As played")

    assert keepers.gold(ilse) == 235
    assert keepers.kept(otto).bounties == (fresh, unclaimed)
    news = "The Altdorf Blades collected the bounty “Beer Burglar” on Warriors of Reikwald Wolves: 35 gc."
    assert keepers.club.log().count(news) == 1
    assert "Beer Burglar" not in keepers.read(ilse, standings)

    assert "has not finished the post-battle sequence" in keepers.read(ilse, buy, {"point": "1"})
    with keepers.club.op() as op:
        for sequence in Sequence.objects.filter(done=False):
            sequences.abandon(op, sequence)
    assert keepers.status(ilse, buy, {"point": "1"}) == 303
    assert (keepers.gold(ilse), keepers.kept(ilse).ambush_points) == (185, 1)
    assert "That takes 50 gc" in keepers.read(otto, keepers.at("buy", otto), {"point": "1"})
    assert "Ambush Point" not in keepers.read(otto, keepers.club.url("campaign:chronicle"))


def test_victory_value_is_tallied_as_played_while_its_switch_is_on(keepers):
    """The bounty goes unpaid, because its own switch is off."""
    ilse, standings = keepers.ilse, keepers.club.url("turns:standings")
    keepers.switch(bounties=False, victory_value=False)
    keepers.keep(keepers.otto, bounties=(Bounty(CAPTAIN, "Bar Tab", 10, 1, turn=0),))
    keepers.open().do(None, sheets.rule, report(1, (key(2, CAPTAIN), key(1, CAPTAIN))), "As played")
    with keepers.club.op() as op:
        battle = op.reload(keepers.battle)
        op.change(battle, played=battle.played | {"victory_value": {"winner": 2}})
    hidden = keepers.read(ilse, standings)
    assert keepers.gold(ilse) == 200
    assert "Victory Value" not in hidden
    assert "Wanted" not in hidden

    keepers.switch(victory_value=True)
    text = keepers.read(ilse, standings)
    assert (text.count("Victory Value <b>2</b>"), text.count("Victory Value <b>0</b>")) == (1, 2)
    assert "Skirmish, turn 1</a> <b>2</b>" in text
    with keepers.club.op() as op:
        op.change(keepers.row(ilse), kind="disbanded")
    assert "Nobody has won any yet" in keepers.read(ilse, standings)


def test_a_garrison_collects_for_the_territory_fund(db):
    war = Siege(bounties=True)
    war.station(war.ilse, ALLEY, "warrior", 5)
    with war.op() as op:
        wanted = Keeping(bounties=(Bounty(1, "Bar Tab", 10, 1, turn=0), Bounty(1, "Hatred", 0, 0, turn=0)))
        op.change(war.warband(war.otto).roster, mayhem=wanted.as_json())
    war.attack()
    before = war.fund(war.ilse)
    war.play(ALLEY, war.ilse, ("2-1-1", "1-2-1"))
    assert war.fund(war.ilse) == before + 10
    paid, unpriced = (line for line in war.log() if line.startswith("Ilse’s garrison collected"))
    assert paid.endswith(": 10 gc.")
    assert unpriced.endswith("for the organiser to set and pay.")
