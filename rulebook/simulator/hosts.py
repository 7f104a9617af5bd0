"""A side made ready for any number of battles: its models, whom they hate, and what the ground does for it."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from statistics import median_low

from rulebook.postbattle.drugs import DOSED
from rulebook.scenarios import ground
from rulebook.scenarios.combatants import Combatant, combatants
from rulebook.scenarios.forces import Fighter, Force, Lineup
from rulebook.scenarios.muster import Muster
from rulebook.simulator.builds import Build, build_of
from rulebook.simulator.hatred import hated_by
from rulebook.simulator.spells import Spell, spells_of
from rulebook.warbands.catalogue import Catalogue

_LEADERSHIP_CARRIES = 6
_CRIMSON_SHADE = {"I": 2, "M": 1, "S": 1}
_LEAD = 2  # the inches by which the swift may charge ahead of the rest
_MISSILE_TROOPS = 16  # the range from which a weapon is worth holding back for


@dataclass(frozen=True, slots=True)
class Recruit:
    """One model. Those of a henchman group share one."""

    key: str  # its fighter's; empty for a wardog, which no data sheet lists
    name: str
    build: Build
    spells: tuple[Spell, ...]
    is_hero: bool
    may_command: bool  # his Leadership can serve for a rout test
    leads_within: int  # inches; 0 for all but a leader
    rout_weight: float
    hates: frozenset[str]  # fighters' keys


@dataclass(frozen=True, slots=True)
class Host:
    number: int
    recruits: tuple[Recruit, ...]
    rout_threshold: float | None
    pace: int  # inches a turn, while it advances together
    reach: int  # the longest charge that any of it makes before the melee has begun
    stride: float  # the share of its Movement that the ground allows
    rout_bonus: int
    casting_bonus: int
    has_tower: bool
    fortified: bool
    waits: bool = False  # for the enemy to come to it


def hosts_of(muster: Muster, enhancements: Collection[str], catalogue: Catalogue) -> list[Host]:
    built = ground.effects(enhancements, muster, catalogue) if enhancements else []
    served = {effect.key: effect.sides for effect in built}
    hosts = []
    for side in muster.sides:
        here = {key for key, sides in served.items() if side.number in sides}
        recruits = tuple(_recruits(side, muster, catalogue))
        hindered = "rubble" in here or ("fortified" in served and "fortified" not in here)
        host = Host(
            side.number,
            recruits,
            side.rout_threshold,
            *_gait(recruits),
            stride=0.5 if hindered else 1,
            rout_bonus=2 * ("altar" in here),
            casting_bonus=int("totem" in here),
            has_tower="tower" in here and side.defends,
            fortified="fortified" in here,
        )
        hosts.append(host)
    return [replace(host, waits=True) if _waits(host, hosts) else host for host in hosts]


def _waits(host: Host, hosts: list[Host]) -> bool:
    own, theirs = _range(host), max((_range(other) for other in hosts if other is not host), default=0)
    return own >= theirs if host.has_tower or host.fortified else own > theirs


def _range(host: Host) -> int:
    """How far a quarter of it can shoot."""
    ranges = sorted((_range_of(recruit) for recruit in host.recruits), reverse=True)
    return ranges[(len(ranges) - 1) // 4] if ranges else 0


def _range_of(recruit: Recruit) -> int:
    return max((volley.range for volley in recruit.build.volleys if volley.range >= _MISSILE_TROOPS), default=0)


def _gait(recruits: tuple[Recruit, ...]) -> tuple[int, int]:
    """Its pace and reach, from its middling model. It walks if half of it shoots as it goes, and otherwise runs."""
    moves = [recruit.build.move for recruit in recruits if recruit.build.move] or [4]
    shooters = sum(_range_of(recruit) > 0 for recruit in recruits)
    move = median_low(moves)
    return move * (1 if 2 * shooters >= len(recruits) else 2), 2 * move + _LEAD


def _recruits(side: Lineup, muster: Muster, catalogue: Catalogue) -> Iterator[Recruit]:
    forces = {fighter.key: force for force in side.forces for fighter in force.fighters}
    for who in combatants(side, catalogue):
        fighter, force = who.fighter, forces.get(who.fighter.key)
        if not who.is_target:
            continue
        warband_list = catalogue.lists.get(force.list_key) if force and fighter.kind != "hired-sword" else None
        kin = warband_list.rules if warband_list else ()
        build, spells = _prepared(_Kind.of(who, kin))
        listed = fighter.key in muster.fighters
        recruit = Recruit(
            fighter.key if listed else "",
            fighter.name,
            build,
            spells,
            is_hero=fighter.kind == "hero",
            may_command=force is not None and fighter.kind != "hired-sword",
            leads_within=_leads_within(fighter, force, catalogue),
            rout_weight=fighter.rout_weight if listed else 0,
            hates=hated_by(fighter, build.has, muster.enemies(side), catalogue),
        )
        yield from [recruit] * (fighter.models if listed else _kennel(fighter, muster))


def _kennel(dog: Fighter, muster: Muster) -> int:
    master = muster.fighters[dog.key.rpartition("/")[0]]
    return master.models * sum(gear.key == dog.unit_key for gear in master.gear)


def _leads_within(fighter: Fighter, force: Force | None, catalogue: Catalogue) -> int:
    if not fighter.leader or force is None or force.part != "warband":
        return 0
    warband_list = catalogue.lists.get(force.list_key)
    unit = warband_list.units.get(fighter.unit_key) if warband_list else None
    reiklander = unit is not None and unit.leader_rule == "reikland-leader"
    return _LEADERSHIP_CARRIES * (1 + reiklander + ("battle-tongue" in fighter.qualities))


@dataclass(frozen=True)
class _Kind:
    """Equal for fighters who fight alike. It holds on to the catalogue, so that no other can take its id."""

    likeness: Hashable
    kin: tuple[str, ...]  # the special rules that his list gives to all its own
    who: Combatant = field(compare=False)

    @classmethod
    def of(cls, who: Combatant, kin: tuple[str, ...]) -> "_Kind":
        each = who.fighter
        profile = tuple(each.profile.items())
        likeness = each.unit_key, profile, each.gear, each.qualities, each.traits, who.tuned, id(who.catalogue)
        return cls(likeness, kin, who)


@lru_cache(maxsize=1024)
def _prepared(kind: _Kind) -> tuple[Build, tuple[Spell, ...]]:
    """Choosing his weapons takes longer than a battle does, and the same warriors fight again and again."""
    fighter = kind.who.fighter
    shade = _CRIMSON_SHADE if DOSED in fighter.qualities else {}
    profile = {key: value + shade.get(key, 0) for key, value in fighter.profile.items()}
    who = replace(kind.who, fighter=replace(fighter, profile=profile, qualities=(*fighter.qualities, *kind.kin)))
    return build_of(who), spells_of(who)
