"""COMP-4: what the computer does with its territory fund."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rulebook.computer.guarding import safety
from rulebook.computer.might import at_a_glance, behind, might
from rulebook.computer.sight import Sight
from rulebook.defence import hirelings, units, works
from rulebook.defence.units import Piece
from rulebook.map.board import Force
from rulebook.map.income import income
from rulebook.roster import Roster
from rulebook.warbands.costs import cost

_TURNS_TO_PAY = 2  # a further warband is raised only if it will have this many moves
_GROWTH = 3  # crowns of income that each turn's conquest is expected to add
_LEAST_RETURN = 0.0002  # territories for a crown
_FORGE_TURNS = 4  # a forge pays only over this many visits to the market
_SMALLEST_UNIT = 3  # rather than buy fewer, it saves up
_NEW = "new"


@dataclass(frozen=True)
class Purchase:
    kind: Literal["defence", "hired", "works"]
    territory: str
    key: str
    gold: int
    models: int = 0
    gear: tuple[Piece, ...] = ()
    might: float = 0


def wants_a_warband(sight: Sight) -> bool:
    catalogue = sight.rules.catalogue
    if (own := catalogue.lists.get(sight.board.players[sight.player].list_key)) and catalogue.withheld(own):
        return False
    warbands = [each for each in sight.board.forces.values() if (each.player, each.kind) == (sight.player, "warband")]
    return 0 < len(warbands) < sight.rules.settings.most_warbands and sight.turns_left >= _TURNS_TO_PAY


def mustering_grounds(sight: Sight) -> list[str]:
    """Where a further warband may appear, the place with the most to take around it first."""
    board = sight.board

    def prizes(place: str) -> float:
        around = (to for to in sight.reach(place, sight.player) if board.owner(to) != sight.player)
        return sum(sight.worth(to) for to in around if not board.forces_at(to)) - len(sight.threats(place))

    quiet = (place for place in board.owned_by(sight.player) if not board.rivals_at(place, sight.player))
    return sorted(quiet, key=prizes, reverse=True)


def spare_gold(sight: Sight, fund: int, patience: int) -> int:
    """What can be spent without putting off a further warband that is at most `patience` turns away."""
    if wants_a_warband(sight):
        earned = income(sight.board, sight.player, sight.rules).total
        for wait in range(min(patience, sight.turns_left - _TURNS_TO_PAY) + 1):
            surplus = fund + wait * earned - sight.rules.settings.warband_price
            # It saves in the hope of conquests, but does not spend their income beforehand.
            if surplus + _GROWTH * wait * (wait + 1) // 2 >= 0:
                return max(0, min(fund, surplus))
    return fund


def best_purchase(sight: Sight, gold: int) -> Purchase | None:
    """The one that adds the most to the safety of its land, of those that are worth their price. Else a forge."""
    if not sight.turns_left:
        return None
    wares = list(_defenders(sight, gold))
    gains = {
        purchase: _gain(sight, purchase)
        for place in sight.board.owned_by(sight.player)
        if sight.threats(place)
        for purchase in _for_sale(sight, place, wares)
        if purchase.gold <= gold
    }
    paying = [purchase for purchase, gain in gains.items() if gain > purchase.gold * _LEAST_RETURN]
    return max(paying, key=gains.__getitem__, default=None) or _forge(sight, gold)


def _defenders(sight: Sight, gold: int) -> Iterator[Purchase]:
    """For no territory yet: the defence units and hired swords that the gold would buy."""
    catalogue, list_key = sight.rules.catalogue, sight.board.players[sight.player].list_key
    warband_list = catalogue.warband_list(list_key)

    def weigh(roster: Roster) -> float:
        return might(at_a_glance(roster, _NEW, catalogue).fighters, catalogue)

    for unit in units.types_on_offer(list_key, catalogue):
        gear = tuple(units.usual_gear(warband_list, unit.key))
        one = units.raise_unit(list_key, catalogue, unit.key, 1, gear)
        price, each = cost(one), weigh(one)
        for models in (size for size in range(_SMALLEST_UNIT, units.LARGEST_UNIT + 1) if size * price <= gold):
            yield Purchase("defence", "", unit.key, models * price, models, gear, models * each)
    for sword in catalogue.hired_swords.values():
        if sword.cost <= gold and not sword.unique and not hirelings.hiring_problem(catalogue, sword, list_key, ()):
            alone = Roster(list_key, "", (replace(hirelings.hire(catalogue, list_key, sword.key, 0, ()), number=1),))
            yield Purchase("hired", "", sword.key, sword.cost + sword.upkeep, 1, might=weigh(alone))


def _for_sale(sight: Sight, place: str, defenders: list[Purchase]) -> Iterator[Purchase]:
    board, rules = sight.board, sight.rules
    kinds = {force.kind for force in board.side(place, sight.player).values()}
    for each in defenders:
        unit = rules.catalogue.unit(board.players[sight.player].list_key, each.key)
        if each.kind == "hired":
            barred = "hired" in kinds or "defence" not in kinds  # he cannot follow a warband that leaves
        else:
            barred = bool(units.room_problem(board, place, sight.player, unit, each.models, rules))
        if not barred:
            yield replace(each, territory=place)
    for kind in rules.terrain.enhancements:
        if behind([kind]) > 1 and not works.building_problem(kind, board.territories[place], rules):
            yield Purchase("works", place, kind, works.price(kind, rules))


def _gain(sight: Sight, purchase: Purchase) -> float:
    board, place = sight.board, purchase.territory
    if purchase.kind == "works":
        ground = board.territories[place]
        built = ground._replace(enhancements=(*ground.enhancements, purchase.key))
        after = replace(board, territories={**board.territories, place: built})
    else:
        arrival = Force(sight.player, purchase.kind, place, place, purchase.models, unit=purchase.key)
        after = replace(board, forces={**board.forces, _NEW: arrival})
    stronger = replace(sight, might={**sight.might, _NEW: purchase.might})
    gain = (safety(stronger, after, place) - safety(sight, board, place)) * sight.worth(place)
    # Its warband will probably have marched on by the time that an attack comes, and only defence units can follow.
    beside_a_warband = any(force.kind == "warband" for force in board.side(place, sight.player).values())
    return gain / 2 if beside_a_warband and purchase.kind != "defence" else gain


def _forge(sight: Sight, gold: int) -> Purchase | None:
    """ENH-8: one serves all of its warbands, so it goes where rivals are farthest."""
    board, land = sight.board, sight.board.owned_by(sight.player)
    if not land or works.FORGE not in sight.rules.terrain.enhancements or sight.turns_left < _FORGE_TURNS:
        return None
    price = works.price(works.FORGE, sight.rules)
    if price > gold or any(works.FORGE in board.territories[place].enhancements for place in land):
        return None
    marches = [board.distances(force.at) for force in sight.rival_warbands().values() if force.at]
    safest = max(land, key=lambda place: min((away[place] for away in marches if place in away), default=0))
    return Purchase("works", safest, works.FORGE, price)
