"""What the game's published pages do not give, and an organiser supplies."""

from rulebook.packs import Entry


class WheelFigures(Entry):
    item_rules: dict[str, str] = {}  # by item key
