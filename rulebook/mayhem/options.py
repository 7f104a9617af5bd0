"""MAY-1: which of the things that a warband keeps are in play."""

from rulebook.mayhem.keeping import Keeping
from rulebook.refusal import Refusal
from rulebook.settings import Settings

# By field of `Keeping`. Objectives have no switch of their own.
_SWITCHES = {
    "containers": "containers",
    "ambush_points": "ambuscades",
    "artefacts": "dark_artefacts",
    "symbols": "loyalty",
    "loyalty": "loyalty",
    "reputations": "reputations",
    "bounties": "bounties",
}


def in_play(settings: Settings, keeping: Keeping) -> list[str]:
    """Fields of `Keeping`. A scenario can hand out an objective with every switch off."""
    switched = [topic for topic, switch in _SWITCHES.items() if getattr(settings, switch)]
    return [*switched, "objectives"] if switched or keeping.objectives else []


def require(topic: str, settings: Settings, keeping: Keeping) -> None:
    if topic not in in_play(settings, keeping):
        raise Refusal("That option is switched off in this campaign.", "MAY-1")
