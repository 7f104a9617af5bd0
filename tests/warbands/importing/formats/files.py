"""A small roster in each format, with that format's traps in it."""

import json
import zipfile
from io import BytesIO
from xml.etree import ElementTree

from openpyxl import Workbook

NINE = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
MAN = (4, 3, 3, 3, 3, 1, 3, 1, 7)
CAPTAIN = (3, 5, 4, 3, 3, 1, 4, 1, 8)
HEROES, HENCHMEN = "a0fce0bc-02e0-a064-7a39-5b97ff8a9c94", "f9b08d8e-4922-78d5-78ad-2047bff52dc8"


def profile(values, names=NINE):
    return dict(zip(names, values, strict=True))


YAML = """\
warband: Müller's Lot (Orcs & Goblins)
campaign: 3
gc: 17
shards: 2
equipment: 2x Dagger, Map (torn, but true)
objective: ""
heros:
  - hero: Grubb, the Elder (Orc Shaman) {55GC} [14XP]
    stats: M4, WS3, BS3, S3, T4, W1, I3, A1, Ld7, Sv5+
    weapons: Dagger, Dagger, 3 Net
    armour:
    rules: Wizard (Led'z Go, Oi! Gerroff!), Resilient
    injuries: Old Battle Wound
    skilllists: Strength, Special
    warbandaddition: 5
  # - hero: Sacked (Orc Boss) [20XP]
  - hero: Lump (Ogre Bodyguard) [7XP]
    rules: Large
    hiredsword: true
henchmen:
    - group: No (3 Cave Squigs) [0XP]
      stats: M2D6, WS4, BS0, S4, T3, W1, I4, A1, Ld5, Sv-
notes:
  - Owes a favour
"""

OLDER = {
    "name": "Gnawers ",
    "faction": "Skaven",
    "cash": 9,
    "treasure": 4,
    "stash": [{"weapon": "Sling", "quantity": 2, "price": 2}],
    "warriors": [
        {"name": "Sküt", "type": "Eshin Sorcerer", "hero": True, "headCount": 1, "xp": 9, "rating": 5, "cost": 45}
        | {"equipment": "SkavenHeroes", "weapons": [{"weapon": "Dagger ", "quantity": 2, "price": 2}]}
        | {"skills": ["Academic", "Strengh"], "rules": [{"rule": "Wizard"}], "spells": [{"name": "Gnawdoom"}]}
        | profile(MAN),
        {"name": "Big", "type": "Rat Ogre", "hero": False, "headCount": 2, "xp": 0, "rating": 20, "large": None},
    ],
}

NEWER = {
    "name": "Frost Riders",
    "faction": "KIS",
    "cash": 21,
    "treasure": 1,
    "log": [{"command": "Set warband name", "value": "An old name"}],
    "warriors": [
        {"Name": "Lads", "WarriorType": "Cossacks", "Hero": 0, "HeadCount": 3, "Experience": 2, "Rating": 5}
        | {"HasFreeDagger": True, "Equipment": [{"EquipmentName": "Axe", "Quantity": 2, "Price": 5}]}
        | profile(MAN, (*NINE[:8], "LD")),
        {"Name": "Ödön", "WarriorType": "Warlock", "Hero": 2, "HeadCount": 1, "Experience": 12, "Rating": 5},
        {"Name": "Tag", "WarriorType": "Mascot", "Hero": 2, "Experience": 1, "Rating": 0}
        | {"Rules": [{"RuleName": "Lucky"}]},
    ],
}

BUILDER = {
    "wb": "merc",
    "subtype": "midd",
    "name": "Graue Wölfe",
    "leaderUid": 1,
    "models": [
        {"uid": 1, "uid_def": "capt", "name": "Ulf", "exp": 26, "qty": 1, "miss": 2, "_injOpen": True}
        | {"eq": {"Dolch (1. gratis)": 2, "Schwere Rüstung": 1}, "rare": {"Glücksbringer": {"q": 1, "paid": 10}}}
        | {"adv": {"A": 2}, "inj": [{"name": "Leg Wound", "mod": {"M": -1}}, {"name": "Hardened", "mod": None}]},
        {"uid": 2, "uid_def": "mark", "name": "Pia", "exp": 5, "qty": 1, "promoted": True, "promoCats": ["speed"]}
        | {"skills": ["Dodge"], "spells": [{"name": "Luck of Shemtek (6)", "red": 1}]},
        {"uid": 3, "uid_def": "warr", "name": "", "exp": 2, "qty": 4, "eq": {"Hellebarde": 1}},
    ],
    "hired": [{"key": "ogre", "uid": 9, "exp": 3, "skills": []}],
    "stash": {"wyrd": 2, "gold": 512, "items": [{"name": "Lantern", "qty": 2}]},
    "fallen": [{"kind": "hench", "m": {"uid": 3, "uid_def": "warr", "name": "Poor Jan", "qty": 1}}],
    "goldNow": 8,
}

