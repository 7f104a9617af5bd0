"""What the app does by itself: thought out with no lock held, then done only if nothing has changed meanwhile."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaign.models import Campaign, Player, Work
from campaign.operations import Operation, operation
from campaign.work import finish
from rulebook.refusal import Refusal

logger = logging.getLogger(__name__)
_ATTEMPTS = 5


@dataclass(frozen=True)
class Deed:
    """One operation with no actor. It must leave a mark that stops it from being thought of again."""

    kind: str
    do: Callable[[Operation], object]
    player: Player | None = None


class _Overtaken(Exception):
    pass


def do_first(work: Work, think: Callable[[Campaign], Iterable[Deed]]) -> bool:
    """Do the first deed that is not refused, and finish the work with it. False if there was none to do."""
    for _ in range(_ATTEMPTS):
        campaign = Campaign.objects.get(pk=work.campaign_id)
        try:
            return any(_did(deed, campaign, work) for deed in think(campaign))
        except _Overtaken:
            continue
        except Exception:
            # Rows that were read on both sides of somebody's commit need not agree with each other.
            if Campaign.objects.filter(pk=campaign.pk, revision=campaign.revision).exists():
                raise
    return False  # each change that overtook it has called for another look


def _did(deed: Deed, seen: Campaign, work: Work) -> bool:
    try:
        with operation(seen, None, deed.kind, player=deed.player) as op:
            if op.campaign.revision != seen.revision + 1:
                raise _Overtaken
            finish(work)
            deed.do(op)
    except Refusal as refusal:
        logger.info("%s was refused: %s", deed.kind, refusal.message)
        return False
    return True
