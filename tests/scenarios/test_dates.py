"""GAME-1: agreeing a date, seeing clashes, and the calendar feed."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.test import Client
from icalendar import Calendar

from campaign.models import Player
from campaign.models.news import Notice
from rulebook.refusal import Refusal
from scenarios import results
from scenarios.dates import arranging, attendance
from scenarios.dates.forms import DateForm
from scenarios.dates.meetings import meeting_of
from scenarios.unplayed.stances import turned_up
from scenarios.unplayed.stand_ins import name_stand_in
from tests.club import Club, client_of
from tests.scenarios.fights import ILSE_WINS, Fight
from tests.scenarios.sieges import text_of
from turns.clock import keeping
from turns.herald.rounds import make_rounds

pytestmark = pytest.mark.django_db
NOW, THURSDAY = datetime(2027, 3, 22, 12, tzinfo=UTC), datetime(2027, 3, 25, 19, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _monday(time_machine):
    time_machine.move_to(NOW)


def meeting(fight):
    return meeting_of(fight.now.battle)


def willing(fight):
    return [party.player for party in turned_up(fight.now, {})]


def told(player, words):
    make_rounds()
    return Notice.objects.filter(user=player.user, text__contains=words).count()


def offer(fight, player, at=THURSDAY, place=""):
    fight.do(player, arranging.propose, player, at, place)


def reply(fight, verb, player):
    fight.do(player, verb, player, meeting(fight).fixture.number)


def test_a_date_is_offered_countered_and_accepted_each_in_their_own_zone(fight):
    fight.open()
    ilse, otto, url = fight.ilse, fight.otto, fight.club.url("dates:date", 1)
    ilse.user.zone, otto.user.zone = "Europe/Berlin", "America/New_York"
    ilse.user.save()
    otto.user.save()
    refused = fight.post(ilse, url, {"day": "2027-03-01", "time": "20:00", "place": "The Gate"})
    assert all(words in refused.text for words in ("That time has passed", 'value="The Gate"'))
    assert "Only those who play" in fight.post(fight.karl, url, {"day": "2027-03-25", "time": "20:00"}).text
    fight.post(ilse, url, {"day": "2027-03-25", "time": "20:00", "place": "<b>The Gate</b>"})
    assert meeting(fight).at == THURSDAY
    assert willing(fight) == [ilse]
    assert attendance.awaiting(ilse) == []
    assert "Thursday 25 March, 15:00 EDT" in attendance.awaiting(otto)[0].text
    shown = text_of(otto, fight.url("battle"))
    assert all(words in shown for words in ("15:00 EDT", "&lt;b&gt;The Gate", "Accept the date"))

    first = meeting(fight).fixture.number
    fight.post(otto, url, {"day": "2027-03-26", "time": "14:00"})
    with pytest.raises(Refusal, match="changed since you read it"):
        fight.do(ilse, arranging.accept, ilse, first)
    accept = fight.club.url("dates:answer", 1, meeting(fight).fixture.number, ilse.seat)
    assert fight.post(otto, accept, {"do": "accept"}).status_code == 403
    fight.post(ilse, accept, {"do": "accept"})
    assert (meeting(fight).at, meeting(fight).agreed) == (datetime(2027, 3, 26, 18, tzinfo=UTC), True)
    assert told(otto, "Ilse accepted your date for the battle for Rook Alley: Friday 26 March, 14:00 EDT") == 1
    assert told(ilse, "accepted your date") == 0

    reply(fight, arranging.call_off, otto)
    assert meeting(fight) is None
    assert willing(fight) == [ilse]
    assert [told(each, "has been called off") for each in fight.club.players] == [1, 0, 0]
    fight.do(otto, name_stand_in, otto, fight.karl)
    fight.post(fight.karl, url, {"day": "2027-03-25", "time": "19:00"})
    assert meeting(fight).fixture.proposer == otto
    assert "Battle for Rook Alley" in text_of(fight.karl, fight.club.url("dates:calendar"))
    offer(fight, ilse, place="The Gate")
    assert told(fight.karl, ". You are standing in for Otto.") == 1
    card = text_of(fight.karl, fight.club.url("turns:home")).partition("Your game")[2]
    assert "standing in for Otto" in card and "Accept the date" in card
    fight.file(ilse, ILSE_WINS)
    assert attendance.awaiting(ilse) == []
    with pytest.raises(Refusal, match="needs no date"):
        offer(fight, ilse)


def test_a_skipped_hour_is_refused_and_a_repeated_one_is_the_first():
    def typed(day, time):
        return DateForm({"day": day, "time": time}, ZoneInfo("Europe/London"), None)

    assert "the clocks skip it" in typed("2027-03-28", "01:30").errors["time"][0]
    assert list(typed("soon", "25:00").errors) == ["day", "time"]
    repeated = typed("2027-10-31", "01:30")
    assert repeated.is_valid()
    assert repeated.cleaned_data["at"] == datetime(2027, 10, 31, 0, 30, tzinfo=UTC)


def test_a_clash_in_another_campaign_is_named_only_to_the_player_who_has_it(fight):
    other = Club(names=("Wolf", "Anna"), organiser="Hanna")
    with other.op() as op:
        op.change(op.campaign, name="The Secret War")
        op.change(other.players[0], user=fight.ilse.user)
    other.players.append(other.seat("Jost"))
    elsewhere = Fight(other).open()
    offer(elsewhere, Player.objects.get(pk=elsewhere.ilse.pk), place="Her cellar")
    fight.open()
    offer(fight, fight.otto, THURSDAY + timedelta(hours=2, minutes=59))
    assert "in The Secret War" in text_of(fight.ilse, fight.url("battle"))
    ottos = text_of(fight.otto, fight.url("battle"))
    assert "Ilse has another game at about that time" in ottos
    assert not any(secret in ottos for secret in ("Secret War", other.campaign.slug, "cellar"))
    assert "another game" not in text_of(fight.karl, fight.url("battle"))
    offer(fight, fight.otto, THURSDAY + timedelta(hours=3))
    assert "Secret War" not in text_of(fight.ilse, fight.url("battle"))

    # IDLE-6: it is the stand-in's evening that counts, here and there.
    offer(fight, fight.otto)
    fight.do(fight.ilse, name_stand_in, fight.ilse, fight.karl)
    assert "another game" not in text_of(fight.otto, fight.url("battle"))
    with other.op() as op:
        op.change(elsewhere.karl, user=fight.karl.user)
    elsewhere.do(None, name_stand_in, elsewhere.ilse, elsewhere.karl)
    assert "in The Secret War" in text_of(fight.karl, fight.url("battle"))
    assert "Karl has another game at about that time" in text_of(fight.otto, fight.url("battle"))


def test_the_feed_has_the_deadline_and_the_game_under_lasting_names_until_its_address_is_changed():
    """TIME-1: Combat closes 96 hours on, at noon on Friday."""
    fight = Fight(Club(timetable={"combat": {"hours": 96}})).open()
    with fight.club.op() as op:
        keeping.start(op)
    page = fight.club.url("dates:calendar")
    address = re.search(r'value="http://testserver(\S+\.ics)"', text_of(fight.ilse, page))[1]

    def events():
        return Calendar.from_ical(Client().get(address).content).walk("VEVENT")

    place = "The Gate; upstairs, back\r\nEND:VEVENT"
    offer(fight, fight.otto, place=place)
    deadline, game = events()
    assert abs(deadline.start - (NOW + timedelta(hours=96))) < timedelta(minutes=2)
    assert (game.start, game.end, game["status"]) == (THURSDAY, THURSDAY + timedelta(hours=3), "TENTATIVE")
    assert game["location"].splitlines() == place.splitlines()
    assert "ask the organiser for longer" not in text_of(fight.ilse, fight.url("battle"))

    offer(fight, fight.ilse, THURSDAY + timedelta(days=1))
    assert "Combat closes before then" in text_of(fight.otto, fight.url("battle"))
    reply(fight, arranging.accept, fight.otto)
    same_deadline, moved = events()
    assert (same_deadline["uid"], moved["uid"], moved["status"]) == (deadline["uid"], game["uid"], "CONFIRMED")
    assert moved["sequence"] > game["sequence"]
    fight.do(fight.otto, results.concede, fight.otto)
    assert len(events()) == 1

    client_of(fight.ilse).post(page, {"do": "renew"})
    assert Client().get(address).status_code == 404
