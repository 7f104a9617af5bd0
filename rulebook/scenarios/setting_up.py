"""SCN-2, SCN-5: the steps of a battle's set-up: who defends, the scenario's rolls, and who moves first."""

from collections.abc import Callable
from itertools import groupby
from string import Template

from rulebook.postbattle.effects import on_scale
from rulebook.scenarios.entries import SetUpRoll
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.logics import logic_of
from rulebook.scenarios.preparation import Preparation
from rulebook.steps import Option, Step
from rulebook.wording import listed

_ROLL_OFF = "roll-off"


def first_steps() -> list[Step]:
    return [Step(kind, kind) for kind in _KINDS]


def run_step(step: Step, ready: Preparation) -> None:
    _KINDS[step.kind](ready)


def _cast_roles(ready: Preparation) -> None:
    if ready.scenario.roles != "none" and ready.set_up.defender is None:
        defender, why = _defender(ready)
        ready.record(defender=defender.number)
        ready.note("Defender", f"{defender.name}, {why}.")


def _defender(ready: Preparation) -> tuple[Lineup, str]:
    muster, roles = ready.muster, ready.scenario.roles
    if owner := next((side for side in muster.sides if side.defends), None):
        return owner, "on home ground"
    if len(muster.sides) > 2:
        strongest = _ranked(ready, "defender", "who defends", lambda side: (-side.rating, -side.models))
        return strongest[0], "as the strongest of several sides"
    if roles == "fewest-defend":
        level = len({side.models for side in muster.sides}) == 1
        smallest = _ranked(ready, "defender", "who defends", lambda side: (side.models,))
        return smallest[0], "by a roll-off" if level else "with the fewest models"
    options = [Option(str(side.number), f"{side.name} defends") for side in muster.sides]
    question = f"Who defends in {ready.scenario.name}? The lowest rating picks."
    if roles == "agreed":
        question = f"Who defends in {ready.scenario.name}? Agree it with your opponent."
        options.append(Option(_ROLL_OFF, "We cannot agree", "The higher of a die each defends."))
    chosen = ready.choose("roles", question, options)
    if chosen == _ROLL_OFF:
        return ready.roll_off("defender", "who defends", muster.sides)[0], "by a roll-off"
    return muster.numbered[int(chosen)], "as agreed" if roles == "agreed" else "by choice of the lowest rating"


def _ranked(ready: Preparation, name: str, what: str, by: Callable[[Lineup], tuple[int, ...]]) -> list[Lineup]:
    """Lowest first, and ties by a roll-off."""
    level = (list(sides) for _, sides in groupby(sorted(ready.muster.sides, key=by), by))
    return [side for sides in level for side in ready.roll_off(name, what, sides)]


def _make_rolls(ready: Preparation) -> None:
    for roll in ready.scenario.rolls:
        sides = ready.muster.sides
        if roll.by == "roll-off":
            winner, *others = ready.roll_off(roll.key, roll.name.lower(), sides)
            after = f" Then come {listed(side.name for side in others)}, in that order." if len(others) > 1 else ""
            ready.note(roll.name, _reading(roll, 0, winner.name) + after)
        elif roll.by == "each-defender":
            _find_defenders(ready, roll)
        elif roll.by == "each-side":
            ready.note(roll.name, " ".join(_roll(ready, roll, side) for side in sides))
        else:
            ready.note(roll.name, _roll(ready, roll, None))


def _roll(ready: Preparation, roll: SetUpRoll, side: Lineup | None) -> str:
    key, whose = (f"{roll.key}/{side.number}", f", for {side.name}") if side else (roll.key, "")
    total = ready.roll(key, roll.dice, f"{roll.name}{whose}.", side).total
    ready.record(rolled={**ready.set_up.rolled, key: total})
    return _reading(roll, total, side.name if side else "")


def _reading(roll: SetUpRoll, total: int, side: str) -> str:
    return Template(on_scale(roll.rows, total) if roll.rows else roll.text).safe_substitute(total=total, side=side)


def _find_defenders(ready: Preparation, roll: SetUpRoll) -> None:
    """If every roll fails, the defender picks one hero or group to be there."""
    if not (side := ready.muster.defender) or not side.fighters:
        return
    there = [
        fighter
        for fighter in side.fighters
        if ready.roll(f"{roll.key}/{fighter.key}", "D6", f"{fighter.name}: {roll.needs}+ to start.", side).total
        >= roll.needs
    ]
    if not there:
        options = [Option(fighter.key, fighter.name, fighter.unit) for fighter in side.fighters]
        chosen = ready.choose(roll.key, "Every roll failed. Who starts on the table?", options, side)
        there = [ready.muster.fighters[chosen]]
    late = [fighter.name for fighter in side.fighters if fighter not in there]
    ready.note(roll.name, f"{listed(fighter.name for fighter in there)}.")
    ready.note("Still to arrive", f"{listed(late) or 'Nobody'}.")


def _first_turn(ready: Preparation) -> None:
    muster, how, name, what = ready.muster, ready.scenario.first_turn, "first-turn", "the first turn"
    if how == "special":
        order = [muster.numbered[number] for number in ready.set_up.order]
    elif how == "attacker" and muster.defender:
        order = [*ready.roll_off(name, what, muster.attackers), muster.defender]
    elif how == "fewest":
        order = _ranked(ready, name, what, lambda side: (side.models,))
    else:
        bonus = {side.number: _initiative(side) for side in muster.sides} if how == "initiative" else None
        order = ready.roll_off(name, what, muster.sides, bonus)
    ready.record(order=tuple(side.number for side in order), done=True)
    if order:
        ready.note("First turn", f"{', then '.join(side.name for side in order)}.")


def _initiative(side: Lineup) -> int:
    """The leader's, or that of whoever has the best Leadership in his absence."""
    leader = max(side.heroes or side.fighters, key=lambda each: (each.leader, each.profile["Ld"]), default=None)
    return leader.profile["I"] if leader else 0


_KINDS: dict[str, Callable[[Preparation], None]] = {
    "roles": _cast_roles,
    "rolls": _make_rolls,
    "special": lambda ready: logic_of(ready.scenario).prepare(ready),
    "first-turn": _first_turn,
}
