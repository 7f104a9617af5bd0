"""The rolls and choices of recruiting."""

from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.learning import learn_spell
from rulebook.recruiting.reinforcing import may_roll_for_veterans
from rulebook.recruiting.upkeep import settle_upkeep
from rulebook.roster import Warrior
from rulebook.steps import Step
from rulebook.warbands.entries import Unit

VETERANS = Step("veterans", "veterans")


def first_spells(recruit: Warrior, unit: Unit) -> list[Step]:
    """A step for each spell that he is hired with. None unless he is a caster."""
    spells = unit.starting_spells if unit.spell_list else 0
    return [Step("first-spell", f"spell-{n}", {"warrior": recruit.number}) for n in range(1, spells + 1)]


def _first_spell(after: Aftermath) -> None:
    if caster := after.active(after.step.args["warrior"]):
        learn_spell(after, caster, after.rules.catalogue.spell_lists[after.unit(caster).spell_list])


def _roll_for_veterans(after: Aftermath) -> None:
    if may_roll_for_veterans(after.roster):
        pool = after.roll("pool", after.rules.recruiting.veterans, "How much experience is there for hire?").total
        after.roster = replace(after.roster, market=replace(after.roster.market, veterans=pool))
        after.say(f"{after.roster.name} finds veterans with {pool} experience between them.")


KINDS: Kinds = {
    "upkeep": (settle_upkeep, "POST-10"),
    "veterans": (_roll_for_veterans, "HIRE-2"),
    "first-spell": (_first_spell, "BAND-4"),
}
