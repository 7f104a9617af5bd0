"""A campaign in which people and a computer do whatever a seeded die says, legal or not."""

import random
from contextlib import suppress

from campaign import prompts, seating
from campaign.models import Computer, Player, Status
from campaign.operations import operation
from rulebook import deals
from rulebook.map.seats import Terms
from rulebook.refusal import Refusal
from rulebook.scenarios.report import Casualty, Report
from rulebook.timetable import Deadline, Timetable
from rulebook.warbands.corrections import Correction
from scenarios import choosing, friendlies, results, sheets
from scenarios.engagements import engagements
from scenarios.recruiting import hiring
from scenarios.trading import dealing as trading
from scenarios.trading.counter import Counter
from territories import rulings
from territories.boards import load_board
from territories.defence import buying
from territories.mapping import draw_city
from territories.models import Force, Territory
from tests.club import Club
from tests.war import LISTS, War
from turns import orders, phases, starting
from turns.clock import adjusting, keeping
from turns.computer import answering, defending, managing, marching, spending
from turns.deals import dealing
from turns.deploying import lending, retiring
from turns.disbanding import ending
from turns.models import Deal
from turns.seats import admitting, standing_in, withdrawing
from warbands import correcting, rosters
from warbands.founding import found_ready_made
from warbands.models import Warrior

_ANY_TIME = {"buy": 2, "sell": 1, "recruit": 1, "correct": 1, "ready": 2, "answer": 2, "rarity": 1, "reply": 1}
# The way to Rook Alley, where rivals meet.
_INWARDS = {f"{one:03}": f"{to:03}" for one, to in ((1, 2), (3, 2), (4, 3), (5, 4), (6, 1), (7, 2), (8, 7), (9, 7))}
WEIGHTS = {
    "movement": _ANY_TIME | {"order": 7, "march": 4, "ready": 5, "lend": 2, "close": 4},
    "combat": _ANY_TIME
    | {"sheet": 7, "answer": 16, "friendly": 2, "give_up": 1, "lend": 1, "close": 3, "call_time": 2},
    "diplomacy": _ANY_TIME | {"offer": 4, "respond": 5, "fortify": 6, "dismiss": 2, "shop": 2, "retire": 1, "close": 3},
}


