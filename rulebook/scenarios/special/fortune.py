"""GAU-2: what a Random Fortune marker turns out to be, once the game is over."""

import re
from dataclasses import replace

from rulebook.dice import Dice
from rulebook.mayhem.morghul import MORGHUL
from rulebook.postbattle import effects as fx
from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.applying import apply
from rulebook.postbattle.scope import Scope
from rulebook.recruiting.hired_swords import as_he_comes
from rulebook.refusal import Refusal
from rulebook.steps import Option
from rulebook.warbands.names import LONGEST_NAME, spare_name
from rulebook.warbands.outfitting import new_item

OBJECTIVE = "Haug’s Hideaway: the map from the Gauntlet"
_HIDEAWAY, _ORDINARY = "gauntlet-objective", "ordinary"
_SPECIAL_ON = 4
_TREASURE = re.compile(r"(\S+) (gc|gm|shards?)", re.IGNORECASE)


def _turn_over(after: Aftermath) -> None:
    """The choice is a step of its own, so that this roll stands if a rival takes a special find meanwhile."""
    question = f"Random Fortune marker {after.step.args['marker']}: 1-3 is a D66 find, and 4-6 a special one."
    special = after.roll("kind", "D6", question).total >= _SPECIAL_ON
    after.then("special-find" if special else "fortune-find", "find")


def _special_find(after: Aftermath) -> None:
    morghul, options = after.rules.catalogue.hired_swords[MORGHUL], []
    if MORGHUL not in after.held.found and morghul.cost <= after.held.gold:
        terms = f"A hired sword. His fee is {morghul.cost} gc, and his upkeep {morghul.upkeep} gc."
        options.append(Option(MORGHUL, morghul.name, f"{terms} He deserts at the sight of a dark artefact."))
    if _HIDEAWAY not in after.held.found:
        options.append(Option(_HIDEAWAY, "A map to Haug’s Hideaway", "An objective of that side quest."))
    else:
        options.append(Option(_ORDINARY, "A D66 find instead"))
    chosen = after.choose("special", "A special find. Which do you take? The campaign has one of each.", options)
    if chosen == _ORDINARY:
        after.say(f"{after.roster.name} has a D66 find in place of a special one.")
        after.then("fortune-find", "instead")
        return
    after.claimed.append(chosen)
    if chosen == MORGHUL:
        _take_on_morghul(after)
        return
    keeping = after.roster.mayhem
    after.roster = replace(after.roster, mayhem=replace(keeping, objectives=(*keeping.objectives, OBJECTIVE)))
    after.say(f"{after.roster.name} finds a map to Haug’s Hideaway, an objective of that side quest.", headline=True)


def _take_on_morghul(after: Aftermath) -> None:
    """GAU-11: not by `take_on`, which refuses him to everybody."""
    roster, catalogue = after.roster, after.rules.catalogue
    sword = catalogue.hired_swords[MORGHUL]
    morghul = as_he_comes(catalogue, sword, 0, first_item=roster.next_item_number())
    number = roster.next_warrior_number()
    after.roster = roster.with_warrior(replace(morghul, number=number, name=spare_name(roster, sword.name)))
    if sword.cost:
        after.gain(f"Hired {sword.name}", gold=-sword.cost)
    fee = f", for a fee of {sword.cost} gc" if sword.cost else ""
    after.say(f"{sword.name} joins {roster.name}{fee}.", headline=True)


def _ordinary_find(after: Aftermath) -> None:
    rolled = after.roll("find", "D66", "Roll for a Random Fortune find.").total
    if row := after.rules.settings.mayhem.fortune.get(rolled):
        after.say(f"Random Fortune, {rolled}.")
        if effect := _meant_by(after, row.rstrip(".")):
            apply(after, (effect,), Scope("Random Fortune"))
        else:
            _stash_as_named(after, row)
        return
    typed = after.words("named", f"The campaign’s Random Fortune table has no row for {rolled}. What is the find?")
    after.say(f"Random Fortune, {rolled}.")
    _stash_as_named(after, typed)
    after.refer(f"The Random Fortune find “{typed}” has no worth or rules yet.")


def _meant_by(after: Aftermath, row: str) -> fx.Effect | None:
    """A row that is only a sum of gold, a number of shards or the name of something on sale gives just that."""
    for key, item in after.rules.catalogue.items.items():
        if item.name.casefold() == row.casefold() and not item.found_only:
            return fx.Find(do="find", item=key)
    treasure = _TREASURE.fullmatch(row)
    if not treasure or not (amount := _amount(treasure[1])):
        return None
    is_gold = treasure[2].lower() in ("gc", "gm")
    return fx.Gold(do="gold", amount=amount) if is_gold else fx.Shards(do="shards", amount=amount)


def _amount(written: str) -> int | str:
    """0 unless it is a number, or dice that cannot come to less than nothing."""
    if re.fullmatch(r"[0-9]{1,4}", written):
        return int(written)
    try:
        dice = Dice.parse(written)
    except Refusal:
        return 0
    return str(dice) if dice.showing([1] * dice.count).total >= 0 else 0


def _stash_as_named(after: Aftermath, words: str) -> None:
    """Words too long for a name are kept whole as the item's text."""
    item = new_item(after.roster, after.rules.catalogue, "fortune-find")
    name = words.rstrip(".") or words
    item = replace(item, name=name) if len(name) <= LONGEST_NAME else replace(item, text=words)
    after.roster = replace(after.roster, stash=(*after.roster.stash, item))
    after.add(f"Into the stash: {name}.")


KINDS: Kinds = {
    "fortune": (_turn_over, "GAU-2"),
    "special-find": (_special_find, "GAU-2"),
    "fortune-find": (_ordinary_find, "GAU-2"),
}
