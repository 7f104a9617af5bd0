"""The Pitched battle: the random scenario generator, played inside a campaign."""

from dataclasses import asdict

from rulebook.generator.chance import SEED_DICE, seed_of, seeded
from rulebook.generator.game import LARGEST_SIZE, WIZARDS, Game, Terms, generate
from rulebook.generator.points import Feats, Score, check_feats, score
from rulebook.generator.terrain import LENGTHS
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.logic import Logic, Verdict
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.report import Report
from rulebook.scenarios.set_up import SetUp
from rulebook.steps import Option
from rulebook.wording import listed

_SIZES = (500, 1000, 1500, 2000, 3000)
_OTHER = "other"
_MISSIONS = ("first-mission", "second-mission")


class PitchedLogic(Logic):
    def prepare(self, ready: Preparation) -> None:
        sides = ready.muster.sides
        terms = Terms(_agree_size(ready), _agree_table(ready), _agree_wizards(ready))
        seed = seed_of(ready.roll("seed", SEED_DICE, "Roll for the table: its terrain, zones and missions follow."))
        ready.remember(pitched={"seed": seed, "terms": asdict(terms), "sides": [side.number for side in sides]})
        game = generate(seeded(seed), terms)
        ready.note("Size", f"{terms.size:,} points a side, on a {terms.feet}' × 4' table.")
        ready.note(
            "Zones", f"{sides[game.zone_roll.winner].name} won the pick, and deploys first. See the drawn table."
        )
        for side, missions in zip(sides, game.missions, strict=True):
            ready.note(f"Missions of {side.name}", f"{listed(mission.kind.name for mission in missions)}.")
        ready.note("First turn", "It depends on who finishes deploying first. The roll is with the drawn table.")

    def tailor(self, scenario: Scenario, muster: Muster, rules: Ruleset) -> Scenario:
        """The sheet names the missions that it asks about."""
        if not (game := _played(muster)):
            return scenario
        named = {
            key: {
                side.number: f"{scenario.tally(key).name}: {missions[place].kind.name}"
                for side, missions in zip(muster.sides, game.missions, strict=True)
            }
            for place, key in enumerate(_MISSIONS)
        }
        tallies = tuple(tally.model_copy(update={"name_for": named.get(tally.key, {})}) for tally in scenario.tallies)
        return scenario.model_copy(update={"tallies": tallies})

    def check(self, report: Report, scenario: Scenario, muster: Muster) -> None:
        if game := _played(muster):
            check_feats(game, _feats(report, scenario, muster), [side.name for side in muster.sides])

    def verdict(self, report: Report, scenario: Scenario, muster: Muster) -> Verdict | None:
        if not (scored := score_of(report, scenario, muster)):
            return None
        return Verdict(None if scored.winner is None else muster.sides[scored.winner].number, str(scored))


def game_of(set_up: SetUp) -> Game | None:
    """None unless a Pitched battle has been set up."""
    facts = set_up.facts.get("pitched")
    return generate(seeded(facts["seed"]), Terms(**facts["terms"])) if facts else None


def score_of(report: Report, scenario: Scenario, muster: Muster) -> Score | None:
    if not (game := _played(muster)):
        return None
    return score(game.terms.size, _feats(report, scenario, muster), [side.name for side in muster.sides])


def _played(muster: Muster) -> Game | None:
    """A concession leaves no game to score."""
    return game_of(muster.set_up) if len(muster.sides) == 2 else None


def _feats(report: Report, scenario: Scenario, muster: Muster) -> list[Feats]:
    counts = ({tally.key: report.count(side, tally) for tally in scenario.tallies} for side in muster.sides)
    return [
        Feats(
            tuple(bool(count[key]) for key in _MISSIONS),
            count["eliminated"],
            count["weakened"],
            bool(count["general"]),
            count["quarters"],
            count["standards"],
        )
        for count in counts
    ]


def _agree_size(ready: Preparation) -> int:
    options = [*(Option(str(size), f"{size:,} points") for size in _SIZES), Option(_OTHER, "Another size")]
    answer = ready.choose("size", "What size of army have you agreed with your opponent?", options)
    question = "How many points a side?"
    while not (answer.isdecimal() and 1 <= int(answer) <= LARGEST_SIZE):
        answer = ready.words("points", question).replace(",", "")
        question = f"“{answer}” is not a whole number from 1 to {LARGEST_SIZE:,}. How many points a side?"
    return int(answer)


def _agree_table(ready: Preparation) -> int:
    options = [Option(str(feet), f"{feet}' × 4'") for feet in LENGTHS]
    return int(ready.choose("table", "How large is your table?", options))


def _agree_wizards(ready: Preparation) -> str:
    sides = ready.muster.sides
    casters = tuple(any(fighter.casts for fighter in side.fighters) for side in sides)
    labels = ("Both sides", *(f"Only {side.name}" for side in sides), "Neither side")
    options = [
        Option(key, label, "As the rosters show." if WIZARDS[key] == casters else "")
        for key, label in zip(WIZARDS, labels, strict=True)
    ]
    return ready.choose("wizards", "Who fields wizards?", options)
