"""TIME-3: saying beforehand what a deadline will do."""

from rulebook.settings import Settings
from rulebook.wording import counted
from turns.clock.wording import NEED_A_MAP

_ORDERS = {
    "hold": "If you have saved none, your forces hold their ground.",
    "computer": "If you have saved none, the computer moves for you.",
}
_UNPLAYED = {
    "simulate": "An unplayed battle is simulated.",
    "forfeit": "An unplayed battle is forfeited by whoever did not turn up.",
    "draw": "An unplayed battle is a draw.",
    "defender": "An unplayed battle is won by its defender.",
    "more-time": "If a battle is unplayed, Combat is extended once, by {days}; after that it is simulated.",
    "organiser": "An unplayed battle waits for the organiser.",
}
_SHEETS = {
    "stand": "A data sheet that you have not answered stands.",
    "organiser": "A data sheet that is not agreed waits for the organiser.",
}
_PROMPTS = {
    "app": "The app makes any rolls and choices that you have left.",
    "wait": "Combat still waits for any rolls and choices that you have left.",
}


def if_missed(settings: Settings, phase: str) -> str:
    """What this phase's deadline will do for a silent player, in a few sentences. Also for "drafting"."""
    absence = settings.absence
    if phase == "drafting":
        return "The app picks a home for everybody who has none."
    if phase == "movement":
        return f"Saved orders are carried out, confirmed or not. {_ORDERS[absence.orders]}{_away(absence.away_after)}"
    if phase == "combat":
        return f"{_unplayed(settings)} {_SHEETS[absence.sheets]} {_PROMPTS[absence.prompts]}"
    return "Your gold is kept for later, and deals that are not agreed lapse."


def _unplayed(settings: Settings) -> str:
    if not settings.has_map and settings.unplayed in NEED_A_MAP:
        return "An unplayed game lapses."
    words = _UNPLAYED[settings.unplayed].format(days=counted(settings.absence.more_days, "day"))
    has_friendlies = settings.has_map and settings.friendlies != "nobody" and settings.unplayed != "organiser"
    return f"{words} An unplayed friendly lapses." if has_friendlies else words


def _away(after: int | None) -> str:
    if after is None:
        return ""
    missed = "Miss it" if after == 1 else f"Miss {after} in a row"
    return f" {missed}, and the computer plays your seat until you take it back."
