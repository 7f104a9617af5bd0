"""Typed words stay words away from the pages too."""

# ruff: noqa: F811

import re
from datetime import date, timedelta

from icalendar import Calendar

from tests.campaign.news.post import give_addresses, mail_server, mock_discord, send_outbox  # noqa: F401
from tests.club import client_of
from tests.journeys.crawling import in_battle
from tests.war import War
from turns.calendar.feed import calendar_of
from turns.herald.rounds import make_rounds

NAME = "<a>**@here**&;\r\nBcc: x\0\u202e"
KEPT = "<a>**@here**&; Bcc: x"


def test_a_name_is_only_a_name_in_the_map_email_discord_and_the_calendar(db, mail_server, mock_discord):
    war = War()
    give_addresses(war)
    make_rounds()
    mock_discord.connect(war)
    otto = client_of(war.otto)
    otto.post(war.url("campaign:seat", 2), {"name": NAME, "colour": war.otto.colour, "emblem": war.otto.emblem})
    with war.op() as op:
        op.change(op.campaign, name=KEPT)
        op.change(war.territory(2), name=KEPT)
    in_battle(war)
    otto.post(war.url("dates:date", 1), {"day": date.today() + timedelta(days=2), "time": "19:00", "place": NAME})
    make_rounds()
    send_outbox()

    page = otto.get(war.url("territories:map")).text
    assert "&lt;a&gt;**@here**&amp;;" in page[page.index("<svg") :] and "<a>**" not in page

    letter = mail_server.to("Ilse")[-1]
    assert (letter.get_content_type(), letter["Bcc"]) == ("text/plain", None)
    assert KEPT in letter["Subject"] and KEPT in letter.get_content()

    assert "\\<a\\>\\*\\*@\u200bhere\\*\\*&; Bcc: x" in mock_discord.text
    assert "@here" not in mock_discord.text

    feed = calendar_of(war.ilse.user, str)
    [game] = Calendar.from_ical(feed).walk("VEVENT")
    assert game["summary"].count(KEPT) >= 2 and "BCC" not in game
    assert game["location"].split() == KEPT.split()
    assert not re.search("[\0\u202e]", feed.decode() + letter.get_content() + mock_discord.text)
