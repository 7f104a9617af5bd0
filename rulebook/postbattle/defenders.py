"""The steps that only garrisons and lent heroes need (SCN-3, WAR-3)."""

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.wording import counted, listed


def collect_for_fund(after: Aftermath) -> None:
    """SCN-3: of all that a side with no warband wins, it keeps the gold."""
    outcome, gold = after.outcome, after.outcome.gold
    if outcome.gold_dice:
        gold += after.roll("gold", outcome.gold_dice, "How much gold did the defenders win?").total
    if gold:
        after.gain("The scenario's reward", gold=gold, to_fund=True)
        after.say(f"The scenario brings {gold} gc to the territory fund.")
    lost = [counted(outcome.shards, "shard")] * bool(outcome.shards) + ["any other loot"] * bool(outcome.gold_dice)
    if lost:
        after.say(f"With no warband to carry it off, the defenders leave {listed(lost)} behind.")
    for reward in outcome.for_ruling:
        after.refer(reward)


def rejoin(after: Aftermath) -> None:
    """WAR-3: the warband's lent heroes come back in time to search, if they are fit to."""
    for number in after.outcome.away:
        if hero := after.active(number):
            searches = number in after.outcome.lent_dice and not hero.misses
            after.state["standing"][str(number)] = int(searches)
            news = "adds a die to the search" if searches else "is in no state to search"
            after.say(f"{hero.name} was lent to a defence, and {news}.")
    after.state["away"] = []


def search_alone(after: Aftermath) -> None:
    """WAR-3: a lent hero who fought rolls his own die, unless his warband fought too."""
    standing = [hero for hero in after.roster.heroes if after.state["standing"].get(str(hero.number))]
    names = listed(hero.name for hero in standing)
    if not standing:
        after.say("No lent hero was left standing to search the ruins.")
    elif after.outcome.lent_dice:
        after.say(f"{after.roster.name} fought no battle for the map this turn, which leaves the search to {names}.")
        after.then("explore", "alone")
    else:
        after.say(f"{after.roster.name} fought too, so {names} will search with the warband.")


KINDS: Kinds = {
    "fund-rewards": (collect_for_fund, "SCN-3"),
    "rejoin": (rejoin, "WAR-3"),
    "search-alone": (search_alone, "WAR-3"),
}
