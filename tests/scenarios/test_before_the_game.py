"""Whose dice are thrown before a game, and who picks its scenario."""

import pytest

from campaign import ledger, prompts
from campaign.models import LogEntry
from campaign.work import drain
from rulebook.postbattle.drugs import ADDICTED
from rulebook.recruiting.hired_swords import take_on
from rulebook.refusal import Refusal
from rulebook.roster import Trait
from scenarios import results
from scenarios.engagements import open_prompts
from scenarios.models import Battle, Side
from scenarios.postbattle import sequence
from tests.club import Club, client_of
from tests.rulebook.postbattle.playing import fought
from tests.scenarios.fights import CHAMPION, CHOICE, Fight
from warbands import rosters

WOUND = (Trait("injury", "old-battle-wound", "Old Battle Wound"),)


def throw(fight, player, typed, rule="SCN-1"):
    with fight.club.op(player) as op:
        prompts.answer_roll(op, open_prompts(fight.battle).get(player=player, rule=rule), typed)
    drain()


@pytest.fixture
def real(db):
    return Fight(Club(dice="real"))


def test_where_real_dice_are_required_the_scenario_waits_for_them(real):
    """POST-1, SCN-1"""
    assert real.open().now.scenario is None
    page = client_of(real.ilse).get(real.url("battle")).text
    assert "Throw 2D6" in page
    assert "for me" not in page
    with pytest.raises(Refusal, match="played with real dice"):
        throw(real, real.ilse, None)
    throw(real, real.ilse, "2 4")
    assert real.now.scenario.name == "Occupy"
    assert LogEntry.objects.get(text__startswith="Roll for the scenario").dice[0]["real"]


def test_a_real_twelve_leads_on_to_a_choice(real):
    throw(real.open(), real.ilse, "66")
    with real.club.op(real.ilse) as op:
        prompts.answer_choice(op, open_prompts(real.battle).get(), ["street-fight"])
    drain()
    assert real.now.scenario.name == "Street Fight"


@pytest.mark.parametrize(("die", "absent"), [("1", ["Jost"]), ("2", [])])
def test_a_real_die_can_keep_an_old_wound_out_of_the_battle(real, die, absent):
    """POST-2"""
    real.alter(real.otto, CHAMPION, traits=WOUND)
    throw(real.open(), real.otto, die, "POST-2")
    assert [each.name for each in real.now.party(real.otto).lineup.absent] == absent


def test_a_battle_that_is_over_asks_nothing_more(real):
    real.alter(real.otto, CHAMPION, traits=WOUND)
    real.open().do(real.ilse, results.concede, real.ilse)
    assert not open_prompts(real.battle).exists()


def test_where_the_app_rolls_no_real_dice_are_taken(db):
    fight = Fight(Club(dice="app")).open(CHOICE)
    with pytest.raises(Refusal, match="the app rolls all the dice"), fight.club.op(fight.ilse) as op:
        op.roll("D6", "anything", "6")


@pytest.mark.parametrize(
    ("holder", "boon", "picker"),
    [("otto", "catacomb-map", "otto"), ("ilse", "fake-map", "otto"), ("otto", "fake-map", "ilse")],
)
def test_a_map_of_mordheim_decides_who_picks_the_scenario(fight, holder, boon, picker):
    """SCN-1: Ilse has the lower rating, and would have rolled a Skirmish."""
    with fight.club.op() as op:
        op.change(fight.rosters[getattr(fight, holder)], boons={boon: {"name": "A map", "text": ""}})
    prompt = open_prompts(fight.open().battle).get()
    assert (prompt.player, prompt.kind) == (getattr(fight, picker), "choice")
    assert [party.player for party in fight.now.awaited] == [prompt.player]


@pytest.mark.parametrize(("gold", "left", "fights"), [(20, 5, True), (14, 14, False)])
def test_upkeep_that_is_still_owed_is_settled_as_the_next_battle_is_drawn_up(fight, gold, left, fights):
    """POST-10: a Pit Fighter asks 15 gc."""
    row = fight.rosters[fight.otto]
    with fight.club.op() as op:
        value = take_on(rosters.read(row), op.ruleset.catalogue, "pit-fighter")
        rosters.store(op, row, value)
        ledger.enter(op, row.treasury, "Savings", gold=gold, shards=1)
        earlier = op.create(Battle(turn=fight.turn, number=0, state=Battle.State.SETTLED))
        side = op.create(Side(battle=earlier, player=fight.otto, rating=0))
        played = sequence.begin(op, earlier, side, row, fought(value)).sequence
        op.change(played, queue=played.queue[-2:])
    drain()
    names = [each.name for each in fight.open().now.party(fight.otto).lineup.fighters]
    assert ("Pit Fighter" in names, ledger.balance(row.treasury).gold) == (fights, left)
    played.refresh_from_db()
    assert [step["kind"] for step in played.queue] == ["sale"]


def test_an_addict_with_no_dose_is_gone_before_the_muster(fight):
    """POST-9"""
    fight.alter(fight.otto, CHAMPION, traits=(Trait("other", ADDICTED, "Addicted"),))
    assert "Jost" not in [each.name for each in fight.open().now.party(fight.otto).lineup.forces[0].warriors]
