"""What the app does with no organiser: closing early, and winding a phase up."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from campaign import deeds
from campaign.models import Computer, OperationRecord, Status, Work
from campaign.models.news import Notice
from campaign.operations import STEWARD
from campaign.prompts import unanswered
from campaign.work import drain
from cometfall.tasks import tick
from scenarios.dates import arranging
from scenarios.models import Battle
from tests.club import client_of
from tests.scenarios.sieges import text_of
from tests.war import War
from turns.clock import keeping
from turns.herald.rounds import make_rounds
from turns.steward import task

pytestmark = pytest.mark.django_db
DAY = {"hours": 24}
DAILY = {"movement": DAY, "combat": DAY, "diplomacy": DAY}


def pass_the_deadline(war, clock):
    campaign = war.campaign
    clock.move_to(keeping.due(campaign, campaign.current_turn()) + timedelta(seconds=5))
    tick()
    drain()


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


def test_the_clock_takes_a_campaign_of_silent_players_to_its_winner(clock):
    """TIME-1, TIME-3, SEAT-1, VIC-1. After the start, nobody does anything: not even the organiser."""
    war = War(unplayed="simulate", victory={"turns": 3}, timetable=DAILY | {"close_early": True})
    started, stages = war.campaign.revision, []
    while war.campaign.status != Status.FINISHED and len(stages) < 12:
        stages.append(war.stage)
        pass_the_deadline(war, clock)

    assert stages == [f"{turn}-{phase}" for turn in (1, 2, 3) for phase in ("movement", "combat", "diplomacy")]
    assert war.winners()
    assert not OperationRecord.objects.filter(number__gt=started).exclude(actor=None).exists()
    assert len(war.owners()) > 3  # once they had missed two deadlines, the computer took land for them


@pytest.mark.parametrize(("missing", "moves"), [("hold", False), ("computer", True)])
def test_saved_orders_run_and_only_the_silent_get_the_missed_turn_rule(clock, missing, moves):
    """TIME-3, MOV-6. Otto's order is one that the computer would not give, and it stands."""
    war = War(timetable=DAILY, absence={"orders": missing})
    war.give(war.otto, 4)
    war.order(war.otto, 4)
    pass_the_deadline(war, clock)
    assert war.stage == "1-combat"
    assert (war.position(war.otto), war.position(war.ilse) != 1) == (4, moves)


def test_every_player_moves_in_order_within_one_deadline(clock):
    """MOV-6, TIME-3. The first in the initiative is silent, and holds nobody back past the deadline."""
    war = War(timetable=DAILY)
    for player, to in ((war.otto, 4), (war.karl, 8)):
        war.order(player, to)
        war.ready(player)
    assert war.position(war.karl) == 9
    pass_the_deadline(war, clock)
    assert [war.position(player) for player in war.players] == [1, 4, 8]


def test_a_phase_closes_early_once_everybody_is_ready():
    """TIME-2. In Combat, that is once nobody may still want a friendly."""
    war = War(timetable={"close_early": True})
    for stage, last in (("1-movement", war.karl), ("1-combat", war.otto), ("1-diplomacy", war.karl)):
        for player in war.players[: last.seat]:
            assert war.stage == stage
            war.ready(player)
    assert war.stage == "2-movement"


def test_computers_alone_do_not_close_a_phase_early():
    """TIME-2."""
    war = War(timetable={"close_early": True})
    with war.op() as op:
        op.change_many((player, {"computer": Computer.SENSIBLE}) for player in war.players)
    drain()
    assert war.stage == "1-movement"
    assert [war.position(player) for player in war.players] != [1, 3, 9]


@pytest.mark.parametrize(("prompts", "stage"), [("app", "1-diplomacy"), ("wait", "1-combat")])
def test_the_organiser_can_call_time_on_a_post_battle_sequence(prompts, stage):
    """TIME-3, COM-7. Where prompts are waited for, Combat closes by itself after the last of them."""
    war = War(absence={"prompts": prompts}, dice="real" if prompts == "app" else "either")
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    war.fight(winner=war.otto)
    organiser = client_of(war.organiser)
    assert "Call time" in organiser.get(war.url("turns:organise")).text
    client_of(war.karl).post(war.url("turns:call-time"))
    assert war.campaign.overdue == ""
    organiser.post(war.url("turns:call-time"))
    assert war.stage == stage
    if prompts == "wait":
        war.answer_prompts()
    assert (war.stage, war.campaign.overdue) == ("1-diplomacy", "")
    make_rounds()
    told = Notice.objects.filter(text__startswith="The app finished the post-battle sequence")
    assert sorted(each.user.username for each in told) == (["Ilse", "Otto"] if prompts == "app" else [])
    log = " ".join(war.log())
    assert ("The app rolled this and the rest for Ilse." in log) == (prompts == "app")
    assert prompts == "wait" or not ("Ilse chose" in log or "Otto chose" in log)


def test_closing_combat_simulates_what_is_unplayed_and_finishes_its_sequences():
    """COM-6, TIME-3."""
    war = War(unplayed="simulate")
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    preview = text_of(war.organiser, war.url("turns:organise"))
    assert "Rook Alley is settled first, and the ground goes to whoever wins it" in preview
    assert "was drawn" not in preview and "retreated" not in preview
    war.close()
    assert war.stage == "1-diplomacy"
    assert Battle.objects.get().report["casualties"]
    assert {prompt.rule for prompt in unanswered(war.campaign).exclude(kind="ruling")} <= {"POST-8"}


@pytest.mark.parametrize(("accepted", "ending"), [(False, "forfeited"), (True, "simulated")])
def test_a_date_after_the_deadline_is_not_turning_up_unless_it_was_agreed(accepted, ending):
    """IDLE-5, GAME-1. Otto's date is in time, and counts though Ilse's has replaced it and time is called before it."""
    war = War(timetable=DAILY, unplayed="forfeit", absence={"prompts": "wait"})
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    battle, late = Battle.objects.get(), timezone.now() + timedelta(hours=25)
    with war.op() as op:
        arranging.propose(op, battle, war.otto, timezone.now() + timedelta(hours=20))
        arranging.propose(op, battle, war.ilse, late)
        if accepted:
            arranging.propose(op, battle, war.otto, late)
    warned = "You have offered only a date after the deadline" in text_of(war.ilse, battle.get_absolute_url())
    assert warned != accepted
    war.close()
    assert Battle.objects.get().ending == ending
    assert accepted or battle.sides.get(won=True).player == war.otto


def test_a_deed_that_was_overtaken_is_thought_out_again(club):
    names = []

    def think(campaign):
        if not names:
            with club.op() as op:
                op.change(op.campaign, name="Renamed meanwhile")
        names.append(campaign.name)
        yield deeds.Deed("test", lambda op: op.log(f"Done for {campaign.name}."))

    with club.op() as op:
        op.start_work(STEWARD, op.campaign.pk)
    deeds.do_first(Work.objects.get(), think)
    assert [line for line in club.log() if line.startswith("Done")] == ["Done for Renamed meanwhile."]


def test_a_look_that_fails_is_shown_once_and_can_be_tried_again(monkeypatch):
    war = War(timetable={"close_early": True}, movement="sealed")
    with monkeypatch.context() as patch:
        patch.setattr(task, "duties", lambda campaign: 1 / 0)
        for player in war.players:
            war.ready(player)
    (failed,) = Work.objects.filter(state=Work.State.FAILED)
    client_of(war.organiser).post(war.url("turns:retry", failed.pk))
    assert war.stage == "1-combat"
