"""The rolls of the trading post."""

from dataclasses import replace
from typing import Any

from rulebook.market import Market
from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.trading import prices
from rulebook.trading.searching import HAGGLE
from rulebook.trading.studying import study
from rulebook.trading.wares import ware


def _open_market(after: Aftermath) -> None:
    """WAR-3: a lent hero who was fit to explore with his warband is fit to search."""
    absent = set(after.outcome.away) - set(after.outcome.lent_dice)
    fit = (
        hero.number
        for hero in after.roster.heroes
        if not (after.showing(hero.number).out_of_action or hero.misses or hero.number in absent)
    )
    after.roster = replace(after.roster, market=Market(after.state["battle"], tuple(fit)))


def _search(after: Aftermath) -> None:
    args = after.step.args
    if (hero := after.active(args["hero"])) is None:
        return
    wanted = ware(after.roster, after.rules, args["item"], args["material"], args["pieces"])
    rarity, bonus = wanted.rarity or 0, args["bonus"]
    question = f"{hero.name} searches for the {wanted.noun}, and needs {rarity - bonus} or more."
    total = after.roll("rarity", after.rules.trading.search_dice, question).total
    score = f"{total} + {bonus} against Rare {rarity}" if bonus else f"{total} against Rare {rarity}"
    if total + bonus < rarity:
        after.say(f"{hero.name} finds no {wanted.noun}: {score}.")
        return
    extra = after.roll("price", wanted.dice, f"Found! It costs {wanted.asking}.").total if wanted.dice else 0
    find = wanted.put_by(after.step.key, extra)
    _note(after, finds=(*after.roster.market.finds, find))
    after.say(f"{hero.name} finds the {wanted.noun}: {score}. The trader asks {find.price} gc.")


def _quote(after: Aftermath) -> None:
    wanted = ware(after.roster, after.rules, after.step.args["item"])
    if wanted.dice:
        price = wanted.price + after.roll("price", wanted.dice, f"{wanted.name} costs {wanted.asking}.").total
        _note(after, quotes={**after.roster.market.quotes, wanted.key: price})
        after.say(f"{wanted.name} costs {after.roster.name} {price} gc until its next battle.")


def _haggle(after: Aftermath) -> None:
    finds, hero = after.roster.market.finds, after.active(after.step.args["hero"])
    find = next((each for each in finds if each.source == after.step.args["source"]), None)
    if hero is None or find is None:
        return
    noun = ware(after.roster, after.rules, find.key, find.material, find.pieces).noun
    off = after.roll("off", after.rules.trading.haggle_dice, f"How much does {hero.name} talk off the {noun}?").total
    cheaper = replace(find, price=prices.haggled(find, off))
    _note(after, finds=tuple(cheaper if each == find else each for each in finds))
    after.say(f"{hero.name} haggles the {noun} down from {find.price} to {cheaper.price} gc.")


def _note(after: Aftermath, **changes: Any) -> None:
    after.roster = replace(after.roster, market=replace(after.roster.market, **changes))


KINDS: Kinds = {
    "open-market": (_open_market, "TRADE-2"),
    "search": (_search, "TRADE-2"),
    "quote": (_quote, "TRADE-1"),
    HAGGLE: (_haggle, "TRADE-2"),
    "study": (study, "TRADE-5"),
}
