"""Email, against a mail server on this machine."""

# ruff: noqa: F811

import socket
from datetime import UTC, datetime, timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.utils import timezone

from campaign.models.news import Notice, Outlet
from campaign.news import channel, inbox, outbox
from cometfall import environment
from tests.campaign.news.post import give_addresses, mail_server, mock_discord, send_outbox  # noqa: F401
from tests.club import client_of


def tell(club, player, text, **more):
    inbox.give(club.campaign, [Notice(user=player.user, key=text, text=text, url="/c/x/", icon="flag", **more)])


def test_unread_news_goes_as_one_letter_until_it_is_turned_off(club, mail_server, time_machine):
    time_machine.move_to(datetime(2027, 3, 24, tzinfo=UTC), tick=False)
    ilse, otto, karl = club.players
    give_addresses(club)
    with club.op() as op:
        op.change(op.campaign, name="Æsir\r\nBcc: otto@example.org")
    for text in ("One\nSubject: two", "Three", "Three"):
        for player in club.players:
            tell(club, player, text)
    tell(club, ilse, "Too late", due=timezone.now())
    reader = client_of(otto)
    assert 'aria-label="News, 2 unread"' in reader.get(club.url("campaign:more")).text
    assert reader.get(club.url("news:inbox")).text.count(">new<") == 2
    assert 'aria-label="News"' in reader.get(club.url("campaign:more")).text
    with club.op() as op:
        op.change(karl, user=None)
    send_outbox()
    [(addresses, letter)] = mail_server.letters
    assert (addresses, letter["Bcc"]) == (["ilse@example.org"], None)
    assert letter["Subject"].strip() == "[Æsir Bcc: otto@example.org] One Subject: two (and 1 more)"
    assert letter.get_content().splitlines()[:4] == ["One Subject: two", "http://testserver/c/x/", "", "Three"]

    tell(club, ilse, "Four")
    for minutes, letters in ((9, 1), (1, 2), (60, 2)):
        time_machine.shift(timedelta(minutes=minutes))
        send_outbox()
        assert len(mail_server.letters) == letters

    stranger, stop = Client(enforce_csrf_checks=True), letter["List-Unsubscribe"].strip("<> ")
    assert "Stop email?" in stranger.get(stop).text
    assert stranger.post(stop.replace(":", "0:", 2).replace("http0:", "http:")).status_code == 404
    tell(club, ilse, "Five")
    assert "Email stopped" in stranger.post(stop).text
    reader.post(club.url("news:inbox"), {"email": "off"})
    tell(club, otto, "Six")
    client_of(ilse).post(club.url("news:inbox"), {"email": "on"})
    tell(club, ilse, "Seven")
    send_outbox()
    assert [each["Subject"].rpartition("] ")[2] for _, each in mail_server.letters[2:]] == ["Seven"]


def test_a_dead_server_or_a_bad_address_holds_up_nothing_else(club, mail_server, mock_discord, settings, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    give_addresses(club)
    for player in club.players:
        tell(club, player, "News")
    channel.queue(mock_discord.connect(club), [channel.Line("1", "A headline")])
    greta, here, working = client_of(club.organiser), club.url("news:delivery"), settings.EMAIL_PORT
    troubles_before_discord = []
    mock_discord.meanwhile = lambda: troubles_before_discord.append(outbox.troubled(club.campaign).count())
    with socket.create_server(("127.0.0.1", 0)) as mute:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = mute.getsockname()[1], 0.05
        send_outbox()
        mute.setblocking(False)
        mute.accept()[0].close()
        with pytest.raises(BlockingIOError):
            mute.accept()
    assert troubles_before_discord == [0]
    assert "Email to Ilse, Otto and Karl: The mail server could not be reached." in greta.get(here).text

    settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = working, 10
    mail_server.refusals = {"ilse@example.org": 550, "otto@example.org": 451}
    time_machine.shift(60)
    send_outbox()
    page = greta.get(here).text
    assert "Email to Ilse: The mail server refused their address (code 550)." in page
    assert "ilse@" not in page
    mail_server.refusals = {}
    Outlet.objects.update(taken_until=timezone.now() + outbox.LEASE)  # as a worker that was killed leaves it
    time_machine.shift(outbox.LEASE)
    send_outbox()
    assert [addresses for addresses, _ in mail_server.letters] == [["karl@example.org"], ["otto@example.org"]]


def test_the_mail_server_is_read_from_the_environment(monkeypatch):
    assert environment.mail_server() is None
    monkeypatch.setenv("COMETFALL_EMAIL_URL", "smtp+tls://club%40example.org:00%2F7+@mail.example.org")
    with pytest.raises(ImproperlyConfigured, match="COMETFALL_EMAIL_FROM"):
        environment.mail_server()
    monkeypatch.setenv("COMETFALL_EMAIL_FROM", "Club <club@example.org>")
    assert environment.mail_server()[:5] == ("smtp+tls", "mail.example.org", 587, "club@example.org", "00/7+")
    for url in ("mail.example.org", "imap://mail.example.org", "smtp://", "smtp://a:b", "smtp://me:1/x@example.org"):
        monkeypatch.setenv("COMETFALL_EMAIL_URL", url)
        with pytest.raises(ImproperlyConfigured, match="COMETFALL_EMAIL_URL"):
            environment.mail_server()
