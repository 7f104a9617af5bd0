"""Playing a post-battle sequence with scripted or random answers."""

import json
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rulebook.dice import Dice
from rulebook.outcome import Enemy, Outcome, Showing
from rulebook.postbattle.aftermath import Holdings
from rulebook.postbattle.sequence import first_steps, run_step, stage_of
from rulebook.roster import Roster, Trait
from rulebook.ruleset import Ruleset
from rulebook.steps import Answers, Waiting
from rulebook.warbands.founding import hire

RULES = Ruleset()
CATALOGUE = RULES.catalogue
ENEMY = Enemy("The Gutter Runners", "skaven", "Snikk")


def band(list_key, *units):
    """Warriors are numbered from 1 in the order given. A group is (unit, models)."""
    roster = Roster(list_key, "The Lost")
    for unit in units:
        key, models = (unit, 1) if isinstance(unit, str) else unit
        roster = hire(roster, CATALOGUE, key, models=models)
    return roster


def mercenaries():
    return band("reikland", "mercenary-captain", "champion", "youngblood", ("warrior", 3))


def edit(roster, number, **changes):
    return roster.with_warrior(replace(roster.warrior(number), **changes))


def with_trait(roster, number, key, kind="skill"):
    return edit(roster, number, traits=(*roster.warrior(number).traits, Trait(kind, key, key)))


def fought(roster, result="lost", *, out=None, felled=None, sat_out=(), enemies=(ENEMY,), **more):
    showings = tuple(
        Showing(warrior.number, (out or {}).get(warrior.number, 0), (felled or {}).get(warrior.number, 0))
        for warrior in roster.active
        if warrior.number not in sat_out
    )
    return Outcome(result, showings, tuple(sat_out), enemies=enemies, **more)


@dataclass
class Played:
    roster: Roster
    gold: int = 0
    shards: int = 0
    lines: list = field(default_factory=list)
    rulings: list = field(default_factory=list)
    questions: list = field(default_factory=list)
    keys: list = field(default_factory=list)
    state: dict = field(default_factory=lambda: {"battle": "battle-1"})
    found: frozenset = frozenset()
    taken: list = field(default_factory=list)
    slain: list = field(default_factory=list)
    collapsed: bool = False

    @property
    def held(self):
        return Holdings(self.gold, self.shards, self.found)

    @property
    def log(self):
        return " ".join(line.text for line in self.lines)

    @property
    def stash(self):
        return [item.key for item in self.roster.stash]

    def offered(self, place=-1):
        return [option.key for option in self.questions[place].options]


def run(roster, outcome, answer, stages=None, shards=0, steps=None, gold=0, found=(), rules=RULES):
    played, given = Played(roster, gold, shards, found=frozenset(found)), {}
    queue = steps or first_steps()
    queue = [step for step in queue if not stages or step.kind == "take-stock" or stage_of(step.key) in stages]
    while queue:
        try:
            after = run_step(queue[0], Answers(given), played.roster, outcome, rules, played.state, played.held)
        except Waiting as waiting:
            question = waiting.question
            played.questions.append(question)
            played.keys.append(f"{queue[0].key}/{question.name}")
            given[question.name] = answer(question)
            continue
        played.roster, played.state, given = after.roster, json.loads(json.dumps(after.state)), {}
        played.gold += sum(gain.gold for gain in after.gains)
        played.shards += sum(gain.shards for gain in after.gains)
        played.lines += after.lines
        played.found |= {*after.claimed}
        played.taken += after.taken
        played.slain += after.slain
        played.collapsed |= after.collapsed
        played.rulings += [ruling.text for ruling in after.rulings]
        queue = [*after.steps, *queue[1:]]
    return played


@contextmanager
def scripted(script):
    """Dice are written as one number (16 is a 1 and a 6), and choices as keys. The script must fit exactly."""
    left = list(script)

    def answer(question):
        assert left, f"no answer for: {question.text}"
        given = left.pop(0)
        assert isinstance(given, int) == (question.kind == "roll"), f"{given!r} does not answer: {question.text}"
        if question.kind == "roll":
            return list(Dice.parse(question.dice).read(str(given)).faces)
        assert set(given.split()) <= {option.key for option in question.options}, question
        return given.split()

    yield answer
    assert not left, f"never asked for {left}"


def play(stages, roster, outcome, *script, **more):
    with scripted(script) as answer:
        return run(roster, outcome or fought(roster), answer, stages.split(), **more)


def fought_at_random(roster, random):
    fit = [each for each in roster.active if not each.misses]
    return fought(
        roster,
        random.choice(["won", "lost", "drew"]),
        out={each.number: random.randint(1, each.models) for each in fit if random.random() < 0.25},
        felled={each.number: random.randint(0, 3) for each in fit},
        sat_out=[each.number for each in roster.active if each.misses],
        rating_gap=random.choice([0, 0, 80, 400]),
    )


def at_random(random):
    def answer(question):
        if question.kind == "roll":
            dice = Dice.parse(question.dice)
            return [random.randint(1, dice.sides) for _ in range(dice.count)]
        pick = question.pick or random.randint(0, len(question.options))
        return [option.key for option in random.sample(question.options, pick)]

    return answer
