"""A running campaign on a small map whose every border is known.

    1 Mill Lane - 2 Rook Alley - 3 Old Orchard - 4 Bone Yard - 5 The Pit
        |              |                                           |
    6 North Quay - 7 Eel Market - 8 Salt Wharf ------------- 9 Ferry Stairs     (6 to 9 are riverfront)

Ilse (Reikland) starts in 1, Otto (Undead) in 3 and Karl (Skaven) in 9.
"""

from campaign import ledger, prompts
from campaign.models import Player
from campaign.work import drain
from rulebook import roster as values
from rulebook.scenarios.report import Casualty, Report
from scenarios import choosing, sheets
from scenarios.engagements import engagements
from scenarios.models import Battle
from territories.boards import territory_key
from territories.forces import station
from territories.mapping import draw_city
from territories.models import Border, Enhancement, Force, Territory
from tests.club import Club
from tests.replay import replayed
from turns import orders, phases, starting
from warbands.founding import found_ready_made

PLACES = [
    *[("Mill Lane", "urban"), ("Rook Alley", "urban"), ("Old Orchard", "park"), ("Bone Yard", "necropolis")],
    ("The Pit", "tainted"),
    *[(name, "riverfront") for name in ("North Quay", "Eel Market", "Salt Wharf", "Ferry Stairs")],
]
BORDERS = [(1, 2), (2, 3), (3, 4), (4, 5), (1, 6), (2, 7), (5, 9), (6, 7), (7, 8), (8, 9)]
LISTS = ("reikland", "undead", "skaven")


class Muster(Club):
    """Every warband is founded, and the campaign has not started."""

    @replayed
    def __init__(self, *, generated=False, lists=LISTS, **settings):
        super().__init__(**settings)
        self.ilse, self.otto, self.karl = self.players
        with self.op() as op:
            if op.ruleset.settings.has_map:
                draw_city(op, 3)
                if not generated:
                    self._lay_out(op)
        for player, list_key in zip(self.players, lists, strict=True):
            with self.op(player) as op:
                found_ready_made(op, player, list_key)

    def _lay_out(self, op):
        op.delete_many(Border.objects.filter(campaign=op.campaign))
        rows = list(Territory.objects.filter(campaign=op.campaign))
        op.delete_many(rows[len(PLACES) :])
        op.change_many((row, {"name": name, "kind": kind}) for row, (name, kind) in zip(rows, PLACES, strict=False))
        op.create_many(Border(one=rows[one - 1], other=rows[other - 1]) for one, other in BORDERS)

    def make_organiser_play(self):
        """Greta takes over Karl's seat."""
        with self.op() as op:
            op.change(self.karl, user=self.organiser)

    def owners(self):
        held = Territory.objects.filter(campaign=self.campaign).exclude(owner=None)
        return dict(held.values_list("number", "owner__name"))

    def position(self, player):
        return (at := self.warband(player).territory) and at.number

    def give(self, player, *numbers, gold=0):
        """Territories, and gold for the fund."""
        with self.op() as op:
            op.change_many((self.territory(number), {"owner": player}) for number in numbers)
            ledger.enter(op, ledger.fund_of(player), "A windfall", gold=gold)

    def territory(self, number):
        return Territory.objects.get(campaign=self.campaign, number=number)

    def station(self, player, number, unit, models=1):
        """A defence unit, or with a hired sword's key a hired defender, put on the map for nothing."""
        with self.op() as op:
            list_key = op.reload(player).list_key
            entry = op.ruleset.catalogue.unit(list_key, unit)
            group = values.Warrior(1, entry.name, unit, entry.kind, dict(entry.profile), entry.cost, models)
            return station(op, op.reload(player), self.territory(number), group)

    def build(self, number, *kinds):
        with self.op() as op:
            op.create_many(Enhancement(territory=self.territory(number), kind=kind) for kind in kinds)

    def warband(self, player):
        return Force.objects.filter(player=player, kind="warband").earliest("number")

    def fund(self, player):
        return ledger.balance(ledger.fund_of(player)).gold


class War(Muster):
    """In turn 1, Movement. Initiative is always by seat."""

    @replayed
    def __init__(self, **settings):
        super().__init__(**{"homes": "organiser", "starting_territories": 1, "starting_fund": 0} | settings)
        with self.op() as op:
            starting.start(op, {"seat-01": "001", "seat-02": "003", "seat-03": "009"})
        self._fix_initiative()

    def _fix_initiative(self):
        with self.op() as op:
            op.change(op.turn, initiative=[1, 2, 3])

    @property
    def stage(self):
        return self.campaign.stage(self.campaign.current_turn())

    def order(self, player, to, fallback=None, force=None):
        with self.op(player) as op:
            second = territory_key(fallback) if fallback else None
            orders.give_order(op, force or self.warband(player), territory_key(to), second)

    def ready(self, player):
        with self.op(player) as op:
            phases.set_ready(op, player, True)
        drain()

    def close(self, times=1, **options):
        for _ in range(times):
            with self.op() as op:
                phases.close_phase(op, **options)
            drain()
            if self.stage.endswith("movement"):
                self._fix_initiative()

    def play_skirmish(self):
        """Whatever was rolled, the latest battle becomes a Skirmish, whose sheet has no tallies."""
        battle = Battle.objects.filter(campaign=self.campaign).latest("number")
        if battle.scenario != "skirmish":
            with self.op() as op:
                choosing.change_scenario(op, battle, "skirmish", "It needs no tallies.")
        return battle

    def fight(self, winner):
        """Both sides of the latest battle report a win, in which every hero of the loser went out of action."""
        battle = self.play_skirmish()
        parties = engagements(self.campaign, pk=battle.pk)[0].playing
        won, lost = sorted(parties, key=lambda party: party.player != winner)
        fallen = [Casualty(hero.key, won.lineup.heroes[0].key) for hero in lost.lineup.heroes]
        for party in parties:
            with self.op(party.player) as op:
                sheets.file_sheet(op, battle, party.player, Report(won.lineup.number, tuple(fallen)))
        drain()

    def open_prompt(self, player):
        return prompts.unanswered(self.campaign).filter(player=player).first()

    def answer_prompts(self, leaving_sales=False):
        """The app's dice for every roll, and the last options of every choice. Rulings are left."""
        asked = prompts.unanswered(self.campaign).exclude(kind="ruling")
        while prompt := (asked.exclude(rule="POST-8") if leaving_sales else asked).first():
            with self.op(prompt.player) as op:
                if prompt.kind == "roll":
                    prompts.answer_roll(op, prompt)
                else:
                    prompts.answer_choice(op, prompt, [option["key"] for option in prompt.options[-prompt.pick :]])
            drain()

    def winners(self):
        return list(Player.objects.filter(campaign=self.campaign, won=True).values_list("name", flat=True))
