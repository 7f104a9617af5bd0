"""Playing the measured campaign through the real operations, with seeded choices."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from random import Random

from accounts.models import User
from benchmarks.speed.building import ORGANISER, make_up_numbers
from campaign import prompts
from campaign.models import Campaign, Player, Prompt
from campaign.operations import Operation, operation
from campaign.work import drain
from rulebook.deals import FundGold
from rulebook.defence import units
from rulebook.map import routes
from rulebook.refusal import Refusal
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.report import Casualty, Report
from scenarios import choosing, sheets
from scenarios.engagements import engagements
from scenarios.models import Battle
from territories.boards import survey
from territories.defence import buying
from territories.models import Force, Territory
from turns import orders, phases
from turns.deals import dealing

_FORCES_A_WARBAND = 2.5  # so that 12 warbands and their garrisons make 30


class Table:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.chance = campaign, Random(campaign.slug)
        self.organiser = User.objects.get(username=ORGANISER)

    @contextmanager
    def op(self, kind: str, player: Player | None = None) -> Iterator[Operation]:
        with operation(self.campaign, player.user if player else self.organiser, kind, player=player) as op:
            yield op
        drain(self.campaign)

    def play_turn(self) -> None:
        self.give_orders()
        self.close()
        self.fight()
        self.answer()
        self.close()
        self.garrison()
        self.deal()
        make_up_numbers(self.campaign)
        self.close()

    def close(self) -> None:
        with self.op("phase.close") as op:
            phases.close_phase(op)

    def give_orders(self) -> None:
        """A warband makes for land that is not its own, and half the time for a rival who is in reach."""
        rows = survey(self.campaign)
        board, rules = rows.board, self.campaign.ruleset
        for seat, player in rows.players.items():
            with self.op("orders.give", player) as op:
                for key, force in board.forces.items():
                    if force.player != seat or force.kind != "warband":
                        continue
                    reach = sorted(routes.destinations(board, key, rules))
                    abroad = [place for place in reach if board.territories[place].owner != seat]
                    manned = [place for place in abroad if board.rivals_at(place, seat) and self.chance.random() < 0.5]
                    if choice := manned or abroad or reach:
                        orders.give_order(op, rows.forces[key], self.chance.choice(choice))

    def fight(self) -> None:
        for battle in Battle.objects.filter(campaign=self.campaign, state=Battle.State.OPEN):
            if battle.scenario != "skirmish":
                with self.op("battle.scenario") as op:
                    choosing.change_scenario(op, battle, "skirmish", "Any sides can play it.")
            parties = engagements(self.campaign, pk=battle.pk)[0].playing
            won, *lost = self.chance.sample([party.lineup for party in parties], len(parties))
            fallen = [each for side in lost for each in (*self._felled(side, won, 3), *self._felled(won, side, 1))]
            report = Report(won.number, tuple({each.victim: each for each in fallen}.values()))
            for party in parties:
                with self.op("sheet.file", party.player) as op:
                    sheets.file_sheet(op, battle, party.player, report)

    def _felled(self, side: Lineup, by: Lineup, most: int) -> list[Casualty]:
        """Never a leader, so that no warband collapses."""
        able = [each for each in side.fighters if not each.leader]
        victims = self.chance.sample(able, min(most, len(able)))
        return [Casualty(each.key, self.chance.choice(by.heroes or by.fighters).key) for each in victims]

    def answer(self) -> None:
        asked = prompts.unanswered(self.campaign).exclude(kind=Prompt.Kind.RULING)
        while prompt := asked.select_related("player__user").first():
            with self.op(f"prompt.{prompt.kind}", prompt.player) as op:
                if prompt.kind == Prompt.Kind.ROLL:
                    prompts.answer_roll(op, prompt, and_the_rest=True)
                elif prompt.kind == Prompt.Kind.WORDS:
                    prompts.answer_words(op, prompt, f"Name {op.record.number}")
                else:
                    prompts.answer_choice(op, prompt, [each["key"] for each in prompt.options[: prompt.pick]])

    def deal(self) -> None:
        """Every other seat offers the next a crown. Of each three offers one is taken, one declined and one left."""
        players = list(Player.objects.filter(campaign=self.campaign))
        answers = cycle((dealing.accept, dealing.decline, None))
        for giver, taker, answer in zip(players[::2], players[1::2], answers, strict=False):
            with suppress(Refusal):  # the fund may be empty
                with self.op("deal.offer", giver) as op:
                    gift = FundGold(giver=giver.key, taker=taker.key, gold=1)
                    deal = dealing.offer(op, giver, taker, [gift], "For your friendship.")
                if answer:
                    with self.op(f"deal.{answer.__name__}", taker) as op:
                        answer(op, deal, taker, deal.revision)

    def garrison(self) -> None:
        for player in Player.objects.filter(campaign=self.campaign):
            own = list(Force.objects.filter(player=player).values_list("kind", flat=True))
            land = list(Territory.objects.filter(owner=player, forces=None))
            warband_list = self.campaign.ruleset.catalogue.lists[player.list_key]
            wanted = int(own.count("warband") * _FORCES_A_WARBAND + player.seat % 2 / 2) - len(own)
            for place in self.chance.sample(land, max(0, min(wanted, len(land)))):
                with suppress(Refusal), self.op("defence.buy", player) as op:
                    buying.buy_unit(op, player, place, units.unit_types(warband_list)[0].key, 2, [])
