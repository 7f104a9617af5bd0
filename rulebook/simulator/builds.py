"""What never changes about a kind of model during a battle."""

from dataclasses import dataclass

from rulebook.scenarios import charts
from rulebook.scenarios.combatants import Combatant, animals_of
from rulebook.simulator.blows import Blow, blow_of
from rulebook.simulator.grips import SHIELD, Grip, best_grip
from rulebook.simulator.volleys import Volley, volleys_of

FEAR, FRENZY, STEADY, FEARLESS, NEVER_ALONE = "fear", "frenzy", "steady", "fearless", "never-alone"
_STEADY = {"immune-to-psychology", "deathwish", "beyond-fear", "ball-and-chain"}
_FEARSOME = {FEAR, "fearsome", "hideous", "horrible-scars"}
# Many skills, wounds and items come to the same thing, so the battle asks for one key.
_AMOUNTS_TO = {
    FEAR: _FEARSOME,
    FRENZY: {"executioners-hood", "bugbears-fury", "ball-and-chain"},
    STEADY: _STEADY,
    FEARLESS: {*_STEADY, *_FEARSOME, "hardened"},
    NEVER_ALONE: {*_STEADY, "combat-master", "absolute-faith", "executioners-hood"},
    "crazed": {"fanatical"},
    "cannot-run": {"smashed-leg"},
    "thick-skull": {"ard-ead"},
    "hard-to-kill": {"true-grit"},
    "wayward": {"stupidity", "needs-a-handler", "animosity", "minderz", "ball-and-chain"},
    "bounds": {"minderz", "ball-and-chain"},
}


@dataclass(frozen=True, slots=True)
class Build:
    has: frozenset[str]  # the keys of his type, rules, skills, traits and gear
    move: int
    skill: int
    aim: int  # the score that he needs to shoot
    strength: int
    toughness: int
    wounds: int
    initiative: int
    leadership: int
    save: int  # against missiles; his grip has that for a melee
    blunts: int
    harder_to_hit: int
    unholy: bool
    grip: Grip
    volleys: tuple[Volley, ...]
    snap_shot: tuple[Blow, ...]  # a crossbow pistol's, as a melee begins
    vomit: tuple[Blow, ...]


def build_of(who: Combatant) -> Build:
    profile, volleys = who.fighter.profile, volleys_of(who)
    has = who.keys - {item.key for item in who.items if item.needs and item.needs not in who.keys}
    mounts = [animal for animal in animals_of(who.fighter, who.catalogue) if not animal.is_target]
    kicks = tuple(blow_of(horse.bare_hands, horse) for horse in mounts[:1])
    return Build(
        has=frozenset(has | {key for key, causes in _AMOUNTS_TO.items() if not has.isdisjoint(causes)}),
        move=_move(who),
        skill=profile["WS"],
        aim=charts.to_shoot(profile["BS"]),
        strength=profile["S"],
        toughness=profile["T"],
        wounds=max(1, profile["W"]),
        initiative=profile["I"],
        leadership=profile["Ld"],
        save=who.save,
        blunts=who.edge.blunts,
        harder_to_hit=who.edge.harder_to_hit,
        unholy=who.unholy,
        grip=best_grip(who, kicks),
        volleys=volleys,
        snap_shot=tuple(
            each.blow._replace(hits_on=each.blow.hits_on + 2)
            for each in volleys
            if "shot-before-melee" in each.blow.rules
        ),
        vomit=tuple(blow_of(attack, who) for attack in who.attacks if attack.gear.key == "vomit"),
    )


def _move(who: Combatant) -> int:
    if ridden := [item.profile["M"] for item in who.items if item.slot == "mount" and item.profile]:
        return max(ridden) - ({"barding", "warhorse"} <= who.keys)
    burdened = {"heavy-armour", SHIELD} <= who.keys and "born-to-armour" not in who.keys
    return max(0, who.fighter.profile["M"] - burdened)
