"""No page asks the database more often in a large, old campaign than in a small, young one."""

import html
import re
from collections import Counter
from urllib.parse import urlsplit

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import Resolver404, resolve, reverse

from accounts import tokens
from benchmarks.speed.building import Size, muster
from benchmarks.speed.playing import Table
from campaign.sharing import links
from scenarios.models import Side
from territories.models import Force
from tests.club import client_of

SMALL, LARGE = (Size("small", 3, 1, 15), 1), (Size("large", 6, 1, 30), 2)  # with the turns played
# These show the rules and not the game, so one reader in one phase stands for all.
RULES = ("house:", "lists:", "packs:", "rules:", "library:", "workshop:", "account", "api-docs")
READS = ("", "/players", "/standings", "/log", "/map", "/turn", "/prompts", "/battles", "/battles/1", "/rosters")
SEAT_READS = ("/orders", "/rosters/1", "/treasuries", "/treasuries/fund/ledger")
LINK = re.compile(r'<a\b[^>]*?\bhref="(/[^"#]*)')


class Brawl(Table):
    def give_orders(self):
        """The warbands are put together in pairs, so that the battles grow with the players."""
        warbands = list(Force.objects.filter(campaign=self.campaign, kind="warband").order_by("player__seat"))
        with self.op("test") as op:
            pairs = zip(warbands[::2], warbands[1::2], strict=False)
            op.change_many((guest, {"territory": host.territory}) for host, guest in pairs)


def asked_for(client, address):
    """The reply, and how often each statement was made, whatever its values."""
    made = Counter()

    def note(execute, sql, *rest):
        made[re.sub(r"%s(, %s)+|\d+", "%s", sql)] += "SAVEPOINT" not in sql
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        return client.get(address), made


def route_of(address):
    try:
        return resolve(urlsplit(address).path).view_name
    except Resolver404:
        return ""


def crawl(client, start, skipped=RULES):
    """The first page of each kind that links lead to."""
    waiting, seen = [(route_of(start), start)], {"", route_of(start), "archives:export", "exports:xlsx"}
    for route, address in waiting:
        reply, made = asked_for(client, address)
        assert reply.status_code in (200, 302, 303), address
        if reply.status_code == 200:
            yield route, made
        is_page = reply.status_code == 200 and reply["Content-Type"].startswith("text/html")
        for link in map(html.unescape, LINK.findall(reply.text) if is_page else [reply.get("Location", "")]):
            if (other := route_of(link)) not in seen and not other.startswith(skipped):
                seen.add(other)
                waiting.append((other, link))


def read_the_api(player):
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(player.user, 'Reader')}"})
    for path in (*READS, *(f"/players/{player.seat}{each}" for each in SEAT_READS)):
        reply, made = asked_for(client, f"/api/v1/campaigns/{player.campaign.slug}{path}")
        assert reply.status_code == 200, path
        yield re.sub(r"\d+", "N", path), made


def tour(size, turns):
    """Each reader's pages during Combat and Diplomacy. The campaign is then rolled back, for the next to be built."""
    with transaction.atomic():
        table = Brawl(campaign := muster(size))
        for _ in range(turns):
            table.play_turn()
        with table.op("campaign.share") as op:
            links.share(op)
        table.give_orders()
        table.close()
        fighter = Side.objects.filter(battle__turn=campaign.current_turn()).order_by("player__seat")[0].player
        home, shared = (
            campaign.get_absolute_url(),
            reverse("turns:watching:front", args=[links.link_of(campaign).token]),
        )
        player, organiser, found = client_of(fighter), client_of(table.organiser), {}

        def keep(reader, pages):
            found.update((f"{route} ({reader})", made) for route, made in pages)

        keep("organiser, Combat", crawl(organiser, home, skipped=()))
        keep("player, Combat", crawl(player, home))
        keep("onlooker", crawl(Client(), shared))
        keep("API", read_the_api(fighter))
        table.fight()
        table.answer()
        table.close()
        table.deal()
        keep("player, Diplomacy", crawl(player, home))
        transaction.set_rollback(True)
    return found


@pytest.mark.django_db
def test_no_page_makes_more_queries_as_the_campaign_grows():
    """A statement or two that only one campaign calls for is a branch. One that is repeated for each row is growth."""
    small, large = tour(*SMALL), tour(*LARGE)
    both = sorted(small.keys() & large.keys())
    grown = [
        f"{page}: {small[page][sql]} then {times} times {re.sub('SELECT .*? FROM', '', sql)[:130]}"
        for page in both
        for sql, times in large[page].items()
        if times > max(small[page][sql], 2)
    ]
    assert not grown, "\n".join(grown)
    assert len(both) > 150
