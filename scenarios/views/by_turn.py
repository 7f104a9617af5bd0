"""The lists of battles, a turn or two at a time, so that they do not slow down as turns pile up."""

from dataclasses import dataclass

from campaign.visibility import Viewer
from scenarios.engagements import Engagement, for_cards
from scenarios.models import Battle


@dataclass(frozen=True)
class Listing:
    turns: list[int]  # all that had a battle, the latest first
    shown: dict[int, list[Engagement]]
    chosen: bool  # the reader asked for one earlier turn


def listing(viewer: Viewer) -> Listing:
    """The turn that `?turn=` names, or else this one and the last before it that had a battle."""
    fought = Battle.objects.filter(campaign=viewer.campaign).exclude(ending=Battle.Ending.LAPSED)
    turns = list(fought.order_by("-turn__number").values_list("turn__number", flat=True).distinct())
    now = viewer.turn.number if viewer.turn else 0
    earlier = [number for number in turns if number != now]
    asked = [number for number in earlier if str(number) == viewer.request.GET.get("turn")]
    shown: dict[int, list[Engagement]] = {number: [] for number in asked or turns[: 1 + (now in turns)]}
    for each in for_cards(viewer.campaign, turn__number__in=shown) if shown else ():
        if not each.lapsed:
            shown[each.battle.turn.number].append(each)
    return Listing(turns, shown, bool(asked))
