"""PACK-2: the dice that one side needs against its enemies, with all who need the same on one line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from rulebook.scenarios import charts
from rulebook.scenarios.arms import Missile
from rulebook.scenarios.combatants import Attack, Combatant, combatants
from rulebook.scenarios.forces import Lineup
from rulebook.scenarios.muster import Muster
from rulebook.warbands.catalogue import Catalogue
from rulebook.wording import listed

K = TypeVar("K")
V = TypeVar("V")


class Column(NamedTuple):
    heading: str
    who: str


class Line(NamedTuple):
    heading: str
    who: str
    needs: tuple[int, ...]


class Shot(NamedTuple):
    weapon: str
    who: str
    range: int
    near: int
    far: int  # beyond half range


@dataclass(frozen=True)
class Matchup:
    skills: list[Column]
    hits: list[Line]
    shots: list[Shot]
    toughnesses: list[Column]
    wounds: list[Line]
    armours: list[Column]
    saves: list[Line]  # the enemy's, by the modifier


class _Guard(NamedTuple):
    skill: int
    harder_to_hit: int


class _Hide(NamedTuple):
    toughness: int
    blunts: int
    unholy: bool


def matchup(side: Lineup, muster: Muster, catalogue: Catalogue) -> Matchup:
    own = combatants(side, catalogue)
    enemies = [[each for each in combatants(enemy, catalogue) if each.is_target] for enemy in muster.enemies(side)]
    foes = [foe for enemy in enemies for foe in enemy]
    attacks = [(each, attack) for each in own for attack in each.attacks]
    holy = any(attack.weapon.wounds_unholy for _, attack in attacks)

    def among_enemies(some: Sequence[Combatant]) -> str:
        """Rivals often use the same names, so with several enemies it says whose they are."""
        if len(enemies) == 1:
            return _names(some, foes)
        theirs = (([each for each in some if each in enemy], enemy) for enemy in enemies)
        named = zip(theirs, muster.enemies(side), strict=True)
        return "; ".join(f"{_names(found, enemy)} ({lineup.name})" for (found, enemy), lineup in named if found)

    guards = _grouped((_Guard(foe.fighter.profile["WS"], foe.edge.harder_to_hit), foe) for foe in foes)
    hides = _grouped((_Hide(foe.fighter.profile["T"], foe.edge.blunts, holy and foe.unholy), foe) for foe in foes)
    armours = _armours(foes, among_enemies)
    return Matchup(
        skills=[Column(_guard_heading(guard), among_enemies(guards[guard])) for guard in sorted(guards)],
        hits=_hits(attacks, sorted(guards), own),
        shots=_shots(attacks, own),
        toughnesses=[Column(_hide_heading(hide), among_enemies(hides[hide])) for hide in sorted(hides)],
        wounds=_wounds(attacks, sorted(hides), own),
        armours=list(armours.values()),
        saves=_saves({attack.save for _, attack in attacks if attack.save is not None}, list(armours)),
    )


def _hits(attacks: list[tuple[Combatant, Attack]], guards: list[_Guard], own: list[Combatant]) -> list[Line]:
    def score(skill: int, bonus: int, guard: _Guard) -> int:
        plain = charts.to_hit(skill, guard.skill)
        return plain if plain == charts.ALWAYS else charts.bounded(plain - bonus + guard.harder_to_hit)

    blows = (pair for pair in attacks if pair[1].in_melee)
    alike = _grouped(((each.fighter.profile["WS"], blow.weapon.to_hit), (each, blow)) for each, blow in blows)
    return [
        Line(
            f"WS{skill}, {bonus:+} to hit" if bonus else f"WS{skill}",
            _by_weapon(made, own) if bonus else _names([each for each, _ in made], own),
            tuple(score(skill, bonus, guard) for guard in guards),
        )
        for (skill, bonus), made in sorted(alike.items(), reverse=True)
    ]


def _shots(attacks: list[tuple[Combatant, Attack]], own: list[Combatant]) -> list[Shot]:
    shots = []
    for each, attack in attacks:
        if isinstance(missile := attack.weapon, Missile) and not attack.in_melee:
            near = missile.hits_on or charts.to_shoot(each.fighter.profile["BS"]) - missile.to_hit
            far = near if missile.hits_on or "thrown" in missile.rules else near + 1
            shots.append((Shot(attack.name, "", each.reach(missile), charts.bounded(near), charts.bounded(far)), each))
    return [shot._replace(who=_names(who, own)) for shot, who in sorted(_grouped(shots).items())]


def _wounds(attacks: list[tuple[Combatant, Attack]], hides: list[_Hide], own: list[Combatant]) -> list[Line]:
    def wounding(each: Combatant, attack: Attack, hide: _Hide) -> int:
        score = charts.to_wound(max(1, attack.strength - (hide.blunts if attack.in_melee else 0)), hide.toughness)
        if hide.unholy and score < charts.NEVER:
            score -= attack.weapon.wounds_unholy
        return min(score, each.edge.wounds_on or score)

    def line(each: Combatant, attack: Attack) -> tuple[int, int, tuple[int, ...]]:
        needs = tuple(charts.bounded(wounding(each, attack, hide)) for hide in hides)
        return attack.strength, charts.NEVER if attack.save is None else -attack.save, needs

    alike = _grouped((line(each, attack), (each, attack)) for each, attack in attacks)
    return [Line(_blow_heading(made[0][1]), _by_weapon(made, own), key[2]) for key, made in sorted(alike.items())]


def _saves(modifiers: set[int], armours: list[int]) -> list[Line]:
    """A modifier that nobody can save against has no line."""
    lines = (
        Line(f"Save {by:+}" if by else "Unmodified", "", tuple(charts.bounded(save - by) for save in armours))
        for by in sorted(modifiers, reverse=True)
    )
    return [line for line in lines if min(line.needs, default=charts.NEVER) < charts.NEVER]


def _armours(foes: list[Combatant], names: Callable[[Sequence[Combatant]], str]) -> dict[int, Column]:
    """The worst first."""
    usual = _grouped((foe.save, foe) for foe in foes)
    unshielded = _grouped((save, foe) for foe in foes if (save := foe.save_with_both_hands_full))
    columns = {}
    for save in sorted({*usual, *unshielded}, reverse=True):
        who = [names(usual[save])] if save in usual else []
        who += [f"{names(unshielded[save])} in melee with a two-handed weapon"] if save in unshielded else []
        columns[save] = Column("No armour" if save == charts.NEVER else f"{save}+", "; ".join(who))
    return columns


def _guard_heading(guard: _Guard) -> str:
    return f"WS{guard.skill}{' whirling' if guard.harder_to_hit else ''}"


def _hide_heading(hide: _Hide) -> str:
    return f"T{hide.toughness}{' resilient' if hide.blunts else ''}{' unholy' if hide.unholy else ''}"


def _blow_heading(attack: Attack) -> str:
    save = ", no save" if attack.save is None else f", save {attack.save:+}" if attack.save else ""
    return f"S{attack.strength}{save}"


def _by_weapon(made: list[tuple[Combatant, Attack]], own: list[Combatant]) -> str:
    """For example "Sword / Club: Otto and Ilse. Bow: Marksmen"."""
    users = _grouped((_told_apart(attack, each, made), each) for each, attack in made)
    weapons = _grouped((_names(who, own), weapon) for weapon, who in users.items())
    return ". ".join(f"{' / '.join(names)}: {who}" for who, names in weapons.items())


def _told_apart(attack: Attack, user: Combatant, made: list[tuple[Combatant, Attack]]) -> str:
    """A pistol may wound better as a shot than in melee, and then it is on two lines."""
    both_ways = sum(each is user and other.name == attack.name for each, other in made) > 1
    if "melee" not in attack.weapon.rules or both_ways:
        return attack.name
    return f"{attack.name}, {'in melee' if attack.in_melee else 'shot'}"


def _names(some: Sequence[Combatant], everybody: Sequence[Combatant]) -> str:
    names = {each.fighter.key: each.fighter.name for each in some}
    others = [each.fighter.name for each in everybody if each.fighter.key not in names]
    if len(names) > 2 * len(others) + 1:
        return f"all but {listed(others)}" if others else "everyone"
    return listed(names.values())


def _grouped(pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    groups: dict[K, list[V]] = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return dict(groups)
