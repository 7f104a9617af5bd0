"""Every route of the site, by GET and POST, as each kind of reader, against `access_table`."""

import re
from contextlib import contextmanager
from copy import deepcopy

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from accounts.models import User
from campaign.models import LogEntry, OperationRecord
from campaign.sharing import links
from tests.campaign.news.post import mock_discord  # noqa: F401
from tests.club import Club, client_of, make_user
from tests.journeys import scenes
from tests.journeys.access_rules import ANYBODY, MEMBERS, ROUTES, SIGNED_IN, THOROUGH
from tests.journeys.access_table import TABLE
from tests.scenarios.fights import ILSE_WINS_TYPED, Fight

_WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM)\s+"(\w+)"')
_SESSION = {"django_session"}
_KEPT_BY_LOOKING = _SESSION | {"campaign_notice", "scenarios_calendarfeed"}  # news is marked as read; a feed is made


def test_the_table_has_every_route_of_the_site_and_no_other():
    listed = {(rule.route, len(rule.args)) for rules in TABLE.values() for rule in rules}
    assert sorted(ROUTES.keys() - listed) == [], "Say in access_table.py who may use these."
    assert sorted(listed - ROUTES.keys()) == [], "These are gone: take them out of access_table.py."


@pytest.mark.django_db
@pytest.mark.parametrize("scene", TABLE, ids=lambda scene: scene.__name__)
def test_each_reader_may_do_what_the_table_says_and_no_more(scene):
    club, ids = scene()
    with club.op() as op:
        links.share(op)
    ids |= {"slug": club.campaign.slug, "link": links.link_of(club.campaign).token}
    readers, faults = _readers(club, ids["link"]), []
    operations = OperationRecord.objects.count()
    for rule in TABLE[scene]:
        for name, (client, user) in readers.items():
            url = rule.address(ids | {"user": user and user.pk})
            for method, allowed in _methods(rule, name):
                with _rolled_back(client) as written:
                    if method == "GET":
                        reply = client.get(url, follow=name in (allowed or ()))
                    else:
                        reply = client.post(url, rule.data(ids))
                    fault = _fault(rule, name, method, allowed, reply, written, operations)
                if fault:
                    faults.append(f"{method} {url} as the {name}: {fault}")
    assert not faults, "\n".join(faults)


def _methods(rule, reader):
    """Less one that this line has no use for, and another line has."""
    lines = [each for rules in TABLE.values() for each in rules if each.route == rule.route]
    if rule.get or not any(each.get for each in lines):
        yield "GET", rule.get
    # A page that takes no POST draws itself again, so one of its readers can stand for the rest.
    is_spared = not THOROUGH and reader in (rule.get or ()) and reader != min(rule.get & MEMBERS or rule.get)
    if rule.post or not (is_spared or any(each.post for each in lines)):
        yield "POST", rule.post


def _readers(club, link):
    User.objects.update(owns_site=False)
    keeper = make_user("Kaspar")
    User.objects.filter(pk=keeper.pk).update(owns_site=True)
    ilse, _, karl = (player.user for player in club.players)
    users = {"organiser": club.organiser, "owner": ilse, "rival": karl, "site's owner": keeper}
    users["outsider"] = Club([], organiser="Hanna").organiser
    readers = {name: (client_of(user), user) for name, user in users.items()}
    readers |= {"visitor": (Client(), None), "link holder": (holder := Client(), None)}
    assert holder.get(reverse("turns:watching:front", args=[link])).status_code == 200
    assert readers.keys() == ANYBODY
    return readers


@contextmanager
def _rolled_back(client):
    """So that each request meets the same campaign. Gives the tables that it wrote to, even if it then gave up."""
    written, cookies = set(), deepcopy(client.cookies)

    def note(execute, sql, *rest):
        written.update(_WRITE.findall(sql)[:1])
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        yield written
        transaction.set_rollback(True)
    client.cookies = cookies


def _fault(rule, reader, method, allowed, reply, written, operations):
    sent_to = [reply.get("Location", ""), *(url for url, _ in getattr(reply, "redirect_chain", ()))]
    answer = "sign in" if any(url.startswith(f"{reverse('account_login')}?") for url in sent_to) else reply.status_code
    admitted = reader in (allowed if allowed is not None else rule.get or rule.post)
    expected = {200, 302, 303, 422} if admitted else {_refusal(rule, reader)}
    if allowed is None:  # it may be turned away for its method alone, and a button's address leads back to its page
        expected |= {405, 303} if reader in MEMBERS else {405}
    elif admitted and method == "GET":
        expected = {200}
    if answer not in expected:
        return f"answered {answer}"
    if method == "POST" and reader in (allowed or ()):
        return "" if reader in SIGNED_IN or rule.route == "news:stop-email" else _wrote(written - _SESSION)
    if answer == 422 and written:  # refused under the lock, which must have left no trace
        return "made an operation" if OperationRecord.objects.count() != operations else ""
    return _wrote(written - (_KEPT_BY_LOOKING if admitted else _SESSION))


def _refusal(rule, reader):
    if reader not in SIGNED_IN:
        return "sign in"
    return 404 if rule.is_in_a_campaign and reader not in MEMBERS else rule.refusal


def _wrote(tables):
    return f"wrote to {', '.join(sorted(tables))}" if tables else ""


@pytest.mark.django_db
def test_a_battle_is_reported_by_a_participant_or_the_organiser_and_the_log_says_which():
    """COM-3"""
    fight = Fight(Club()).open()

    def report(reader, seat):
        return fight.post(reader, fight.url("sheet", seat), ILSE_WINS_TYPED | {"scenario": "skirmish"}).status_code

    assert (report(fight.karl, 1), fight.now.filed) == (403, [])
    assert (report(fight.ilse, 1), report(fight.club.organiser, 2)) == (303, 303)
    assert fight.now.settled
    filed = LogEntry.objects.filter(operation__kind="sheet.file").exclude(actor_name="")
    assert set(filed.values_list("actor_name", "acted_for")) == {("Ilse", ""), ("Greta", "Otto")}
    assert "By Greta, for Otto" in client_of(fight.karl).get(fight.club.url("campaign:chronicle")).text


@pytest.mark.django_db
def test_a_token_opens_its_own_door_and_no_other():
    club, ids = scenes.site()
    with club.op() as op:
        links.share(op)
    tokens = {
        "campaign:join": ids["invite"],
        "campaign:claim": ids["claim"],
        "calendar:feed": ids["feed"],
        "turns:watching:front": links.link_of(club.campaign).token,
    }
    for door, own in tokens.items():
        answers = {token: Client().get(reverse(door, args=[token])).status_code for token in tokens.values()}
        assert answers == dict.fromkeys(tokens.values(), 404) | {own: 200}
