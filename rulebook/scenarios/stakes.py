"""What a scenario has on offer, in sentences made from its data."""

from collections.abc import Iterator

from rulebook.postbattle import effects as fx
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Reward, Scenario, Tally
from rulebook.wheel_of_time.pouches import POUCH, as_paid
from rulebook.wording import counted, listed

_RECIPIENTS = {
    "winner": "the winner",
    "winning-attacker": "a winning attacker",
    "winning-defender": "a winning defender",
    "loser": "the loser",
    "everybody": "every side",
}


def experience_on_offer(scenario: Scenario, rules: Ruleset) -> list[str]:
    """POST-4"""
    awards = scenario.awards or rules.tables.awards
    usual = {
        "to each hero or group that survives": awards.survival,
        "to the winning leader": awards.winning_leader,
        "to a hero for each enemy put out of action": awards.per_enemy,
    }
    return [*(f"+{points} {why}." for why, points in usual.items() if points), *_deeds(scenario)]


def _deeds(scenario: Scenario) -> Iterator[str]:
    for tally in scenario.tallies:
        if deed := tally.deed:
            who = " to a hero" if deed.heroes_only or tally.among in ("heroes", "standing-heroes") else ""
            often = "" if tally.most == 1 else ", once" if deed.once else ", each time"
            yield f"+{deed.experience}{who} {deed.reason or f'for “{tally.name}”'}{often}."


def rewards_on_offer(scenario: Scenario, rules: Ruleset) -> list[str]:
    """A pack's own sentence tells all. An organiser's may not, so the figures follow it."""
    if scenario.reward and scenario.family != "home-made":
        return [scenario.reward]
    pay = (_pay(tally, rules) for tally in scenario.tallies)
    lines = [scenario.reward, *pay, *(_reward(each, rules) for each in scenario.rewards)]
    return [line for line in lines if line]


def _pay(tally: Tally, rules: Ruleset) -> str:
    pays = tally.pays
    gold, shards = as_paid(pays.gold, pays.shards, rules.settings)
    worth = listed([*[f"{gold} gc"] * bool(gold), *[counted(shards, "shard")] * bool(shards)])
    limit = f", for {pays.up_to} at most" if pays.up_to else ""
    dropped = " A hero put out of action loses one to the enemy." if pays.carried else ""
    return f"{tally.name}: {worth}{' each' if tally.most > 1 else ''}{limit}.{dropped}" if worth else ""


def _reward(reward: Reward, rules: Ruleset) -> str:
    gives = _all_of(reward.effects, rules)
    heading = f"{reward.name}, for {_RECIPIENTS[reward.to]}{': ' if gives else ''}{gives}."
    return f"{heading} From the organiser: {reward.for_organiser}" if reward.for_organiser else heading


def _all_of(effects: fx.Effects, rules: Ruleset) -> str:
    return listed(dict.fromkeys(_one(effect, rules) for effect in effects))


def _one(effect: fx.Effect, rules: Ruleset) -> str:
    match effect:
        case fx.Gold():
            amount = "the roll in" if effect.amount == "as-rolled" else effect.amount
            return f"{effect.form} worth {amount} gc" if effect.form else f"{amount} gc"
        case fx.Shards() if rules.settings.wheel_of_time:
            return f"{effect.amount} {'pouch' if effect.amount == 1 else 'pouches'} of {POUCH} gc"
        case fx.Shards():
            return "1 shard" if effect.amount == 1 else f"{effect.amount} shards"
        case fx.Find():
            item = rules.catalogue.items.get(effect.item)
            name = effect.name or (item.noun if item else effect.item)
            return name if effect.amount == 1 else f"{name} × {effect.amount}"
        case fx.Refer():
            return effect.text
        case fx.Chance():
            return f"{_all_of(effect.effects, rules)} on {effect.needs}+"
        case fx.Choice():
            return f"a choice of {listed((offer.label for offer in effect.offers.values()), 'or')}"
        case fx.Table():
            return f"a roll of {effect.dice} ({'; '.join(_rows(effect, rules))})"
    return "a result told after the battle"


def _rows(table: fx.Table, rules: Ruleset) -> Iterator[str]:
    starts = sorted(table.rows)
    for least, following in zip(starts, [*starts[1:], None], strict=True):
        row = table.rows[least]
        if following is None:
            band = f"{least}+"
        else:
            band = str(least) if following == least + 1 else f"{least}-{following - 1}"
        yield f"{band}: {_all_of(row.effects, rules) or (row.text or row.name).rstrip('.') or 'nothing'}"
