"""One run of one step: what it works on, what it asks, and what it has done."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulebook.dice import Rolled
from rulebook.outcome import Enemy, Outcome, Showing
from rulebook.postbattle.tables import Tables
from rulebook.refusal import Refusal
from rulebook.roster import Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.steps import Answers, Naming, Option, Step
from rulebook.warbands.entries import Unit, WarbandList
from rulebook.wheel_of_time.pouches import as_paid
from rulebook.wording import listed

CHARACTERISTIC_NAMES = {
    "M": "Movement",
    "WS": "Weapon Skill",
    "BS": "Ballistic Skill",
    "S": "Strength",
    "T": "Toughness",
    "W": "Wounds",
    "I": "Initiative",
    "A": "Attacks",
    "Ld": "Leadership",
}


@dataclass(frozen=True)
class Line:
    text: str
    rule: str
    headline: bool = False


@dataclass(frozen=True)
class Gain:
    """For the treasury's ledger. Shards sold are below 0."""

    reason: str
    rule: str
    gold: int = 0
    shards: int = 0
    to_fund: bool = False  # SCN-3: for the territory fund's instead


@dataclass(frozen=True)
class Holdings:
    """What a step may need to know beyond the roster."""

    gold: int = 0
    shards: int = 0
    found: frozenset[str] = frozenset()  # the things of which the campaign's only one has turned up
    turn: int = 0


@dataclass(frozen=True)
class Fallen:
    """A hero as he was when he fell, and the enemy who answers for it."""

    hero: Warrior
    to: Enemy


