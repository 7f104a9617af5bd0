"""WOT-5: refusing a home-made scenario that could not be played, or whose data sheet nobody could fill in."""

from collections.abc import Iterator

from rulebook.dice import Dice
from rulebook.refusal import Refusal
from rulebook.scenarios.entries import Scenario, SetUpRoll, Tally
from rulebook.scenarios.home_made import RULE

Fault = tuple[str, str]  # the field, and a sentence


def made_sound(scenario: Scenario) -> Scenario:
    """With what follows from its tallies filled in. A refusal names the field of the entry at fault."""
    for field, sentence in _faults(scenario):
        raise Refusal(sentence, RULE, field=field)
    tallies, scored = scenario.tallies, any(tally.decides for tally in scenario.tallies)
    outright = any(tally.wins_at for tally in tallies)
    if outright:  # tallies are read in order, and one that decides always gives a result
        tallies = tuple(sorted(tallies, key=lambda tally: tally.decides))
    objective = scenario.objective or scored or outright
    return scenario.model_copy(update={"tallies": tallies, "scored": scored, "objective": objective})


def _faults(scenario: Scenario) -> Iterator[Fault]:
    if scenario.roles == "none":
        for field, what in _needing_roles(scenario):
            yield field, f"{what} needs an attacker and a defender. Say who defends, under “The game”."
    if len(deciding := [tally.name for tally in scenario.tallies if tally.decides]) > 1:
        yield "wins", f"Only one tally can decide the game, not both “{deciding[0]}” and “{deciding[1]}”."
    rolls = {roll.key: roll for roll in scenario.rolls}
    for tally in scenario.tallies:
        yield from _of_bounds(tally)
        if tally.rolled and tally.rolled not in rolls:
            yield "rolled", f"The tally “{tally.name}” takes its count from that roll. Change the tally first."
        elif tally.rolled:
            yield from _of_rolled(tally, rolls[tally.rolled])


def _needing_roles(scenario: Scenario) -> Iterator[Fault]:
    if scenario.first_turn == "attacker":
        yield "first_turn", "Giving the attacker the first turn"
    if scenario.rout_tests == "attackers":
        yield "rout_tests", "Sparing the defender its rout tests"
    yield from (("by", f"The roll “{roll.name}”") for roll in scenario.rolls if roll.by == "each-defender")
    yield from (("only", f"The tally “{tally.name}”") for tally in scenario.tallies if tally.only)
    yield from (("to", f"The reward “{each.name}”") for each in scenario.rewards if each.to.startswith("winning-"))
    yield from ((role, f"A Victory Value for the {role}") for role in scenario.victory_value if role != "winner")


def _of_bounds(tally: Tally) -> Iterator[Fault]:
    if tally.least and (tally.per == "warrior" or tally.among or tally.most_in_all or tally.places or tally.loses):
        yield "least", "Leave this at 0: with the other choices made here, a side may truly have none."
    if tally.wins_at and tally.wins_at > (most := min(tally.most, tally.most_in_all or tally.most)):
        yield "wins_at", f"No side can reach {tally.wins_at}, since the tally stops at {most}."
    if tally.most_in_all and tally.places > tally.most_in_all:
        yield "places", f"There cannot be {tally.places} places with only {tally.most_in_all} to score in all."


def _of_rolled(tally: Tally, roll: SetUpRoll) -> Iterator[Fault]:
    dice, link = Dice.parse(roll.dice), f"The tally “{tally.name}” takes its count from “{roll.name}”"
    if roll.by not in ("once", "each-side"):
        yield "rolled", f"{link}, which must be rolled once, or once by each side."
    elif roll.by == "each-side" and (tally.per == "warrior" or tally.places):
        yield "rolled", f"{link}, which each side rolls. So it must be kept for each side, with no places."
    elif roll.by == "each-side" and not tally.least <= dice.lowest <= dice.highest <= tally.most:
        yield "rolled", f"{link}. It runs from {tally.least} to {tally.most}, and {dice} can fall outside that."
    elif roll.by == "once" and dice.lowest < 1:
        yield "rolled", f"{link}, and {dice} can come to less than 1."
    elif roll.by == "once" and tally.least:
        yield "least", f"{link}, which limits all sides together. So its least must be 0."
