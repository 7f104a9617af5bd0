"""A campaign's settings as sentences, for its pages and its log."""

from dataclasses import replace

from rulebook.defence import works
from rulebook.map.income import terrain_income
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from rulebook.wording import counted, listed
from turns.clock.wording import NEED_A_MAP, timetable_in_words

MOVEMENT = {
    "in-order": "In order: each player’s move is shown once all before them have moved",
    "sealed": "Sealed: orders stay secret until the phase closes",
}
HOMES = {"fair-draw": "By a fair draw", "draft": "Players pick in turn", "organiser": "The organiser places them"}
DICE = {"either": "The app’s or real ones, as each player likes", "app": "The app’s only", "real": "Real ones only"}
_MAYHEM = {
    "ambuscades": "Ambuscades",
    "containers": "Storage containers",
    "dark_artefacts": "Dark artefacts",
    "loyalty": "Loyalty symbols and scores",
    "reputations": "Reputations",
    "bounties": "Bounties",
    "victory_value": "Victory Value",
}
OPTIONAL = {
    "mounts": "Horses and warhorses",
    "shadowlord": "Rewards of the Shadowlord",
    "rescue": "Rescues",
    **_MAYHEM,
}
_SETTING = {False: "Mordheim.", True: "The Wheel of Time: money is gold marks, and finds are pouches of coin."}
UNPLAYED = {
    "simulate": "It is simulated",
    "forfeit": "Whoever did not turn up forfeits it",
    "draw": "It is a draw",
    "defender": "The defender wins it",
    "more-time": "Combat is extended once, and then it is simulated",
    "organiser": "The organiser decides",
}
FRIENDLIES = {"unengaged": "Warbands that the map gave no battle", "anybody": "Any warband", "nobody": "Nobody"}


def settings_in_words(settings: Settings, rules: Ruleset) -> dict[str, str]:
    rules = replace(rules, settings=settings)
    land = counted(settings.starting_territories, "territory", "territories")
    limit = f"{settings.friendlies_a_turn} a turn at most" if settings.friendlies_a_turn else "as many as they like"
    who = FRIENDLIES[settings.friendlies] if settings.has_map else FRIENDLIES["anybody"]
    extension = f" The extension is {counted(settings.absence.more_days, 'day')}." * (settings.unplayed == "more-time")
    anywhere = {
        "Unplayed battles": f"{unplayed_choices(settings)[settings.unplayed]}.{extension}",
        **timetable_in_words(settings),
        "Setting": _SETTING[settings.wheel_of_time],
        "Scenario table": f"{rules.library.table(settings.scenario_table).name}.",
        "Friendlies": f"{who}." if settings.friendlies == "nobody" else f"{who}; {limit}.",
        "Deals": "They need an organiser’s approval." if settings.deals_need_approval else "They bind once accepted.",
        "Dice": f"{DICE[settings.dice]}.",
        "Optional rules": f"{listed(name for key, name in OPTIONAL.items() if getattr(settings, key)) or 'None'}.",
    }
    if not settings.has_map:
        return {"Victory": victory_in_words(settings), "Map": "None: players arrange their own games.", **anywhere}
    prices = (f"{each.name} {works.price(key, rules)}" for key, each in rules.terrain.enhancements.items())
    price, skaven = settings.warband_price, settings.skittish_flight_ratio
    more = f"Up to {settings.most_warbands} a player; each after the first costs {price} gc from the fund."
    return {
        "Victory": victory_in_words(settings),
        "Movement": f"{MOVEMENT[settings.movement]}.",
        "Pinning": "A warband cannot leave ground that a rival has just entered." if settings.pinning else "Off.",
        "Homes": f"{HOMES[settings.homes]}, with {land} and {settings.starting_fund} gc in the fund.",
        "Income": _income_in_words(rules),
        "Enhancements": f"{', '.join(prices)} gc.",
        "Flight": f"Defenders flee from {settings.flight_ratio} times their number, Skaven from {skaven}.",
        "Warbands": more if settings.most_warbands > 1 else "One a player.",
        **anywhere,
    }


def unplayed_choices(settings: Settings) -> dict[str, str]:
    if settings.has_map:
        return UNPLAYED
    lapsing = settings.unplayed if settings.unplayed in NEED_A_MAP else "draw"
    return {key: words for key, words in UNPLAYED.items() if key not in NEED_A_MAP} | {lapsing: "It lapses"}


def plays_mayhem(rules: Ruleset) -> bool:
    """Whether one of its options is on, or one of its scenarios is on the campaign's table."""
    on_the_table = rules.library.choices(rules.settings.scenario_table)
    return any(getattr(rules.settings, key) for key in _MAYHEM) or any(each.family == "mayhem" for each in on_the_table)


def victory_in_words(settings: Settings) -> str:
    victory, lead = settings.victory, "the most territories" if settings.has_map else "the highest rating"
    ways = [
        f"{lead} after {counted(victory.turns, 'turn')}" if victory.turns else "",
        f"{victory.share}% of the map" if victory.share else "",
        "every key territory" if victory.key_territories else "",
        "the last player with land" if victory.last_with_land else "",
    ]
    return f"{listed(filter(None, ways), 'or') or 'the organiser’s word'}.".capitalize()


def _income_in_words(rules: Ruleset) -> str:
    parts = []
    for key, terrain in rules.terrain.types.items():
        usual = terrain_income(key, "", rules)
        figures = {each.name: terrain_income(key, list_key, rules) for list_key, each in rules.catalogue.lists.items()}
        others = ", ".join(f"{name} {gold}" for name, gold in figures.items() if gold != usual)
        parts.append(f"{terrain.name} {usual} gc{f' ({others})' if others else ''}")
    return f"{'; '.join(parts)}."
