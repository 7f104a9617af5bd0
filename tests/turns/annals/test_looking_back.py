"""The replay, charts, honours and closing page of real campaigns."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from campaign.models import OperationRecord, Player
from campaign.sharing import links
from scenarios import results
from tests.club import Club, client_of
from tests.scenarios.fights import CAPTAIN, ILSE_WINS, Fight
from tests.war import Muster
from turns import ending, rewinding, starting
from turns.seats.withdrawing import withdraw

PAGES = ("replay", "charts", "honours", "closing")


def words(response):
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text.replace("<", " <"))).split())


def get(club, name, query=""):
    return client_of(club.organiser).get(club.url(f"annals:{name}") + query)


def without_a_map():
    club = Muster(has_map=False)
    with club.op() as op:
        starting.start(op)
    return club


def colours(response):
    return {
        int(number): colour for number, colour in re.findall(r'plate-(\d+)" class="plot colour-(\w+)', response.text)
    }


def test_honours_follow_a_result_and_its_undoing(club):
    """Ilse (rating 81) beats Otto (141). Her Captain fells two Warriors, and a Champion has a fall."""
    fight = Fight(club).open()
    assert "No honour has been won yet" in words(get(club, "honours"))
    fight.file(fight.ilse, ILSE_WINS)
    assert "No honour has been won yet" in words(get(club, "honours")), "one sheet is no result"
    fight.file(fight.otto, ILSE_WINS)
    last_sheet = OperationRecord.objects.filter(seat=2, kind="test").latest("number")
    said = words(get(club, "honours"))
    assert "Most kills 2 enemies put out of action Captain Ilse The Altdorf Blades, Ilse" in said
    assert "Biggest upset 60 points of rating behind Ilse The battle for Rook Alley, turn 1 Beat Otto" in said
    assert "Bloodiest battle 3 models out of action" in said
    assert "1 battle survived Shared" in said
    assert "And 6 more" in said, "ten heroes fought, one of them fell, and three are named"
    with club.op() as op:
        rewinding.undo(op, last_sheet, "The wrong game.")
    assert "No honour has been won yet" in words(get(club, "honours"))


def test_a_concession_wins_no_honour(club):
    fight = Fight(club).open()
    fight.do(fight.otto, results.concede, fight.otto)
    assert "No honour has been won yet" in words(get(club, "honours"))


def test_a_dead_hero_keeps_his_honour(club):
    fight = Fight(club).open()
    for player in (fight.ilse, fight.otto):
        fight.file(player, ILSE_WINS)
    fight.alter(fight.ilse, CAPTAIN, status="dead", leader=False, name="<b>Hans</b>")
    assert "2 enemies put out of action <b>Hans</b> Dead" in words(get(club, "honours"))


def test_the_replay_and_the_charts_show_each_turn_as_it_was(war):
    """Ilse takes Rook Alley in turn 1, and Karl leaves in turn 2."""
    war.order(war.ilse, 2)
    war.close(3)
    with war.op() as op:
        withdraw(op, war.karl)
    ilse, otto, karl = (player.colour for player in war.players)
    assert colours(get(war, "replay", "?after=0")) == {1: ilse, 3: otto, 9: karl}
    frame = get(war, "replay", "?after=1&frame")
    assert colours(frame) == {1: ilse, 2: ilse, 3: otto, 9: karl}
    assert "Ilse Gained Rook Alley. +1 2 held" in words(frame)
    for query in ("", "?after=2", "?after=99", "?after=soon"):
        now = get(war, "replay", query)
        assert colours(now) == {1: ilse, 2: ilse, 3: otto}
        assert "Now, in turn 2" in words(now)
        assert "Karl Lost Ferry Stairs. -1 0 held" in words(now)
    assert "After turn Start 1 Now Ilse 1 2 2 Otto 1 1 1 Karl 1 1 –" in words(get(war, "charts", "?seat=x"))
    assert "Widest realm 2 territories held Ilse After turn 1" in words(get(war, "honours"))


def test_a_finished_campaign_has_a_closing_page_which_the_link_shows_too(war):
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    war.fight(war.ilse)
    assert "written when the campaign ends" in words(get(war, "closing"))
    with war.op() as op:
        links.share(op)
        ending.end_by_word(op, [war.ilse.key], "The hall is closing.")
    token = links.link_of(war.campaign).token
    shared = {name: Client().get(reverse(f"annals:watch-{name}", args=[token])) for name in PAGES}
    for closing in (get(war, "closing"), shared["closing"]):
        assert "The reason given: The hall is closing. 1 turn 1 battle" in words(closing)
        assert "Ilse Winner" in words(closing)
        assert "Most kills" in words(closing)
    for response in shared.values():
        assert "/c/" not in response.text
        for address in set(re.findall(r'<a [^>]*href="(/watch/[^"]+)"', response.text.split("<main")[1])):
            assert Client().get(address).status_code == 200, address
    home = client_of(war.otto).get(war.url("turns:home"))
    assert war.url("annals:closing") in home.text


@pytest.mark.parametrize("make", [Club, without_a_map], ids=["mustering", "no map"])
def test_the_pages_say_so_when_there_is_nothing_to_show(db, make):
    club = make()
    said = {name: words(get(club, name)) for name in PAGES}
    assert "The replay begins" in said["replay"] or "no map to replay" in said["replay"]
    assert "Territories as a table" not in said["charts"]
    assert ("Rating as a table" in said["charts"]) == (make is without_a_map)
    if make is without_a_map:
        with club.op() as op:
            ending.end_by_word(op, [club.ilse.key, club.otto.key], "Time is up.")
        closing = words(get(club, "closing"))
        assert closing.count("Winner") == 2
        assert "Rating as a table" in closing
        assert "How it ended" not in closing


def test_in_a_crowd_the_readers_own_line_is_picked_out(war):
    with war.op() as op:
        op.create_many(
            Player(seat=seat, name="Late", colour="navy", emblem="bat", withdrawn=True) for seat in range(4, 10)
        )
    charts = war.url("annals:charts")
    picked = {
        query: re.findall(r'picked"><title>(\w+)', client_of(war.otto).get(charts + query).text)
        for query in ("", "?seat=3", "?seat=")
    }
    assert picked == {"": ["Otto"] * 3, "?seat=3": ["Karl"] * 3, "?seat=": []}


def test_queries_and_the_replays_weight_do_not_grow_with_the_turns(war):
    def cost():
        client = client_of(war.ilse)
        client.get(war.url("turns:home"))
        with CaptureQueriesContext(connection) as queries:
            sizes = [len(client.get(war.url(f"annals:{name}")).text) for name in PAGES]
        return len(queries), sizes[0]

    early = cost()
    war.close(6)
    assert cost() == early
