"""Carrying out the effects that a table result is made of."""

from collections import Counter
from dataclasses import dataclass, replace
from string import Template

from rulebook.postbattle import effects as fx
from rulebook.postbattle.aftermath import CHARACTERISTIC_NAMES, Aftermath, Fallen
from rulebook.postbattle.experience import earn
from rulebook.postbattle.succession import in_command
from rulebook.roster import Change, Trait, Warrior
from rulebook.steps import Option
from rulebook.warbands.outfitting import new_item
from rulebook.wording import counted, listed

_LEAVING = {"dead": "dies, and all equipment is lost", "gone": "has to retire", "captive": "is taken prisoner"}


@dataclass(frozen=True)
class Scope:
    """What effects are about: the result that gave them, and the warrior whom they befall, if there is one."""

    source: str = ""
    warrior: int = 0
    rolled: int = 0
    table: fx.Table | None = None


def apply_row(after: Aftermath, row: fx.Row, scope: Scope) -> None:
    warrior = after.active(scope.warrior)
    if row.text:
        after.add(_filled(after, row.text, scope))
    if warrior and after.qualities(warrior).intersection(row.ignored_by):
        after.tell(warrior, "shrugs it off.")
    else:
        apply(after, row.effects, scope)


def apply(after: Aftermath, effects: fx.Effects, scope: Scope) -> None:
    for effect in effects:
        if isinstance(effect, fx.ForWarband):
            _on_warband(after, effect, scope)
        elif isinstance(effect, fx.Branch):
            _branch(after, effect, scope)
        elif warrior := after.active(scope.warrior):
            _on_warrior(after, effect, warrior, scope)


def roll_on(after: Aftermath, table: fx.Table, scope: Scope, question: str = "") -> tuple[fx.Row, Scope]:
    """The row rolled, and the scope in which to apply it."""
    rolled = after.roll("table", table.dice, _asking(after, question or table.question, scope))
    is_double = len(rolled.faces) == 2 and len(set(rolled.faces)) == 1
    row = table.on_double if table.on_double and is_double else fx.on_scale(table.rows, rolled.total)
    return row, replace(scope, source=row.name or scope.source, rolled=rolled.total, table=table)


def _branch(after: Aftermath, effect: fx.Branch, scope: Scope) -> None:
    match effect:
        case fx.Table():
            apply_row(after, *roll_on(after, effect, scope))
        case fx.RollAgain():
            _roll_again(after, effect, scope)
        case fx.Chance():
            question = _asking(after, f"Roll for {effect.of}: it takes a {effect.needs} or more.", scope)
            if after.roll("chance", "D6", question).total >= effect.needs:
                apply(after, effect.effects, scope)
        case fx.ByList():
            own = (case.effects for case in effect.cases if after.roster.list_key in case.lists)
            apply(after, next(own, effect.otherwise), scope)
        case fx.Choice():
            options = [Option(key, offer.label, offer.detail) for key, offer in effect.offers.items()]
            chosen = after.choose("offer", _asking(after, effect.question, scope), options)
            apply(after, effect.offers[chosen].effects, scope)
        case fx.ToLeader() if leader := in_command(after, after.roster.heroes):
            apply(after, effect.effects, replace(scope, warrior=leader.number))
        case fx.ToHero() if fit := [hero for hero in after.roster.heroes if not hero.misses]:
            hero = after.choose_warrior("hero", _asking(after, effect.question, scope), fit)
            apply(after, effect.effects, replace(scope, warrior=hero.number))
        case _:
            after.add("The warband has no hero who can make use of it.")


def _roll_again(after: Aftermath, effect: fx.RollAgain, scope: Scope) -> None:
    if scope.table is None:
        raise ValueError("roll-again belongs in a row of a table")
    times = _amount(after, effect.times, "How many more rolls?", scope)
    so_far: list[str] = []
    for number in range(1, times + 1):
        if scope.warrior and not after.active(scope.warrior):
            return
        recap = f"So far: {listed(so_far)}. " if so_far else ""
        question = f"{recap}Roll {number} of {times} for $warrior."
        row, inner = roll_on(after, scope.table, scope, question)
        while row.first_roll_only:
            row, inner = roll_on(after, scope.table, scope, f"{question} {row.name} does not count, so roll again.")
        so_far.append(row.name)
        whose = after.roster.warrior(scope.warrior).name if scope.warrior else scope.source
        after.say(f"{whose}, roll {number} of {times}: {row.name}.", about=scope.warrior)
        apply_row(after, row, inner)


def _on_warband(after: Aftermath, effect: fx.ForWarband, scope: Scope) -> None:
    match effect:
        case fx.Gold():
            gold = _amount(after, effect.amount, "How much gold?", scope)
            after.gain(scope.source, gold=gold)
            after.add_to_list("The treasury gains", f"{gold} gc")
        case fx.Shards():
            shards = _amount(after, effect.amount, "How many shards?", scope)
            after.gain(scope.source, shards=shards)
            after.add_to_list("The treasury gains", counted(shards, "shard"))
        case fx.Find():
            _find(after, effect, scope)
        case fx.GainBoon():
            boon = after.tables.boons[effect.boon]
            held = {**after.roster.boons, effect.boon: {"name": boon.name, "text": boon.text}}
            after.roster = replace(after.roster, boons=held)
            after.add(boon.text)
        case fx.ShareExperience():
            _share_experience(after, effect, scope)
        case fx.Ruling():
            after.refer(_filled(after, effect.text, scope), scope.warrior)


