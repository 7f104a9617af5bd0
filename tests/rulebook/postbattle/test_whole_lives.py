"""POST-1 to POST-10, TRADE, HIRE: 2,000 seeded sequences, with trading and recruiting between them."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from rulebook.captives import fates
from rulebook.postbattle.succession import SUCCESSION
from rulebook.recruiting import hiring, reinforcing
from rulebook.recruiting.steps import VETERANS, first_spells
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from rulebook.steps import Step
from rulebook.trading import buying, gear, searching, wares
from rulebook.warbands.founding import ready_made
from rulebook.warbands.outfitting import carrying_problem
from tests.rulebook.postbattle.playing import CATALOGUE, at_random, fought, fought_at_random, run

SEQUENCES_A_LIST = int(os.environ.get("COMETFALL_SEQUENCES", "600")) // 10
BATTLES_A_LIFE = 20
RULES = Ruleset(Settings(mounts=True, shadowlord=True))
MOST_MODELS = {"witch-hunters": 12, "dwarfs": 12, "skaven": 20, "orcs": 20}  # 15 for the others
WARES = [key for key, item in CATALOGUE.items.items() if not item.found_only]


class Life:
    """One warband, whose player does anything that is not refused."""

    def __init__(self, list_key, random):
        self.random, self.found, self.over = random, frozenset(), False
        self.roster, self.gold, self.shards = ready_made(Roster(list_key, "The Lost"), CATALOGUE, list_key), 200, 0

    def run(self, outcome=None, steps=None):
        outcome = outcome or replace(fought(self.roster), showings=())
        held = {"gold": self.gold, "shards": self.shards, "found": self.found}
        played = run(self.roster, outcome, at_random(self.random), steps=steps, rules=RULES, **held)
        assert len(set(played.keys)) == len(played.keys), "two rolls would share their dice"
        assert ("$" in played.log, played.rulings) == (False, [])
        self.roster, self.gold, self.shards, self.found = played.roster, played.gold, played.shards, played.found
        self.over |= played.collapsed

    def fight(self):
        self.run(steps=[Step("cravings", "cravings"), SUCCESSION])
        if not self.over:
            self.run(fought_at_random(self.roster, self.random))
        if not self.over:
            check_limits(self.roster)
            for captive in (each for each in self.roster.warriors if each.status == "captive"):
                self.roster = self.random.choice([fates.come_home, fates.lose])(self.roster, captive.number)
            self.run(steps=[SUCCESSION, Step("advances", "advances"), VETERANS])

    def shop(self):
        for deed in self.random.choices([self.hire, self.hire, self.reinforce, self.buy, self.search, self.move], k=8):
            with suppress(Refusal):
                deed(gear.Stall(self.roster, RULES), self.random.choice(self.roster.active))

    def pay(self, roster, price):
        if price > self.gold:
            raise Refusal("Too dear.")
        self.roster, self.gold = roster, self.gold - price

    def hire(self, *_):
        unit = self.random.choice(
            [*CATALOGUE.lists[self.roster.list_key].units.values(), *CATALOGUE.hired_swords.values()]
        )
        if unit.kind == "hired-sword":
            hired = hiring.hire_sword(self.roster, CATALOGUE, unit.key, mounts=True)
        else:
            mutations = self.random.sample(list(CATALOGUE.mutations), 1 if unit.mutations else 0)
            hired = hiring.hire_new(self.roster, CATALOGUE, unit.key, "", self.random.choice([1, 1, 3]), mutations)
        self.pay(hired.roster, hired.price)
        self.run(steps=first_spells(hired.warrior, unit) or [VETERANS])

    def reinforce(self, _, warrior):
        hired = reinforcing.reinforce(self.roster, CATALOGUE, warrior.number)
        self.pay(hired.roster, hired.price)

    def buy(self, stall, warrior):
        self.pay(*buying.buy_for(stall, self.random.choice(WARES), warrior.number))

    def search(self, stall, warrior):
        wanted = wares.on_sale(self.roster, RULES, self.random.choice(WARES))
        self.roster, step = searching.begin_search(self.roster, searching.search_by(stall, warrior, wanted))
        self.run(steps=[step])
        for find in self.roster.market.finds:
            self.pay(*buying.buy_find(gear.Stall(self.roster, RULES), find.source))

    def move(self, stall, warrior):
        if items := self.roster.stash or warrior.items:
            number = self.random.choice(items).number
            if self.random.random() < 0.8:
                self.roster = gear.move(stall, number, warrior.number)
            else:
                self.roster, gold = gear.sell(stall, number)
                self.gold += gold


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_no_life_gets_stuck_breaks_a_limit_or_overdraws(list_key):
    random, life = Random(list_key), None
    for battle in range(SEQUENCES_A_LIST):
        if battle % BATTLES_A_LIFE == 0 or life.over:
            life = Life(list_key, random)
        life.fight()
        if not life.over:
            life.shop()
            check_limits(life.roster)
        assert min(life.gold, life.shards) >= 0


def check_limits(roster):
    """BAND-1, POST-4, POST-6"""
    items, serving = (
        list(roster.all_items()),
        [each for each in roster.warriors if each.status in ("active", "captive")],
    )
    assert len({item.number for item in items}) == len(items)
    assert max(Counter(item.key for item in items if CATALOGUE.items[item.key].unique).values(), default=0) <= 1
    assert len({warrior.name for warrior in serving}) == len(serving)
    assert sum(warrior.leader for warrior in serving) == 1
    assert len(roster.heroes) <= 6
    carried = [item.key for warrior in roster.active for item in warrior.items]
    own = sum(warrior.models for warrior in roster.active if warrior.kind != "hired-sword") + carried.count("wardog")
    extra = ("halfling-cookbook" in carried) + any(warrior.unit == "halfling-scout" for warrior in roster.active)
    assert own <= MOST_MODELS.get(roster.list_key, 15) + extra
    for warrior in roster.active:
        check_warrior(roster, warrior, CATALOGUE.unit(roster.list_key, warrior.unit))


def check_warrior(roster, warrior, unit):
    assert sum(each.models for each in roster.active if each.unit == unit.key) <= (unit.limit or 99)
    assert 1 <= warrior.models <= ((unit.group_limit or 99) if warrior.kind == "henchman" else 1)
    assert warrior.kind == "hired-sword" or not carrying_problem(warrior.items, unit, CATALOGUE)
    skills = [trait.key for trait in warrior.traits if trait.kind in ("skill", "spell")]
    assert len(set(skills)) == len(skills)
    assert warrior.experience <= (90 if warrior.kind == "hero" else 14)
    assert RULES.tables.advances_due(warrior.kind, warrior.advanced_to, warrior.experience) == 0
    raised = [change.characteristic for change in warrior.changes if change.source == "advance"]
    assert warrior.kind != "henchman" or len(set(raised)) == len(raised)
    for key in raised:
        earned = sum(
            each.amount
            for each in warrior.changes
            if each.characteristic == key and each.source in ("advance", "injury")
        )
        assert warrior.base[key] + earned <= unit.maxima[key] + (key == "WS" and warrior.has("fighting-manual"))
