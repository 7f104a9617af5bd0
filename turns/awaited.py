"""Who the campaign is waiting for. None of it is secret."""

from dataclasses import dataclass

from campaign.models import Phase, Player, Status
from campaign.visibility import Viewer
from scenarios import battles
from turns.initiative import in_order
from turns.models import HomePick, Readiness
from turns.orders import with_forces_to_order
from warbands.models import Roster


@dataclass(frozen=True)
class Progress:
    player: Player
    state: str
    awaited: bool
    moved: bool = False


def roll_call(viewer: Viewer) -> list[Progress]:
    """Every player, in the order in which they act."""
    turn, status = viewer.turn, viewer.campaign.status
    if status == Status.MUSTERING:
        return _mustering(viewer)
    if status == Status.DRAFTING:
        return _drafting(viewer)
    if turn is None or status == Status.FINISHED:
        return []
    players = in_order(turn, viewer.players)
    if turn.phase == Phase.COMBAT:
        fighting = battles.progress(turn)
        return [Progress(player, *fighting.get(player, ("No battle", False))) for player in players]
    marks = Readiness.objects.filter(turn=turn, phase=turn.phase)
    moved = {mark.player_id: mark.moved for mark in marks}
    words = {True: "Moved", False: "Ready", None: "Not ready"}
    acting = with_forces_to_order(viewer.campaign) if turn.phase == Phase.MOVEMENT else {each.pk for each in players}
    return [
        Progress(each, words[moved.get(each.pk)], each.pk not in moved, moved.get(each.pk, False))
        if each.pk in acting
        else Progress(each, "No warband", False)
        for each in players
    ]


def _mustering(viewer: Viewer) -> list[Progress]:
    founded = dict(Roster.objects.filter(campaign=viewer.campaign).values_list("player", "founded"))
    words = {True: "Founded", False: "Recruiting", None: "No warband yet"}
    return [Progress(player, words[founded.get(player.pk)], not founded.get(player.pk)) for player in viewer.players]


def _drafting(viewer: Viewer) -> list[Progress]:
    picks = list(HomePick.objects.filter(campaign=viewer.campaign).select_related("player", "home"))
    now = next((pick for pick in picks if pick.home is None), None)
    return [
        Progress(pick.player, pick.home.name if pick.home else "Choosing" if pick == now else "To come", pick == now)
        for pick in picks
    ]
