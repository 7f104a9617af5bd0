"""WAR-5: the roster and the gold of a further warband. `turns.deploying` decides when, and puts it on the map."""

from dataclasses import replace

from campaign import ledger
from campaign.models import Player, Purse
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.warbands.costs import cost, cost_receipt
from rulebook.warbands.founding import start_over
from warbands import founding, rosters
from warbands.models import Roster


def draft_of(player: Player) -> Roster | None:
    """The further warband that is being drawn up."""
    row = _sheet_of(player)
    return row if row and row.warriors.exists() else None


def begin(op: Operation, player: Player) -> Roster:
    """A draft from the seat's own list, with its leader alone. One that is under way is left as it is."""
    player = op.reload(player)
    if under_way := draft_of(player):
        return under_way
    row = _sheet_of(player)
    if row is None:
        founded = rosters.warbands_of(op.campaign).filter(player=player).count()
        name = founding.named_after(player, "second warband" if founded == 1 else f"warband {founded + 1}")
        row = op.create(
            Roster(
                player=player,
                kind=Roster.Kind.DRAFT,
                number=rosters.next_roster_number(player),
                name=name,
                list_key=player.list_key,
            )
        )
    rosters.store(op, row, start_over(rosters.read(row), op.ruleset.catalogue, player.list_key))
    return row


def abandon(op: Operation, player: Player) -> None:
    """The row stays, with nobody on it, so that beginning again does not roll a starting spell again (BAND-4)."""
    row = _under_way(op, player)
    rosters.store(op, row, replace(rosters.read(row), warriors=(), stash=()))
    op.log(f"The draft of {row} was abandoned. Nothing was paid.", "WAR-5", secret_to=[player], icon="undo")


def found(op: Operation, player: Player) -> Roster:
    """Only what was spent leaves the fund, and none of it passes through the new treasury (TER-2)."""
    price, fund = op.ruleset.settings.warband_price, ledger.fund_of(player)
    row = founding.make_ready(op, _under_way(op, player), price)
    if (held := ledger.balance(fund).gold) < price:
        raise Refusal(f"The territory fund must hold the whole {price} gc, and it holds {held} gc.", "WAR-5")
    value = rosters.read(row)
    detail = ", ".join(f"{line.label} {line.amount}" for line in cost_receipt(value, op.ruleset.catalogue))
    ledger.enter(op, fund, f"Founded {row}", gold=-cost(value), detail=detail, rule="WAR-5")
    treasury = op.create(Purse(player=row.player, kind=Purse.Kind.TREASURY))
    return op.change(row, kind=Roster.Kind.WARBAND, founded=True, treasury=treasury)


def _sheet_of(player: Player) -> Roster | None:
    return Roster.objects.filter(player=player, kind=Roster.Kind.DRAFT).select_related("player").first()


def _under_way(op: Operation, player: Player) -> Roster:
    row = draft_of(player)
    if row is None:
        raise Refusal("No warband is being drawn up: it was founded or abandoned on another screen.", "WAR-5")
    return op.reload(row)
