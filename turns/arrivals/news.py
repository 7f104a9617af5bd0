"""What a player is told of the organiser's decision on an import."""

from collections.abc import Iterator

from campaign.models import Player
from turns.herald.scene import Scene
from turns.models.arrivals import RosterImport


def decisions(scene: Scene, player: Player) -> Iterator[tuple[str, str, str]]:
    """A key, a sentence and an address for each."""
    rows = RosterImport.objects.filter(player=player).exclude(state=RosterImport.State.DRAFT)
    for row in rows.select_related("roster").defer("reading"):
        if row.state == row.State.SENT and row.joined and row.roster:
            url = scene.url("warbands:roster", player.seat, row.roster.number)
            yield f"import/{row.pk}/approved", "The organiser has approved your imported roster.", url
        elif row.state == row.State.DECLINED and not row.joined:
            url = scene.url("arrivals:preview", player.seat)
            yield f"import/{row.pk}/declined", "The organiser has declined your imported roster. See why.", url
