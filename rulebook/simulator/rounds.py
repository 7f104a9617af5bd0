"""SIM-2: setting up, and taking turns until one side is left."""

from cmath import rect, tau
from random import Random

from rulebook.simulator.casting import cast, keep_up
from rulebook.simulator.dice import D6
from rulebook.simulator.field import KNOCKED_DOWN, SPENT, STANDING, STILL, Field, Model, Side
from rulebook.simulator.hosts import Host
from rulebook.simulator.melee import fight_melees
from rulebook.simulator.moving import move
from rulebook.simulator.nerve import face_odds_alone, rally, routs
from rulebook.simulator.shooting import take_aim
from rulebook.simulator.wayward import strays

NIGHTFALL = 40  # rounds, after which a battle is drawn
_NEAREST, _FURTHEST = 12, 20  # a side's front from the middle of the table, in inches
_FRONTAGE, _DEPTH = 12, 3


def play(hosts: list[Host], chance: Random) -> Field:
    field = Field(hosts, chance)
    _deploy(field)
    _clear(field)
    while len(field.sides) > 1 and field.round < NIGHTFALL:
        field.round += 1
        for side in tuple(field.sides):
            if side.models and len(field.sides) > 1:
                take_turn(side)
                _clear(field)
    return field


def _deploy(field: Field) -> None:
    """Chance decides the places and the order of turns, so that it never matters which side is listed first."""
    chance = field.chance
    chance.shuffle(field.sides)
    for place, side in enumerate(field.sides):
        bearing, front = rect(1, tau * place / len(field.sides)), chance.uniform(_NEAREST, _FURTHEST)
        for model in side.models:
            # Leaders keep to the middle of the line, with those who need them close by.
            is_central = model.recruit.leads_within or not model.build.has.isdisjoint(("stupidity", "needs-a-handler"))
            across = (chance.random() - 0.5) * (_DEPTH if is_central or model.in_tower else _FRONTAGE)
            model.at = bearing * complex((0 if model.in_tower else front) + _DEPTH * chance.random(), across)
    chance.shuffle(field.sides)


def _clear(field: Field) -> None:
    for side in [side for side in field.sides if not side.models]:
        field.sides.remove(side)
        field.gone.append(side)


def take_turn(side: Side) -> None:
    d6 = side.field.d6
    if routs(side, d6):
        side.routed_in = side.field.round
        for model in side.models:
            model.disengage()
        side.models = []
        return
    for model in tuple(side.models):
        recover(model, d6)
    enemies = side.enemies()
    for model in tuple(side.models):
        if model.state == STANDING and model.moved == STILL:
            has_strayed = "wayward" in model.build.has and strays(model, enemies, d6)
            if not has_strayed and not model.foes:
                move(model, enemies, d6)
    for model in tuple(side.models):
        if model.state == STANDING and not model.fleeing and not model.witless:
            has_cast = model.recruit.spells and cast(model, enemies, d6)
            if not has_cast and model.build.volleys and model.moved != SPENT and not model.foes:
                take_aim(model, enemies, d6)
    fight_melees(side)
    face_odds_alone(side, d6)
    for model in side.models:
        model.stood_up = False


def recover(model: Model, d6: D6) -> None:
    model.moved, model.witless = STILL, False
    if model.spell:
        keep_up(model, model.spell, d6)
    if model.state:
        model.stood_up = model.state == KNOCKED_DOWN
        model.state -= 1
    if model.state == STANDING:
        if model.fleeing:
            rally(model, d6)
        elif model.wounds < model.build.wounds and "healing-herbs" in model.build.has and not model.foes:
            model.wounds = model.build.wounds
