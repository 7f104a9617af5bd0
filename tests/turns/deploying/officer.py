"""Somebody using the deploying pages.

Ilse's roster: Captain Aldric (1), Gerhardt (2), Ottilie (3), Jost (4), Lenz (5), 3 Marksmen (6) and 4 Warriors (7).
"""

from uuid import uuid4

from campaign.undo import standing, undo
from rulebook.warbands.outfitting import new_item
from territories.boards import load_board
from territories.models import Force
from tests.club import client_of
from tests.warbands.hands import words
from warbands import correcting, rosters
from warbands.models import Roster


class Officer:
    def __init__(self, war, player, user=None):
        self.war, self.player, self.client = war, player, client_of(user or player)

    def row(self, number=1):
        return Roster.objects.get(player=self.player, number=number)

    def roster(self, number=1):
        return rosters.read(self.row(number))

    def url(self, name, *more):
        return self.war.url(name, self.player.seat, *more)

    def read(self, name, *more):
        return words(self.client.get(self.url(name, *more), follow=True))

    def post(self, name, /, *more, **sent):
        url = self.url(name, *more)
        back = self.url("warbands:roster", *more) if name == "warbands:reopen" else url
        sent = {"once": uuid4().hex, "stage": self.war.campaign.stage(self.war.campaign.current_turn())} | sent
        return words(self.client.post(url, sent, follow=True, headers={"Referer": back}))

    def send(self, hero, territory):
        return self.post("deploying:warband", 1, send="yes", hero=hero, territory=territory)

    def recall(self, hero):
        return self.post("deploying:warband", 1, recall="yes", warrior=hero)

    def retire(self, group):
        return self.post("deploying:warband", 1, retire="yes", warrior=group)

    def give(self, unit, name, items):
        return self.post("deploying:gift", 1, unit.roster.number, name=name, items=items)

    def stash(self, key, pieces, material=""):
        """The organiser puts them there. Gives their numbers."""
        with self.war.op() as op:
            item = new_item(self.roster(), op.ruleset.catalogue, key, material)
            correcting.correct_warband(op, self.row(), correcting.WarbandCorrection(gains=[item] * pieces), "Found.")
        return [each.number for each in self.roster().stash[-pieces:]]

    def carried(self, warrior, key):
        return next(item.number for item in self.roster().warrior(warrior).items if item.key == key)

    def away(self):
        heroes = Force.objects.filter(player=self.player, kind="hero")
        return dict(heroes.values_list("hero__name", "territory__number"))

    def models_on_the_map(self):
        return load_board(self.war.campaign).forces[self.war.warband(self.player).key].models

    def undo(self):
        record = standing(self.war.campaign).last()
        with self.war.op() as op:
            undo(op, record)
