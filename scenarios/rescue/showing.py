"""What a page shows of a Rescue that is on offer, or under way."""

from dataclasses import dataclass

from campaign.visibility import Viewer
from scenarios.models.rescues import Rescue
from scenarios.rescue import opening, records


@dataclass(frozen=True)
class Notice:
    """For `rescue/_notice.html`."""

    rescue: Rescue
    decides: bool
    delay: str


def notices(viewer: Viewer, **of_captive: object) -> list[Notice]:
    return [
        Notice(
            rescue,
            rescue.captive.home.player in (viewer.player, viewer.seat),
            opening.why_not_yet(rescue.captive) if rescue.state == Rescue.State.CALLED else "",
        )
        for rescue in records.pending(viewer.campaign, **of_captive)
    ]