class Antics(War):
    def __init__(self, seed):
        self.die = die = random.Random(seed)
        hours = die.choice([None, Deadline(hours=48)])
        Club.__init__(
            self,
            homes="organiser",
            starting_territories=2,
            starting_fund=die.choice([50, 200]),
            movement=die.choice(["in-order", "sealed"]),
            unplayed=die.choice(["simulate", "draw", "defender"]),
            deals_need_approval=die.random() < 0.3,
            ambuscades=die.random() < 0.3,
            timetable=Timetable(movement=hours, combat=hours, close_early=die.random() < 0.3),
        )
        with self.op() as op:
            op.change(op.campaign, seed=str(seed), hidden_secret=str(seed))
            draw_city(op, 3)
            self._lay_out(op)
            for player, list_key in zip(self.players, LISTS, strict=True):
                found_ready_made(op, player, list_key)
            if seed % 2:
                op.change(self.players[2], computer=Computer.SENSIBLE)

    def begin(self):
        self.do(None, "campaign.start", starting.start, {"seat-01": "001", "seat-02": "003", "seat-03": "009"})

    def do(self, player, kind, change, *args, **options):
        """By that seat's holder, or else by the organiser. Its record, or None if it was refused."""
        actor = player.user if player and player.user else self.organiser
        with suppress(Refusal), operation(self.campaign, actor, kind, player=player) as op:
            change(op, *args, **options)
            return op.record
        return None

    def act(self):
        """One random action. Many are refused, and many find nothing to act on."""
        campaign = self.campaign
        if campaign.status != Status.RUNNING:
            return self.begin()
        self.turn = campaign.current_turn()
        if keeping.is_held(campaign, self.turn) and self.die.random() < 0.3:
            return self.do(None, "clock.resume", adjusting.resume)
        weights = WEIGHTS[self.turn.phase]
        (name,) = self.die.choices(list(weights), list(weights.values()))
        with suppress(_Nothing):
            getattr(self, f"_{name}")(self.pick(seating.seated(campaign)))
        return None

    def pick(self, options):
        if not (options := list(options)):
            raise _Nothing
        return self.die.choice(options)

    def _band(self, player):
        return self.pick(rosters.warbands_of(self.campaign).filter(player=player))

    def _rival(self, player):
        return self.pick(each for each in seating.seated(self.campaign) if each != player)

    def _land(self, player):
        return self.pick(Territory.objects.filter(owner=player))

    def _warrior(self, roster, **filters):
        return self.pick(Warrior.objects.filter(roster=roster, status="active", **filters)).number

    def _first_deed(self, player, deeds):
        any(self.do(player, deed.kind, deed.do) for deed in deeds)

    def _order(self, player):
        force = self.pick(Force.objects.filter(player=player).order_by("number"))
        board, here = load_board(self.campaign), force.territory and force.territory.key
        near = [key for pair in board.borders if here in pair for key in pair if key != here] or list(board.territories)
        to = _INWARDS.get(here) if self.die.random() < 0.7 else self.pick([None, *near])
        self.do(player, "orders.give", orders.give_order, force, to)

    def _march(self, player):
        self._first_deed(player, marching.orders(self.campaign, self.turn, player))

    def _ready(self, player):
        self.do(player, "phase.ready", phases.set_ready, player, self.die.random() < 0.8)

    def _close(self, player):
        """Mostly with orders given and battles played, or there would be little to undo."""
        if self.turn.phase == "movement":
            for each in seating.seated(self.campaign):
                with suppress(_Nothing):
                    self._order(each)
        elif self.turn.battles.exclude(state="settled").exists() and self.die.random() < 0.8:
            self._sheet(player)
        self.do(None, "phase.close", phases.close_phase, draw_unplayed=self.die.random() < 0.2)

    def _call_time(self, _):
        self.do(None, "phase.call-time", phases.wind_up)

    def _open_battle(self):
        return self.pick(each for each in engagements(self.campaign, turn=self.turn) if not each.settled)

    def _sheet(self, _):
        battle = self._open_battle().battle
        if battle.scenario != "skirmish" and not battle.occasion:
            self.do(None, "battle.scenario", choosing.change_scenario, battle, "skirmish", "It needs no tallies.")
        parties = engagements(self.campaign, pk=battle.pk)[0].playing
        won, lost = self.die.sample(parties, 2)
        victor = self.pick(won.lineup.heroes).key
        fallen = [Casualty(hero.key, victor) for hero in lost.lineup.heroes if self.die.random() < 0.5]
        for party in parties if self.die.random() < 0.7 else [won]:
            report = Report(won.lineup.number, tuple(fallen))
            self.do(party.player, "sheet.file", sheets.file_sheet, battle, party.player, report)

    def _give_up(self, _):
        engagement = self._open_battle()
        player = self.pick(engagement.playing).player
        way = self.pick([results.concede, results.call_off, sheets.withdraw_sheet])
        self.do(player, "battle.concede", way, engagement.battle, player)

    def _friendly(self, player):
        if offer := next((each for each in friendlies.offers(self.campaign) if each.awaits(player)), None):
            answer = self.pick([friendlies.accept, friendlies.accept, friendlies.decline])
            self.do(player, "friendly.answer", answer, offer.challenge.number, player)
        else:
            self.do(player, "friendly.offer", friendlies.propose, self._band(player), [self._band(self._rival(player))])

    def _answer(self, _):
        prompt = self.pick(prompts.unanswered(self.campaign).exclude(kind="ruling"))
        if prompt.kind == "roll":
            rest = self.die.random() < 0.6
            self.do(prompt.player, "prompt.roll", prompts.answer_roll, prompt, and_the_rest=rest)
        else:
            self.do(prompt.player, "prompt.choice", answering.answer, prompt)

    def _reply(self, player):
        self._first_deed(player, managing.found(self.campaign, player))
        self._first_deed(player, managing.replies(self.campaign, self.turn, [player]))

    def _buy(self, player):
        roster, (item, price) = self._band(player), self.pick([("sword", 10), ("axe", 5), ("light-armour", 20)])
        self.do(player, "trading.deal", lambda op: trading.buy(Counter.open(op, roster), item, price))

    def _sell(self, player):
        roster = self._band(player)
        item = self.pick(roster.items.filter(key__in=["sword", "dagger"], free=False, material=""))
        self.do(player, "trading.deal", lambda op: trading.sell(Counter.open(op, roster), item.number, item.name, 5))

    def _recruit(self, player):
        roster = self._band(player)
        unit = self.pick(self.campaign.ruleset.catalogue.warband_list(roster.list_key).units)
        self.do(player, "recruiting.hire", hiring.hire_new, roster, getattr(unit, "key", unit))

    def _shop(self, player):
        roster = self._band(player)
        if plan := spending.plan_for(roster, self.campaign.ruleset):
            self.do(player, "treasury.spend", spending.carry_out, roster, plan[:1])

    def _fortify(self, player):
        land, way = self._land(player), self.die.random()
        if way < 0.3:
            kind = self.pick(self.campaign.ruleset.terrain.enhancements)
            self.do(player, "defence.build", buying.build, player, land, kind, "skirmish")
        elif way < 0.8:
            unit = self.pick(self._band(player).warriors.filter(kind="henchman")).unit
            self.do(player, "defence.buy", buying.buy_unit, player, land, unit, self.die.randint(1, 5), [])
        else:
            self._first_deed(player, defending.spend_fund(self.campaign, self.turn, player))

    def _dismiss(self, _):
        force = self.pick(Force.objects.filter(kind__in=["defence", "hired"]).order_by("player__seat", "number"))
        self.do(force.player, "defence.dismiss", buying.dismiss, force.player, force.territory, force.pk)

    def _lend(self, player):
        roster = self._band(player)
        hero = self._warrior(roster, kind="hero")
        self.do(player, "deploying.send", lending.send, roster, hero, self._land(player).number)

    def _retire(self, player):
        roster = self._band(player)
        self.do(player, "deploying.retire", retiring.retire, roster, self._warrior(roster, kind="henchman"))

    def _offer(self, player):
        rival = self._rival(player)
        giver, taker = self.die.sample([player, rival], 2)
        who, land, source = {"giver": giver.key, "taker": taker.key}, self._land(giver), self._band(giver)
        bands = {
            role: deals.Warband(number=band.number, name=band.name)
            for role, band in (("source", source), ("target", self._band(taker)))
        }
        item = self.pick(source.items.filter(free=False))
        parts = [
            deals.Land(**who, territory=land.key, name=land.name),
            deals.FundGold(**who, gold=self.die.randint(1, 60)),
            deals.TreasuryGold(**who, **bands, gold=self.die.randint(1, 30)),
            deals.Gear(**who, **bands, number=item.number, key=item.key, material=item.material, name=item.name),
        ]
        self.do(player, "deal.offer", dealing.offer, player, rival, self.die.sample(parts, self.die.randint(1, 2)))

    def _respond(self, _):
        deal = self.pick(Deal.objects.filter(state__in=Deal.UNSETTLED))
        if deal.state == Deal.State.AGREED:
            self.do(None, "deal.approve", dealing.approve, deal, deal.revision)
        else:
            answer = dealing.accept if self.die.random() < 0.8 else dealing.decline
            self.do(deal.recipient, "deal.answer", answer, deal, deal.recipient, deal.revision)

    def _correct(self, player):
        roster, land = self._band(player), self.territory(self.die.randint(1, 9))
        force = self.pick(Force.objects.filter(roster=roster, kind="warband"))
        change, *args = self.pick(
            [
                *[(correcting.correct_warband, roster, correcting.WarbandCorrection(gold=80))] * 3,
                (correcting.correct_warrior, roster, self._warrior(roster), Correction(misses=1)),
                (rulings.change_owner, land, player),
                (rulings.put_warband, land, force),
            ]
        )
        self.do(None, "warband.correct", change, *args, "A slip.")

    def _rarity(self, player):
        way = self.die.randrange(10)
        if way < 3:
            self.do(
                player, "seat.away", standing_in.take_back if player.computer else standing_in.hand_to_computer, player
            )
        elif way < 5:
            self.do(None, "clock.pause", adjusting.pause if way == 3 else adjusting.resume)
        elif way == 5:
            self.do(player, "warband.disband", ending.disband, self._band(player))
        elif way == 6:
            self.do(None, "seat.withdraw", withdrawing.withdraw, player)
        elif way == 7 and Player.objects.count() < 4:
            self.do(None, "seat.add", admitting.add_late_computer, Terms(1, 50, 0))


class _Nothing(Exception):
    """There is nothing to do that to."""
