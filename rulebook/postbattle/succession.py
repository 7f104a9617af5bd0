"""POST-3: who takes over when the leader is lost."""

from collections.abc import Iterable

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.tables import Succession
from rulebook.roster import Trait, Warrior
from rulebook.wording import listed

HEIR_TO_MAGIC = "heir-to-magic"


def in_command(after: Aftermath, heroes: Iterable[Warrior]) -> Warrior | None:
    """The leader if he is among these heroes, and otherwise whoever stands in for him."""
    able = [hero for hero in heroes if after.unit(hero).may_lead]
    return max(able, key=lambda hero: (hero.leader, *_seniority(hero)), default=None)


def succeed(after: Aftermath) -> None:
    """A captive leader keeps his place until his fate is known."""
    if any(warrior.leader and warrior.status in ("active", "captive") for warrior in after.roster.warriors):
        return
    custom = after.tables.succession.get(after.roster.list_key, Succession())
    able = [hero for hero in after.roster.heroes if after.unit(hero).may_lead]
    able = [hero for hero in able if not custom.only_units or hero.unit in custom.only_units]
    if not able:
        # Until the last chance has passed, a henchman may yet be promoted.
        if after.step.args.get("last_chance"):
            _leaderless(after, custom)
        return

    best = max(map(_seniority, able))
    heir = _roll_off(after, [hero for hero in able if _seniority(hero) == best])
    for warrior in after.roster.warriors:
        after.update(warrior, leader=warrior.number == heir.number)
    after.say(f"{heir.name} now leads {after.roster.name}.", headline=True)
    if custom.inherits_magic and not any(trait.kind == "spell" for trait in heir.traits):
        noun = after.rules.catalogue.spell_lists[after.warband_list.leader.spell_list].noun
        trait = Trait("other", HEIR_TO_MAGIC, "Heir", f"May take a random {noun} in place of the next advance.")
        after.update(heir, traits=(*heir.traits, trait))
        after.add(trait.text)


def _seniority(hero: Warrior) -> tuple[int, int]:
    return hero.profile["Ld"], hero.experience


def _roll_off(after: Aftermath, tied: list[Warrior]) -> Warrior:
    while len(tied) > 1:
        names = listed(hero.name for hero in tied)
        question = f"{names} have equal claims to lead. Roll a die for each, in that order: the highest wins."
        faces = after.roll("roll-off", f"{len(tied)}D6", question).faces
        tied = [hero for hero, face in zip(tied, faces, strict=True) if face == max(faces)]
    return tied[0]


def _leaderless(after: Aftermath, custom: Succession) -> None:
    after.say(f"Nobody is left to lead {after.roster.name}.", headline=True)
    if custom.only_units:
        needed = listed((after.warband_list.units[key].name for key in custom.only_units), "or")
        after.refer(f"With no {needed} to hold it together, the warband is destroyed.")
    else:
        after.refer("No hero is left who can take over, and the rules do not say whether the warband goes on.")


KINDS: Kinds = {"succession": (succeed, "POST-3")}
