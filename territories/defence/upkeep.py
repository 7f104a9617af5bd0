"""DEF-5: paying those who fought this turn."""

from campaign import ledger
from campaign.models import Player
from campaign.operations import Operation
from territories.defence.garrisons import guards_among
from territories.forces import remove_forces
from territories.models import Force


def pay_upkeep(op: Operation, player: Player) -> None:
    """After the player's income. The longest in service is paid first, and whoever the fund cannot pay leaves."""
    forces = list(Force.objects.filter(player=player).select_related("roster", "territory").order_by("number"))
    if not any(force.fought for force in forces):
        return
    owed = [guard for guard in guards_among(forces, op.ruleset.catalogue) if guard.due]
    op.change_many((force, {"fought": False}) for force in forces if force.fought)
    fund = ledger.fund_of(player)
    for guard in owed:
        who, gold = f"{guard.warrior.name} in {guard.force.territory}", guard.upkeep
        if ledger.balance(fund).gold >= gold:
            ledger.enter(op, fund, f"Upkeep of {who}", gold=-gold, rule="DEF-5")
            op.log(f"{player} paid {gold} gc of upkeep to {who}.", "DEF-5", icon="coins", signed=False)
        else:
            remove_forces(op, [guard.force])
            text = f"{who} left: {player} could not pay {gold} gc of upkeep."
            op.log(text, "DEF-5", icon="retreat", headline=True, signed=False)
