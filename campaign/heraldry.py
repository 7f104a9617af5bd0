"""The colours and emblems that tell players apart. Each has its CSS class or icon of the same name."""

from collections.abc import Sequence

COLOURS = ("crimson", "blue", "green", "amber", "purple", "teal", "pink", "black", "orange", "olive", "brown", "navy")
EMBLEMS = (
    *("griffin", "wolf", "hammer", "skull", "rat", "raven", "lion", "bat", "flame", "dwarf", "orc", "daemon"),
    *("boar", "eagle", "dragon", "serpent", "lily", "sun", "moon", "rose", "tower", "axe", "bell", "stag"),
)


def free(choices: Sequence[str], taken: Sequence[str]) -> list[str]:
    """Those that nobody has. In a campaign with more players than colours, the least used."""
    least = min(taken.count(choice) for choice in choices)
    return [choice for choice in choices if taken.count(choice) == least]
