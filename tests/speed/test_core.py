"""What every page and every operation pays, in queries, and that the short cuts change no answer."""

from uuid import uuid4

import pytest
from django.db import connection
from django.forms import model_to_dict
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign import ledger
from campaign.arriving import carry_over, viewer_at
from campaign.models import JournalEntry, OperationRecord, Player, Turn
from campaign.models.news import Notice
from campaign.prepared import prepared
from tests.club import Club, client_of
from tests.war import War
from turns import rewinding
from warbands import rosters
from warbands.models import Roster

pytestmark = pytest.mark.django_db


def counted(ask):
    """PostgreSQL's driver reports no text for a statement that it has prepared."""
    with CaptureQueriesContext(connection) as made:
        answer = ask()
    return answer, sum(not str(each["sql"]).startswith(("SAVEPOINT", "RELEASE")) for each in made)


def signed_in(war, who):
    """The first page of a session stores which campaign it is in."""
    client = client_of(who)
    client.get(war.url("campaign:more"))
    return client


def test_the_queries_of_a_poll_a_bare_page_and_a_roster():
    war = War(most_warbands=2)
    client, seen = signed_in(war, war.ilse), {"seen": war.campaign.revision}
    poll, more, roster = war.url("campaign:revision"), war.url("campaign:more"), war.url("warbands:roster", 1, 1)
    answer, queries = counted(lambda: client.get(poll, seen))
    assert (answer.status_code, queries, answer["Cache-Control"]) == (204, 3, "private, no-cache")
    assert counted(lambda: client.get(more))[1] <= 4
    answer, queries = counted(lambda: client.get(roster))
    assert "Raise another warband" in answer.text and queries <= 12
    assert client.get(war.url("warbands:roster", 10**30, 1)).status_code == 404


def test_only_members_may_poll_and_each_sees_their_own_unread_count(club):
    ilse, otto = club.players[:2]
    poll, stranger = club.url("campaign:revision"), Club([], organiser="Jost").organiser
    assert [client_of(who).get(poll).status_code for who in (ilse, club.organiser, stranger)] == [200, 200, 404]
    Notice.objects.all().delete()
    for key, read in (("a", False), ("b", False), ("c", True)):
        Notice.objects.create(campaign=club.campaign, user=ilse.user, key=key, read=read, url="/", icon="flag")
    assert "News, 2 unread" in client_of(ilse).get(club.url("campaign:more")).text
    assert "unread" not in client_of(otto).get(club.url("campaign:more")).text
    assert "News, 2 unread" not in client_of(ilse).get(club.url("news:inbox")).text
    with club.op() as op:
        op.change(otto, withdrawn=True)
    assert client_of(otto).get(poll).status_code in (403, 404)


def test_a_purchase_sent_by_htmx_is_answered_with_its_page():
    """TRADE-1, UNDO-1"""
    war = War()
    client, roster = signed_in(war, war.ilse), Roster.objects.get(player=war.ilse)
    with war.op() as op:
        ledger.enter(op, roster.treasury, "A windfall", gold=50)
    gold, page = ledger.balance(roster.treasury).gold, war.url("trading:post", war.ilse.seat, 1) + "?q=club"
    deal, htmx = war.url("trading:deal", war.ilse.seat, 1), {"HX-Request": "true", "HX-Current-URL": page}
    form = {"deal": "buy", "item": "club", "price": 3, "once": uuid4()}
    answer, queries = counted(lambda: client.post(deal, form, headers=htmx))
    assert answer.status_code == 200 and queries <= 20
    assert f"{gold - 3} gc</b>" in answer.text and 'value="club"' in answer.text and "data-refused" not in answer.text
    assert "bought the club" in answer.text and "Take back" in answer.text
    record = OperationRecord.objects.filter(campaign=war.campaign).latest("number")
    assert not rewinding.why_not_take_back(record, war.ilse.user)
    assert "bought the club" not in client.get(page).text

    assert f"{gold - 3} gc</b>" in client.post(deal, form, headers=htmx).text  # a double tap
    refused = client.post(deal, form | {"price": 1, "once": uuid4()}, headers=htmx).text
    assert "That now comes to 3 gc" in refused and f"{gold - 3} gc</b>" in refused
    plain = client.post(deal, form | {"once": uuid4()}, headers={"Referer": page})
    assert (plain.status_code, plain["Location"]) == (303, page)


