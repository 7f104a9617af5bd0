"""A `Fight` in Movement, with ambushes on. Otto has two Ambush Points and Karl one. Ilse has something to lose."""

from dataclasses import replace

from campaign import ledger
from campaign.models import Phase
from campaign.work import drain
from rulebook.mayhem.keeping import Container
from rulebook.roster import Item
from scenarios.ambuscade import attempts, turn
from scenarios.models import Battle
from territories.models import Force
from tests.club import Club
from tests.scenarios.fights import Fight, key
from turns import phases
from warbands import rosters

# Her Captain and both Champions are in the camp, with one Youngblood. Wren and the Warriors are away.
CAMP = {("D6", f"battle-1/set-up/ambuscade/special/camp/{key(1, number)}"): 5 for number in (1, 2, 3, 4)}


class Ambushes(Fight):
    def __init__(self, **settings):
        options = dict.fromkeys(["ambuscades", "containers", "dark_artefacts", "reputations"], True)
        super().__init__(Club(**options | settings))
        self.club.set_turn(1, Phase.DIPLOMACY if settings.get("has_map") is False else Phase.MOVEMENT)
        self.keep(self.otto, ambush_points=2)
        self.keep(self.karl, ambush_points=1)
        sack = Container(1, "Sack", gold=137, shards=2, items=(900,))
        self.keep(self.ilse, [Item(900, "sword", "Heirloom blade")], containers=(sack,), artefacts=("Black Bell",))
        with self.club.op() as op:
            op.delete_many(Force.objects.all())
            ledger.enter(op, self.rosters[self.ilse].treasury, "Savings", gold=148, shards=2)

    def keep(self, player, stash=(), **changes):
        with self.club.op() as op:
            row = op.reload(self.rosters[player])
            value = rosters.read(row)
            rosters.store(
                op, row, replace(value, stash=(*value.stash, *stash), mayhem=replace(value.mayhem, **changes))
            )

    def roster(self, player):
        self.rosters[player].refresh_from_db()
        return rosters.read(self.rosters[player])

    def purse(self, player):
        return tuple(ledger.balance(self.rosters[player].treasury))

    def points(self):
        return [self.roster(player).mayhem.ambush_points for player in (self.otto, self.karl)]

    def declare(self, player, victim):
        with self.club.op(player) as op:
            attempts.declare(op, self.rosters[player], self.rosters[victim])

    def close(self, **options):
        with self.club.op() as op:
            phases.close_phase(op, **options)
        drain()

    def choose(self, terrain="rural"):
        with self.club.op(self.ilse) as op:
            turn.choose_terrain(op, self.ilse, terrain)
        self.battle = Battle.objects.last()

    def spring(self):
        """Otto's ambush of Ilse, ready to play."""
        self.load_dice(CAMP)
        self.declare(self.otto, self.ilse)
        self.close()
        self.choose()
        return self
