"""Everything that reaches Karl, or the holder of the shared link, for comparing two courses of events."""

import re
from contextlib import suppress
from difflib import unified_diff
from io import BytesIO

from django.core import mail
from django.test import Client
from django.urls import reverse
from openpyxl import load_workbook

from campaign.models import Organiser
from campaign.sharing import links
from scenarios.models.dates import CalendarFeed
from tests.campaign.news.post import send_outbox
from tests.club import client_of
from tests.journeys.access_rules import THOROUGH
from tests.journeys.access_table import TABLE
from tests.journeys.crawling import OF_THE_RULES
from turns.herald.rounds import make_rounds

# What differs between any two fetches, and the revision, which tells only that somebody did something.
_NOISE = re.compile(
    r'name="(once|csrfmiddlewaretoken)" value="[^"]*"|data-revision="\d+"|("revision": |revision=)\d+|/stop-email/\S+'
    r"|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
)
_FRAGMENTS = [
    ("territories:territory", 2, "?panel"),
    ("odds:territory", 2, "?lines"),
    ("odds:territory", 1, "?lines"),
    ("odds:territory", 6, ""),
    ("defence:territory", 1, ""),
]


def overheard(club, discord, ids, as_player):
    """By address or channel. Karl reads as an organiser who plays, and if asked first as a mere player."""
    make_rounds()
    send_outbox()
    user = club.players[2].user
    heard = {
        "Discord": discord.text,
        "email": "\n".join(f"{each.subject}\n{each.body}" for each in mail.outbox if each.to == [user.email]),
    }
    discord.taken.clear()
    mail.outbox.clear()
    feed = CalendarFeed.objects.get(user=user).token
    ids = ids | {"slug": club.campaign.slug, "link": links.link_of(club.campaign).token, "user": user.pk, "feed": feed}
    if as_player:
        heard |= _fetch("player", client_of(user), _addresses(club, ids))
    heard |= _fetch("link holder", Client(), _from_the_table(ids, _is_shared))
    with club.op() as op:
        op.create(Organiser(user=user))
    heard |= _fetch("organiser", client_of(user), _addresses(club, ids))
    return {source: _NOISE.sub("", text) for source, text in heard.items()}


def differences(one, other):
    assert one.keys() == other.keys()
    return "\n".join(
        line.strip()[:300]
        for source in one
        if one[source] != other[source]
        for line in unified_diff(one[source].splitlines(), other[source].splitlines(), source, source, n=0)
    )


def _addresses(club, ids):
    found = [club.url(route, number) + query for route, number, query in _FRAGMENTS]
    found += [reverse("campaign:index"), *(club.url(f"warbands:{name}", 1, 4) for name in ("roster", "draft"))]
    return found + _from_the_table(ids, lambda rule: rule.is_in_a_campaign or rule.route == "calendar:feed")


def _is_shared(rule):
    return "{link}" in rule.args


def _from_the_table(ids, wanted):
    """Less the pages that need an id of some scene's own."""
    found = []
    for rule in (rule for rules in TABLE.values() for rule in rules):
        if rule.get and wanted(rule) and not rule.route.endswith(":revision"):
            with suppress(KeyError):
                found.append(rule.address(ids))
    return [address for address in found if THOROUGH or not OF_THE_RULES.search(address)]


def _fetch(reader, client, addresses):
    replies = {url: client.get(url) for url in addresses}
    assert all(reply.status_code < 500 for reply in replies.values())
    return {
        f"{url} as {reader}": f"{reply.status_code} {reply.get('Location', '')}\n{_words(reply)}"
        for url, reply in replies.items()
    }


def _words(reply):
    if not reply.content.startswith(b"PK"):
        return reply.text
    sheets = load_workbook(BytesIO(reply.content)).worksheets
    return "\n".join(str(row) for sheet in sheets for row in sheet.values)
