"""A war in its first Diplomacy, and shorthand for terms.

Ilse owns 1, 2 and 6 and has collected 18 gc. Otto owns 3 and 4 and has collected 7 gc. Karl owns 9.
"""

from dataclasses import replace

from campaign import ledger
from campaign.models import Purse
from rulebook import roster as values
from rulebook.deals import FundGold, Gear, Land, TreasuryGold, Warband, Wyrdstone
from territories.forces import place
from tests.war import War
from turns.deals import dealing
from turns.models import Deal
from warbands import rosters
from warbands.models import Roster
from warbands.rosters import next_roster_number


class Talks(War):
    def __init__(self, **settings):
        super().__init__(**settings)
        if self.campaign.ruleset.settings.has_map:
            self.give(self.ilse, 2, 6)
            self.give(self.otto, 4)
        while not self.stage.endswith("diplomacy"):
            self.close()

    def roster(self, player, number=1):
        return Roster.objects.get(player=player, number=number)

    def treasury(self, player, number=1):
        return ledger.balance(self.roster(player, number).treasury)

    def set_treasury(self, player, gold=0, shards=0):
        held = self.treasury(player)
        with self.op() as op:
            ledger.enter(op, self.roster(player).treasury, "Loot", gold=gold - held.gold, shards=shards - held.shards)

    def stash(self, player, number=1):
        return [item.name for item in rosters.read(self.roster(player, number)).stash]

    def second_warband(self, player, name="The Reserve"):
        """With a lantern in its stash, beside the first."""
        with self.op() as op:
            first, purse = self.roster(player), op.create(Purse(player=player, kind="treasury"))
            row = op.create(Roster(player=player, number=next_roster_number(player), treasury=purse, founded=True))
            lantern = values.Item(99, "lantern", "Lantern", 10)
            rosters.store(op, row, replace(rosters.read(first), name=name, stash=(lantern,)))
            place(op, row, self.warband(player).territory, "warband")
        return row

    def land(self, giver, taker, number):
        row = self.territory(number)
        return Land(giver=giver.key, taker=taker.key, territory=row.key, name=row.name)

    def fund_gold(self, giver, taker, gold):
        return FundGold(giver=giver.key, taker=taker.key, gold=gold)

    def gold(self, giver, taker, gold):
        return TreasuryGold(**self._route(giver, taker), gold=gold)

    def shards(self, giver, taker, shards):
        return Wyrdstone(**self._route(giver, taker), shards=shards)

    def gear(self, giver, taker, key, **filters):
        item = self.roster(giver).items.filter(key=key, **filters).first()
        return Gear(**self._route(giver, taker), number=item.number, key=key, name=item.name)

    def _route(self, giver, taker):
        source, target = (Warband(number=1, name=self.roster(each).name) for each in (giver, taker))
        return {"giver": giver.key, "taker": taker.key, "source": source, "target": target}

    def offer(self, player, to, *parts, message=""):
        with self.op(player) as op:
            return dealing.offer(op, player, to, parts, message)

    def counter(self, deal, player, *parts, message=""):
        with self.op(player) as op:
            return dealing.counter(op, deal, player, deal.revision, parts, message)

    def answer(self, act, deal, player, message=""):
        with self.op(player) as op:
            act(op, deal, player, deal.revision, message)

    def strike(self, player, to, *parts):
        deal = self.offer(player, to, *parts)
        self.answer(dealing.accept, deal, to)
        return deal

    def state(self, deal):
        return Deal.objects.get(pk=deal.pk).state
