"""POST-7: equipment that turns up in the ruins."""

from dataclasses import replace

from rulebook.postbattle import effects as fx
from rulebook.postbattle.aftermath import Aftermath
from rulebook.postbattle.scope import Scope, amount_of, asking
from rulebook.roster import Item, Warrior
from rulebook.steps import Option
from rulebook.warbands.outfitting import new_item
from rulebook.wording import counted, listed


def find(after: Aftermath, effect: fx.Find, scope: Scope) -> None:
    items = after.rules.catalogue.items
    if not (allowed := _without_the_banned(after, effect)):
        return
    effect = allowed
    name = effect.name or listed((items[key].name for key in (effect.item, effect.or_item) if key), "or")
    amount = amount_of(after, effect.amount, f"{fx.literal(name)}: how many?", scope)
    others = _of_the_other_kind(after, effect, amount, scope) if effect.or_item else 0
    worth = None if effect.worth is None else amount_of(after, effect.worth, f"{name}: worth how much?", scope)
    for key, pieces in ((effect.item, amount - others), (effect.or_item, others)):
        if pieces and items[key].named_when_found and not effect.name:
            for _ in range(pieces):
                _stash(after, replace(_named(after, key, scope), worth=worth), 1)
        elif pieces:
            item = new_item(after.roster, after.rules.catalogue, key, effect.material)
            _stash(after, replace(item, name=effect.name or item.name, worth=worth), pieces)


def _without_the_banned(after: Aftermath, effect: fx.Find) -> fx.Find | None:
    """HOUSE-2: a weapon of a banned metal is found as a plain one."""
    catalogue = after.rules.catalogue
    keys = [key for key in (effect.item, effect.or_item) if key and not catalogue.ban_on(catalogue.items[key])]
    if not keys:
        after.add(f"{catalogue.ban_on(catalogue.items[effect.item])} That find is left where it lies.")
        return None
    material = "" if effect.material in catalogue.banned.materials else effect.material
    return effect.model_copy(update={"item": keys[0], "or_item": "".join(keys[1:]), "material": material})


def find_artefact(after: Aftermath, scope: Scope) -> bool:
    """False if the campaign has none left to find."""
    artefacts, gone = after.tables.artefacts, after.held.found | {*after.claimed, *after.rules.banned.items}
    left = [key for key in artefacts if key not in gone]
    if not left:
        return False
    key, recap = left[0] if len(left) == 1 else "", ""
    while key not in left:
        question = asking(after, f"{recap}Roll for which magical artefact it is.", scope)
        key = artefacts[after.roll("artefact", f"D{len(artefacts)}", question).total - 1]
        artefact = after.rules.catalogue.items[key]
        recap = f"{after.rules.catalogue.ban_on(artefact) or f'{artefact.name} has been found before.'} "
    item = new_item(after.roster, after.rules.catalogue, key)
    after.claimed.append(key)
    after.roster = replace(after.roster, stash=(*after.roster.stash, item))
    after.add(f"{after.roster.name} finds a magical artefact: {item.name}.", headline=True)
    return True


def bless_weapon(after: Aftermath, effect: fx.BlessWeapon, scope: Scope) -> None:
    """A group is armed alike, so the one weapon must be a hero's or a spare."""
    arms = {key for key, each in after.rules.catalogue.items.items() if each.category in ("melee", "missile")}
    holders: list[Warrior | None] = [*filter(after.answers_for, after.roster.heroes), None]
    # By label, so that two of a kind in the same hands are one option.
    weapons = {
        f"{item.name}, {f'carried by {holder.name}' if holder else 'in the stash'}": (item, holder)
        for holder in holders
        for item in (holder.items if holder else after.roster.stash)
        if item.key in arms and effect.text not in item.text
    }
    if not weapons:
        after.add("There is no weapon to bless.")
        return
    labels = {str(item.number): label for label, (item, _) in weapons.items()}
    question = asking(after, f"Which weapon is blessed? {effect.text}", scope)
    label = labels[after.choose("blessed", question, [Option(*each) for each in labels.items()])]
    weapon, holder = weapons[label]
    blessed = replace(weapon, name=f"{weapon.name} (blessed)", text=f"{weapon.text} {effect.text}".strip())
    held = tuple(blessed if item == weapon else item for item in (holder.items if holder else after.roster.stash))
    if holder:
        after.update(holder, items=held)
    else:
        after.roster = replace(after.roster, stash=held)
    after.add(f"One weapon is blessed: {label}. {effect.text}")


def _named(after: Aftermath, key: str, scope: Scope) -> Item:
    """WOT-4: the table that says which it is belongs to the players' own book."""
    item, noun = new_item(after.roster, after.rules.catalogue, key), after.rules.catalogue.items[key].noun
    question = asking(
        after, f"You find a {noun}. Roll for which it is on your group’s table. What is it called?", scope
    )
    return replace(item, name=f"{item.name}: {after.words('name', question)}")


def _of_the_other_kind(after: Aftermath, effect: fx.Find, amount: int, scope: Scope) -> int:
    nouns = [after.rules.catalogue.items[key].noun for key in (effect.item, effect.or_item)]
    options = []
    for second in range(amount + 1):
        mix = zip((amount - second, second), nouns, strict=True)
        options.append(Option(f"{amount - second}-{second}", listed(counted(n, noun) for n, noun in mix if n)))
    return int(after.choose("mix", asking(after, "Which do you take?", scope), options).partition("-")[2])


def _stash(after: Aftermath, item: Item, pieces: int) -> None:
    found = (replace(item, number=item.number + n) for n in range(pieces))
    after.roster = replace(after.roster, stash=(*after.roster.stash, *found))
    equipment = after.rules.catalogue.items[item.key]
    name = f"{item.name} × {pieces}" if pieces > 1 else item.name
    if equipment.brace and pieces == 2:
        name = f"A brace of {equipment.noun}s"
    worth = "" if item.worth is None else f" (worth {item.worth} gc{' each' if pieces > 1 else ''})"
    after.add_to_list("Into the stash:", name + worth)