def _find(after: Aftermath, effect: fx.Find, scope: Scope) -> None:
    item = new_item(after.roster, after.rules.catalogue, effect.item, effect.material)
    name = effect.name or item.name
    amount = _amount(after, effect.amount, f"{name}: how many?", scope)
    found = (replace(item, number=item.number + n, name=name) for n in range(amount))
    after.roster = replace(after.roster, stash=(*after.roster.stash, *found))
    after.add_to_list("Into the stash:", f"{name} × {amount}" if amount > 1 else name)


def _share_experience(after: Aftermath, effect: fx.ShareExperience, scope: Scope) -> None:
    points = _amount(after, effect.amount, "How much experience do the heroes share?", scope)
    most = after.tables.most_experience("hero")
    shares = Counter[str]()
    for point in range(1, points + 1):
        if heroes := [hero for hero in after.roster.heroes if hero.experience < most]:
            question = _asking(after, f"Who gains point {point} of {points}?", scope)
            hero = after.choose_warrior("share", question, heroes)
            shares[hero.name] += earn(after, hero, 1)
    for name, share in shares.items():
        after.add_to_list("The heroes share experience:", f"{share} for {name}")


def _on_warrior(after: Aftermath, effect: fx.ForWarrior, warrior: Warrior, scope: Scope) -> None:
    match effect:
        case fx.Alter():
            _alter(after, effect, warrior, scope)
        case fx.GainTrait():
            _gain_trait(after, effect, warrior, scope)
        case fx.GainExperience():
            earned = earn(after, warrior, _amount(after, effect.amount, "How much experience?", scope))
            after.tell(warrior, f"gains {earned or 'no more'} experience.")
        case fx.OpenSkills():
            after.update(warrior, skill_lists=tuple(dict.fromkeys([*warrior.skill_lists, effect.skill_list])))
            after.tell(warrior, f"may learn {after.rules.catalogue.skill_lists[effect.skill_list].name} skills.")
        case fx.Miss():
            games = _amount(after, effect.games, "How many games does $warrior miss?", scope)
            # Wounds heal side by side: two that each cost the next game cost one game.
            after.update(warrior, misses=max(warrior.misses, games))
            after.tell(warrior, f"misses the next {'game' if games == 1 else f'{games} games'}.")
        case fx.LoseEquipment():
            after.update(warrior, items=())
            after.tell(warrior, "loses all weapons, armour and equipment.")
        case fx.Leave():
            if effect.status == "captive":
                after.taken.append(Fallen(warrior, after.enemy_of(warrior.number)))
            after.update(warrior, status=effect.status, items=() if effect.status != "captive" else warrior.items)
            if effect.text is None:
                after.tell(warrior, f"{_LEAVING[effect.status]}.", headline=True)
            else:
                after.add(effect.text, headline=True)
        case fx.Trial():
            _test(after, effect, warrior, scope)


def _alter(after: Aftermath, effect: fx.Alter, warrior: Warrior, scope: Scope) -> None:
    key, name = effect.characteristic, CHARACTERISTIC_NAMES[effect.characteristic]
    before = warrior.profile[key]
    # A penalty stored below the floor of 0 would swallow a later advance.
    if not (by := max(effect.by, -before)):
        after.add(f"{name} stays at {before}.")
        return
    after.update(warrior, changes=(*warrior.changes, Change(key, by, "injury" if by < 0 else "other", scope.source)))
    after.add(f"{name} {'falls' if by < 0 else 'rises'} to {before + by}.")


def _gain_trait(after: Aftermath, effect: fx.GainTrait, warrior: Warrior, scope: Scope) -> None:
    trait = Trait(effect.kind, effect.key, effect.name, _filled(after, effect.text, scope))
    if effect.if_repeated and warrior.has(effect.key):
        after.add("It is the second time.")
        apply(after, effect.if_repeated, scope)
    elif trait in warrior.traits:
        after.tell(warrior, "has that already.")
    else:
        after.update(warrior, traits=(*warrior.traits, trait))
        if not after.has_named(warrior):
            after.tell(warrior, f"now has: {trait.name}.")
        after.add(trait.text)


def _test(after: Aftermath, effect: fx.Trial, warrior: Warrior, scope: Scope) -> None:
    name, value = CHARACTERISTIC_NAMES[effect.characteristic], warrior.profile[effect.characteristic]
    dice = "2D6" if effect.characteristic == "Ld" else "D6"
    question = _asking(after, f"$warrior tests {name}, and needs {value} or less.", scope)
    passed = after.roll("test", dice, question).total <= value
    after.tell(warrior, f"{'passes' if passed else 'fails'} a {name} test.")
    apply(after, effect.passed if passed else effect.failed, scope)


def _amount(after: Aftermath, amount: int | str, question: str, scope: Scope) -> int:
    if isinstance(amount, int):
        return amount
    return (
        scope.rolled if amount == "as-rolled" else after.roll("amount", amount, _asking(after, question, scope)).total
    )


def _asking(after: Aftermath, question: str, scope: Scope) -> str:
    """A question names the result that it follows from, which the log has yet to show."""
    question = _filled(after, question, scope)
    return f"{scope.source}. {question}" if scope.source else question


def _filled(after: Aftermath, text: str, scope: Scope) -> str:
    words = {"warrior": after.roster.warrior(scope.warrior).name if scope.warrior else after.roster.name}
    if set(Template(text).get_identifiers()) - set(words):
        enemy, showing = after.enemy_of(scope.warrior), after.showing(scope.warrior)
        enemy_list = after.rules.catalogue.lists.get(enemy.list_key)
        leader = f"{enemy.leader} of {enemy.warband}" if enemy.leader else f"the leader of {enemy.warband}"
        words |= {
            "felled_by": f"{showing.felled_by} of {enemy.warband}" if showing.felled_by_hero else leader,
            "enemy": enemy.warband,
            "enemy_leader": leader,
            "enemy_list": enemy_list.name if enemy_list else "such",
        }
    return Template(text).safe_substitute(words)