_LONG = (
    *("movement", "weaponSkill", "ballisticSkill", "strength", "toughness"),
    *("wounds", "initiative", "attacks", "leadership"),
)
MORDHELP = {
    "name": "Torches",
    "treasury": {"gold": 40, "wyrdstone": 1, "equipment": [{"name": "Axe", "kind": "melee"}]},
    "units": [
        {"name": "Jörg", "count": 1, "xp": 0, "profile": {"name": "Witch Hunter", "kind": "hero"} | profile(MAN, _LONG)}
        | {"equipment": [{"name": "Pistol (melee)"}, {"name": "Pistol (ranged)"}, {"name": "Sword"}]},
        {"name": "Pack", "count": 3, "xp": 0, "profile": {"name": "Warhound", "kind": "hero"}, "equipment": []},
    ],
}

CSV = """\
Name,Type,Role,Models,Experience,M,WS,BS,S,T,W,I,A,Ld,Equipment,Skills,Warband,List,Gold
Jürgen,Mercenary Captain,Hero,1,24,3,5,4,3,3,1,4,1,8,"Sword, 2x Dagger",Step Aside,Red Hats,Reiklanders,35
Pikes,Warrior,Henchmen,3,2,4,3,3,3,3,1,3,1,7,Spear,,Red Hats,Reiklanders,35
Bo,Halfling Scout,Hired sword,1,1,4,3,3,3,3,1,3,1,7,Bow,,Red Hats,Reiklanders,35
"""


def chosen(name, *children, number=1, type="upgrade", category=None, stats=None, **more):
    """A selection, in New Recruit's shape."""
    selection = {"name": name, "number": number, "type": type, **more}
    if children:
        selection["selections"] = list(children)
    if category:
        selection["categories"] = [{"name": "Renamed", "entryId": category}]
    if stats:
        selection["profiles"] = [
            {
                "name": title,
                "typeName": "Model",
                "characteristics": [{"name": n.upper(), "$text": str(v)} for n, v in each],
            }
            for title, each in (("Human max", profile((9,) * 9).items()), (name, profile(stats).items()))
        ]
    return selection


def recruited(*selections, hired=(), game="Mordheim"):
    forces = [{"catalogueName": "Reiklanders (1a)", "selections": list(selections)}]
    forces += [{"catalogueName": "Characters", "selections": list(hired)}] if hired else []
    costs = [
        {"name": " gc", "typeId": "points", "value": 480},
        {"name": " Rating", "typeId": "wb-rating", "value": 87.0},
    ]
    game_id = "9481a749-7900-614b-1695-bdc2899069c1"
    return {
        "roster": {
            "name": "Rote Hüte",
            "gameSystemId": game_id,
            "gameSystemName": game,
            "costs": costs,
            "forces": forces,
        }
    }


RECRUIT = recruited(
    chosen("Grade", chosen("1a")),
    chosen("Stash", chosen("Variable Gold Cost", number=35), chosen("Wyrdstone", number=2), chosen("Helmet", number=2)),
    chosen(
        "Mercenary Captain",
        chosen("XP", number=24, entryId="aaaa::d769-0d85-e810-df60"),
        chosen("Characteristic Increases", chosen("+1 WS"), chosen("DummyEntry")),
        chosen("Leg Wound", chosen("-1 M")),
        chosen("Bitter Emity"),
        chosen("Skills", chosen("Step Aside")),
        chosen(
            "Starting Equipment (Heroes)", chosen("Free Dagger"), chosen("Sword", chosen("Gromril Weapon"), number=2)
        ),
        chosen("Trading Post", chosen("Holy Relic", chosen("Variable Gold Cost", number=9))),
        type="model",
        category=HEROES,
        stats=CAPTAIN,
        customName="Jürgen",
        customNotes="Limps.",
    ),
    chosen(
        "Warriors",
        chosen("Warrior", type="model", number=2),
        chosen("Warrior", type="model"),
        chosen("Experience", number=3),
        chosen("Starting Equipment (Henchmen)", chosen("Spear")),
        type="unit",
        category=HENCHMEN,
        stats=MAN,
    ),
    chosen(
        "Hero Swordsmen",
        chosen("Swordsman", type="model"),
        chosen("Promoted"),
        type="unit",
        category=HENCHMEN,
    ),
    hired=[chosen("Warlock (1a)", chosen("Experience"), type="model", costs=[{"typeId": "wb-rating", "value": 16}])],
)


def as_ros(tree):
    def element(tag, fields):
        made = ElementTree.Element(tag)
        for key, value in fields.items():
            if isinstance(value, list):
                one = "category" if key == "categories" else key[:-1]
                ElementTree.SubElement(made, key).extend(element(one, each) for each in value)
            elif key == "$text":
                made.text = value
            elif key == "customNotes":
                ElementTree.SubElement(made, key).text = value
            else:
                made.set(key, str(value))
        return made

    root = element("roster", tree["roster"] | {"xmlns": "http://www.battlescribe.net/schema/rosterSchema"})
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", method) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(BytesIO(content)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def workbook(**sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


TREES = {"older": OLDER, "newer": NEWER, "builder": BUILDER, "mordhelp": MORDHELP, "recruit": RECRUIT}
TEXTS = {"hand.yml": YAML, "table.csv": CSV, "scribe.ros": as_ros(RECRUIT).decode()} | {
    f"{name}.json": json.dumps(tree, ensure_ascii=False, indent=1) for name, tree in TREES.items()
}
