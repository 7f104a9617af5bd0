"""What a force would meet in a territory, as things stand. It uses nothing that is secret from its player."""

from dataclasses import dataclass

from rulebook.map.board import Board
from rulebook.map.flight import forecast
from rulebook.map.income import terrain_income
from rulebook.ruleset import Ruleset
from rulebook.wording import counted, listed

_FLIGHT = {
    "too-few": ("battle with the garrison", "They would stand and fight: making them flee takes {needed}."),
    "hired": ("battle with hired defenders", "Hired defenders on their own never flee, so there is a battle."),
    "cornered": ("battle with the garrison", "They have nowhere to flee, so there is a battle."),
    "may-stand": ("the garrison may flee", "They would flee, unless they have orders to stand."),
    "flee": ("the garrison flees", "They would flee without a battle."),
}


@dataclass(frozen=True)
class Prospect:
    label: str  # short enough for a list
    sentence: str
    rule: str


def prospect(now: Board, planned: Board, force: str, to: str, rules: Ruleset) -> Prospect:
    """`planned` is the board after the orders of the player's other warbands."""
    mover, owner = now.forces[force], now.owner(to)
    enemies = enemies_in(now, to, mover.player)
    if mover.kind != "warband":
        if owner != mover.player:
            return Prospect("if your warband takes it", "It can go only if the ground is yours by then.", "MOV-4")
        if enemies:
            return Prospect("join the defence", f"It would join the defence against {enemies}.", "MOV-4")
        return Prospect("yours", "It is yours already.", "MOV-4")

    held = owner is not None and owner != mover.player and planned.side(to, owner)
    if held and (odds := forecast(planned.with_force_at(force, to), to, rules)):
        label, outcome = _FLIGHT[odds.outcome]
        numbers = f"{counted(odds.attackers, 'model')} against {counted(odds.defenders, 'defender')}"
        others = [rival for rival in now.rivals_at(to, mover.player) if rival != owner]
        more = (
            f" Forces of {listed(map(now.player_name, others))} are there too, and would fight you." if others else ""
        )
        return Prospect(label, f"{numbers}, as things stand. {outcome.format(needed=odds.needed)}{more}", "DEF-8")
    if enemies:
        rivals = listed(map(now.player_name, now.rivals_at(to, mover.player)))
        return Prospect(
            f"battle with {rivals}", f"Standing there now: {enemies}. If they stay, there is a battle.", "COM-1"
        )
    if owner == mover.player:
        return Prospect("yours", "It is yours already.", "TER-3")
    gold = terrain_income(now.territories[to].type, now.players[mover.player].list_key, rules)
    label = f"take{f' from {now.player_name(owner)}' if owner else ''}, +{gold} gc"
    return Prospect(label, f"Nobody stands there now, so you would take it: {gold}\xa0gc a turn.", "TER-3")


def enemies_in(board: Board, territory: str, player: str) -> str:
    forces = board.forces_at(territory).values()
    return listed(f"{force.name} ({counted(force.models, 'model')})" for force in forces if force.player != player)
