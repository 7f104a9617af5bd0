"""When each kind of change to the map is allowed."""

from campaign.models import Campaign, Phase, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from territories.boards import load_board
from territories.models import CityMap

NO_MAP = "This campaign is played without a map."


def the_map(op: Operation) -> CityMap:
    city_map = CityMap.objects.filter(campaign=op.campaign).first()
    if city_map is None:
        raise Refusal(NO_MAP)
    op.rely_on(city_map)
    return city_map


def require_muster(op: Operation, what: str) -> None:
    if not op.ruleset.settings.has_map:
        raise Refusal(NO_MAP)
    if op.campaign.status != Status.MUSTERING:
        raise Refusal(f"The campaign has started, so {what}.", "TER-4")


def why_frozen(campaign: Campaign) -> Refusal | None:
    """Why no type or border can be changed now."""
    if campaign.status == Status.DRAFTING:
        return Refusal("Homes are being drafted, so types and borders stay as they are until all are chosen.", "TER-4")
    if campaign.status == Status.FINISHED:
        return Refusal("The campaign is over, so its map stays as it ended.", "VIC-1")
    return None


def require_thaw(op: Operation) -> None:
    if refusal := why_frozen(op.campaign):
        raise refusal


def require_reason(op: Operation, reason: str) -> None:
    if op.campaign.status != Status.MUSTERING and not reason.strip():
        raise Refusal("Give a reason. Every player will see it in the chronicle.", field="reason")


def battlegrounds(op: Operation) -> list[str]:
    """The keys of the territories being fought over. The sides stay on them until Combat closes."""
    return load_board(op.campaign).contested() if op.turn and op.turn.phase == Phase.COMBAT else []
