"""POST-7: finds that do nothing until a hero carries them, and reading a Mordheim map."""

from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.applying import apply
from rulebook.postbattle.scope import Scope
from rulebook.refusal import Refusal
from rulebook.roster import Item, Roster, Warrior
from rulebook.steps import Option
from rulebook.trading.gear import Stall, move, sell

MAP = "mordheim-map"
_STASH, _SELL = "stash", "sell"


def hand_out_from(after: Aftermath, first_find: int) -> None:
    """Ask about each such find, from this item number on, once the log has told of them."""
    wanted = {*after.tables.handed_out, *after.tables.artefacts}
    for item in after.roster.stash:
        if item.number >= first_find and item.key in wanted:
            after.then("hand-out", item.key, item=item.number)


def hand_out(after: Aftermath) -> None:
    if not (item := next((each for each in after.roster.stash if each.number == after.step.args["item"]), None)):
        return
    given, problem = _handed(after, item, [hero for hero in after.roster.heroes if after.answers_for(hero)])
    heroes = [after.roster.warrior(number) for number in given]
    options = [Option(str(hero.number), f"Give it to {hero.name}", after.unit(hero).name) for hero in heroes]
    options.append(Option(_STASH, "Leave it in the stash", "It does nothing there, but can be handed out later."))
    if item.worth:
        options.append(Option(_SELL, f"Sell it for {item.worth} gc"))
    effect = after.rules.catalogue.items[item.key].text
    chosen = after.choose("carrier", f"{item.name}. {effect} Who takes it?", options)
    if chosen == _SELL:
        after.roster, gold = sell(Stall(after.roster, after.rules), item.number)
        after.gain(f"Sold: {item.name}", gold=gold)
        after.say(f"{item.name}: sold for {gold} gc.")
    elif chosen != _STASH:
        after.roster = given[int(chosen)]
        after.say(f"{item.name}: now with {after.roster.warrior(int(chosen)).name}.")
    elif not given:
        after.say(f"{item.name}: no hero can take it, so it stays in the stash. {problem}".strip())


def read_map(after: Aftermath) -> None:
    """Reading uses the map up, unless it is a master map, which stays where it was."""
    number = after.step.args["item"]
    carrier = next((each for each in after.roster.active if any(item.number == number for item in each.items)), None)
    held = carrier.items if carrier else after.roster.stash
    if not (unread := next((item for item in held if (item.number, item.key) == (number, MAP)), None)):
        return
    first_find = after.roster.next_item_number()
    after.say(f"{after.roster.name} reads a Mordheim map.")
    apply(after, (after.tables.maps,), Scope())
    after.roster = replace(after.roster, stash=tuple(item for item in after.roster.stash if item != unread))
    if not carrier:
        return
    after.update(carrier, items=tuple(item for item in held if item != unread))
    for item in after.roster.stash:
        if item.number >= first_find and (given := _handed(after, item, [carrier])[0]):
            after.roster = given[carrier.number]
            after.add(f"{carrier.name} keeps it.")


def _handed(after: Aftermath, item: Item, heroes: list[Warrior]) -> tuple[dict[int, Roster], str]:
    """TRADE-4: for each hero who may take it the roster once he has, and why the first who may not cannot."""
    given, problem = {}, ""
    for hero in heroes:
        try:
            given[hero.number] = move(Stall(after.roster, after.rules), item.number, hero.number)
        except Refusal as refusal:
            problem = problem or refusal.message
    return given, problem


KINDS: Kinds = {"hand-out": (hand_out, "POST-7"), "read-map": (read_map, "POST-7")}
