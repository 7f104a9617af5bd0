"""A club in Combat with all of Mayhem's options on. Ilse has 200 gc, 3 shards and a stashed sword."""

import html
import re
from dataclasses import replace

from campaign import ledger
from rulebook.mayhem.figures import ContainerKind, MayhemFigures
from rulebook.roster import Item
from tests.club import Club, client_of
from tests.scenarios.fights import Fight
from warbands import rosters
from warbands.models import Roster

SWITCHES = ("ambuscades", "containers", "dark_artefacts", "loyalty", "reputations", "bounties", "victory_value")
FIGURES = MayhemFigures(containers={1: ContainerKind(name="Sack", price=5, most_shards=2)})


class Keepers(Fight):
    def __init__(self):
        super().__init__(Club(**dict.fromkeys(SWITCHES, True), mayhem=FIGURES))
        self.greta, self.clients = self.club.organiser, {}
        with self.club.op() as op:
            row = self.rosters[self.ilse]
            ledger.enter(op, row.treasury, "Loot", gold=200, shards=3)
            rosters.store(op, row, replace(rosters.read(row), stash=(Item(90, "sword", "Sword"),)))

    def row(self, player):
        return Roster.objects.get(pk=self.rosters[player].pk)

    def kept(self, player):
        return rosters.read(self.row(player)).mayhem

    def keep(self, player, **kept):
        with self.club.op() as op:
            op.change(self.row(player), mayhem=replace(self.kept(player), **kept).as_json())

    def gold(self, player):
        return ledger.balance(self.rosters[player].treasury).gold

    def switch(self, **settings):
        with self.club.op() as op:
            op.change(op.campaign, settings=op.campaign.settings | settings)

    def at(self, name, player, *more):
        return self.club.url(f"mayhem:{name}", player.seat, 1, *more)

    def client(self, who):
        if who not in self.clients:
            self.clients[who] = client_of(who)
        return self.clients[who]

    def read(self, who, url, data=None):
        """The page, or the one that a submit ends on."""
        client = self.client(who)
        reply = client.get(url, follow=True) if data is None else client.post(url, data, follow=True)
        return " ".join(reply.text.split())

    def status(self, who, url, data):
        return self.client(who).post(url, data).status_code


def shown(page):
    """What a merging form remembers, to send back with it."""
    return {"shown": html.unescape(re.search(r'name="shown" value="([^"]*)"', page)[1])}
