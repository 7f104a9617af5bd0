from dataclasses import replace
from random import Random

import pytest

from rulebook.computer import banners, bargaining, choices, pits, shopping
from rulebook.computer.predicament import Predicament
from rulebook.computer.purchases import Enlist, HandOut, Sell
from rulebook.deals import FundGold, Gear, Land, TreasuryGold, Warband, Wyrdstone
from rulebook.dice import Dice
from rulebook.outcome import Enemy, Outcome, Showing
from rulebook.postbattle.aftermath import Holdings
from rulebook.postbattle.sequence import first_steps, run_step
from rulebook.recruiting.hired_swords import take_on
from rulebook.recruiting.steps import VETERANS
from rulebook.roster import Item, Roster, Trait
from rulebook.ruleset import Ruleset
from rulebook.scenarios import setting_up
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.set_up import SetUp
from rulebook.settings import Settings
from rulebook.steps import Answers, Option, Question, Step, Waiting
from rulebook.trading.gear import Stall
from rulebook.warbands import limits
from rulebook.warbands.founding import ready_made
from rulebook.warbands.outfitting import carrying_problem
from rulebook.warbands.rating import rating
from tests.rulebook.scenarios.musters import BLADES, COURT

RULES = Ruleset(Settings(shadowlord=True))
CATALOGUE = RULES.catalogue


class Career:
    """A ready-made warband whose every choice is the computer's."""

    def __init__(self, list_key="reikland", charge="own", gold=0, shards=0, seed=0):
        self.roster = ready_made(Roster(list_key, "The Band"), CATALOGUE, list_key)
        self.charge, self.gold, self.shards, self.dice = charge, gold, shards, Random(seed)

    def alter(self, number, **changes):
        self.roster = self.roster.with_warrior(replace(self.roster.warrior(number), **changes))
        return self

    def outcome(self, falling=0.0):
        fit = [each for each in self.roster.active if not each.misses]
        shown = (Showing(each.number, sum(self.dice.random() < falling for _ in range(each.models))) for each in fit)
        sat_out = tuple(each.number for each in self.roster.active if each.misses)
        return Outcome("won", tuple(shown), sat_out, enemies=(Enemy("Foes", "orcs"),))

    def play(self, steps, outcome=None, rolls=()):
        queue, rolls, outcome = list(steps), list(rolls), outcome or self.outcome()
        state, given = {"battle": "b", "standing": {}}, {}
        while queue:
            try:
                after = run_step(queue[0], Answers(given), self.roster, outcome, RULES, state, self.held)
            except Waiting as waiting:
                given[waiting.question.name] = self.answer(waiting.question, queue[0], given, rolls)
                continue
            self.roster, queue, given = after.roster, [*after.steps, *queue[1:]], {}
            self.gold += sum(gain.gold for gain in after.gains)
            self.shards += sum(gain.shards for gain in after.gains)
            state |= after.state
        return self

    @property
    def held(self):
        return Holdings(self.gold, self.shards)

    def answer(self, question, step, given, rolls):
        if question.kind == "roll":
            dice = Dice.parse(question.dice)
            return rolls.pop(0) if rolls else list(dice.derive(str(self.dice.random()), "").faces)
        about = step.args.get("warrior", 0)
        keys = choices.choose(Predicament(question, RULES, self.charge, self.roster, self.gold, about, given))
        assert len(set(keys)) == question.pick and set(keys) <= {option.key for option in question.options}
        return keys

    def shop(self):
        acts = []
        while purchases := shopping.plan(Stall(self.roster, RULES), self.gold, careful=self.charge != "own"):
            self.roster, self.gold = purchases[-1].roster, self.gold - sum(each.price for each in purchases)
            acts += [each.act for each in purchases]
            if purchases[-1].needs_dice:
                self.play([VETERANS])
        return acts


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_every_list_grows_within_its_limits(list_key):
    """COMP-7, COMP-8, BAND-1, BAND-2."""
    career = Career(list_key, seed=3)
    at_first = rating(career.roster, CATALOGUE)
    for _ in range(8):
        outcome = career.outcome(falling=0.15)
        career.play(first_steps(outcome), outcome).shop()
        roster = career.roster
        units = CATALOGUE.warband_list(list_key).units
        assert career.gold >= 0
        assert not limits.size_problem(roster, CATALOGUE) and not limits.heroes_problem(roster, CATALOGUE)
        assert not any(limits.type_problem(roster, unit) for unit in units.values())
        assert not any(carrying_problem(w.items, units[w.unit], CATALOGUE) for w in roster.active if w.unit in units)
    assert rating(career.roster, CATALOGUE) > at_first
    assert career.roster.models >= 8


@pytest.mark.parametrize("list_key", CATALOGUE.lists)
def test_a_rich_warband_fills_its_ranks_and_keeps_its_upkeep(list_key):
    """COMP-7."""
    career = Career(list_key, gold=1500)
    career.shop()
    assert limits.size(career.roster, CATALOGUE) == limits.most_models(career.roster, CATALOGUE)
    (sword,) = (each for each in career.roster.active if each.kind == "hired-sword")
    assert career.gold >= CATALOGUE.hired_swords[sword.unit].upkeep


def test_a_hero_comes_before_henchmen_and_is_saved_for():
    """COMP-7: a Champion costs 35 gc, and a Warrior 25."""
    assert Career(gold=34).alter(2, status="dead").alter(7, models=2).shop() == []
    career = Career(gold=45).alter(2, status="dead").alter(7, models=2)
    assert career.shop()[0] == Enlist("champion", "Dieter")
    assert [item.key for item in career.roster.warrior(8).items] == ["dagger", "sword"]


