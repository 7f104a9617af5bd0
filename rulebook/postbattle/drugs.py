"""POST-9: the after-effects of drugs, and an addict's need of his next dose."""

from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.applying import apply_row, roll_on
from rulebook.postbattle.scope import Scope
from rulebook.postbattle.shadowlord import POSSESSED
from rulebook.roster import Item, Trait, Warrior
from rulebook.warbands.entries import Equipment

ADDICTED = "addicted"
# He carries this from the eve of a battle to its end, so that one battle never costs him two doses.
DOSED = "dosed"
_DESERTED = Trait("other", "deserted", "Deserted", "Left the warband in search of another dose.")


def is_proof_against(after: Aftermath, warrior: Warrior, item_key: str) -> bool:
    is_drug = item_key in after.rules.wear.after_effects
    return is_drug and (warrior.unit in after.rules.wear.drugs_fail_on or warrior.has(POSSESSED.key))


def come_down(after: Aftermath, number: int, drug: Equipment) -> None:
    """One roll, for a hero or for a whole group."""
    warrior = after.roster.warrior(number)
    # Effects pass over whoever is not with the warband, but a cell is no cure.
    after.update(warrior, status="active")
    row, scope = roll_on(after, after.rules.wear.after_effects[drug.key], Scope(warrior=number))
    after.say(f"{warrior.name} took {drug.noun}.", about=number)
    apply_row(after, row, replace(scope, source=drug.name))
    after.update(warrior, status=warrior.status)


def come_down_from_habit(after: Aftermath, number: int) -> None:
    warrior = after.roster.warrior(number)
    if warrior.has(DOSED):
        after.update(warrior, traits=tuple(trait for trait in warrior.traits if trait.key != DOSED))
        come_down(after, number, _habit(after))


def warn_addicts(after: Aftermath) -> None:
    for addict, doses in _share_out(after, _addicts(after)):
        if not doses and after.answers_for(addict):
            after.say(f"{addict.name} has no {_habit(after).noun} for the next battle, and will leave without it.")


def _cravings(after: Aftermath) -> None:
    """Runs as a battle is drawn up, when nobody can be asked anything."""
    drug = _habit(after)
    fighting = [addict for addict in _addicts(after) if not addict.misses and after.answers_for(addict)]
    for addict, doses in _share_out(after, fighting):
        if doses:
            dosed = Trait("other", DOSED, f"Dosed with {drug.noun}", drug.text)
            kept = tuple(item for item in addict.items if item not in doses)
            after.update(addict, items=kept, traits=(*addict.traits, dosed))
            after.roster = replace(after.roster, stash=tuple(item for item in after.roster.stash if item not in doses))
            after.say(f"{addict.name} is addicted, and takes a dose of {drug.noun} for the battle.")
        else:
            after.update(addict, status="gone", items=(), traits=(*addict.traits, _DESERTED))
            after.say(f"With no {drug.noun} to be had, {addict.name} leaves {after.roster.name}.", headline=True)


def _habit(after: Aftermath) -> Equipment:
    return after.rules.catalogue.items[after.rules.wear.addictive]


def _addicts(after: Aftermath) -> list[Warrior]:
    """Those who have yet to take their next dose."""
    return [
        warrior
        for warrior in after.roster.active
        if warrior.has(ADDICTED)
        and not warrior.has(DOSED)
        and not is_proof_against(after, warrior, after.rules.wear.addictive)
    ]


def _share_out(after: Aftermath, addicts: list[Warrior]) -> list[tuple[Warrior, list[Item]]]:
    """What each would take: his own dose, or else the stash's, which go to the leader and then by experience."""
    key = after.rules.wear.addictive
    spare = [item for item in after.roster.stash if item.key == key]
    shares = []
    for addict in sorted(addicts, key=lambda each: (not each.leader, -each.experience)):
        doses = [item for item in addict.items if item.key == key][:1]
        if not doses and len(spare) >= addict.models:
            doses, spare = spare[: addict.models], spare[addict.models :]
        shares.append((addict, doses))
    return shares


KINDS: Kinds = {"cravings": (_cravings, "POST-9")}
