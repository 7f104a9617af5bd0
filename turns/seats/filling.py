"""Filling empty seats with computer players (SEAT-1)."""

from accounts.names import name_key
from campaign import seating
from campaign.models import Computer, Player
from campaign.operations import Operation
from rulebook.refusal import Refusal

# They suit any list, since the warband is chosen after the seat is named.
_NAMES = (
    "Old Grimwald",
    "Mother Ash",
    "Black Ulrich",
    "The Widow Kranz",
    "Brother Cinder",
    "Red Magda",
    "Doctor Mortlake",
    "The Pale Count",
    "Sly Jurgen",
    "Lady Vesper",
    "One-Eyed Otto",
    "The Bellringer",
    "Gallows Gretel",
    "Captain Rook",
    "The Ferryman",
    "Silent Agnes",
)


def add_computer(
    op: Operation, *, name: str = "", list_key: str = "", manner: str = Computer.SENSIBLE, late: bool = False
) -> Player:
    """The steward then founds its warband: of this list, or else of one that the campaign has least of."""
    if list_key and list_key not in op.ruleset.catalogue.lists:
        raise Refusal("This campaign has no such warband list.", "SEAT-1", field="list_key")
    if list_key and (problem := op.ruleset.catalogue.withheld(op.ruleset.catalogue.lists[list_key])):
        raise Refusal(problem, "HOUSE-2", field="list_key")
    player = seating.add_seat(op, name or free_name(op), computer=manner, late=late)
    op.change(player, list_key=list_key)
    return player


def fill_empty_seats(op: Operation) -> None:
    """Up to the number that the campaign was made for."""
    empty = op.campaign.seats - len(seating.seated(op.campaign))
    if empty <= 0:
        raise Refusal(f"All {op.campaign.seats} seats are taken.", "SEAT-1")
    for _ in range(empty):
        add_computer(op)


def free_name(op: Operation) -> str:
    taken = {name_key(name) for name in Player.objects.filter(campaign=op.campaign).values_list("name", flat=True)}
    spare = (f"Stranger {number}" for number in range(1, len(taken) + 2))
    return next(name for name in (*_NAMES, *spare) if name_key(name) not in taken)
