"""SIM-6: those who do not always do as they are told."""

from cmath import rect, tau

from rulebook.simulator.builds import STEADY
from rulebook.simulator.dice import D6
from rulebook.simulator.field import SPENT, STANDING, Model, nearest
from rulebook.simulator.melee import strike
from rulebook.simulator.moving import approach, charge, quarry
from rulebook.simulator.nerve import NEAR, holds

MISHAP = "mishap"


def strays(model: Model, enemies: list[Model], d6: D6) -> bool:
    """True if that has taken his move."""
    has = model.build.has
    if _is_stupid(model) and not holds(model, d6):
        model.witless, model.moved = True, SPENT
        if not model.foes and d6() <= 3:
            _advance(model, enemies, model.build.move / 2)
        return True
    if model.foes:
        return False
    if "bounds" in has:
        _bound(model, enemies, d6)
        return True
    if "animosity" in has and not model.recruit.is_hero and d6() == 1:
        _squabble(model, enemies, d6)
        return True
    return False


def _is_stupid(model: Model) -> bool:
    has = model.build.has
    if model.frenzied or STEADY in has:
        return False
    if "needs-a-handler" in has:
        heroes = [each for each in model.side.models if each.recruit.is_hero and each.state == STANDING]
        return nearest(model, heroes)[1] > NEAR
    return "stupidity" in has


def _advance(model: Model, enemies: list[Model], inches: float) -> None:
    foe, distance = nearest(model, enemies)
    if foe:
        approach(model, foe, distance, inches * model.side.host.stride)


def _rush(model: Model, enemies: list[Model], inches: float, d6: D6) -> None:
    if not model.stood_up and (target := quarry(model, enemies, inches * model.side.host.stride)):
        charge(model, target, d6)
    else:
        _advance(model, enemies, inches)


def _bound(model: Model, enemies: list[Model], d6: D6) -> None:
    """A Squig, or a Goblin on the end of a ball and chain."""
    side = model.side
    model.moved = SPENT
    if "ball-and-chain" in model.build.has:
        whirl = d6() if side.field.round > 1 else 2
        if whirl == 1:
            model.fall(None, MISHAP)
            return
        is_steered = whirl < 6
    else:
        model.wild = model.wild or not any("goblin-warrior" in each.build.has for each in side.models)
        is_steered = not model.wild
    inches = (d6() + d6()) / (1 + model.stood_up)
    if is_steered:
        _rush(model, enemies, inches, d6)
    else:
        model.at += rect(inches * side.host.stride, tau * side.field.chance.random())
        model.in_tower = False
        if not model.stood_up and (target := quarry(model, enemies, 1)):
            charge(model, target, d6)


def _squabble(model: Model, enemies: list[Model], d6: D6) -> None:
    model.moved, roll, reach = SPENT, d6(), 2 * model.build.move
    if roll == 6:
        _rush(model, enemies, reach, d6)
    elif roll == 1 and not model.stood_up:
        rival, distance = nearest(model, [each for each in model.side.models if _is_fair_game(each, model)])
        if rival and distance <= reach * model.side.host.stride:
            model.had_critical = False
            model.catch_breath()
            rival.catch_breath()
            strike(model, rival, model.build.grip.charging, d6)


def _is_fair_game(friend: Model, model: Model) -> bool:
    if friend is model or friend.foes or friend.recruit.is_hero or "animosity" not in friend.build.has:
        return False
    return "not-orcs" in friend.build.has or "not-orcs" not in model.build.has
