"""What an organiser may do to the map by hand."""

from campaign.models import Phase, Player, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from territories.boards import load_board
from territories.models import Force, Territory


def rename(op: Operation, territory: Territory, name: str, reason: str = "") -> None:
    territory = current(op, territory)
    name = " ".join(name.split())
    if not name:
        raise Refusal("A territory needs a name.", field="name")
    if name == territory.name:
        raise Refusal(f"It is called {name} already.", field="name")
    for other in Territory.objects.filter(campaign=op.campaign).exclude(pk=territory.pk):
        if other.name.casefold() == name.casefold():
            raise Refusal(f"Territory {other.number} is called {other} already. Choose another name.", field="name")
    op.log(f"{territory} is now called {name}.{because(reason)}", icon="map")
    op.change(territory, name=name)


def mark_key(op: Operation, territory: Territory, is_key: bool) -> None:
    territory = current(op, territory)
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so its key territories stay as they were.", "VIC-1")
    if op.campaign.status == Status.DRAFTING:
        raise Refusal("Key territories cannot be homes, so they stay as they are until every home is chosen.", "TER-4")
    others = Territory.objects.filter(campaign=op.campaign, is_key=True).exclude(pk=territory.pk)
    in_force = op.campaign.status == Status.RUNNING and op.ruleset.settings.victory.key_territories
    if in_force and not is_key and not others.exists():
        raise Refusal("Key territories can win this campaign, and this is the last. Mark another first.", "VIC-1")
    if territory.is_key != is_key:
        op.log(
            f"{territory} is {'now' if is_key else 'no longer'} a key territory.", "VIC-1", icon="key", headline=True
        )
        op.change(territory, is_key=is_key)


def change_owner(op: Operation, territory: Territory, owner: Player | None, reason: str) -> None:
    """Nobody moves: a rival's warband that stands there stays."""
    territory = current(op, territory)
    _check_may_rule(op, reason)
    if territory.owner == owner:
        raise Refusal(f"{territory} is {f'held by {owner}' if owner else 'unclaimed'} already.", field="owner")
    if owner is None:
        deed = f"took {territory} from {territory.owner} and left it unclaimed"
    else:
        deed = f"gave {territory}{f', held by {territory.owner},' if territory.owner else ''} to {owner}"
    op.log(f"{op.actor} {deed}. Reason: {reason}", icon="gavel", headline=True)
    op.change(territory, owner=owner)


def put_warband(op: Operation, territory: Territory, force: Force, reason: str) -> None:
    """It is no move: it takes no ground, and a warband that has yet to move this turn still may."""
    territory, force = current(op, territory), op.reload(force)
    _check_may_rule(op, reason)
    if force.territory == territory:
        raise Refusal(f"{force.roster} stands in {territory} already.", field="force")
    if op.turn and op.turn.phase == Phase.COMBAT:
        _check_battles_stand(op, territory, force)
    origin = f"from {force.territory}" if force.territory else "from off the map"
    op.log(f"{op.actor} moved {force.roster} {origin} to {territory}. Reason: {reason}", icon="gavel", headline=True)
    has_moved = force.territory_id != force.began_at_id
    op.change(force, territory=territory, began_at=force.began_at if has_moved else territory)


def because(reason: str) -> str:
    """The end of a line of the chronicle."""
    return f" Reason: {reason}" if reason else ""


def current(op: Operation, territory: Territory) -> Territory:
    return op.reload(territory, "The map was drawn again a moment ago, and that territory is gone.")


def _check_may_rule(op: Operation, reason: str) -> None:
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so its map stays as it ended.", "VIC-1")
    if op.campaign.status != Status.RUNNING:
        raise Refusal("Nobody holds ground until the campaign starts and homes are given.", "TER-4")
    if not reason.strip():
        raise Refusal("Give a reason. Every player will see it in the chronicle.", field="reason")


def _check_battles_stand(op: Operation, territory: Territory, force: Force) -> None:
    """COM-1: the turn's battles were fixed when Combat opened, and each is settled by who stands on its ground."""
    board = load_board(op.campaign)
    if force.territory and force.territory.key in board.contested():
        cause = f"{force.roster} is in the battle for {force.territory}"
    elif board.rivals_at(territory.key, force.player.key):
        cause = f"A rival of {force.player} stands in {territory}, and this turn’s battles are already set"
    else:
        return
    raise Refusal(f"{cause}. Move the warband once Combat has closed.", "COM-1", field="force")
