import html
import re
import threading
from datetime import UTC, datetime

import pytest
from django.db import connection

from accounts.models import User
from campaign.models import Campaign, Player
from campaign.work import drain
from rulebook.settings import Settings
from rulebook.timetable import Absence, Timetable
from tests.club import Club, client_of, make_user
from tests.journeys.crawling import in_battle
from tests.turns.test_pages import NEW, as_shown
from tests.war import Muster, War
from turns import phases, starting
from turns.clock import adjusting, firing, keeping
from turns.clock.announcing import if_missed
from turns.clock.firing import fire_deadlines

pytestmark = pytest.mark.django_db
THURSDAYS = {"weekday": 3, "at": "20:00"}
WEEKLY = {"zone": "Europe/London", "movement": THURSDAYS, "combat": THURSDAYS, "diplomacy": THURSDAYS}


def utc(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=UTC)


@pytest.fixture(autouse=True)
def at(time_machine):
    """Goes to a moment of 2027, and ticks. Tests begin on Monday 22 March."""

    def go(text):
        time_machine.move_to(utc(text), tick=False)
        fire_deadlines()
        drain()

    time_machine.move_to(utc("03-22 09:00"), tick=False)
    return go


def due(club):
    return keeping.due(club.campaign, club.campaign.current_turn())


