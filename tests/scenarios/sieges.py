"""A war in which Ilse owns Rook Alley (2), and Otto's Undead march on it."""

from dataclasses import replace

from campaign import ledger, prompts
from campaign.models import Prompt, Purse
from campaign.undo import standing, undo
from campaign.work import drain
from rulebook.scenarios.report import Casualty, Report
from scenarios import choosing, sheets
from scenarios.engagements import engagements
from scenarios.models import PostBattle
from territories.forces import place
from tests.club import client_of
from tests.war import War
from turns.deploying import lending
from warbands import rosters
from warbands.models import Roster

ALLEY = 2


class Siege(War):
    def __init__(self, **settings):
        super().__init__(**settings)
        self.give(self.ilse, ALLEY)

    def attack(self):
        self.order(self.otto, ALLEY)
        self.close()
        return self.at(ALLEY)

    def at(self, number):
        return engagements(self.campaign, territory__number=number)[0]

    def lend(self, hero, number=ALLEY):
        with self.op(self.ilse) as op:
            lending.send(op, self.warband(self.ilse).roster, hero, number)

    def second_warband(self, player, number):
        """A copy of the first."""
        with self.op() as op:
            treasury = op.create(Purse(player=player, kind="treasury"))
            row = op.create(Roster(player=player, number=2, treasury=treasury, founded=True))
            rosters.store(op, row, replace(self.roster(self.warband(player)), name="The Second Company"))
            return place(op, row, self.territory(number), "warband")

    def roster(self, force):
        return rosters.read(force.roster)

    def shards(self, player):
        return ledger.balance(self.warband(player).roster.treasury).shards

    def play(self, number, winner, *fallen, scenario="skirmish", counts=()):
        """`fallen` are fighters' keys, each felled by a mishap, or (victim, hand) pairs."""
        battle = self.at(number).battle
        casualties = tuple(Casualty(each) if isinstance(each, str) else Casualty(*each) for each in fallen)
        with self.op() as op:
            if battle.scenario != scenario:
                choosing.change_scenario(op, battle, scenario, "For the test.")
            sheets.rule(op, battle, Report(winner and winner.seat, casualties, counts), "As played.")
        drain()

    def sequence(self, number, force):
        return PostBattle.objects.get(battle__territory__number=number, roster=force.roster).sequence

    def roll(self, sequence, faces):
        with self.op(sequence.player) as op:
            prompts.answer_roll(op, sequence.prompts.get(answer__isnull=True), faces)
        drain()

    def searches(self, player):
        """How many dice each of the player's exploration rolls had."""
        rolls = Prompt.objects.filter(player=player, rule="POST-7", name="dice", answer__isnull=False)
        return [len(prompt.answer) for prompt in rolls]


def text_of(who, url):
    reply = client_of(who).get(url)
    assert reply.status_code == 200
    return " ".join(reply.text.replace("&#x27;", "'").split())


def undo_back_to(war, revision):
    for record in reversed(standing(war.campaign).filter(number__gt=revision)):
        with war.op() as op:
            undo(op, record)
