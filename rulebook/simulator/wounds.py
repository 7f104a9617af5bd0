"""SIM-3: from a hit to an injury."""

from collections.abc import Iterable

from rulebook.scenarios import charts
from rulebook.simulator.blows import Blow
from rulebook.simulator.dice import D6, d3
from rulebook.simulator.field import KNOCKED_DOWN, OUT, STANDING, STUNNED, Model

Hit = tuple[Blow, int]  # with the die that hit, or 0 if none was rolled
_STING_WITHOUT_POISON = 2


def suffer(target: Model, hits: Iterable[Hit], by: Model, how: str, d6: D6) -> int:
    """Hits that land together, of whose injuries the worst stands. Returns the wounds that went unsaved."""
    worst, unsaved = STANDING, 0
    for blow, die in hits:
        if target.has_charm:
            target.has_charm = False
            if d6() >= 4:
                continue
        wounds, bonus = _wounds(target, blow, die, by, d6)
        if wounds:
            unsaved += wounds
            helpless = blow.in_melee and target.state == KNOCKED_DOWN
            worst = max(worst, OUT if helpless else lose_wounds(target, wounds, blow, bonus, d6))
    if worst:
        injure(target, worst, by, how, d6)
    return unsaved


def _wounds(target: Model, blow: Blow, hit_with: int, by: Model, d6: D6) -> tuple[int, int]:
    """How many get past every save, and what is added to their injury rolls."""
    build, rules, has = target.build, blow.rules, target.build.has
    strength, modifier = blow.strength, blow.save
    if "sting" in rules and "immune-to-poison" in has:
        strength, modifier = _STING_WITHOUT_POISON, 0
    if blow.in_melee and build.blunts:
        strength = max(1, strength - build.blunts)
    needs = charts.to_wound(strength, build.toughness)
    if build.unholy and needs < charts.NEVER:
        needs -= blow.wounds_unholy
    if needs > blow.wounds_on:
        needs = blow.wounds_on

    die = d6()
    if die < needs and not (hit_with == 6 and "venom" in rules and "immune-to-poison" not in has):
        return 0, 0
    wounds, bonus = d3(d6) if "d3-wounds" in rules else blow.wounds, blow.injury
    if die >= blow.critical_on and die > needs and not by.had_critical:
        by.had_critical = True
        critical, wounds = d6() + blow.critical_bonus, max(wounds, 2)
        modifier = None if critical >= 3 else modifier
        bonus += 2 * (critical >= 5)

    if modifier is not None:
        save = (build.grip.save if blow.in_melee else build.save) - modifier
        if save < charts.NEVER and d6() >= save:
            return 0, 0
    if (blow.in_melee and "step-aside" in has and d6() >= 5) or ("eye-of-numas" in has and d6() == 6):
        return 0, 0
    if "regeneration" in has:
        wounds = sum(d6() < 4 for _ in range(wounds))
    return wounds, bonus


def lose_wounds(target: Model, wounds: int, blow: Blow, bonus: int, d6: D6) -> int:
    """The worst injury, from a roll for the wound that takes his last and for each after it."""
    rolls = wounds - max(0, target.wounds - 1)
    target.wounds = max(0, target.wounds - wounds)
    if target.spell and target.spell.effect.kept_by == "health":
        target.spell, target.build = None, target.recruit.build
    worst = STANDING
    for _ in range(rolls):
        worst = max(worst, injury(d6() + bonus, target, blow.rules))
    return worst


def injury(roll: int, target: Model, rules: frozenset[str] = frozenset()) -> int:
    has = target.build.has
    if roll >= (6 if "hard-to-kill" in has else 5):
        return OUT
    if roll >= (4 if "true-grit" in has else 3) or "stuns" in rules:
        return STUNNED
    return STUNNED if roll >= 2 and "concussion" in rules and "hard-head" not in has else KNOCKED_DOWN


def injure(target: Model, result: int, by: Model, how: str, d6: D6) -> None:
    has = target.build.has
    if result == OUT:
        target.fall(by, how)
        return
    if result == KNOCKED_DOWN and "jump-up" in has:
        return
    if result == STUNNED and _keeps_his_wits(target, d6):
        result = KNOCKED_DOWN
    target.state = max(target.state, result)
    target.frenzied = target.frenzied and "executioners-hood" in has
    if target.side.heartened_by and target.side.heartened_by[0] is target:
        target.side.heartened_by = None


def _keeps_his_wits(target: Model, d6: D6) -> bool:
    has = target.build.has
    if "no-pain" in has or (target.frenzied and "bugbears-fury" in has):
        return True
    if "thick-skull" in has:
        return d6() >= (2 if "helmet" in has else 3)
    return "helmet" in has and d6() >= 4