def test_storing_a_roster_unchanged_writes_no_row():
    war = War()
    roster = Roster.objects.get(player=war.ilse)
    with war.op() as op:
        rosters.store(op, roster, rosters.read(roster))
    actions = set(JournalEntry.objects.filter(operation=op.record).values_list("action", flat=True))
    assert actions == {"rely"}


def test_the_front_page_shows_the_latest_turn():
    war = War()
    with war.op() as op:
        op.create(Turn(number=2, phase="combat"))
    answer = client_of(war.ilse).get(reverse("campaign:index"))
    assert "Turn 2, Combat." in answer.text


def test_a_prepared_query_reads_the_database_each_time_with_its_own_arguments(club):
    @prepared
    def named(campaign, name):
        return Player.objects.filter(campaign=campaign, name=name).select_related("user")

    ilse, otto = club.players[:2]
    assert (named(club.campaign, ilse.name), named(club.campaign, otto.name)) == ([ilse], [otto])
    with club.op() as op:
        op.change(otto, name="'; --")
    assert [each.user for each in named(club.campaign, "'; --")] == [otto.user]
    assert named(club.campaign, "Otto") == named(club.campaign, None) == []


def test_a_prepared_query_gives_the_rows_of_its_queryset(club):
    def seats(campaign, *, unless):
        found = Player.objects.filter(campaign=campaign, computer="").exclude(name__in=unless)
        return found.exclude(name__contains="%s").select_related("user", "campaign")

    def told(rows):
        return [[model_to_dict(each) if each else None for each in (row, row.user, row.campaign)] for row in rows]

    ilse, otto = club.players[:2]
    with club.op() as op:
        op.change(ilse, name="o'tto", user=None)
        op.change(otto, name="otto", won=True)
        op.change(op.campaign, house_rules={"notes": ["é", 2**70, 0.1, None, {"a": True}]})
    for unless, count in ((("o'tto",), 2), (("otto", "o'tto"), 1), (("' OR '1'='1",), 3)):
        rows = prepared(seats)(club.campaign, unless=unless)
        assert told(rows) == told(seats(club.campaign, unless=unless)) and len(rows) == count
        assert all(type(row.won) is bool and not row._state.adding for row in rows)


def test_the_page_after_a_submit_shows_what_it_changed_of_the_campaign(club):
    """What an operation read under the lock is not handed on once it has written over it."""
    request, slug = RequestFactory().post("/"), club.campaign.slug
    viewer = viewer_at(request, club.organiser, slug)
    with club.op() as op:
        op.log("Nothing happened.")
    carry_over(viewer, op)
    kept, queries = counted(lambda: viewer_at(request, club.organiser, slug))
    assert (queries, kept.campaign.revision, kept.is_organiser) == (0, op.record.number, True)
    with club.op() as op:
        op.change(club.players[0], withdrawn=True)
    carry_over(viewer, op)
    assert viewer_at(request, club.organiser, slug).players == list(club.players[1:])


def test_a_reloaded_row_that_is_altered_in_place_is_still_stored():
    war = War()
    with war.op() as op:
        roster = op.reload(Roster.objects.get(player=war.ilse))
        roster.boons["map"] = 1
        op.change(roster, boons=roster.boons)
    entry = JournalEntry.objects.get(operation=op.record, action="change")
    assert (entry.before, entry.after) == ({"boons": {}}, {"boons": {"map": 1}})
    assert Roster.objects.get(player=war.ilse).boons == {"map": 1}


def test_a_prepared_query_takes_a_number_too_large_for_the_database(club):
    @prepared
    def seated(campaign, least, most):
        return Player.objects.filter(campaign=campaign, seat__gte=least, seat__lte=most).order_by("seat")

    assert seated(club.campaign, 10**30, 10**30) == []
    assert seated(club.campaign, -(10**30), 10**30) == list(club.players)
