"""What the ids in a Mordheim Roster Builder save stand for. The save itself has no names of types and no roles."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Warband:
    name: str
    heroes: dict[str, str] = field(default_factory=dict)
    henchmen: dict[str, str] = field(default_factory=dict)
    large: tuple[str, ...] = ()
    vehicles: dict[str, str] = field(default_factory=dict)
    # Only for lists that are not shipped, whose warriors would otherwise arrive with no profile at all.
    profiles: dict[str, tuple[int, ...]] = field(default_factory=dict)


MERCENARIES = {"reik": "Reikland Mercenaries", "midd": "Middenheim Mercenaries", "mari": "Marienburg Mercenaries"}
WARBANDS = {
    "merc": Warband(
        "Mercenaries",
        {"capt": "Mercenary Captain", "champ": "Champion", "young": "Youngblood"},
        {"warr": "Warrior", "mark": "Marksman", "sword": "Swordsman"},
    ),
    "possessed": Warband(
        "Cult of the Possessed",
        {"mag": "Magister", "poss": "Possessed", "mut": "Mutant"},
        {"breth": "Brethren", "beast": "Beastman", "dark": "Darksoul"},
    ),
    "wh": Warband(
        "Witch Hunters",
        {"capt": "Witch Hunter Captain", "priest": "Warrior-Priest", "hunter": "Witch Hunter"},
        {"zealot": "Zealot", "flag": "Flagellant", "hound": "Warhound"},
    ),
    "sos": Warband(
        "Sisters of Sigmar",
        {"matri": "Sigmarite Matriarch", "super": "Sister Superior", "augur": "Augur"},
        {"novice": "Novice", "sister": "Sigmarite Sister"},
    ),
    "undead": Warband(
        "Undead",
        {"vamp": "Vampire", "necro": "Necromancer", "dreg": "Dreg"},
        {"zombie": "Zombie", "ghoul": "Ghoul", "wolf": "Dire Wolf"},
    ),
    "skaven": Warband(
        "Skaven",
        {"adept": "Assassin Adept", "sorc": "Eshin Sorcerer", "black": "Black Skaven", "runner": "Night Runner"},
        {"vermin": "Verminkin", "rat": "Giant Rat", "ogre": "Rat Ogre"},
        large=("ogre",),
    ),
    "orcmob": Warband(
        "Orc Mob",
        {"boss": "Orc Boss", "shaman": "Orc Shaman", "bigun": "Big 'Un"},
        {"boyz": "Orc Boy", "goblin": "Goblin Warrior", "squig": "Cave Squig", "troll": "Troll"},
        large=("troll",),
    ),
    "dwarftreasure": Warband(
        "Dwarf Treasure Hunters",
        {"noble": "Dwarf Noble", "engineer": "Dwarf Engineer", "slayer": "Dwarf Troll Slayer"},
        {"clansman": "Dwarf Clansman", "thunderer": "Dwarf Thunderer", "beardling": "Beardling"},
    ),
    "caravans": Warband(
        "Merchant Caravans",
        {"merchant": "Merchant", "apprentice": "Apprentice", "knight": "Knight Vanguard", "magician": "Magician"},
        {"sellsword": "Sell-sword", "marksman": "Marksman", "blackguard": "Blackguard"},
        vehicles={"wagon": "Trade Wagon"},
        profiles={
            "merchant": (4, 2, 3, 3, 3, 1, 3, 1, 8),
            "apprentice": (4, 2, 2, 3, 3, 1, 3, 1, 6),
            "knight": (4, 4, 3, 3, 3, 1, 4, 1, 7),
            "magician": (4, 2, 2, 3, 3, 1, 4, 1, 8),
            "sellsword": (4, 3, 3, 3, 3, 1, 3, 1, 7),
            "marksman": (4, 3, 4, 3, 3, 1, 3, 1, 7),
            "blackguard": (4, 3, 3, 3, 3, 1, 3, 1, 7),
        },
    ),
    "maraudersofchaos": Warband(
        "Marauders of Chaos",
        {"chieftain": "Marauder Chieftain", "seer": "Seer", "champion": "Champion", "condemned": "Condemned"},
        {"marauder": "Chaos Marauder", "warhound": "Warhound of Chaos", "spawn": "Spawn of Chaos"},
        large=("spawn",),
        profiles={  # The Condemned and the Spawn roll theirs.
            "chieftain": (4, 5, 3, 4, 4, 1, 5, 1, 8),
            "seer": (4, 4, 3, 3, 3, 1, 4, 1, 8),
            "champion": (4, 4, 3, 4, 3, 1, 4, 1, 7),
            "marauder": (4, 4, 3, 3, 3, 1, 4, 1, 7),
            "warhound": (7, 4, 0, 4, 3, 1, 3, 1, 5),
        },
    ),
}
HIRED_SWORDS = {
    "ogre": "Ogre Bodyguard",
    "pitfighter": "Pit Fighter",
}  # Other keys are near enough to names to be matched.
