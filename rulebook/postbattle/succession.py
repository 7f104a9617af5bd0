"""POST-3: who takes over when the leader is lost."""

from collections.abc import Iterable

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.tables import Succession
from rulebook.roster import Trait, Warrior
from rulebook.steps import Step
from rulebook.warbands.entries import SpellList
from rulebook.wording import listed

HEIR_TO_MAGIC = "heir-to-magic"
SUCCESSION = Step("succession", "leader", {"last_chance": True})  # for a leader who is lost between battles


def in_command(after: Aftermath, heroes: Iterable[Warrior]) -> Warrior | None:
    """The leader if he is among these heroes, and otherwise whoever stands in for him."""
    able = [hero for hero in heroes if after.unit(hero).may_lead]
    return max(able, key=lambda hero: (hero.leader, *_seniority(hero)), default=None)


def succeed(after: Aftermath) -> None:
    """A captive leader keeps his place until his fate is known."""
    living = [warrior for warrior in after.roster.warriors if warrior.status in ("active", "captive")]
    if after.state.get("collapsed") or any(warrior.leader for warrior in living):
        return
    custom = _custom(after)
    able = [hero for hero in living if hero.kind == "hero" and after.unit(hero).may_lead]
    able = [hero for hero in able if not custom.only_units or hero.unit in custom.only_units]
    # Until the last chance has passed, a henchman may yet be promoted.
    last_chance = after.step.args.get("last_chance")
    if claimants := [hero for hero in able if hero.status == "active"] or (able if last_chance else []):
        best = max(map(_seniority, claimants))
        _hand_over(after, _roll_off(after, [hero for hero in claimants if _seniority(hero) == best]))
    elif last_chance:
        _collapse(after, custom)


def inherited_magic(after: Aftermath) -> SpellList | None:
    """What the heir of this warband's leader may take up."""
    inherits = _custom(after).inherits_magic
    return after.rules.catalogue.spell_lists.get(after.warband_list.leader.spell_list) if inherits else None


def _custom(after: Aftermath) -> Succession:
    """HOUSE-5: a list is bound only as far as it has the warriors whom the rule names."""
    custom = after.rules.catalogue.for_list(after.roster.list_key, after.tables.succession) or Succession()
    kept = tuple(key for key in custom.only_units if key in after.warband_list.units)
    return custom.model_copy(update={"only_units": kept})


def _hand_over(after: Aftermath, heir: Warrior) -> None:
    for warrior in after.roster.warriors:
        after.update(warrior, leader=warrior.number == heir.number)
    after.say(f"{heir.name} now leads {after.roster.name}.", headline=True)
    if heir.status == "captive":
        after.add("Nobody else is left to, so the warband stands or falls with the captive.")
    founder = after.warband_list.leader
    if after.unit(heir).equipment not in ("", founder.equipment):
        after.add(f"The {founder.name}'s equipment list is open to the new leader.")
    magic = inherited_magic(after)
    if magic and not any(heir.has(spell.key) for spell in after.rules.catalogue.spells_of(magic.key)):
        trait = Trait("other", HEIR_TO_MAGIC, "Heir", f"May take a random {magic.noun} in place of the next advance.")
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


def _collapse(after: Aftermath, custom: Succession) -> None:
    if custom.only_units:
        needed = listed((after.warband_list.units[key].name for key in custom.only_units), "or")
        after.say(f"With no {needed} to hold it together, {after.roster.name} is destroyed.", headline=True)
    else:
        after.say(f"With no hero left to lead it, {after.roster.name} breaks up.", headline=True)
    after.add("Its player may found a new warband.")
    # The state remembers, since the steps that follow may call for a successor again.
    after.collapsed = after.state["collapsed"] = True


KINDS: Kinds = {"succession": (succeed, "POST-3")}
