"""A campaign's Discord channel, against a mock that lives in the test."""

# ruff: noqa: F811

import logging
import re
from datetime import timedelta

import httpx
import pytest
from django.core import serializers
from django.db import connection
from django.utils import timezone

from campaign.models import JournalEntry, LogEntry, OperationRecord
from campaign.models.news import Notice, Outgoing
from campaign.news import channel, discord, outbox
from campaign.news.channel import Line
from rulebook.refusal import Refusal
from tests.campaign.news.post import TOKEN, WEBHOOK, mock_discord, send_outbox, twice_at_once  # noqa: F401
from tests.club import Club, client_of

SENT_TO = f"https://discord.com/api/v10/webhooks/1234/{TOKEN}?wait=true"


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (f" {WEBHOOK}/\n", SENT_TO),
        (f"HTTPS://Canary.Discord.com/api/v9/webhooks/1234/{TOKEN}", SENT_TO),
        (f"https://discordapp.com/api/webhooks/1234/{TOKEN}?thread_id=7", f"{SENT_TO}&thread_id=7"),
    ],
)
def test_any_spelling_of_a_webhook_becomes_one_address(typed, stored):
    assert discord.webhook_address(typed) == stored == discord.webhook_address(stored)


@pytest.mark.parametrize(
    "typed",
    [
        WEBHOOK.replace("https", "http"),
        *(
            WEBHOOK.replace("discord.com", host)
            for host in ("discord.com.example", "notdiscord.com", "discord.com@a.example", "discord.com:8443")
        ),
        WEBHOOK.replace("discord", "di\N{LATIN SMALL LETTER LONG S}cord"),
        f"https://a.example/?{WEBHOOK}",
        f"{WEBHOOK}/../../users",
        "https://discord.com/channels/1/2",
        "",
    ],
)
def test_nothing_else_is_taken_for_a_webhook(typed):
    with pytest.raises(Refusal, match="not the address of a Discord webhook"):
        discord.webhook_address(typed)


def test_typed_words_make_no_formatting_link_or_mention():
    typed = "**@everyone**\n# <@&1> [a](https://b.example) ||c|| `d` \\_e_ :f:"
    written = discord.plain(typed)
    assert not re.search(r"[*_`|<>\[\]#\n]|@\w|://|:f", re.sub(r"\\.", " ", written))
    assert re.sub(r"\\(.)", r"\1", written).replace("\N{ZERO WIDTH SPACE}", "") == typed.replace("\n", " ")


def test_long_news_is_split_in_order_within_the_limits(club, mock_discord, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    outlet = mock_discord.connect(club)
    lines = [Line(f"{number}", f"line {number} {'🐀' * 50}") for number in range(40)] + [Line("long", "🐀" * 3000)]
    channel.queue(outlet, [*lines, *lines, Line("stale", "too late", timezone.now())])
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "2.5"}
    mock_discord.answers = [
        httpx.Response(200, headers=spent),
        httpx.Response(429, headers={"Retry-After": "65"}, json={"retry_after": 64.57}),
        httpx.Response(429, headers={"Retry-After": "soon"}, text="<html>"),
    ]
    for seconds, requests in ((0, 1), (2, 1), (1, 2), (64, 2), (1, 3), (59, 3), (1, 6), (600, 6)):
        time_machine.shift(seconds)
        send_outbox()
        assert len(mock_discord.requests) == requests
    assert re.findall(r"line (\d+)", mock_discord.text) == [str(number) for number in range(40)]
    assert mock_discord.text.endswith("🐀…")
    assert not outbox.troubled(club.campaign)
    for message in mock_discord.taken:
        assert len(message["content"].encode("utf-16-le")) <= 2 * 2000
        assert message["allowed_mentions"] == {"parse": []}


