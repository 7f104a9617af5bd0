"""The steps that only lent heroes need (WAR-3)."""

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.wording import listed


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
    "rejoin": (rejoin, "WAR-3"),
    "search-alone": (search_alone, "WAR-3"),
}
