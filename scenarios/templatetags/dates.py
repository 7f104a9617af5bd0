"""What the home page and a battle's page show of dates and of the app's offers."""

from django import template

from campaign.models import Phase, Status
from campaign.visibility import Viewer
from scenarios.dates.diary import sides_of
from scenarios.dates.meetings import Meeting, meeting_of
from scenarios.dates.showing import Arrangement
from scenarios.engagements import Engagement
from scenarios.engagements.order import place_of
from scenarios.games import Games
from scenarios.offers import Offer

register = template.Library()


@register.simple_tag(takes_context=True)
def arrangement(context: template.Context, engagement: Engagement) -> Arrangement:
    return Arrangement(context["viewer"], engagement)


@register.filter
def meeting(engagement: Engagement) -> Meeting | None:
    return meeting_of(engagement.battle) if engagement.in_play and engagement.unplayed else None


@register.simple_tag(takes_context=True)
def own_games(context: template.Context, games: Games) -> list[Arrangement]:
    """GAME-3: those of this turn that have no result, in the order in which they are to be played."""
    viewer: Viewer = context["viewer"]
    if not viewer.player or not _in_combat(viewer):
        return []
    if games.any_stances:
        sides = sides_of([viewer.player]).filter(battle__turn=games.turn, conceded=False)
        own = set(sides.values_list("battle", flat=True))
    else:
        everybody = (side for each in games.unsettled for side in each.battle.sides.all())
        own = {side.battle_id for side in everybody if side.player_id == viewer.player.pk and not side.conceded}
    found = [each for each in games.unsettled if each.battle.pk in own]
    found.sort(key=lambda each: (each.unplayed, each.waits_for is not None, place_of(each.battle)))
    return [game for each in found if (game := Arrangement(viewer, each)).player]


@register.simple_tag(takes_context=True)
def own_pairing(context: template.Context, games: Games) -> Offer | None:
    """GAME-2: the friendly that the app has offered the reader."""
    viewer: Viewer = context["viewer"]
    if not (player := viewer.player) or not _in_combat(viewer):
        return None
    return next((each for each in games.offers_to(player) if each.arranged), None)


def _in_combat(viewer: Viewer) -> bool:
    return viewer.campaign.status == Status.RUNNING and viewer.turn is not None and viewer.turn.phase == Phase.COMBAT
