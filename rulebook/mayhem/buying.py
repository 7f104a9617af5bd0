"""What a player buys under Mayhem's options: containers and Ambush Points."""

from dataclasses import replace

from rulebook.mayhem.figures import MayhemFigures
from rulebook.mayhem.keeping import Container, Keeping
from rulebook.refusal import Refusal

AMBUSH_POINT_PRICE = 50  # AMB-1
MOST_CONTAINERS = 20  # beside the chest; each is a marker on the table and a part of a form


def buy_container(keeping: Keeping, figures: MayhemFigures, name: str) -> tuple[Keeping, int]:
    """MAY-2: with its price. It keeps its own figures, so that editing the kinds changes nothing that is owned."""
    kind = next((each for each in figures.containers.values() if each.name == name), None)
    if kind is None:
        raise Refusal("That kind of container is no longer for sale.", "MAY-2")
    return with_container(keeping, Container(0, **kind.model_dump(exclude={"price"}))), kind.price


def with_container(keeping: Keeping, container: Container) -> Keeping:
    """It is given the next number."""
    if len(keeping.containers) >= MOST_CONTAINERS:
        raise Refusal(f"A warband keeps at most {MOST_CONTAINERS} containers beside its chest.", "MAY-2")
    number = 1 + max((each.number for each in keeping.containers), default=0)
    return replace(keeping, containers=(*keeping.containers, replace(container, number=number)))


def buy_ambush_point(keeping: Keeping) -> tuple[Keeping, int]:
    return replace(keeping, ambush_points=keeping.ambush_points + 1), AMBUSH_POINT_PRICE
