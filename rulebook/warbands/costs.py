"""What a new warband costs, from the prices written on its roster."""

from rulebook.roster import Roster, Warrior
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.rating import Line


def cost(roster: Roster) -> int:
    return sum(warrior_cost(warrior) for warrior in roster.active)


def warrior_cost(warrior: Warrior) -> int:
    """Every model of a group pays for its own gear."""
    return warrior.models * (warrior.paid + sum(price for _, price in _extras(warrior)))


def cost_receipt(roster: Roster, catalogue: Catalogue) -> list[Line]:
    lines = []
    for warrior in roster.active:
        parts = [(catalogue.unit(roster.list_key, warrior.unit).name, warrior.paid), *_extras(warrior)]
        detail = " + ".join(f"{name} {price}" for name, price in parts)
        if warrior.models != 1:
            detail = f"{warrior.models} × ({detail})" if len(parts) > 1 else f"{warrior.models} × {detail}"
        lines.append(Line(warrior.name, detail, warrior_cost(warrior)))
    return lines


def _extras(warrior: Warrior) -> list[tuple[str, int]]:
    bought = [(item.name, item.paid) for item in warrior.items] + [(trait.name, trait.paid) for trait in warrior.traits]
    return [(name, paid) for name, paid in bought if paid]
