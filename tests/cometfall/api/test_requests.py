"""What all requests share: keys, paging, and the answers to bad ones."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from cometfall.api import campaigns, writing
from tests.cometfall.api.callers import Caller, at_war, fault
from tests.war import War

pytestmark = pytest.mark.django_db


def test_a_key_acts_once_and_gives_the_first_receipt(monkeypatch):
    """TRN-2"""
    war = War()
    greta, ilse = Caller(war, war.organiser), Caller(war, war.ilse)
    first = greta.post("turn/close-phase", {"draw_unplayed": True, "stage": None}, key="one")
    revision = war.campaign.revision
    again = greta.post("turn/close-phase", b'{"stage":null,  "draw_unplayed":true}', key="one")
    assert (again.status_code, again.json()) == (200, first.json())
    assert (first.get("Idempotent-Replayed"), again["Idempotent-Replayed"]) == (None, "true")
    for path, body in (("turn/close-phase", {}), ("turn/call-time", {"stage": None})):
        assert fault(greta.post(path, body, key="one")) == (422, "key-reused", None, "Idempotency-Key")
    for key in ("", "k" * 201, "é"):
        assert fault(greta.post("turn/close-phase", key=key)) == (422, "invalid", None, "Idempotency-Key")
    assert (war.campaign.revision, war.stage) == (revision, "1-combat")

    assert fault(ilse.post("players/1/orders", {"orders": []}, key="one"))[0] == 409  # which spends no key
    ready = ilse.post("players/1/ready", key="one").json()
    assert ready["log"][0]["text"] == "Ilse is ready."
    # A twin that passed the first check at the same moment is caught under the lock.
    monkeypatch.setattr("cometfall.api.turn.writer", writing.reader)
    assert ilse.post("players/1/ready", key="one").json() == ready


def test_orders_are_saved_all_together_or_not_at_all():
    """MOV-5"""
    war = War()
    ilse, march = Caller(war, war.ilse), {"force": 1, "to": 2}
    for second, expected in [
        ({"force": 7, "to": 2}, (409, "refused", None, "orders[1].force")),
        (march, (422, "invalid", None, "orders[1].force")),
        ({"force": 2, "to": None, "fallback": 2}, (422, "invalid", None, "orders[1].fallback")),
    ]:
        assert fault(ilse.post("players/1/orders", {"orders": [march, second]})) == expected
    misspelt = ilse.post("players/1/orders", {"orders": [march], "stage": "movement"})
    assert fault(misspelt) == (422, "invalid", None, "stage")  # and not that the campaign has moved on
    assert ilse.read("players/1/orders")["forces"][0]["to"] is None
    ilse.do("players/1/orders", {"orders": [march]})
    held = ilse.do("players/1/orders", {"orders": [{"force": 1, "to": None}]})
    assert held["log"][0]["text"].endswith("will hold.")


def test_pages_join_up_and_cost_the_same_however_long():
    war = at_war()
    ilse = Caller(war, war.ilse)
    whole = ilse.read("log", limit=200, headlines=True)
    pages = [ilse.read("log", limit=2, headlines=True)]
    while pages[-1]["next"]:
        pages.append(ilse.client.get(pages[-1]["next"]).json())
    assert [line for page in pages for line in page["items"]] == whole["items"]
    assert whole["count"] == len(whole["items"]) > 2
    assert fault(ilse.get("log", page=2)) == (422, "invalid", None, "page")
    assert ilse.read("log", after=war.campaign.revision) == {"count": 0, "next": None, "items": []}

    def queries(path, limit):
        with CaptureQueriesContext(connection) as made:
            ilse.read(path, limit=limit)
        return len(made)

    for path in ("log", "rosters", "players", "players/1/treasuries/roster-1/ledger"):
        assert queries(path, 1) == queries(path, 200)


def test_bad_requests_get_one_shape_that_names_the_cause():
    war = at_war()
    greta, sheet = Caller(war, war.organiser), "battles/1/sides/1/sheet"
    revision = war.campaign.revision
    for body, status, field, words in [
        (b'{"winner": ', 400, None, "line 1, column 12"),
        (b'{"winner": "\xff"}', 400, None, "UTF-8"),
        (b"[" * 100_000, 400, None, "nested"),
        (b"[" * 21 + b"]" * 21, 400, None, "nested"),
        (b'{"winner": ' + b"9" * 5000 + b"}", 400, None, "too long"),
        (b'{"winner": NaN}', 400, None, "NaN"),
        (b'{"winner": 1, "winner": 2}', 400, None, "twice"),
        (b" " * (3 * 2**20 + 1), 413, None, "3 MB"),
        (None, 422, None, "missing"),
        ([], 422, None, "object"),
        ({"winner": 10**30}, 422, "winner", "32767"),
        ({"winner": True}, 422, "winner", "integer"),
        ({"winner": 1, "casualty": []}, 422, "casualty", "not a field"),
        ({"winner": 1, "casualties": [{}]}, 422, "casualties[0].victim", "missing"),
        ({"winner": 1, "casualties": [{"victim": "\0\ud800"}]}, 409, None, "took no part"),
        ({"winner": 3}, 409, "winner", "sides that played"),
    ]:
        reply = greta.post(sheet, body)
        assert (fault(reply)[::3], words in reply.json()["message"]) == ((status, field), True), reply.text
    for reply, status, field in [
        (greta.get("log", limit=201), 422, "limit"),
        (greta.get("log", offset=10**30), 422, "offset"),
        (greta.get("battles", state="won"), 422, "state"),
        (greta.get(f"battles/{10**30}"), 404, None),
        (greta.get(f"players/{10**30}/rosters/{10**30}"), 404, None),
        (greta.get("battles/%00"), 404, None),
        (greta.get("nothing"), 404, None),
        (greta.post(f"prompts/{10**30}-a/answer", {}), 404, None),
        (greta.get("log", q="x" * 4000), 414, None),
        (greta.client.post(greta.url(sheet), {"winner": 1}), 415, None),
        (greta.post("referee", [{}] * 101), 422, None),
        (greta.post("referee", [{"ask": "x" * 110_000}]), 413, None),
        (Client().get("/api/v1/me", headers={"Authorization": "Bearer é\0"}), 401, None),
    ]:
        assert fault(reply)[::3] == (status, field)
    wrong = greta.get(sheet)
    assert (fault(wrong)[:2], wrong["Allow"]) == ((405, "wrong-method"), "POST")
    assert war.campaign.revision == revision

    ruled = greta.do("battles/1/ruling", {"winner": 1, "reason": "I\0 saw\ud800 <b>it</b>."})
    assert ruled["log"][0]["text"].endswith("Reason: I saw <b>it</b>.")


def test_a_crash_is_told_in_the_same_shape_and_nothing_is_cached(club, monkeypatch):
    greta = Caller(club, club.organiser)
    reply = greta.get("")
    assert ("no-store" in reply["Cache-Control"], reply.cookies) == (True, {})
    greta.client.raise_request_exception = False
    monkeypatch.setattr(campaigns, "survey", None)
    assert fault(greta.get("standings")) == (500, "server-error", None, None)
