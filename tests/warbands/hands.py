"""Somebody using the warband pages."""

import html
import re
from uuid import uuid4

from django.utils.html import strip_tags

from campaign import ledger
from tests.club import client_of
from warbands import founding, rosters


def words(response):
    return re.sub(r"\s+", " ", html.unescape(strip_tags(response.content.decode())))


class Hands:
    def __init__(self, club, player, user=None):
        self.club, self.player, self.client = club, player, client_of(user or player)

    @property
    def row(self):
        return founding.first_warband(self.player)

    @property
    def roster(self):
        return rosters.read(self.row)

    @property
    def balance(self):
        return ledger.balance(self.row.treasury)

    def url(self, name, *more):
        return self.club.url(f"warbands:{name}", self.player.seat, *([] if name in ("choose", "seat") else [1]), *more)

    def get(self, name, *more):
        return self.client.get(self.url(name, *more), follow=True)

    def post(self, page, *more, **sent):
        url = self.url(page, *more)
        back = self.url("roster") if page == "reopen" else url
        return self.client.post(url, {"once": uuid4().hex} | sent, follow=True, headers={"Referer": back})

    def choose(self, list_key, start="own"):
        return self.post("choose", list=list_key, start=start)

    def edit(self, number, **sent):
        return self.post("draft", warrior=number, unit=self.roster.warrior(number).unit, **sent)
