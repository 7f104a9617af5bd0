"""The figures that Mayhem in Mordheim's published pages do not give, and that an organiser supplies."""

from rulebook.packs import Entry

SETTLEMENTS = {
    "sigmars-haven": "Sigmar’s Haven",
    "brigandsburg": "Brigandsburg",
    "cutthroats-den": "Cutthroat’s Den",
    "black-pit": "The Black Pit",
}


class ContainerKind(Entry):
    """MAY-2: one that can be bought. None is no limit."""

    name: str
    price: int
    heavy: bool = False
    most_gold: int | None = None
    most_shards: int | None = None
    most_items: int | None = None


class MayhemFigures(Entry):
    """None is a figure that has not been supplied."""

    fortune: dict[int, str] = {}  # GAU-2: Random Fortune's finds, by D66
    harlequin_value: int | None = None  # GAU-8
    hooligan_prize: int | None = None  # GAU-6
    hooligan_rise: int | None = None
    morghul_fee: int | None = None  # GAU-11
    morghul_upkeep: int | None = None
    morghul_rating: int | None = None
    containers: dict[int, ContainerKind] = {}  # MAY-2, by a number that outlasts a change of name
    chest_is_heavy: bool = False
