"""SIM-2: where each model goes. Every side follows the same plain tactics."""

from rulebook.simulator.dice import D6, d3, passes
from rulebook.simulator.field import SPENT, STANDING, WALKED, Model, nearest
from rulebook.simulator.nerve import fears, holds

PATIENCE = 6  # rounds, after which nobody hangs back
MOST_IN_CONTACT = 4
_TOO_NEAR_TO_RUN = 8
_CROWDING = 3  # the inches that a charger will go out of his way for each friend fewer on his target


def move(model: Model, enemies: list[Model], d6: D6) -> None:
    """For one who is standing, out of melee and in his right mind."""
    foe, distance = nearest(model, enemies)
    if foe is None:
        return
    build, side = model.build, model.side
    field, stride = side.field, side.host.stride
    walk = build.move * stride
    if model.stood_up:
        walk = run = reach = walk / 2
    else:
        run = walk * (3 if "sprint" in build.has else 2)
        reach = run + (d6() if "leap" in build.has else 0) + (d3(d6) if "waaagh" in build.has else 0)
        if "cannot-run" in build.has or distance <= _TOO_NEAR_TO_RUN:
            run = walk
    is_patient = field.round <= PATIENCE and not model.frenzied
    keeps_ranks = is_patient and not field.joined_in
    if keeps_ranks:
        run, reach = min(run, side.host.pace * stride), min(reach, side.host.reach * stride)
    waits = keeps_ranks and side.host.waits
    if distance <= reach and not model.stood_up and (target := quarry(model, enemies, reach)):
        charge(model, target, d6)
    elif not (waits or (build.volleys and is_patient and _stays_to_shoot(model, enemies, foe, distance, walk))):
        threat = 2 * foe.build.move * foe.side.host.stride
        if keeps_ranks and distance - run <= threat < reach - 1 and build.move > foe.build.move:
            run = min(run, distance - threat - 1)  # so that the charge will be his
        approach(model, foe, distance, max(0, run))
        model.moved = SPENT if run > walk else WALKED


def _stays_to_shoot(model: Model, enemies: list[Model], foe: Model, distance: float, walk: float) -> bool:
    """He stands if he is near enough or his weapon demands it, and walks if that gives him a shot."""
    mark: Model | None = foe
    if foe.foes:
        mark, distance = nearest(model, [each for each in enemies if not each.foes])
    for volley in model.build.volleys:
        if mark is None or (model.emptied and "once" in volley.blow.rules):
            continue
        if distance <= volley.range and (volley.stands_still or model.in_tower or 2 * distance <= volley.range):
            return True
        if distance - walk <= volley.range:
            approach(model, mark, distance, walk)
            model.moved = WALKED
            return True
    return False


def approach(model: Model, foe: Model, distance: float, inches: float) -> None:
    """He stops an inch short."""
    if distance > 1:
        model.at += (foe.at - model.at) * (min(inches, distance - 1) / distance)
        model.in_tower = False


def quarry(model: Model, enemies: list[Model], reach: float) -> Model | None:
    """The nearest in reach, though he would rather not join a crowd."""
    at, found, least = model.at, None, 1e9
    for foe in enemies:
        distance, crowd = abs(foe.at - at), len(foe.foes)
        cost = distance + _CROWDING * crowd
        if distance <= reach and cost < least and crowd < MOST_IN_CONTACT and not foe.fleeing:
            found, least = foe, cost
    return found


def charge(model: Model, target: Model, d6: D6) -> None:
    has = model.build.has
    model.moved = SPENT
    if "ere-we-go" not in has and fears(model, target, d6):
        return
    if "vampire" in has and "garlic" in target.build.has and not holds(model, d6):
        return
    if target.in_tower and not _climbs(model, d6):
        distance = abs(target.at - model.at)
        approach(model, target, distance, distance)
        return
    engage(model, target, d6)


def _climbs(model: Model, d6: D6) -> bool:
    has, initiative = model.build.has, model.build.initiative
    if not has.isdisjoint({"scale-sheer-surfaces", "wall-runner", "boots-and-rope-of-pieter"}):
        return True
    return passes(initiative, d6) or (not has.isdisjoint({"rope-and-hook", "blessed-sight"}) and passes(initiative, d6))


def engage(model: Model, target: Model, d6: D6) -> None:
    distance, field = abs(target.at - model.at), model.side.field
    model.catch_breath()
    if not target.foes:
        target.catch_breath()
    model.diving = model.in_tower and passes(model.build.initiative, d6)
    approach(model, target, distance, distance)
    model.in_tower = False
    model.charging = model.first_round = target.charged = True
    target.first_round = target.first_round or not target.foes
    if target.state == STANDING and not target.afraid:
        target.afraid = fears(target, model, d6)
    model.foes.append(target)
    target.foes.append(model)
    field.joined_in = field.joined_in or field.round