def test_failures_back_off_show_to_the_organiser_and_never_give_the_address_away(
    club, mock_discord, time_machine, caplog
):
    caplog.set_level(logging.DEBUG)
    time_machine.move_to(timezone.now(), tick=False)
    greta, here = client_of(club.organiser), club.url("news:delivery")
    channel.queue(mock_discord.connect(club), [Line("1", "A headline")])
    mock_discord.answers = [httpx.ConnectError(WEBHOOK), httpx.Response(502), ValueError(WEBHOOK)]
    for seconds, requests in ((0, 1), (59, 1), (1, 2), (119, 2), (1, 3), (239, 3), (1, 4)):
        time_machine.shift(seconds)
        send_outbox()
        assert len(mock_discord.requests) == requests
    assert "has not gone out" not in greta.get(here).text

    channel.queue(channel.channel_of(club.campaign), [Line("2", "Another")])
    for answer, cause in (
        (httpx.ReadTimeout(WEBHOOK), "may have arrived"),
        (httpx.Response(307, headers={"Location": "https://elsewhere.example/"}), "status 307"),
    ):
        mock_discord.answers = [answer]
        for _ in range(2):
            send_outbox()
            time_machine.shift(3600)
        assert cause in greta.get(here).text
        greta.post(club.url("news:retry"))
    mock_discord.answers = [httpx.Response(503)]
    time_machine.shift(timedelta(days=3))
    send_outbox()
    assert "1 sent, 0 waiting, 1 given up" in greta.get(here).text

    greta.post(club.url("news:retry"))
    mock_discord.answers = [httpx.Response(404, json={"code": 10015})]
    for _ in range(2):
        send_outbox()
        time_machine.shift(3600)
    assert [(each.user, each.url) for each in Notice.objects.all()] == [(club.organiser, here)]
    assert "probably been deleted" in greta.get(here).text
    assert [str(request.url) for request in mock_discord.requests] == [SENT_TO] * 8
    assert "ValueError" in caplog.text
    assert TOKEN not in caplog.text


def test_only_an_organiser_connects_and_tests_it_and_nobody_sees_its_address(club, mock_discord):
    greta, ilse, here = client_of(club.organiser), client_of(club.players[0]), club.url("news:delivery")
    assert "Connect a Discord channel first" in greta.post(club.url("news:test"), follow=True).text
    refused = greta.post(here, {"webhook": "my channel"})
    assert (refused.status_code, 'value="my channel"' in refused.text) == (422, True)
    assert "not the address of a Discord webhook" in refused.text

    pages = [greta.post(here, {"webhook": WEBHOOK, "once": "a"}, follow=True).text]
    for name in ("delivery", "test", "disconnect", "retry"):
        assert ilse.post(club.url(f"news:{name}"), {"webhook": WEBHOOK}).status_code == 403
    pages += [greta.post(club.url("news:test"), {"once": "b"}, follow=True).text for _ in range(2)]
    assert "Discord took the test message" in pages[-1]
    assert mock_discord.text.count("A test from Greta") == 1
    pages += [ilse.get(club.url(name)).text for name in ("news:inbox", "campaign:chronicle")]
    assert "Greta connected a Discord channel" in pages[-1]
    history = [row for model in (JournalEntry, LogEntry, OperationRecord) for row in model.objects.all()]
    assert TOKEN not in "".join(pages) + serializers.serialize("json", history)

    greta.post(club.url("news:disconnect"))
    assert (channel.channel_of(club.campaign), Outgoing.objects.count()) == (None, 0)


@pytest.mark.django_db(transaction=True)
def test_two_workers_send_once_and_hold_no_lock_meanwhile(mock_discord):
    club, locked = Club([]), []
    channel.queue(mock_discord.connect(club), [Line("1", "A headline")])

    def look_in():
        locked.append(connection.in_atomic_block)
        if len(locked) == 1:
            twice_at_once(send_outbox)

    mock_discord.meanwhile = look_in
    twice_at_once(send_outbox)
    assert (locked, mock_discord.text) == ([False], "**Ashes of the Stir**\n• A headline")
