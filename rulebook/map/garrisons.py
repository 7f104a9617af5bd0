"""How many defence units a territory holds."""

from collections.abc import Iterable

from rulebook.map.board import Board, Force
from rulebook.ruleset import Ruleset
from rulebook.wording import counted


def lack_of_room(board: Board, territory: str, player: str, arrivals: Iterable[Force], rules: Ruleset) -> str | None:
    """DEF-4: why these forces would not fit in the player's garrison there, or None if they would.

    Only defence units take up room.
    """
    newcomers = [force for force in arrivals if force.kind == "defence"]
    if not newcomers:
        return None
    garrison = newcomers + [force for force in board.side(territory, player).values() if force.kind == "defence"]
    warband_list = rules.catalogue.warband_list(board.players[player].list_key)
    whose = f"The garrison of {board.territory_name(territory)}"

    models = sum(force.models for force in garrison)
    if models > warband_list.max_models:
        return f"{whose} would have {counted(models, 'model')}, and may have {warband_list.max_models} at most."
    for key in sorted({force.unit for force in newcomers if force.unit in warband_list.units}):
        unit = warband_list.units[key]
        alike = sum(force.models for force in garrison if force.unit == key)
        if unit.limit is not None and alike > unit.limit:
            return f"{whose} would have {alike} {unit.called(alike)}, and may have {unit.limit} at most."
    return None
