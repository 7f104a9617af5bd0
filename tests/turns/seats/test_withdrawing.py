import pytest

from campaign import prompts
from campaign.models import Player, Status
from campaign.work import drain
from rulebook.refusal import Refusal
from rulebook.scenarios.report import Report
from scenarios import results, sheets
from scenarios.models import Battle, Captive
from territories.models import Force
from tests.club import client_of
from tests.journeys.crawling import in_battle, in_diplomacy
from tests.scenarios.captives.dungeon import Dungeon
from tests.war import Muster, War
from turns import starting
from turns.models import Deal, Readiness
from turns.seats.withdrawing import withdraw

pytestmark = pytest.mark.django_db


def remove(club, player):
    with club.op() as op:
        withdraw(op, player)
    drain()


def test_a_seat_removed_in_movement_holds_nobody_up_and_the_last_one_left_wins():
    """SEAT-5."""
    war = War(starting_fund=40)
    war.station(war.ilse, 1, "warrior")
    war.order(war.ilse, 2)
    war.order(war.otto, 4)
    war.ready(war.otto)
    greta, url = client_of(war.organiser), war.url("seats:withdraw", 1)
    assert client_of(war.otto).post(url, {"sure": "on"}).status_code == 403
    assert 'value="Moved away"' in greta.post(url, {"reason": "Moved away"}).text
    greta.post(url, {"sure": "on", "reason": "Moved away"})

    assert war.owners() == {3: "Otto", 4: "Otto", 9: "Karl"}
    assert Readiness.objects.get(player=war.otto).moved
    assert (Force.objects.filter(player=war.ilse).count(), war.fund(war.ilse)) == (0, 0)
    assert "Ilse was removed from the campaign. The reason given: Moved away" in war.log()
    assert "Ilse" not in greta.get(war.url("turns:standings")).text
    assert client_of(war.ilse).get(war.url("turns:home")).status_code == 403
    assert greta.get(f"/seat/{Player.objects.get(seat=1).claim_token}/").status_code == 404
    assert war.campaign.current_turn().initiative == [2, 3]

    remove(war, war.karl)
    assert (war.campaign.status, war.winners()) == (Status.FINISHED, ["Otto"])


def test_a_removed_seat_concedes_its_battle_unless_it_was_played():
    """SEAT-5, COM-6."""
    war = in_battle()
    battle = war.play_skirmish()
    with pytest.raises(Refusal, match="Settle it first"), war.op(war.otto) as op:
        sheets.file_sheet(op, battle, war.otto, Report(2, ()))
        withdraw(op, war.ilse)
    remove(war, war.ilse)
    assert Battle.objects.get().ending == Battle.Ending.CONCEDED
    assert client_of(war.otto).get(battle.get_absolute_url()).status_code == 200
    war.close()
    assert (war.stage, war.owners()) == ("1-diplomacy", {2: "Otto", 3: "Otto", 9: "Karl"})


def test_those_whom_a_removed_seat_had_beaten_draw():
    """SEAT-5, COM-4."""
    war = War()
    with war.op() as op:
        op.change_many((force, {"territory": war.territory(2)}) for force in Force.objects.all())
    war.close()
    with war.op() as op:
        results.award(op, Battle.objects.get(), war.karl, "The others stayed at home.")
    remove(war, war.karl)
    war.close()
    assert (war.stage, war.owners()) == ("1-diplomacy", {1: "Ilse", 3: "Otto"})
    assert (war.position(war.ilse), war.position(war.otto)) == (1, 3)


def test_a_removed_seats_deals_lapse_and_the_next_turn_opens_without_it():
    """SEAT-5, TRN-1."""
    war = in_diplomacy()
    remove(war, war.ilse)
    assert Deal.objects.get().state == Deal.State.LAPSED
    assert client_of(war.otto).get(Deal.objects.get().get_absolute_url()).status_code == 200
    war.close()
    assert war.log()[-1] in ("Turn 2 began. Initiative: Otto and Karl.", "Turn 2 began. Initiative: Karl and Otto.")


def test_a_removed_seats_captives_go_home_and_its_questions_are_dropped(club):
    """SEAT-5, CAP-1: a garrison's captives too. Its own captured hero stays where he is."""
    dungeon = Dungeon(club)
    dungeon.take(dungeon.blades, 2, by=dungeon.court)
    dungeon.take(dungeon.coven, 1, by=dungeon.garrison(dungeon.otto))
    dungeon.take(dungeon.court, 3, by=dungeon.blades, finish=False)
    assert prompts.unanswered(club.campaign).filter(player=dungeon.otto).exists()
    remove(club, dungeon.otto)
    assert [each.fate for each in Captive.objects.all()] == ["released", "released", "held"]
    assert not prompts.unanswered(club.campaign).filter(player=dungeon.otto).exists()


def test_the_draft_of_homes_ends_when_the_last_to_choose_is_removed():
    """SEAT-5, TER-4."""
    muster = Muster(homes="draft", starting_territories=1)
    with muster.op() as op:
        starting.start(op)
        for home in ("001", "003"):
            starting.pick_home(op, starting.whose_pick(op.campaign).player, home)
    last = starting.whose_pick(muster.campaign).player
    remove(muster, last)
    assert (muster.campaign.status, sorted(muster.owners())) == (Status.RUNNING, [1, 3])
    assert last.seat not in muster.campaign.current_turn().initiative
