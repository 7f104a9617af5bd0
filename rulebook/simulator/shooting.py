"""SIM-5: shooting."""

from rulebook.simulator.dice import D6
from rulebook.simulator.field import OUT, STANDING, STILL, Model, nearest
from rulebook.simulator.volleys import Volley
from rulebook.simulator.wounds import Hit, suffer

SHOT = "shot"
_HIDDEN_UP_TO, _COVERED_UP_TO = 2, 4  # on the die that stands for the ruins


def take_aim(model: Model, enemies: list[Model], d6: D6) -> None:
    """At the nearest foe who is out of melee, and standing if any is in range."""
    target, distance = nearest(model, [foe for foe in enemies if foe.state == STANDING and not foe.foes])
    if not (volley := _ready(model, distance)):
        target, distance = nearest(model, [foe for foe in enemies if STANDING < foe.state < OUT and not foe.foes])
        volley = _ready(model, distance)
    if target and volley and (cover := cover_from(model, target, d6)) is not None:
        if "line" in volley.blow.rules:
            _sweep(model, target, volley, enemies, d6)
        else:
            shoot(model, target, volley, distance, cover, d6)


def _ready(model: Model, distance: float) -> Volley | None:
    for volley in model.build.volleys:
        if (
            distance <= volley.range
            and not (volley.stands_still and model.moved)
            and not (volley.reloads and model.side.field.round < model.loaded_in)
            and not (model.emptied and "once" in volley.blow.rules)
        ):
            return volley
    return None


def cover_from(model: Model, target: Model, d6: D6) -> bool | None:
    """Whether the target is in cover, or None if he is out of sight."""
    ruins = d6()
    if model.side.host.fortified:
        return False
    if ruins <= _HIDDEN_UP_TO and not model.in_tower:
        return None
    return ruins <= _COVERED_UP_TO or target.in_tower or target.side.host.fortified


def shoot(model: Model, target: Model, volley: Volley, distance: float, cover: bool, d6: D6) -> None:
    blow, rules, has = volley.blow, volley.blow.rules, target.build.has
    needs, shots, is_close = blow.hits_on, volley.shots, 2 * distance <= volley.range
    if not volley.unerring:
        needs += (cover and "trick-shooter" not in model.build.has) + ("elven-cloak" in has) - ("large" in has)
        if "thrown" not in rules:
            needs += (not is_close) + (model.moved != STILL)
    may_hurry = "two-shots" in rules or ("two-shots-close" in rules and is_close and model.moved == STILL)
    if may_hurry and needs < 5:
        needs, shots = needs + 1, 2
    if volley.reloads:
        model.loaded_in = model.side.field.round + 2
    hits: list[Hit] = []
    for _ in range(shots):
        die = d6()
        if die < needs and "re-roll" in rules:
            die = d6()
        if die >= needs and not _dodges(target, d6):
            hits.append((blow, die))
    if hits:
        model.had_critical = False
        suffer(target, hits, model, SHOT, d6)


def _dodges(target: Model, d6: D6) -> bool:
    return "dodge" in target.build.has and d6() >= 5


def _sweep(model: Model, target: Model, volley: Volley, enemies: list[Model], d6: D6) -> None:
    """A blunderbuss: a line an inch wide touches any base whose middle is within an inch of its own."""
    model.emptied, model.had_critical = True, False
    line = target.at - model.at
    heading = line / abs(line) if line else 1
    for foe in [foe for foe in enemies if foe.state != OUT and not foe.foes]:
        along = (foe.at - model.at) / heading
        if 0 <= along.real <= volley.range and abs(along.imag) <= 1 and not _dodges(foe, d6):
            suffer(foe, [(volley.blow, 0)], model, SHOT, d6)
