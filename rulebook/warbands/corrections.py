"""An organiser's changes to a roster. They may break any limit of the lists, and each is put into words for the log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulebook.refusal import Refusal
from rulebook.roster import Change, Item, Roster, Status, Trait, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.founding import spell_trait
from rulebook.warbands.names import warrior_name


@dataclass(frozen=True)
class Correction:
    """What to change about one warrior. Whatever is not given stays as it is."""

    name: str | None = None
    experience: int | None = None
    models: int | None = None
    misses: int | None = None
    status: Status | None = None
    lead: bool = False
    profile: Mapping[str, int] = field(default_factory=dict)
    gains: Sequence[Trait | Item] = ()
    losses: Sequence[Trait | Item] = ()


def traits_on_offer(catalogue: Catalogue) -> list[tuple[str, list[Trait]]]:
    """Every skill, spell and mutation, under the name of its list."""
    skills = [
        (f"{each.name} skills", [Trait("skill", one.key, one.name, one.text) for one in catalogue.skills_of(key)])
        for key, each in catalogue.skill_lists.items()
    ]
    spells = [(each.name, [*map(spell_trait, catalogue.spells_of(key))]) for key, each in catalogue.spell_lists.items()]
    mutations = [Trait("mutation", one.key, one.name, one.text) for one in catalogue.mutations.values()]
    return [*skills, *spells, ("Mutations", mutations)]


def correct_warrior(
    roster: Roster, catalogue: Catalogue, number: int, correction: Correction
) -> tuple[Roster, list[str]]:
    before = roster.warrior(number)
    plain = {name: getattr(correction, name) for name in ("experience", "models", "misses", "status")}
    warrior = replace(before, **{name: value for name, value in plain.items() if value is not None})
    if correction.name is not None:
        warrior = replace(warrior, name=warrior_name(roster, correction.name, number))
    if warrior.models != 1 and warrior.kind != "henchman":
        raise Refusal(f"{before.name} is one model, not a group.", field="models")
    for lost in correction.losses:
        warrior = _losing(warrior, lost)
    for gained in correction.gains:
        warrior = _gaining(warrior, gained, catalogue, roster.next_item_number())
    for name, wanted in correction.profile.items():
        if wanted != warrior.profile[name]:
            held = warrior.base[name] + sum(each.amount for each in warrior.changes if each.characteristic == name)
            warrior = replace(warrior, changes=(*warrior.changes, Change(name, wanted - held, "ruling")))
    roster = _with_one_leader(roster, warrior, correction.lead)
    said = _differences(before, roster.warrior(number))
    return roster, said + _exchanges(correction.gains, correction.losses)


def correct_stash(roster: Roster, gains: Sequence[Item], losses: Sequence[Item]) -> tuple[Roster, list[str]]:
    for lost in losses:
        if lost not in roster.stash:
            raise Refusal(f"{lost.name} is no longer in the stash.")
    kept = [item for item in roster.stash if item not in losses]
    new = [replace(item, number=roster.next_item_number() + place) for place, item in enumerate(gains)]
    return replace(roster, stash=(*kept, *new)), [f"the stash {words}" for words in _exchanges(gains, losses)]


def _losing(warrior: Warrior, lost: Trait | Item) -> Warrior:
    if lost not in (*warrior.items, *warrior.traits):
        raise Refusal(f"{warrior.name} no longer has {lost.name}.")
    if isinstance(lost, Item):
        return replace(warrior, items=tuple(item for item in warrior.items if item != lost))
    traits, changes = list(warrior.traits), list(warrior.changes)
    traits.remove(lost)
    # Mutations stack, so only one copy of each of its changes goes with it.
    for change in {each for each in changes if (each.source, each.label) == ("mutation", lost.name)}:
        changes.remove(change)
    return replace(warrior, traits=tuple(traits), changes=tuple(changes))


def _gaining(warrior: Warrior, gained: Trait | Item, catalogue: Catalogue, free_number: int) -> Warrior:
    if isinstance(gained, Item):
        number = max([free_number, *(item.number + 1 for item in warrior.items)])
        return replace(warrior, items=(*warrior.items, replace(gained, number=number)))
    if gained.kind in ("skill", "spell") and warrior.has(gained.key):
        raise Refusal(f"{warrior.name} has {gained.name} already.", field="trait")
    effects = catalogue.mutations[gained.key].changes if gained.kind == "mutation" else {}
    changes = (Change(name, amount, "mutation", gained.name) for name, amount in effects.items())
    return replace(warrior, traits=(*warrior.traits, gained), changes=(*warrior.changes, *changes))


def _with_one_leader(roster: Roster, warrior: Warrior, lead: bool) -> Roster:
    if lead:
        if warrior.kind != "hero" or warrior.status != "active":
            raise Refusal("Only a hero who is with the warband can lead it.", field="lead")
        roster = replace(roster, warriors=tuple(replace(other, leader=False) for other in roster.warriors))
        return roster.with_warrior(replace(warrior, leader=True))
    replaced = roster.leader is not None and roster.leader.number != warrior.number
    return roster.with_warrior(replace(warrior, leader=warrior.leader and not replaced))


def _differences(before: Warrior, after: Warrior) -> list[str]:
    figures = [
        ("experience", before.experience, after.experience),
        ("models", before.models, after.models),
        ("games to miss", before.misses, after.misses),
        *((name, value, after.profile[name]) for name, value in before.profile.items()),
    ]
    said = [f"{label} from {old} to {new}" for label, old, new in figures if old != new]
    if after.name != before.name:
        said.append(f"now called {after.name}")
    if after.status != before.status:
        said.append(f"now {after.status}")
    if after.leader and not before.leader:
        said.append("now the leader")
    return said


def _exchanges(gains: Sequence[Trait | Item], losses: Sequence[Trait | Item]) -> list[str]:
    return [*(f"gains {each.name}" for each in gains), *(f"loses {each.name}" for each in losses)]
