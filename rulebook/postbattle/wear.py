"""POST-9: what a battle does to gear and beasts."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from rulebook.postbattle import drugs, tripping
from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.hazards import Risk
from rulebook.roster import Item, Warrior
from rulebook.steps import ANY_NUMBER, Option
from rulebook.wording import listed


def _wear(after: Aftermath) -> None:
    took_part = {showing.warrior for showing in after.outcome.showings}
    survivors = [
        warrior
        for warrior in after.roster.warriors
        if warrior.number in took_part and warrior.status in ("active", "captive")
    ]
    options = [option for warrior in survivors for option in _in_doubt(after, warrior) if after.outcome.at_the_table]
    question = "Which of these happened in the battle?"
    ticked = {int(number) for number in after.choose_several("used", question, options, ANY_NUMBER)}
    for warrior in survivors:
        _use_up(after, warrior, ticked)
        drugs.come_down_from_habit(after, warrior.number)
        _spoil(after, warrior)
        _roll_for_losses(after, warrior, ticked)
    drugs.warn_addicts(after)


def _in_doubt(after: Aftermath, warrior: Warrior) -> Iterator[Option]:
    """What only the player knows, since the data sheet does not ask. Each option's key is an item's number."""
    catalogue, pack = after.rules.catalogue, after.rules.wear
    settled = {*pack.spoils, *_needed(after, warrior), *([pack.addictive] if warrior.has(drugs.DOSED) else [])}
    for key in dict.fromkeys(item.key for item in warrior.items if item.key in catalogue.items):
        equipment, pieces = catalogue.items[key], _carried(warrior, key)
        if key in pack.beasts:
            label = f"{warrior.name}’s {equipment.noun} went out of action"
        elif equipment.used_up and key not in settled and not drugs.is_proof_against(after, warrior, key):
            label = f"{warrior.name} used {equipment.noun}"
            pieces = pieces if key in pack.several_at_once else pieces[:1]
        else:
            continue
        for place, item in enumerate(pieces, 1):
            yield Option(str(item.number), f"{label} ({place} of {len(pieces)})" if pieces[1:] else label)


def _needed(after: Aftermath, warrior: Warrior) -> dict[str, Item]:
    """What he must use up to fight at all, as a ball and chain takes mushrooms, and the weapon that needs it."""
    known = after.rules.catalogue.items
    needs = {known[item.key].needs: item for item in warrior.items if item.key in known}
    return {key: weapon for key, weapon in needs.items() if key and known[key].used_up}


def _use_up(after: Aftermath, warrior: Warrior, ticked: Collection[int]) -> None:
    known, needed = after.rules.catalogue.items, _needed(after, warrior)
    used = [item for item in warrior.items if item.number in ticked and item.key not in after.rules.wear.beasts]
    used += [item for key in needed for item in _carried(warrior, key)[:1]]
    left = _lose(after, warrior, used)
    if plain := Counter(known[item.key].noun for item in used if item.key not in after.rules.wear.after_effects):
        things = (f"{noun} × {pieces}" if pieces > 1 else noun for noun, pieces in plain.items())
        after.say(f"{warrior.name} used up {listed(things)}.")
    for item in used:
        if item.key in after.rules.wear.after_effects:
            drugs.come_down(after, warrior.number, known[item.key])
    for key, weapon in needed.items():
        if not _carried(left, key):
            after.say(f"{warrior.name} cannot use the {known[weapon.key].noun} again without more {known[key].noun}.")


def _spoil(after: Aftermath, warrior: Warrior) -> None:
    for key in after.rules.wear.spoils:
        if spoilt := _carried(warrior, key):
            _lose(after, warrior, spoilt)
            after.say(f"{warrior.name}’s {after.rules.catalogue.items[key].noun} has gone off.")


def _roll_for_losses(after: Aftermath, warrior: Warrior, ticked: Collection[int]) -> None:
    pack = after.rules.wear
    at_risk = [item for item in warrior.items if item.number in ticked and item.key in pack.beasts]
    if after.showing(warrior.number).out_of_action and not after.spares(warrior):
        at_risk += [item for key in pack.mounts for item in _carried(warrior, key)][:1]
        at_risk += [item for key in pack.finery for item in _carried(warrior, key)[:1]]
    for item in at_risk:
        _roll_for(after, warrior, item, (pack.beasts | pack.mounts | pack.finery)[item.key])


def _roll_for(after: Aftermath, warrior: Warrior, item: Item, risk: Risk) -> None:
    known, armour = after.rules.catalogue.items, _carried(warrior, risk.armour)[:1]
    lost_on = risk.lost_on_in_armour if armour else risk.lost_on
    thing, fatal = f"{warrior.name}’s {known[item.key].noun}", listed(map(str, range(1, lost_on + 1)), "or")
    question = f"{thing} {risk.fate} on a {fatal}."
    if after.roll(f"warrior-{warrior.number}/{item.key}", "D6", question).total > lost_on:
        after.say(f"{thing} came through.")
        return
    _lose(after, warrior, [item, *armour])
    after.say(f"{thing} {risk.fate}.")
    if armour:
        after.add(f"Its {known[risk.armour].noun} is lost with it.")


def _carried(warrior: Warrior, key: str) -> list[Item]:
    return [item for item in warrior.items if item.key == key]


def _lose(after: Aftermath, warrior: Warrior, lost: Sequence[Item]) -> Warrior:
    carried = after.roster.warrior(warrior.number).items
    return after.update(warrior, items=tuple(item for item in carried if item not in lost))


KINDS: Kinds = {"wear": (_wear, "POST-9"), **drugs.KINDS, **tripping.KINDS}
