"""SIM-4: what a warrior takes in his hands for a melee, and the blows that this gives him."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.scenarios import charts
from rulebook.scenarios.combatants import Attack, Combatant
from rulebook.simulator.blows import Blow, blow_of, chance_of, worth

SHIELD, BUCKLER, GAUNTLET, DWARF_AXE = "shield", "buckler", "spiked-gauntlet", "dwarf-axe"
_THIRD_HAND = {"extra-arm", "tail-fighting"}


@dataclass(frozen=True, slots=True)
class Grip:
    """In each run of blows, those that come from his Attacks are first."""

    charging: tuple[Blow, ...]
    opening: tuple[Blow, ...]  # in a first round in which he did not charge
    later: tuple[Blow, ...]
    attacks: int  # how many blows frenzy adds
    initiative: int
    strikes_first: bool  # in the first round
    strikes_last: bool
    save: int
    parries: int
    parries_again: bool
    whipcrack: tuple[Blow, ...]  # when he is charged


class _Arm(NamedTuple):
    key: str
    material: str
    two_handed: bool
    usual: Blow
    opening: Blow
    charging: Blow


def best_grip(who: Combatant, mount: tuple[Blow, ...] = ()) -> Grip:
    """`mount` are the blows of the horse that he rides."""
    arms = list(_arms(who))
    return max((_grip(who, arms, main, other, mount) for main, other in _ways_to_hold(who, arms)), key=_merit)


def _arms(who: Combatant) -> Iterator[_Arm]:
    """One for each weapon that he could hold. If none is of any use to him, he has his bare hands."""
    held = [each for each in who.attacks if _is_held(each, who)] or [who.bare_hands]
    boosted = {each.gear: blow_of(each, who) for each in held if each.occasional}
    for attack in (each for each in held if not each.occasional):
        gear, usual = attack.gear, blow_of(attack, who)
        item, charging = who.catalogue.items.get(gear.key), boosted.get(gear, usual)
        opening = charging if attack.weapon.bonus_when == "first-round" else usual
        arm = _Arm(gear.key, gear.material, bool(item and item.two_handed), usual, opening, charging)
        yield from [arm] * max(1, who.fighter.gear.count(gear))


def _is_held(attack: Attack, who: Combatant) -> bool:
    item = who.catalogue.items.get(attack.gear.key)
    if item and ((item.needs and item.needs not in who.keys) or (item.two_handed and "one-armed" in who.keys)):
        return False
    return attack.in_melee and "melee" not in attack.weapon.rules and attack.gear.key not in who.catalogue.arms.innate


def _has_second_hand(who: Combatant, main: _Arm) -> bool:
    is_pair = "extra-attack" in main.usual.rules
    return not (main.two_handed or is_pair) and who.keys.isdisjoint({"one-armed", "great-claw"})


def _takes_second_weapon(who: Combatant, main: _Arm) -> bool:
    return _has_second_hand(who, main) and main.usual.rules.isdisjoint({"shield-only", "shield-or-buckler-only"})


def _ways_to_hold(who: Combatant, arms: list[_Arm]) -> Iterator[tuple[_Arm, _Arm | str]]:
    """His main weapon, and in the other hand a second one, a shield, a buckler or nothing."""
    for place, main in enumerate(arms):
        if _has_second_hand(who, main):
            for other in arms[:place] + arms[place + 1 :]:
                fits = main.key and other.key and _takes_second_weapon(who, main) and _takes_second_weapon(who, other)
                if fits or other.key == GAUNTLET:
                    yield main, other
            if SHIELD in who.keys:
                yield main, SHIELD
            if BUCKLER in who.keys and "shield-only" not in main.usual.rules:
                yield main, BUCKLER
        yield main, ""


def _grip(who: Combatant, arms: list[_Arm], main: _Arm, other: _Arm | str, mount: tuple[Blow, ...]) -> Grip:
    has, rules = who.keys, main.usual.rules
    held = [main] if isinstance(other, str) else [main, other]
    attacks = min(1, who.fighter.profile["A"]) if "one-attack" in rules else who.fighter.profile["A"]
    second = tuple(arm.usual for arm in held[1:]) + (main.usual,) * ("extra-attack" in rules)
    third = _third_hand(who, arms, held)
    silent_death = (main.usual,) * (main.usual.critical_on < 6)
    innate = (each for each in who.attacks if each.gear.key in who.catalogue.arms.innate)
    extras = (*third, *silent_death, *(blow_of(each, who) for each in innate if "extra-attack" in each.weapon.rules))
    whipcrack = tuple(arm.usual for arm in held if "whipcrack" in arm.usual.rules)[:1]

    def first_round(blow: Blow, times: int) -> tuple[Blow, ...]:
        ways = [(blow,) * times + second]
        pistols = _pistols(who)
        if pistols and _takes_second_weapon(who, main) and other not in (SHIELD, BUCKLER):
            ways += [(blow,) * times + pistols[:1], *([pistols[:2]] if times == 1 else [])]
        return max(ways, key=worth) + extras

    lance = next((arm.charging for arm in arms if arm.key == "lance"), main.charging)
    times = attacks + ("slavering-charge" in has)
    shielded = other == SHIELD or (not third and not has.isdisjoint(_THIRD_HAND))
    parries, parries_again = _parries(who, held, buckler=other == BUCKLER)
    return Grip(
        charging=_on_the_charge(first_round(lance, times) + whipcrack, times, who) + mount,
        opening=first_round(main.opening, attacks) + mount,
        later=(main.usual,) * attacks + second + extras + mount,
        attacks=0 if "one-attack" in rules else attacks,
        initiative=who.fighter.profile["I"] + (main.material == "ithilmar"),
        strikes_first="strikes-first" in rules,
        strikes_last="strikes-last" in rules and "strongman" not in has,
        save=who.save + (who.catalogue.arms.edges[SHIELD].own_save if SHIELD in has and not shielded else 0),
        parries=parries,
        parries_again=parries_again,
        whipcrack=whipcrack,
    )


def _pistols(who: Combatant) -> tuple[Blow, ...]:
    fit = (each for each in who.attacks if each.in_melee and "melee" in each.weapon.rules)
    pistols = [blow_of(each, who) for each in fit for _ in range(who.fighter.gear.count(each.gear))]
    return tuple(sorted(pistols, key=lambda blow: -worth([blow])))


def _third_hand(who: Combatant, arms: list[_Arm], held: list[_Arm]) -> tuple[Blow, ...]:
    """An extra arm takes any spare one-handed weapon, and a tail a sword or a knife."""
    spare = list(arms)
    for arm in held:
        if arm.key or "one-attack" in arm.usual.rules:  # a creature that needs no weapon has claws to spare
            spare.remove(arm)
    if "extra-arm" in who.keys:
        return tuple(arm.usual for arm in spare if not arm.two_handed)[:1]
    return tuple(arm.usual for arm in spare if arm.key in ("sword", "dagger") and "tail-fighting" in who.keys)[:1]


def _on_the_charge(blows: tuple[Blow, ...], attacks: int, who: Combatant) -> tuple[Blow, ...]:
    has = who.keys
    ferocious = "ferocious-charge" in has
    expert = not has.isdisjoint({"expert-swordsman", "expert-swordsmen"})
    return tuple(
        blow._replace(
            skill=blow.skill + ("unstoppable-charge" in has),
            to_hit=blow.to_hit + ("berserker" in has) - ferocious,
            rules=blow.rules | {"re-roll"} if expert and "sword" in blow.rules else blow.rules,
        )
        for blow in (blows[:attacks] * ferocious + blows)
    )


def _parries(who: Combatant, held: list[_Arm], *, buckler: bool) -> tuple[int, bool]:
    """How many he may try in a phase, and whether a failure is rolled again."""
    keys = [arm.key for arm in held if "parry" in arm.usual.rules] + [BUCKLER] * buckler
    if len(keys) == 2 and "master-of-blades" in who.keys:
        return 2, keys == [DWARF_AXE, DWARF_AXE]
    paired = len(keys) == 2 and not {BUCKLER, GAUNTLET, DWARF_AXE}.isdisjoint(keys)
    return min(1, len(keys)), paired or "parry-again" in held[0].usual.rules


def _merit(grip: Grip) -> float:
    """The harm that he deals for the harm that he takes."""
    dealt = worth(grip.charging) + worth(grip.opening + grip.whipcrack) + 2 * worth(grip.later)
    haste = 0.85 if grip.strikes_last else 1.1 if grip.strikes_first else 1
    parried = 0.12 * grip.parries * (1.7 if grip.parries_again else 1)
    return dealt * haste / ((1 - 0.8 * chance_of(min(grip.save, charts.NEVER))) * (1 - parried))