def words(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", reply.text)).split())


def offered(client, war, label):
    """Follows a link of the organiser's clock. Gives the page, and the form that would apply its date."""
    link = re.search(rf'href="([^"]+)">{label}', client.get(war.url("turns:organise")).text)[1]
    reply = client.get(html.unescape(link))
    return words(reply), to_confirm(reply)


def to_confirm(reply):
    return dict(re.findall(r'name="(once|stage|date|was|paused)" value="([^"]*)"', reply.text))


def timed_club(name, **options):
    club = Club(names=(), organiser=name, timetable=WEEKLY, **options)
    club.set_turn(phase="diplomacy")
    with club.op() as op:
        keeping.start(op)
    return club


def test_the_deadline_that_is_shown_is_the_one_that_fires_across_a_clock_change(at):
    """TIME-1, TIME-3, TIME-5: New York's clocks changed on 14 March, and London's change on the 28th."""
    war = War(timetable=WEEKLY)
    User.objects.filter(pk=war.ilse.user_id).update(zone="America/New_York")

    def home(player):
        return words(client_of(player).get(war.url("turns:home")))

    assert "Movement closes on Thursday 25 March, 16:00 EDT. 3 days left" in home(war.ilse)
    assert "your forces hold their ground" in home(war.ilse)
    assert "Thursday 25 March, 20:00 GMT" in home(war.otto)
    at("03-25 19:59:59")
    assert war.stage == "1-movement"
    at("03-25 20:00")
    assert "Combat closes on Thursday 1 April, 15:00 EDT" in home(war.ilse)
    assert "Thursday 1 April, 20:00 BST" in home(war.otto)
    at("04-01 18:59:59")
    assert war.stage == "1-combat"
    at("04-01 19:00")
    assert war.stage == "1-diplomacy"

    for _ in range(3):  # the laptop wakes seven weeks later, an hour before a Thursday's deadline
        at("05-20 18:00")
    assert (war.stage, due(war)) == ("2-movement", utc("05-27 19:00"))
    assert "Diplomacy reached its deadline, Thursday 8 April, 20:00 BST, while Cometfall was not running." in war.log()


def test_an_extension_is_shown_first_applies_once_and_can_be_taken_back(at):
    """TIME-4."""
    war = War(timetable=WEEKLY)
    greta, url = client_of(war.organiser), war.url("clock:deadline")
    page, week = offered(greta, war, "A week more")
    _, day = offered(greta, war, "A day more")
    assert "New deadline: Thursday 1 April, 20:00 BST" in page
    assert client_of(war.ilse).post(url, week).status_code == 403
    assert due(war) == utc("03-25 20:00")
    for attempt in range(6):
        greta.post(url, week if attempt < 3 else week | {"once": f"another tab {attempt}"})
    assert "has changed since you opened" in greta.post(url, day, follow=True).text
    assert due(war) == utc("04-01 19:00")
    assert sum("set a new deadline" in line for line in war.log()) == 1

    greta.post(url, offered(greta, war, "Back to Thursday 25 March")[1])
    assert due(war) == utc("03-25 20:00")
    greta.post(url, offered(greta, war, "A week more")[1])
    greta.post(war.url("clock:pause"))
    at("03-22 09:10")
    greta.post(war.url("clock:resume"))
    at("04-01 19:09")
    assert (war.stage, due(war)) == ("1-movement", utc("04-01 19:10"))
    at("04-01 19:10")
    assert (war.stage, due(war)) == ("1-combat", utc("04-08 19:00"))

    assert "has moved on" in greta.post(url, day | {"once": "late"}, follow=True).text
    mistakes = {"2027-03-01T10:00": "gone by", "2029-01-01T10:00": "a year away", "soon": "Give a date and a time"}
    for typed, cause in (mistakes | {"0001-01-01T00:00+05:00": "gone by"}).items():
        reply = greta.get(url, {"to": typed})
        assert (cause in reply.text, "Set this deadline" in reply.text) == (True, False)


def test_a_pause_stops_deadlines_and_early_closing_and_outlasts_its_phase(at):
    """TIME-2, TIME-4."""
    war = War(timetable=WEEKLY | {"close_early": True})
    with war.op() as op:
        adjusting.pause(op)
    for player in war.players:
        war.ready(player)
    at("04-05 09:00")
    assert (war.stage, due(war)) == ("1-movement", None)
    assert "The clock is paused" in client_of(war.ilse).get(war.url("turns:home")).text
    war.close()
    at("04-19 09:00")
    greta = client_of(war.organiser)
    assert "the deadline will be Thursday 22 April, 20:00 BST" in words(greta.get(war.url("turns:organise")))
    greta.post(war.url("clock:resume"))
    assert (war.stage, due(war)) == ("1-combat", utc("04-22 19:00"))

    _, old_tab = offered(greta, war, "A day more")
    greta.post(war.url("clock:pause"))
    assert "paused since you opened" in greta.post(war.url("clock:deadline"), old_tab, follow=True).text
    assert due(war) is None
    fresh = greta.get(war.url("clock:deadline"), {"to": "2027-04-23T20:00"})
    assert "This ends the pause" in fresh.text
    greta.post(war.url("clock:deadline"), to_confirm(fresh))
    assert due(war) == utc("04-23 19:00")
    assert any("set a new deadline, which ended the pause" in line for line in war.log())


def test_combat_gets_more_time_once_and_the_organiser_can_give_more_still(at):
    """TIME-3, TIME-4, COM-6."""
    war = in_battle(War(timetable=WEEKLY, unplayed="more-time", absence={"more_days": 5, "prompts": "wait"}))
    at("03-25 20:00")
    assert (due(war), war.campaign.overdue) == (utc("03-30 19:00"), "")
    assert "An unplayed battle is simulated." in client_of(war.ilse).get(war.url("turns:home")).text
    at("03-30 19:00")
    assert (war.stage, due(war), war.campaign.overdue) == ("1-combat", None, "1-combat")
    assert "Time is up." in client_of(war.ilse).get(war.url("turns:home")).text
    greta = client_of(war.organiser)
    assert "Time is up already" in greta.post(war.url("clock:pause"), follow=True).text
    greta.post(war.url("clock:deadline"), offered(greta, war, "A day from now")[1])
    assert (due(war), war.campaign.overdue) == (utc("03-31 19:00"), "")


def test_a_silent_draft_ends_at_movements_deadline(at):
    """TIME-1, TIME-3."""
    muster = Muster(homes="draft", starting_territories=1, timetable={"movement": {"hours": 6}})
    with muster.op() as op:
        starting.start(op)
    at("03-22 15:00")
    assert (len(muster.owners()), due(muster)) == (3, utc("03-22 21:00"))


def test_a_failing_campaign_stops_no_other_and_a_stale_deadline_never_fires(time_machine, monkeypatch):
    """TIME-1."""
    broken, sound, moved_on, closing = (timed_club(name) for name in ("Greta", "Hanna", "Inge", "Jutta"))
    moved_on.set_turn(2)
    with closing.op() as op:
        op.change(op.turn, closing=True)
    call_time, untouched = phases.call_time, [club.campaign.revision for club in (broken, moved_on, closing)]
    with monkeypatch.context() as patch:
        patch.setattr(phases, "call_time", lambda op: 1 / 0 if op.campaign == broken.campaign else call_time(op))
        time_machine.move_to(utc("03-25 20:00"))
        fire_deadlines()
    assert sound.campaign.overdue == "1-diplomacy"
    assert [club.campaign.revision for club in (broken, moved_on, closing)] == untouched
    fire_deadlines()
    assert broken.campaign.overdue == "1-diplomacy"


@pytest.mark.django_db(transaction=True)
def test_two_ticks_at_once_fire_a_deadline_once(time_machine, monkeypatch):
    """TIME-1: both have found the deadline before either has the lock."""
    club, together = timed_club("Greta"), threading.Barrier(2)
    time_machine.move_to(utc("03-25 20:00"))
    operation = firing.operation

    def side_by_side(*args):
        together.wait(10)
        return operation(*args)

    def tick():
        fire_deadlines()
        connection.close()

    monkeypatch.setattr(firing, "operation", side_by_side)
    ticks = [threading.Thread(target=tick) for _ in range(2)]
    for thread in ticks:
        thread.start()
    for thread in ticks:
        thread.join()
    assert sum("reached its deadline" in line for line in club.log()) == 1


def test_the_organiser_can_change_the_whole_timetable_in_mid_phase(at):
    """TIME-1, TIME-3, TIME-4."""
    war = War()
    greta, url = client_of(war.organiser), war.url("clock:timetable")
    old_tab = as_shown(greta, url)
    mistaken = greta.post(url, old_tab | {"movement-kind": "days", "movement-days": "0", "zone": "Mordheim/Pit"})
    assert set(mistaken.context["form"].errors) == {"movement-days", "zone"}

    timing = {"zone": "Europe/Berlin", "close_early": True, "reminder_hours": 6}
    absence = {"orders": "computer", "sheets": "organiser", "prompts": "wait", "away_after": "", "more_days": 3}
    rules = {"movement-kind": "days", "movement-days": 2, "movement-at": "18:30", "movement-hours": "out of sight"}
    rules |= {"combat-kind": "weekly", "combat-weekday": 0, "diplomacy-kind": "hours", "diplomacy-hours": 12}
    greta.post(url, old_tab | timing | absence | rules | {"spare_heroes": "", "pays_less": "", "unplayed": "forfeit"})
    timetable = Timetable(movement={"days": 2, "at": "18:30"}, combat={"weekday": 0}, diplomacy={"hours": 12}, **timing)
    absent = Absence(**absence | {"away_after": None}, spare_heroes=False, pays_less=False)
    now = war.campaign.ruleset.settings
    assert (now.timetable, now.absence, now.unplayed) == (timetable, absent, "forfeit")
    assert due(war) == utc("03-24 17:30")
    told = "Movement: 2 days, ending at 18:30. Combat: Mondays at 20:00. Diplomacy: 12 hours."
    assert told in words(client_of(war.ilse).get(war.url("turns:settings")))

    with war.op() as op:
        adjusting.move(op, utc("03-30 12:00"), due(war))
    greta.post(url, old_tab | {"reminder_hours": 2})
    assert war.campaign.ruleset.settings.timetable == timetable.model_copy(update={"reminder_hours": 2})
    assert due(war) == utc("03-30 12:00")
    greta.post(url, as_shown(greta, url) | {"movement-kind": "none"})
    at("06-01 12:00")
    assert (war.stage, due(war)) == ("1-movement", None)


def test_a_new_campaign_has_deadlines_unless_told_otherwise_and_can_be_played_alone():
    """TIME-1, TIME-2."""
    greta = client_of(make_user("Greta"))
    solo = {"name": "Alone", "zone": "Europe/Berlin", "seats": 2, "computers": 2, "plays": "on"}
    assert "computers" in greta.post("/new/", NEW | solo | {"computers": 999}).context["form"].errors
    greta.post("/new/", as_shown(greta, "/new/") | solo)
    campaign = Campaign.objects.get()
    timetable = campaign.ruleset.settings.timetable
    assert (timetable.zone, timetable.close_early, timetable.combat.days) == ("Europe/Berlin", True, 9)
    assert (campaign.seats, [bool(player.computer) for player in Player.objects.all()]) == (3, [False, True, True])

    greta.post("/new/", NEW | {"start": "no-map"})
    mapless = Campaign.objects.get(name="Ashes")
    assert mapless.ruleset.settings.timetable == Timetable()
    url = f"{mapless.get_absolute_url()}organise/timetable/"
    sent = {name: value for name, value in as_shown(greta, url).items() if name not in ("orders", "away_after")}
    assert greta.post(url, sent | {"unplayed": "draw"}).status_code == 303
    settings = Campaign.objects.get(name="Ashes").ruleset.settings
    assert (settings.absence, if_missed(settings, "combat").split(".")[0]) == (Absence(), "An unplayed game lapses")


def test_every_choice_for_what_is_missing_is_announced_differently():
    """TIME-3."""
    choices = [{"unplayed": each} for each in ("simulate", "forfeit", "draw", "defender", "more-time", "organiser")]
    absences = {"orders": "computer", "sheets": "organiser", "prompts": "wait", "away_after": None}
    choices += [{"absence": {name: value}} for name, value in absences.items()]
    said = {tuple(if_missed(Settings(**each), phase) for phase in ("movement", "combat")) for each in choices}
    assert len(said) == len(choices)


def test_a_reader_keeps_a_zone_that_exists():
    ilse = client_of(make_user("Ilse"))
    assert (
        ilse.post("/accounts/profile/zone/", {"zone": "Etc/GMT-3", "next": "//elsewhere"}).url == "/accounts/profile/"
    )
    ilse.post("/accounts/profile/zone/", {"zone": "Mordheim/Pit"})
    assert '<option value="Etc/GMT-3" selected>' in ilse.get("/accounts/profile/").text
    assert "no time zone called" in ilse.post("/accounts/profile/", {"username": "Ilse", "zone": "Europe"}).text
    ilse.post("/accounts/profile/", {"username": "Ilse", "zone": "Asia/Tokyo"})
    assert User.objects.get().zone == "Asia/Tokyo"
