"""A club in its Combat phase, with a warband for each player.

Ilse (seat 1) has the check list of the rules: a Captain, two Champions, two Youngbloods and four Warriors, rating 81.
Otto and Karl have the same, but their Captains are 60 and 110 experience further on.
"""

from dataclasses import replace
from itertools import count

from campaign.models import DiceSecret, Phase, Purse
from campaign.work import drain
from rulebook import roster as values
from rulebook.dice import Dice, fingerprint
from rulebook.warbands.founding import hire
from scenarios import battles, sheets
from scenarios.engagements import engagements
from territories.models import Force, Territory
from tests.club import client_of
from tests.replay import replayed
from tests.rulebook.scenarios.musters import report
from warbands import rosters
from warbands.models import Roster

SKIRMISH, HUNT, CHOICE = 7, 5, 12  # on the core table
NAMES = ["The Altdorf Blades", "Reikwald Wolves", "Order of the Pyre", "Stir Rats", "Grey Pikes"]
CAPTAIN, CHAMPION, WARRIORS = 1, 2, 6


def key(seat, warrior):
    return f"{seat}-1-{warrior}"


ROUT = ((key(2, WARRIORS), key(1, CAPTAIN)), (key(2, WARRIORS), key(1, CAPTAIN)), (key(2, CHAMPION), ""))
ILSE_WINS = report(1, *ROUT)
ILSE_WINS_TYPED = {
    "winner": "1",
    "out-2-1-6-1": "on",
    "by-2-1-6-1": "1-1-1",
    "out-2-1-6-4": "on",
    "by-2-1-6-4": "1-1-1",
    "out-2-1-2-1": "on",
    "by-2-1-2-1": "nobody",
}


class Fight:
    @replayed
    def __init__(self, club):
        self.club = club
        self.ilse, self.otto, self.karl, *_ = club.players
        self.turn = club.set_turn(1, Phase.COMBAT)
        with club.op() as op:
            self.alley = op.create(Territory(number=4, name="Rook Alley", kind="urban", owner=self.ilse))
            self.rosters = {player: self._found(op, player) for player in club.players}

    def _found(self, op, player):
        value = values.Roster("reikland", NAMES[player.seat - 1])
        for unit, name, models in [
            ("mercenary-captain", f"Captain {player}", 1),
            ("champion", "Jost", 1),
            ("champion", "Uta", 1),
            ("youngblood", "Pip", 1),
            ("youngblood", "Wren", 1),
            ("warrior", "Warriors", 4),
        ]:
            value = hire(value, op.ruleset.catalogue, unit, name, models)
        experience = 20 + {2: 60, 3: 110}.get(player.seat, 0)
        value = value.with_warrior(replace(value.leader, experience=experience, advanced_to=experience))
        treasury = op.create(Purse(player=player, kind="treasury"))
        row = op.create(Roster(player=player, name=value.name, list_key="reikland", treasury=treasury, founded=True))
        rosters.store(op, row, value)
        op.create(Force(player=player, roster=row, territory=self.alley))
        return row

    def alter(self, player, number, **changes):
        with self.club.op() as op:
            value = rosters.read(self.rosters[player])
            rosters.store(op, self.rosters[player], value.with_warrior(replace(value.warrior(number), **changes)))

    def load_dice(self, wanted):
        """Give the turn a secret under which each `(dice, key)` comes to its total."""
        secret = next(
            secret
            for secret in map(str, count())
            if all(Dice.parse(dice).derive(secret, key).total == total for (dice, key), total in wanted.items())
        )
        campaign = self.club.campaign
        turn = campaign.current_turn().number
        DiceSecret.objects.create(campaign=campaign, turn=turn, secret=secret, fingerprint=fingerprint(secret))

    def open(self, roll=SKIRMISH, attackers=None, dice=None):
        self.load_dice({("2D6", "battle-1/scenario"): roll, **(dice or {})})
        with self.club.op() as op:
            self.battle = open_battle(op, self.alley, self.ilse, attackers or [self.otto])
        return self

    def do(self, player, change, *args, **options):
        """Call `change(op, battle, ...)` as that player, or as the organiser."""
        with self.club.op(player) as op:
            change(op, self.battle, *args, **options)
        drain()

    def file(self, player, sheet):
        self.do(player, sheets.file_sheet, player, sheet)

    @property
    def now(self):
        return engagements(self.club.campaign, pk=self.battle.pk)[0]

    def url(self, name, *args):
        return self.club.url(f"scenarios:{name}", self.battle.number, *args)

    def post(self, who, url, data):
        return client_of(who).post(url, data, HTTP_REFERER=f"http://testserver{url}")


def open_battle(op, territory, defender, attackers):
    return battles.open_battles(op, [battles.Collision(territory, defender, attackers)])[0]
