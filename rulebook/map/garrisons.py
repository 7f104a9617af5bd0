"""How many defence units a territory holds."""

from collections.abc import Iterable

from rulebook.map.board import Board, Force
from rulebook.ruleset import Ruleset
from rulebook.wording import counted


def lack_of_room(board: Board, territory: str, player: str, arrivals: Iterable[Force], rules: Ruleset) -> str | None:
    """DEF-4: why these forces would not fit in the player's garrison there, or None if they would.

    Only defence units take up room.
    """
    ranks: dict[str, int] = {}  # models, of each type that arrives
    for force in arrivals:
        if force.kind == "defence":
            ranks[force.unit] = ranks.get(force.unit, 0) + force.models
    if not ranks:
        return None
    models = sum(ranks.values())
    for force in board.forces_at(territory).values():
        if force.kind == "defence" and force.player == player:
            models += force.models
            if force.unit in ranks:
                ranks[force.unit] += force.models

    warband_list = rules.catalogue.warband_list(board.players[player].list_key)
    if models > warband_list.max_models:
        return _too_many(board.territory_name(territory), counted(models, "model"), warband_list.max_models)
    for key, alike in sorted(ranks.items()):
        unit = warband_list.units.get(key)
        if unit and unit.limit is not None and alike > unit.limit:
            return _too_many(board.territory_name(territory), f"{alike} {unit.called(alike)}", unit.limit)
    return None


def _too_many(place: str, what: str, most: int) -> str:
    return f"The garrison of {place} would have {what}, and may have {most} at most."
