"""POST-6: advances."""

from collections.abc import Iterable

from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES, Aftermath, Kinds
from rulebook.postbattle.effects import on_scale
from rulebook.postbattle.learning import learn, learn_spell, lessons
from rulebook.postbattle.promotion import has_room_for_talent, promote
from rulebook.postbattle.succession import HEIR_TO_MAGIC, inherited_magic
from rulebook.postbattle.tables import Advance
from rulebook.roster import CHARACTERISTICS, Change, Warrior
from rulebook.steps import Option


def queue_advances(after: Aftermath) -> None:
    """All that are owed, whenever the experience was earned."""
    for warrior in after.roster.active:
        if after.unit(warrior).gains_experience and after.answers_for(warrior):
            for threshold in after.tables.thresholds_passed(warrior.kind, warrior.advanced_to, warrior.experience):
                after.then("advance", f"warrior-{warrior.number}-at-{threshold}", warrior=warrior.number, at=threshold)


def advance(after: Aftermath) -> None:
    """One advance, for the threshold `at`. A newly promoted hero's belong to no threshold."""
    if not (warrior := after.active(after.step.args["warrior"])):
        return
    if threshold := after.step.args.get("at"):
        if not warrior.advanced_to < threshold <= warrior.experience:
            return
        warrior = after.update(warrior, advanced_to=threshold)
    question = f"{warrior.name} reached {threshold} experience." if threshold else f"{warrior.name} was promoted."
    if warrior.kind == "henchman":
        _henchman_advance(after, warrior, f"{question} Roll the group's advance.")
    elif not _takes_up_magic(after, warrior):
        _hero_advance(after, after.roster.warrior(warrior.number), f"{question} Roll an advance.")


def _takes_up_magic(after: Aftermath, hero: Warrior) -> bool:
    """POST-3: the heir of a Matriarch or a Magister has this one chance."""
    magic = inherited_magic(after)
    if not magic or not hero.has(HEIR_TO_MAGIC):
        return False
    hero = after.update(hero, traits=tuple(trait for trait in hero.traits if trait.key != HEIR_TO_MAGIC))
    options = [
        Option("magic", f"Take a random {magic.noun} ({magic.name})", "This is the only chance to become a caster."),
        Option("roll", "Roll an advance as usual"),
    ]
    if (
        after.choose("heir", f"This is the first advance of {hero.name} as leader. Which will it be?", options)
        != "magic"
    ):
        return False
    learn_spell(after, hero, magic)
    return True


def _hero_advance(after: Aftermath, hero: Warrior, question: str) -> None:
    row = on_scale(after.tables.hero_advances, after.roll("advance", "2D6", question).total)
    pair, any_other = _below_maximum(after, hero, row.of), _below_maximum(after, hero, CHARACTERISTICS)
    if pair:
        _raise_one(after, hero, pair, chosen=row.chosen)
    elif lessons(after, hero) and (row.gives == "skill" or not any_other):
        learn(after, hero)
    elif any_other:
        _raise_one(after, hero, any_other, chosen=True, why="That result has nothing left to give. ")
    else:
        after.say(f"{hero.name} has nothing left to improve.")


def _henchman_advance(after: Aftermath, group: Warrior, question: str) -> None:
    table = after.tables.henchman_advances
    promoted = False
    after.state.setdefault("standing", {})  # a promotion reads this, which only a battle fills in
    while any(not _obstacle(after, group, row, promoted) for row in table.values()):
        row = on_scale(table, after.roll("advance", "2D6", question).total)
        if obstacle := _obstacle(after, group, row, promoted):
            question = f"A new roll for {group.name}. The last did not count: {obstacle}."
        elif row.gives != "promotion":
            _raise_one(after, group, _open_to_group(after, group, row), chosen=row.chosen)
            return
        elif rest := promote(after, group):
            group, promoted = rest, True
            question = f"The Lad's Got Talent. The rest of {group.name} roll their advance again."
        else:
            return
    after.say(f"{group.name}: there is nothing left to improve.")


def _obstacle(after: Aftermath, group: Warrior, row: Advance, promoted: bool) -> str:
    if row.gives != "promotion":
        names = " and ".join(CHARACTERISTIC_NAMES[key] for key in row.of)
        return "" if _open_to_group(after, group, row) else f"{names} can rise no further"
    if promoted:
        return "one advance promotes only one model"
    return "" if has_room_for_talent(after, group) else "the warband has no room for another hero"


def _open_to_group(after: Aftermath, group: Warrior, row: Advance) -> list[str]:
    """A henchman's characteristics rise once each."""
    raised = {change.characteristic for change in group.changes if change.source == "advance"}
    return [key for key in _below_maximum(after, group, row.of) if key not in raised]


def _below_maximum(after: Aftermath, warrior: Warrior, among: Iterable[str]) -> list[str]:
    """Maxima cap advances only: mutations and gifts go on top. What an injury took can be won back."""
    room = dict(after.unit(warrior).maxima or warrior.base)
    for trait, key in after.tables.maximum_raised_by.items():
        room[key] += warrior.has(trait)
    for change in warrior.all_changes:
        if change.source not in ("mutation", "item", "other"):
            room[change.characteristic] -= change.amount
    return [key for key in among if room[key] > warrior.base[key]]


def _raise_one(after: Aftermath, warrior: Warrior, among: list[str], *, chosen: bool, why: str = "") -> None:
    profile, names = warrior.profile, CHARACTERISTIC_NAMES
    if len(among) == 2 and not chosen:
        question = f"{warrior.name}: 1-3 raises {names[among[0]]}, and 4-6 raises {names[among[1]]}."
        key = among[after.roll("which", "D6", question).total > 3]
    else:
        options = [Option(key, f"+1 {names[key]}", f"From {profile[key]} to {profile[key] + 1}") for key in among]
        key = after.choose("characteristic", f"{why}Which characteristic rises for {warrior.name}?", options)
    after.update(warrior, changes=(*warrior.changes, Change(key, 1, "advance")))
    after.say(f"{warrior.name}: +1 {names[key]}, now {profile[key] + 1}.")


KINDS: Kinds = {"advances": (queue_advances, "POST-6"), "advance": (advance, "POST-6")}
