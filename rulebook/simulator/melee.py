"""SIM-4: the melee phase."""

from operator import itemgetter

from rulebook.scenarios import charts
from rulebook.simulator.blows import Blow, plain_hit
from rulebook.simulator.dice import D6
from rulebook.simulator.field import KNOCKED_DOWN, OUT, STANDING, STUNNED, Model, Side
from rulebook.simulator.wounds import Hit, suffer

MELEE = "melee"
_BEFORE_ALL, _FIRST, _IN_TURN, _LAST, _JUST_UP = (100 * tier for tier in range(5))  # further apart than Initiatives
_SPINES, _BLACKBLOOD = plain_hit(1), plain_hit(3)


def fight_melees(active: Side) -> None:
    """With three sides or more, only the melees in which the active one has a part."""
    field = active.field
    engaged = [model for model in active.models if model.foes]
    for model in engaged:  # it grows as it goes, to take in the foes of their foes
        engaged += [foe for foe in model.foes if foe not in engaged]
    d6, tie_break = field.d6, field.chance.random
    order: list[tuple[float, Model, tuple[Blow, ...]]] = []
    for model in engaged:
        model.had_critical = False
        if model.state == STANDING and not model.witless:
            build = model.build
            order.append((place_in_order(model) + tie_break(), model, ()))
            if model.charged and build.grip.whipcrack:
                order.append((_FIRST - build.grip.initiative + tie_break(), model, build.grip.whipcrack))
            if model.first_round and build.snap_shot:
                order.append((_BEFORE_ALL + tie_break(), model, build.snap_shot))
    for model in engaged:
        if "spines" in model.build.has:
            _hit_all(model, tuple(model.foes), _SPINES, d6)
    order.sort(key=itemgetter(0))
    for _, model, special in order:
        if model.state == STANDING and (target := _target(model)):
            strike(model, target, special or blows_at(model, target), d6)
    for model in engaged:
        model.catch_breath()


def place_in_order(model: Model) -> int:
    """Lower strikes sooner."""
    grip = model.build.grip
    if model.stood_up:
        tier = _JUST_UP
    elif grip.strikes_last:
        tier = _LAST
    else:
        is_quick = model.charged and "lightning-reflexes" in model.build.has
        tier = _FIRST if model.charging or is_quick or (model.first_round and grip.strikes_first) else _IN_TURN
    return tier - grip.initiative


def _target(model: Model) -> Model | None:
    """One who is standing; or else the most helpless, unless he himself has just put him down."""
    found = None
    for foe in model.foes:
        if foe.state == STANDING:
            return foe
        if foe is not model.floored and (found is None or foe.state > found.state):
            found = foe
    return found


def blows_at(model: Model, target: Model) -> tuple[Blow, ...]:
    build, grip = model.build, model.build.grip
    if build.vomit and target.build.grip.save <= 3:
        return build.vomit
    blows = grip.charging if model.charging else grip.opening if model.first_round else grip.later
    if model.diving:
        blows = tuple(map(_from_above, blows))
    if model.frenzied:
        blows = blows[: grip.attacks] + blows
    if "combat-master" in build.has and len(model.foes) > 1:
        blows = blows[:1] + blows
    if len(blows) > 1 and target.state == STANDING:
        grappled = "tentacle" in target.build.has and target.foes[:1] == [model]
        warded = model.first_round and build.unholy and "sign-of-sigmar" in target.build.has
        if grappled or warded:
            blows = blows[min(grappled + warded, len(blows) - 1) :]
    return blows


def _from_above(blow: Blow) -> Blow:
    """A diving charge."""
    harder = charts.save_modifier(blow.strength + 1) - charts.save_modifier(blow.strength)
    save = None if blow.save is None else blow.save + harder
    return blow._replace(strength=blow.strength + 1, to_hit=blow.to_hit + 1, save=save)


def strike(model: Model, target: Model, blows: tuple[Blow, ...], d6: D6) -> None:
    if target.state == STUNNED:
        if blows:
            target.fall(model, MELEE)
        return
    if target.state == KNOCKED_DOWN:
        hits = [(blow, 0) for blow in blows]
    else:
        hits = _hits(model, target, blows, d6)
        if hits and target.build.grip.parries and not target.has_parried:
            _parry(target, hits, d6)
    if not hits:
        return
    splashed = tuple(target.foes) if "blackblood" in target.build.has else ()
    if suffer(target, hits, model, MELEE, d6):
        model.floored = target
        _hit_all(target, splashed, _BLACKBLOOD, d6)


def _hits(model: Model, target: Model, blows: tuple[Blow, ...], d6: D6) -> list[Hit]:
    guard = target.build
    hates = model.first_round and not model.frenzied and target.recruit.key in model.recruit.hates
    hits = []
    for blow in blows:
        needs = blow.hits_on or charts.to_hit(blow.skill, guard.skill)
        if needs == charts.ALWAYS and blow.in_melee:
            hits.append((blow, 0))
            continue
        if not blow.hits_on:
            needs = 6 if model.afraid else needs - blow.to_hit + guard.harder_to_hit
        die = d6()
        if die < needs and (hates or "re-roll" in blow.rules):
            die = d6()
        if die >= needs:
            hits.append((blow, die))
    return hits


def _parry(target: Model, hits: list[Hit], d6: D6) -> None:
    """Against the best of the hits that can be parried."""
    build, grip = target.build, target.build.grip
    open_to_it = [
        (blow, die)
        for blow, die in hits
        if die and blow.in_melee and blow.strength < 2 * build.strength and "no-parry" not in blow.rules
    ]
    open_to_it.sort(key=itemgetter(1), reverse=True)
    for hit in open_to_it[: grip.parries]:
        target.has_parried = True
        needs = hit[1] + ("master-of-blades" not in build.has)
        if needs < charts.NEVER and (d6() >= needs or (grip.parries_again and d6() >= needs)):
            hits.remove(hit)


def _hit_all(by: Model, victims: tuple[Model, ...], blow: Blow, d6: D6) -> None:
    for victim in victims:
        if victim.state != OUT:
            suffer(victim, [(blow, 0)], by, MELEE, d6)