@dataclass
class Aftermath:
    """A step's scratch copy. It is thrown away if the step has to wait, so a step may ask and change in any order."""

    step: Step
    answers: Answers
    roster: Roster
    outcome: Outcome
    rules: Ruleset
    state: dict[str, Any]
    held: Holdings  # as the step began
    rule: str  # the id that its questions and lines cite

    lines: list[Line] = field(default_factory=list)
    gains: list[Gain] = field(default_factory=list)
    rulings: list[Line] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)  # to run next, in this order
    claimed: list[str] = field(default_factory=list)  # to be added to `Holdings.found`
    taken: list[Fallen] = field(default_factory=list)
    slain: list[Fallen] = field(default_factory=list)  # by the Dead result, and so left on the field
    causes: list[tuple[int, str]] = field(default_factory=list)  # for histories: a warrior, and what befell him
    collapsed: bool = False  # POST-3: the warband is no more
    _names: Naming = field(default_factory=Naming)
    _subject: int = 0  # the warrior whom the last line has named
    _things: list[str] = field(default_factory=list)  # what `add_to_list` has listed so far

    @property
    def tables(self) -> Tables:
        return self.rules.tables

    @property
    def warband_list(self) -> WarbandList:
        return self.rules.catalogue.warband_list(self.roster.list_key)

    def unit(self, warrior: Warrior) -> Unit:
        return self.rules.catalogue.unit(self.roster.list_key, warrior.unit)

    def qualities(self, warrior: Warrior) -> set[str]:
        return self.rules.catalogue.qualities(self.roster.list_key, warrior)

    def active(self, number: int) -> Warrior | None:
        """The organiser may correct the roster between two steps, so a step checks that its warrior is still there."""
        return next((warrior for warrior in self.roster.active if warrior.number == number), None)

    def answers_for(self, warrior: Warrior) -> bool:
        """WAR-3: a lent hero has a sequence of his own, which may be running beside his warband's."""
        if self.outcome.part == "lent-heroes":
            return any(showing.warrior == warrior.number for showing in self.outcome.showings)
        return warrior.number not in self.state.get("away", ())

    def spares(self, warrior: Warrior) -> bool:
        """IDLE-3."""
        return self.outcome.spares_heroes and warrior.kind == "hero"

    def showing(self, number: int) -> Showing:
        return next((each for each in self.outcome.showings if each.warrior == number), Showing(number))

    def update(self, warrior: Warrior, **changes: Any) -> Warrior:
        changed = replace(self.roster.warrior(warrior.number), **changes)
        self.roster = self.roster.with_warrior(changed)
        return changed

    def lose_models(self, group: Warrior, models: int) -> None:
        """The last to die stay on the roster, for its history. Their equipment goes with them."""
        if models < group.models:
            self.update(group, models=group.models - models)
        else:
            self.update(group, status="dead", items=())

    def roll(self, name: str, dice: str, text: str) -> Rolled:
        return self.answers.roll(self._names.unique(name), dice, text, self.rule)

    def choose(self, name: str, text: str, options: Sequence[Option]) -> str:
        return self.choose_several(name, text, options, 1)[0]

    def choose_several(self, name: str, text: str, options: Sequence[Option], pick: int) -> list[str]:
        chosen = self.answers.choose_several(self._names.unique(name), text, options, pick, self.rule)
        if not set(chosen) <= {option.key for option in options}:
            raise Refusal("The roster has changed since that was chosen, so it must be chosen again.", self.rule)
        return chosen

    def words(self, name: str, text: str) -> str:
        return self.answers.words(self._names.unique(name), text, self.rule)

    def choose_warrior(self, name: str, text: str, among: Sequence[Warrior]) -> Warrior:
        options = [Option(str(warrior.number), warrior.name, self._summary(warrior)) for warrior in among]
        return self.roster.warrior(int(self.choose(name, text, options)))

    def enemy_of(self, number: int) -> Enemy:
        """Who answers for this warrior's fall. The player is asked only if the data sheet points to none of several."""
        enemies = self.outcome.enemies or (Enemy("the enemy warband", ""),)
        if (blamed := self.showing(number).enemy) is not None:
            return enemies[blamed]
        victim = self.roster.warrior(number).name if number else self.roster.name
        options = [Option(str(place), enemy.warband) for place, enemy in enumerate(enemies)]
        question = f"No enemy felled {victim}. Which warband was nearest?"
        # Under one name, so that it is asked once however many effects need it.
        return enemies[int(self.answers.choose(f"enemy-of-{number}", question, options, self.rule))]

    def say(self, text: str, *, rule: str = "", headline: bool = False, about: int = 0) -> None:
        """Start a line. `about` is the number of a warrior whom it names, and who need not be named in it again."""
        self.lines.append(Line(text, rule or self.rule, headline))
        self._subject = about

    def add(self, text: str, *, headline: bool = False) -> None:
        """Carry on the last line."""
        last = self.lines.pop() if self.lines else Line("", self.rule)
        self.say(f"{last.text} {text}".strip(), headline=headline or last.headline, about=self._subject)

    def has_named(self, warrior: Warrior) -> bool:
        return self._subject == warrior.number

    def tell(self, warrior: Warrior, deed: str, *, headline: bool = False) -> None:
        """Carry on with "Otto misses a game.", or with "Misses a game." if the line is about Otto already."""
        sentence = f"{deed[0].upper()}{deed[1:]}" if self.has_named(warrior) else f"{warrior.name} {deed}"
        self.add(sentence, headline=headline)
        self._subject = warrior.number

    def add_to_list(self, opening: str, thing: str) -> None:
        """Things that come one after another under the same opening share a sentence."""
        so_far = f"{opening} {listed(self._things)}."
        if self.lines and self.lines[-1].text.endswith(so_far):
            self.lines[-1] = replace(self.lines[-1], text=self.lines[-1].text.removesuffix(so_far).rstrip())
        else:
            self._things = []
        self._things.append(thing)
        self.add(f"{opening} {listed(self._things)}.")

    def gain(self, reason: str, *, gold: int = 0, shards: int = 0, to_fund: bool = False) -> None:
        self.gains.append(Gain(reason, self.rule, *as_paid(gold, shards, self.rules.settings), to_fund))

    def refer(self, text: str) -> None:
        """Leave something to the organiser. The sequence goes on meanwhile."""
        self.rulings.append(Line(text, self.rule))
        self.say(f"{text} The organiser will settle this.")

    def then(self, kind: str, name: str, **args: Any) -> None:
        self.steps.append(Step(kind, f"{self.step.key}/{name}", args))

    def _summary(self, warrior: Warrior) -> str:
        profile = warrior.profile
        return f"{self.unit(warrior).name}: {warrior.experience} experience, T {profile['T']}, Ld {profile['Ld']}"


# A module's kinds of step: what runs each, and the rule that it cites.
Kinds = dict[str, tuple[Callable[[Aftermath], None], str]]
