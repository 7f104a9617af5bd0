"""SIM-7: casting, and what each kind of spell does."""

from rulebook.simulator.blows import plain_hit
from rulebook.simulator.builds import STEADY
from rulebook.simulator.dice import D6, d3, passes
from rulebook.simulator.field import KNOCKED_DOWN, OUT, STANDING, STUNNED, Model, nearest
from rulebook.simulator.moving import engage, quarry
from rulebook.simulator.nerve import flee, holds
from rulebook.simulator.spells import Spell
from rulebook.simulator.wounds import injure, injury, lose_wounds, suffer

_DANGER = 12  # inches: nearer than this, it is time to make ready for a melee
_ON_HIS_OWN_SIDE = ("empower", "hearten", "heal")


def cast(caster: Model, enemies: list[Model], d6: D6) -> bool:
    """He tries the easiest spell that would do some good. False if there is none."""
    enemies = [foe for foe in enemies if foe.state != OUT]
    for spell in caster.recruit.spells:
        if subjects := _subjects(caster, spell, enemies):
            if _succeeds(caster, spell, d6):
                _take_effect(caster, spell, subjects, d6)
            return True
    return False


def keep_up(caster: Model, spell: Spell, d6: D6) -> None:
    """In his recovery phase."""
    kept_by = spell.effect.kept_by
    if not (
        kept_by in ("anything", "health")
        or (kept_by == "casting" and _succeeds(caster, spell, d6))
        or (kept_by == "leadership" and holds(caster, d6))
    ):
        caster.spell, caster.build = None, caster.recruit.build


def _succeeds(caster: Model, spell: Spell, d6: D6) -> bool:
    return d6() + d6() + (0 if spell.is_prayer else caster.side.host.casting_bonus) >= spell.needs


def _within(model: Model, others: list[Model], inches: int) -> list[Model]:
    return [other for other in others if other is not model and abs(other.at - model.at) <= inches]


def _subjects(caster: Model, spell: Spell, enemies: list[Model]) -> list[Model]:
    effect, side = spell.effect, caster.side
    match effect.does:
        case "empower":
            return [caster] if caster.spell is None and nearest(caster, enemies)[1] <= _DANGER else []
        case "hearten":
            return [] if side.heartened_by else [caster]
        case "heal":
            near = (caster, *_within(caster, side.models, effect.range))
            return [each for each in near if each.state or each.wounds < each.build.wounds]
        case "fly":
            # He does not leap into the enemy before his friends have got there.
            may_go = side.field.joined_in and not caster.foes and not caster.stood_up
            return [target] if may_go and (target := quarry(caster, enemies, effect.range)) else []
        case "blast":
            foes = _within(caster, enemies, effect.range)
            friends = _within(caster, side.models, effect.range) if effect.hits_friends else []
            return foes + friends if len(foes) > len(friends) else []
    if effect.aimed and caster.foes:
        return []
    fit = [foe for foe in (enemies if effect.range else caster.foes) if _can_touch(spell, foe)]
    if not effect.range:
        return fit
    target, distance = nearest(caster, fit)
    return [target] if target and distance <= effect.range else []


def _can_touch(spell: Spell, foe: Model) -> bool:
    match spell.effect.does:
        case "drain":
            return not foe.build.unholy
        case "scare":
            return foe.state == STANDING and not (foe.fleeing or foe.frenzied or STEADY in foe.build.has)
        case "stun":
            return foe.state < STUNNED
    return not (spell.effect.aimed and foe.foes)


def _take_effect(caster: Model, spell: Spell, subjects: list[Model], d6: D6) -> None:
    effect = spell.effect
    if spell.becomes:
        caster.spell, caster.build = spell, spell.becomes
    if effect.does == "hearten":
        caster.side.heartened_by = caster, effect.range
    elif effect.does == "heal":
        patient = max(subjects, key=lambda each: each.build.wounds - each.wounds)
        patient.wounds = patient.build.wounds
        for friend in subjects:
            friend.state = STANDING
    elif effect.does == "fly":
        engage(caster, subjects[0], d6)
    elif effect.does not in _ON_HIS_OWN_SIDE:
        for target in subjects:
            if not _resists(target, spell, d6):
                _afflict(caster, spell, target, d6)
    if effect.hurts_caster:
        injure(caster, min(STUNNED, injury(d6(), caster)), caster, spell.name, d6)


def _resists(target: Model, spell: Spell, d6: D6) -> bool:
    has = target.build.has
    if not spell.is_prayer and "attlas-plate-mail" in has:
        return True
    warded = "daemon-soul" in has or (not spell.is_prayer and not has.isdisjoint({"protection-of-sigmar", "fey"}))
    return warded and d6() >= 4


def _afflict(caster: Model, spell: Spell, target: Model, d6: D6) -> None:
    effect, result = spell.effect, STANDING
    match effect.does:
        case "bolt" | "blast":
            _batter(caster, spell, target, d6)
        case "scare" if not holds(target, d6):
            if effect.strength:
                _batter(caster, spell, target, d6)
            if target.state == STANDING:
                flee(target, d6)
        case "drain":
            caster.wounds += 1
            result = lose_wounds(target, 1, plain_hit(0), 0, d6)
        case "doom" if not passes(target.build.strength, d6):
            result = injury(d6(), target)
        case "stun":
            target.state, target.frenzied = KNOCKED_DOWN if "no-pain" in target.build.has else STUNNED, False
    if result:
        injure(target, result, caster, spell.name, d6)


def _batter(caster: Model, spell: Spell, target: Model, d6: D6) -> None:
    effect, hits = spell.effect, 1
    if dice := spell.hits:
        hits = dice.plus + sum(d3(d6) if dice.sides == 3 else d6() for _ in range(dice.count))
    if effect.aimed:
        hits = sum(d6() >= caster.build.aim for _ in range(hits))
    strength = (target.build.unholy and effect.against_unholy) or effect.strength
    everybody = [model for side in caster.side.field.sides for model in side.models] if effect.splash else []
    splashed = [model for model in _within(target, everybody, effect.splash) if model is not caster]
    suffer(target, [(plain_hit(strength, no_save=effect.no_save), 0)] * hits, caster, spell.name, d6)
    for bystander in splashed:
        suffer(bystander, [(plain_hit(strength - 1), 0)], caster, spell.name, d6)
