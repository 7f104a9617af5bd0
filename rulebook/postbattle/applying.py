"""Carrying out the effects that a table result is made of."""

from dataclasses import replace

from rulebook.postbattle import effects as fx
from rulebook.postbattle.aftermath import Aftermath
from rulebook.postbattle.befalling import befall
from rulebook.postbattle.finding import find_artefact
from rulebook.postbattle.scope import Scope, amount_of, asking, filled
from rulebook.postbattle.spoils import bestow
from rulebook.postbattle.succession import in_command
from rulebook.roster import Warrior
from rulebook.steps import Option
from rulebook.wording import listed


def apply_row(after: Aftermath, row: fx.Row, scope: Scope) -> None:
    warrior = after.active(scope.warrior)
    if row.text:
        after.add(filled(after, row.text, scope))
    if warrior and after.qualities(warrior).intersection(row.ignored_by):
        after.tell(warrior, "shrugs it off.")
    else:
        apply(after, row.effects, scope)


def apply(after: Aftermath, effects: fx.Effects, scope: Scope) -> None:
    for effect in effects:
        if isinstance(effect, fx.ForWarband):
            bestow(after, effect, scope)
        elif isinstance(effect, fx.Branch):
            _branch(after, effect, scope)
        elif warrior := after.active(scope.warrior):
            apply(after, befall(after, effect, warrior, scope), scope)


def roll_on(after: Aftermath, table: fx.Table, scope: Scope, question: str = "") -> tuple[fx.Row, Scope]:
    """The row rolled, and the scope in which to apply it."""
    rolled = after.roll("table", table.dice, asking(after, question or table.question, scope))
    row = table.row_for(rolled)
    return row, replace(scope, source=row.name or scope.source, rolled=rolled.total, table=table)


def _branch(after: Aftermath, effect: fx.Branch, scope: Scope) -> None:
    match effect:
        case fx.Table():
            apply_row(after, *roll_on(after, effect, scope))
        case fx.RollAgain():
            _roll_again(after, effect, scope)
        case fx.Chance():
            question = asking(after, f"Roll for {effect.of}: it takes a {effect.needs} or more.", scope)
            if after.roll("chance", "D6", question).total >= effect.needs:
                apply(after, effect.effects, scope)
        case fx.ByList():
            kin = after.rules.catalogue.kin(after.roster.list_key)
            own = (case.effects for key in kin for case in effect.cases if key in case.lists)
            apply(after, next(own, effect.otherwise), scope)
        case fx.Choice():
            _offer(after, effect, scope)
        case fx.FindArtefact():
            if not find_artefact(after, scope):
                after.add("Every artefact has been found already.")
                apply(after, effect.otherwise, scope)
        case fx.ToLeader() if leader := in_command(after, _fit_heroes(after)):
            apply(after, effect.effects, replace(scope, warrior=leader.number))
        case fx.ToLeader():
            after.add("Nobody is fit to take the lead.")
            apply(after, effect.otherwise, scope)
        case fx.ToHero() if fit := _fit_heroes(after, effect.lacking):
            hero = after.choose_warrior("hero", asking(after, effect.question, scope), fit)
            after.causes.append((hero.number, f"Exploring: {scope.source}."))
            apply(after, effect.effects, replace(scope, warrior=hero.number))
        case fx.ToHero():
            after.add("The warband has no hero who can make use of it.")


def _fit_heroes(after: Aftermath, lacking: str = "") -> list[Warrior]:
    at_hand = (hero for hero in after.roster.heroes if not hero.misses and after.answers_for(hero))
    return [hero for hero in at_hand if not hero.has(lacking) and lacking not in hero.skill_lists]


def _offer(after: Aftermath, choice: fx.Choice, scope: Scope) -> None:
    """What needs a hero is not offered to a warband with none to send. IDLE-3: nor is a gamble that he cannot lose."""
    risky = {key for key, offer in choice.offers.items() if any(map(fx.does_lasting_harm, fx.every_effect(offer)))}
    barred = risky if after.outcome.spares_heroes else set()
    if barred:
        after.add("No hero is put at risk after a game that was not played.")
    options = [
        Option(key, offer.label, offer.detail)
        for key, offer in choice.offers.items()
        if key not in barred
        and all(_fit_heroes(after, each.lacking) for each in offer.effects if isinstance(each, fx.ToHero))
    ]
    if options:
        chosen = after.choose("offer", asking(after, choice.question, scope), options)
        apply(after, choice.offers[chosen].effects, scope)


def _roll_again(after: Aftermath, effect: fx.RollAgain, scope: Scope) -> None:
    if scope.table is None:
        raise ValueError("roll-again belongs in a row of a table")
    times = amount_of(after, effect.times, "How many more rolls?", scope)
    so_far: list[str] = []
    for number in range(1, times + 1):
        if scope.warrior and not after.active(scope.warrior):
            return
        recap = f"So far: {listed(so_far)}. " if so_far else ""
        question = f"{recap}Roll {number} of {times} for $warrior."
        row, inner = roll_on(after, scope.table, scope, question)
        while row.first_roll_only:
            row, inner = roll_on(
                after, scope.table, scope, f"{question} This replaces a roll of {row.name}, which does not count."
            )
        so_far.append(row.name)
        whose = after.roster.warrior(scope.warrior).name if scope.warrior else scope.source
        after.say(f"{whose}, roll {number} of {times}: {row.name}.", about=scope.warrior)
        apply_row(after, row, inner)
