"""The effects that the whole warband gains by."""

from collections import Counter
from dataclasses import replace

from rulebook.postbattle import effects as fx
from rulebook.postbattle.aftermath import Aftermath
from rulebook.postbattle.experience import earn
from rulebook.postbattle.finding import bless_weapon, find
from rulebook.postbattle.scope import Scope, amount_of, asking
from rulebook.warbands.free_recruits import enlist_free
from rulebook.wheel_of_time.pouches import shards_in_words


def bestow(after: Aftermath, effect: fx.ForWarband, scope: Scope) -> None:
    match effect:
        case fx.Gold():
            form = f" in {effect.form}" if effect.form else ""
            gold = amount_of(after, effect.amount, f"How much gold{fx.literal(form)}?", scope)
            after.gain(scope.source, gold=gold)
            after.add_to_list("The treasury gains", f"{gold} gc{form}")
        case fx.Shards():
            things = "pouches" if after.rules.settings.wheel_of_time else "shards"
            shards = amount_of(after, effect.amount, f"How many {things}?", scope)
            after.gain(scope.source, shards=shards)
            after.add_to_list("The treasury gains", shards_in_words(shards, after.rules.settings))
        case fx.Find():
            find(after, effect, scope)
        case fx.BlessWeapon():
            bless_weapon(after, effect, scope)
        case fx.GainBoon():
            boon = after.tables.boons[effect.boon]
            held = {**after.roster.boons, effect.boon: {"name": boon.name, "text": boon.text}}
            after.roster = replace(after.roster, boons=held)
            after.add(boon.text)
        case fx.ShareExperience():
            _share_experience(after, effect, scope)
        case fx.Enlist():
            _enlist(after, effect, scope)
        case fx.Refer():
            after.refer(effect.text)


def _share_experience(after: Aftermath, effect: fx.ShareExperience, scope: Scope) -> None:
    points = amount_of(after, effect.amount, "How much experience do the heroes share?", scope)
    most = after.tables.most_experience("hero")
    shares = Counter[str]()
    for point in range(1, points + 1):
        if heroes := [hero for hero in after.roster.heroes if hero.experience < most and after.answers_for(hero)]:
            hero = after.choose_warrior("share", asking(after, f"Who gains point {point} of {points}?", scope), heroes)
            shares[hero.name] += earn(after, hero, 1)
    for name, share in shares.items():
        after.add_to_list("The heroes share experience:", f"{share} for {name}")


def _enlist(after: Aftermath, effect: fx.Enlist, scope: Scope) -> None:
    unit = after.warband_list.units.get(effect.unit)
    if unit is None or unit.kind != "henchman" or after.rules.catalogue.ban_on(unit, after.roster.list_key):
        after.add("Nobody joins, since this warband can take on no such warrior.")
        return
    models = amount_of(after, effect.amount, f"How many {unit.called(2)}?", scope)
    after.roster, joined = enlist_free(after.roster, after.rules.catalogue, unit.key, models)
    if joined:
        after.add(f"The warband gains {joined} {unit.called(joined)}.")
    if spare := models - joined:
        after.add(f"There is no room for {spare}{' more' if joined else ''} {unit.called(spare)}.")
