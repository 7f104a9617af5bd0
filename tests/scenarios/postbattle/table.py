"""One player's warband after a battle, with the means to answer for it."""

from campaign import ledger, prompts
from campaign.models import Phase, Prompt, Purse
from campaign.undo import standing, undo
from campaign.work import drain
from scenarios.models import Battle, PostBattle, Side
from scenarios.postbattle import sequence
from tests.rulebook.postbattle.playing import fought, mercenaries
from warbands import rosters
from warbands.models import Roster


class Table:
    """The warband is a Captain, a Champion, a Youngblood and three Warriors, numbered 1 to 4."""

    def __init__(self, club, value=None):
        self.club, self.player = club, club.players[0]
        self.turn = club.set_turn(1, Phase.COMBAT)
        value = value or mercenaries()
        with club.op() as op:
            self.treasury = op.create(Purse(player=self.player, kind=Purse.Kind.TREASURY))
            row = Roster(player=self.player, name=value.name, treasury=self.treasury, founded=True)
            self._roster = op.create(row).pk
            rosters.store(op, row, value)

    @property
    def row(self):
        return Roster.objects.get(pk=self._roster)

    @property
    def roster(self):
        return rosters.read(self.row)

    @property
    def purse(self):
        return ledger.balance(self.treasury)

    @property
    def post_battle(self):
        return PostBattle.objects.filter(roster=self._roster).latest("battle__number")

    @property
    def url(self):
        return self.post_battle.sequence.url

    @property
    def prompt(self):
        return self.post_battle.sequence.prompts.filter(answer__isnull=True).first()

    @property
    def ruling(self):
        return Prompt.objects.get(kind=Prompt.Kind.RULING)

    def correct(self, value):
        with self.club.op() as op:
            rosters.store(op, self.row, value)

    def fight(self, result="lost", *, run=True, **details):
        with self.club.op() as op:
            battle = op.create(Battle(turn=self.turn, number=Battle.objects.count() + 1, state=Battle.State.SETTLED))
            side = op.create(Side(battle=battle, player=self.player, rating=58))
            post_battle = sequence.begin(op, battle, side, self.row, fought(self.roster, result, **details))
        if run:
            drain()
        return post_battle

    def answer(self, *script, run=True):
        """Dice are numbers, and choices are keys."""
        for given in script:
            with self.club.op(self.player) as op:
                if isinstance(given, int):
                    prompts.answer_roll(op, self.prompt, str(given))
                else:
                    prompts.answer_choice(op, self.prompt, given.split())
            if run:
                drain()

    def undo_back_to(self, revision):
        for record in reversed(standing(self.club.campaign).filter(number__gt=revision)):
            with self.club.op() as op:
                undo(op, record)
