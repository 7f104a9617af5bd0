"""What a table's result does, as a clause."""

from collections.abc import Callable, Iterable
from string import Template

from rulebook.postbattle import effects as does
from rulebook.wording import listed

Namer = Callable[[str, str], str]  # from a key, and the kind of thing that it is
_STAND_INS = {
    "warrior": "the warrior",
    "felled_by": "whoever felled him",
    "enemy": "the enemy",
    "enemy_leader": "the enemy’s leader",
    "enemy_list": "the enemy’s kind",
}
_FATES = {"dead": "dies", "gone": "leaves the warband", "captive": "is captured"}


def in_general(text: str) -> str:
    return Template(text).safe_substitute(_STAND_INS)


def effects_in_words(effects: Iterable[does.Effect], name: Namer) -> str:
    return "; ".join(_plain(each, name) or _branching(each, name) for each in effects) or "nothing"


def _plain(effect: does.Effect, name: Namer) -> str:
    match effect:
        case does.Gold():
            return "the roll in gold" if effect.amount == "as-rolled" else f"{effect.amount} gc"
        case does.Shards():
            return f"{effect.amount} {'shard' if effect.amount == 1 else 'shards'}"
        case does.Find():
            made = f"{name(effect.material, 'materials')} " if effect.material else ""
            other = f" or {name(effect.or_item, 'items')}" if effect.or_item else ""
            worth = f", worth {effect.worth} gc" if effect.worth else ""
            return f"{effect.amount} × {made}{effect.name or name(effect.item, 'items')}{other}{worth}"
        case does.BlessWeapon():
            return f"a weapon is blessed ({in_general(effect.text)})"
        case does.Enlist():
            return f"{effect.amount} × {name(effect.unit, 'units')} for nothing"
        case does.GainBoon():
            return f"the warband gains “{name(effect.boon, 'boons')}”"
        case does.ShareExperience():
            return f"{effect.amount} experience to share"
        case does.Refer():
            return f"the organiser settles it ({in_general(effect.text)})"
        case does.Alter():
            return f"{effect.by:+} {effect.characteristic}"
        case does.GainTrait():
            again = f", or a second time ({effects_in_words(effect.if_repeated, name)})" if effect.if_repeated else ""
            return f"{in_general(effect.name)} ({in_general(effect.text)}){again}"
        case does.GainExperience():
            return f"+{effect.amount} experience"
        case does.OpenSkills():
            return f"may learn from {name(effect.skill_list, 'skill_lists')}"
        case does.Miss():
            return f"misses {effect.games} {'game' if effect.games == 1 else 'games'}"
        case does.LoseEquipment():
            return "loses all weapons and armour" if effect.only_arms else "loses all equipment"
        case does.FightInThePits():
            return "fights in the pits"
        case does.Leave():
            return _FATES[effect.status] + ", and hands in all equipment" * effect.hands_in_equipment
        case does.RollAgain():
            return f"roll again ({effect.times})"
    return ""


def _branching(effect: does.Effect, name: Namer) -> str:
    def then(effects: does.Effects) -> str:
        return f"({effects_in_words(effects, name)})"

    match effect:
        case does.Table():
            rows = [f"from {least} {then(row.effects)}" for least, row in sorted(effect.rows.items())]
            rows += [f"on a double {then(effect.on_double.effects)}"] if effect.on_double else []
            return f"roll {effect.dice}: {', '.join(rows)}"
        case does.Chance():
            return f"on {effect.needs}+ {then(effect.effects)}"
        case does.Trial():
            return f"a test of {effect.characteristic}: if passed {then(effect.passed)}, if not {then(effect.failed)}"
        case does.ByList():
            cases = (
                f"{listed(name(key, 'lists') for key in each.lists)} {then(each.effects)}" for each in effect.cases
            )
            return f"{', '.join(cases)}, any other {then(effect.otherwise)}"
        case does.Choice():
            offers = (f"{in_general(each.label)} {then(each.effects)}" for each in effect.offers.values())
            return f"a choice of {listed(offers, 'or')}"
        case does.FindArtefact():
            return f"an artefact, or once all are found {then(effect.otherwise)}"
        case does.ToLeader():
            return f"for the leader {then(effect.effects)}"
        case does.ToHero():
            return f"for one hero {then(effect.effects)}"
    return effect.do.replace("-", " ")
