"""A club's house rules: a list of its own, with a weapon, a skill, a hired sword and some bans."""

from rulebook.house.checking import check
from rulebook.house.shipped import shipped
from rulebook.house.written import merged
from rulebook.house_rules import ruleset_for
from rulebook.settings import Settings

MAN = {"profile": [4, 3, 3, 3, 3, 1, 3, 1, 7], "race": "human", "equipment": "kit"}
HERO = MAN | {"kind": "hero", "skill_lists": ["wardcraft"]}
WARDENS = {
    "lists": {
        "wardens": {
            "name": "Grave Wardens",
            "like": "undead",
            "max_models": 12,
            "units": {
                "digger": MAN | {"name": "Digger", "kind": "henchman", "cost": 20},
                "sexton": HERO | {"name": "Sexton", "leader": True, "limit": 1, "cost": 50, "experience": 20},
                "verger": HERO | {"name": "Verger", "limit": 3, "cost": 30},
            },
            "equipment": {"kit": {"name": "Kit", "prices": {"dagger": 2, "spade": 4, "sword": 10, "bow": 10}}},
        }
    },
    "items": {"spade": {"name": "Spade", "category": "melee", "price": 4}},
    "arms": {"melee": {"spade": {"bonus": 2}}, "edges": {"strong-back": {"melee_strength": 1}}},
    "skill_lists": {"wardcraft": {"name": "Wardcraft"}},
    "skills": {
        "strong-back": {"name": "Strong Back", "skill_list": "wardcraft"},
        "night-eyes": {"name": "Night Eyes", "skill_list": "wardcraft"},
    },
    "hired_swords": {
        "mourner": {
            **{"name": "Mourner", "cost": 10, "upkeep": 1, "rating": 90, "race": "human", "profile": MAN["profile"]},
            **{"gear": [["spade"]], "hired_by": ["wardens"]},
        }
    },
    "banned": {
        "items": ["sword"],
        "skills": ["night-eyes"],
        "lists": ["skaven"],
        "scenarios": ["skirmish"],
        "hired_swords": ["ogre-bodyguard"],
        "units": ["reikland/marksman"],
    },
}


def laid(written, **settings):
    check(Settings(**settings), written)
    return ruleset_for(Settings(**settings), written)


def like(list_key, **changes):
    """A copy of a shipped list, under the key "copy"."""
    return {"lists": {"copy": merged(shipped("lists")[list_key], {"like": list_key, **changes})}}