def test_the_stash_is_used_and_only_its_own_is_sold():
    """COMP-7, TRADE-3: Reiklanders cannot use a blowpipe, which sells for 12 gc."""
    stash = (Item(90, "heavy-armour", "Heavy armour"), Item(91, "blowpipe", "Blowpipe"))
    own, lent = Career(), Career(charge="stand-in", gold=500)
    own.roster = lent.roster = replace(own.roster, stash=stash)
    assert own.shop()[:2] == [HandOut(stash[0], 1), Sell(stash[1], 1)]
    assert lent.shop() == [HandOut(stash[0], 1)]


@pytest.mark.parametrize(
    ("charge", "gold", "models", "left"),
    [("own", 0, 4, 0), ("caught", 30, 3, 5), ("caught", 0, 4, 4), ("stand-in", 30, 2, 3)],
)
def test_a_persons_wyrdstone_is_sold_only_at_need(charge, gold, models, left):
    """COMP-8, POST-8: an Ogre's upkeep is 30 gc. For 10 to 12 warriors one shard fetches 30 gc, and two 45."""
    career = Career(charge=charge, gold=gold, shards=5).alter(7, models=models)
    career.roster = take_on(career.roster, CATALOGUE, "ogre-bodyguard")
    career.play([Step("sale", "sale"), Step("upkeep", "sale/upkeep")])
    assert career.shards == left
    assert career.roster.warrior(8).status == "active"


def test_it_risks_only_its_own_least_hero_in_the_pit():
    """COMP-8, POST-7: six 1s lead to the Pit, where a 1 is death."""
    pit = [Step("location", "exploration", {"dice": [1] * 6})]
    own = Career().play(pit, rolls=[[1]]).roster
    assert [each.name for each in own.warriors if each.status == "dead"] == ["Lenz"]
    assert len(Career(charge="caught").play(pit, rolls=[[1]]).roster.heroes) == 5


@pytest.mark.parametrize("rolls", [([1, 1], [4, 1]), ([4, 1], [1, 1])])
def test_it_rolls_again_for_a_death_and_not_for_a_recovery(rolls):
    """COMP-8, POST-2: 11 is Dead, and 41 a Full Recovery."""
    career = Career("dwarfs").alter(1, traits=(Trait("skill", "extra-tough", "Extra Tough"),))
    career.play([Step("serious-injury", "injuries", {"warrior": 1})], rolls=rolls)
    assert career.roster.warrior(1).status == "active"


def test_it_rolls_again_the_exploration_die_that_promises_least():
    """COMP-8, POST-7: four 6s and a 1 make 25, and another 6 would make five of a kind."""
    career = Career().alter(1, traits=(Trait("skill", "wyrdstone-hunter", "Wyrdstone Hunter"),))
    asked = []
    career.answer = lambda *args: asked.append(Career.answer(career, *args)) or asked[-1]
    steps = [Step("take-stock", "injuries"), Step("explore", "exploration")]
    career.play(steps, replace(career.outcome(), result="lost"), rolls=[[6, 6, 1, 6, 6]])
    assert asked[1] == ["1"]


def test_a_question_that_it_does_not_know_gets_the_first_answers():
    """COMP-8."""
    question = Question("house-rule", "choice", "Which?", options=tuple(Option(key, key) for key in "abc"), pick=2)
    assert choices.choose(Predicament(question, RULES)) == ["a", "b"]


@pytest.mark.parametrize("scenario", [*RULES.library.pickable()], ids=lambda scenario: scenario.key)
def test_it_can_set_up_any_scenario(scenario):
    """COMP-8, SCN-5."""
    career, sides = Career(), (replace(BLADES, defends=False), COURT)
    made = SetUp()
    for step in setting_up.first_steps():
        given = {}
        while True:
            try:
                setting_up.run_step(step, ready := Preparation(Answers(given), scenario, sides, RULES, made))
                break
            except Waiting as waiting:
                given[waiting.question.name] = career.answer(waiting.question, step, given, [])
        made = ready.set_up
    assert made.notes and (made.defender is None) == (scenario.roles == "none")


def test_the_pits_favour_the_stronger():
    """COMP-8."""
    undead = Career("undead").roster
    vampire, dreg = (sum(pits.hero_wins(undead.warrior(n), "undead", RULES, 99 * s) for s in range(60)) for n in (1, 3))
    assert dreg < 30 < vampire


def test_it_takes_only_deals_that_are_plainly_to_its_gain():
    """COMP-9."""
    roster, band = Career().roster, Warband(number=1, name="Band")
    to_me, from_me = {"giver": "you", "taker": "me"}, {"giver": "me", "taker": "you"}
    between = {"source": band, "target": band}
    sword = next(item for item in roster.all_items() if item.key == "sword")
    my_sword = Gear(**from_me, **between, number=sword.number, key="sword", name="Sword")

    def takes(*parts):
        return bargaining.is_a_gain(parts, "me", {1: roster}, {}, CATALOGUE)

    assert takes(Land(**to_me, territory="001", name="Mill Lane"))
    assert not takes(Land(**from_me, territory="001", name="Mill Lane"), FundGold(**to_me, gold=900))
    assert takes(my_sword, TreasuryGold(**to_me, **between, gold=13))
    assert not takes(my_sword, TreasuryGold(**to_me, **between, gold=12))
    assert not takes(Wyrdstone(**to_me, **between, shards=2), TreasuryGold(**from_me, **between, gold=20))


def test_lists_and_names_are_shared_out():
    """COMP-7."""
    lists, names = [], []
    for seat in range(10):
        lists.append(banners.least_used(CATALOGUE, lists, str(seat)))
        names.append(banners.banner("orcs", names, str(seat)))
    assert sorted(lists) == sorted(CATALOGUE.lists)
    assert len(set(names)) == 10
