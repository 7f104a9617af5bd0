"""The figures that Mayhem in Mordheim's published pages do not give, and that an organiser supplies."""

from rulebook.packs import Entry

SETTLEMENTS = {
    "sigmars-haven": "Sigmar’s Haven",
    "brigandsburg": "Brigandsburg",
    "cutthroats-den": "Cutthroat’s Den",
    "black-pit": "The Black Pit",
}


class MayhemFigures(Entry):
    """None is a figure that has not been supplied."""

    fortune: dict[int, str] = {}  # GAU-2: Random Fortune's finds, by D66
    harlequin_value: int | None = None  # GAU-8
    hooligan_prize: int | None = None  # GAU-6
    hooligan_rise: int | None = None
    morghul_fee: int | None = None  # GAU-11
    morghul_upkeep: int | None = None
    morghul_rating: int | None = None
