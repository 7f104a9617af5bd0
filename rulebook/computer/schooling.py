"""How the computer spends a warrior's advances."""

from rulebook.computer.predicament import Predicament, Preference, numbers
from rulebook.postbattle.shadowlord import PETITION
from rulebook.roster import Warrior

_FOR_FIGHTING = (
    *("resilient", "mighty-blow", "step-aside", "strike-to-injure", "art-of-silent-death", "master-of-blades"),
    *("web-of-steel", "well-ard", "true-grit", "combat-master", "eadbasher", "unstoppable-charge", "fearsome"),
    *("jump-up", "extra-tough", "thick-skull", "lightning-reflexes", "dodge", "wyrdstone-hunter", "resource-hunter"),
)
_FOR_WEAPON = {
    "quick-shot": ("short-bow", "bow", "long-bow", "elf-bow", "crossbow"),
    "pistolier": ("pistol", "duelling-pistol", "warplock-pistol"),
    "hunter": ("handgun", "hunting-rifle"),
    "strongman": ("double-handed-weapon",),
    "expert-swordsman": ("sword", "weeping-blades"),
}
_CHARACTERISTICS = ("A", "T", "W", "S", "WS", "I", "Ld", "BS", "M")
_FOR_SHOOTING = ("A", "T", "W", "S", "BS", "WS", "I", "Ld", "M")


def _shoots(asked: Predicament) -> bool:
    known, carried = asked.rules.catalogue.items, asked.warrior.items if asked.warrior else ()
    return any(item.key in known and known[item.key].category == "missile" for item in carried)


def _skill(asked: Predicament) -> list[str]:
    """A caster's new spell is offered first, and is no skill. The Shadowlord may take the hero, so he comes last."""
    carried = {item.key for item in asked.warrior.items} if asked.warrior else set()
    safe = [key for key in asked.keys if key != PETITION.key]
    spells = [key for key in safe if key not in asked.rules.catalogue.skills]
    of_use = [skill for skill, weapons in _FOR_WEAPON.items() if carried.intersection(weapons)]
    shooting = ["trick-shooter", "eagle-eyes"] if _shoots(asked) else []
    return [*spells, *_FOR_FIGHTING[:2], *of_use, *_FOR_FIGHTING[2:], *shooting, *safe]


def _skill_lists(asked: Predicament) -> list[str]:
    return ["combat", *(["shooting"] if _shoots(asked) else []), "strength", "speed"]


def _characteristic(asked: Predicament) -> tuple[str, ...]:
    return _FOR_SHOOTING if _shoots(asked) else _CHARACTERISTICS


def _forgets(asked: Predicament) -> list[str]:
    return list(dict.fromkeys(_skill(asked)))[::-1]


def _share(asked: Predicament) -> list[str]:
    """To whoever is nearest to an advance, counting the points that he has just been given."""
    given = [answer[0] for name, answer in asked.given.items() if name.startswith("share")]

    def to_go(hero: Warrior) -> int:
        now = hero.experience + given.count(str(hero.number))
        ahead = asked.rules.tables.thresholds["hero"]
        return min((threshold - now for threshold in ahead if threshold > now), default=ahead[-1])

    return numbers(sorted(asked.candidates, key=to_go))


PREFERENCES: dict[str, Preference] = {
    "skill": _skill,
    "skill-lists": _skill_lists,
    "characteristic": _characteristic,
    "withers": lambda asked: ("BS", "I", "Ld", "M", "WS", "S", "A", "T", "W"),
    "forgets": _forgets,
    "share": _share,
    "heir": lambda asked: ["magic"],
    "known": lambda asked: ["easier"],
    "which-mutation": lambda asked: ["great-claw", "scorpion-tail", "extra-arm", "spines"],
}
