"""Heroes falling into enemy hands, by the real injury roll."""

from dataclasses import replace

from campaign import ledger, prompts, sequences
from campaign.models import Phase, Purse
from campaign.work import drain
from rulebook.outcome import Enemy
from rulebook.roster import Item
from rulebook.scenarios.muster import Fighter, Force
from scenarios.captives import records
from scenarios.models import Battle, Participant, Side
from scenarios.postbattle import sequence
from scenarios.rescue import offering
from tests.club import client_of
from tests.rulebook.postbattle.playing import band, edit, fought, mercenaries
from warbands import rosters
from warbands.models import Roster

CAPTURED, DEAD = 61, 11


def answer(club, player, dice):
    with club.op(player) as op:
        prompts.answer_roll(op, prompts.unanswered(club.campaign).filter(player=player).get(), str(dice))
    drain()


def fell(club, victim, number, enemy, roll=CAPTURED, *, finish=True, decline=True):
    """That warrior of the `victim` roster rolls for injury after a battle with the `enemy` roster."""
    with club.op() as op:
        battle = op.create(Battle(turn=op.turn, number=Battle.objects.count() + 1, state=Battle.State.SETTLED))
        ours, theirs = (op.create(Side(battle=battle, player=row.player, rating=1)) for row in (victim, enemy))
        fighters = tuple(Fighter("", each.number, each.name, each.kind) for each in rosters.read(enemy).active)
        op.create(Participant(side=theirs, roster=enemy, muster=Force(enemy.name, "", 1, fighters).as_json()))
        blamed = Enemy(enemy.name, enemy.list_key, "", enemy.player.seat, enemy.number if enemy.treasury else 0)
        outcome = fought(rosters.read(victim), out={number: 1}, enemies=(blamed,))
        post_battle = sequence.begin(op, battle, ours, victim, outcome)
        if finish:  # the rest of the sequence has tests of its own
            op.change(post_battle.sequence, queue=post_battle.sequence.queue[:2])
    drain()
    answer(club, victim.player, roll)
    taken = records.captures(club.campaign).filter(post_battle=post_battle)
    if decline and (captive := taken.filter(rescue__state="offered").first()):
        with club.op(victim.player) as op:
            offering.decline(op, captive)
    return taken.first()


class Dungeon:
    """Ilse has Reiklanders and 50 gc, Otto the Undead and Karl the Possessed. Her Champion, Jost, has a sword."""

    def __init__(self, club):
        self.club = club
        self.ilse, self.otto, self.karl = club.players
        club.set_turn(1, Phase.COMBAT)
        blades = mercenaries()
        blades = edit(blades, 2, name="Jost", items=(*blades.warrior(2).items, Item(90, "sword", "Sword", 10)))
        self.blades = self.found(self.ilse, replace(blades, name="The Blades"), gold=50)
        self.court = self.found(self.otto, replace(band("undead", "vampire", "necromancer", "dreg"), name="The Court"))
        self.coven = self.found(self.karl, replace(band("possessed", "magister", "brethren"), name="The Coven"))

    def found(self, player, value, gold=0):
        with self.club.op() as op:
            treasury = op.create(Purse(player=player, kind="treasury"))
            row = op.create(Roster(player=player, name=value.name, treasury=treasury, founded=True))
            rosters.store(op, row, value)
            ledger.enter(op, treasury, "Loot", gold=gold)
        return row

    def garrison(self, player):
        with self.club.op() as op:
            row = op.create(Roster(player=player, number=2, kind=Roster.Kind.GARRISON, founded=True))
            rosters.store(op, row, band("undead", "zombie"))
        return row

    def take(self, victim=None, number=2, by=None, **options):
        return fell(self.club, victim or self.blades, number, by or self.court, **options)

    def alter(self, row, number, **changes):
        with self.club.op() as op:
            rosters.store(op, row, edit(rosters.read(row), number, **changes))

    def abandon(self, captive):
        with self.club.op() as op:
            sequences.abandon(op, op.reload(captive.post_battle.sequence))

    def do(self, player, change, *args):
        with self.club.op(player) as op:
            result = change(op, *args)
        drain()
        return result

    def post(self, who, row, **data):
        url = row.get_absolute_url()
        return client_of(who).post(url, data, follow=True, HTTP_REFERER=f"http://testserver{url}")


def gold(row):
    return ledger.balance(row.treasury).gold


def hero(row, number=2):
    return rosters.read(row).warrior(number)


def stash(row):
    return [item.key for item in rosters.read(row).stash]
