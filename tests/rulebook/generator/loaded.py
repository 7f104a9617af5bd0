"""Dice for the generator that show what a test wants."""

from rulebook.generator.game import Terms, generate


def loaded(faces=None):
    """A die shows what `faces` gives for its name. Any other shows 1, but 3 for the second side, so roll-offs end."""
    faces = faces or {}
    return lambda name, sides: faces.get(name, 3 if name.startswith(("zones", "first-turn")) and name[-1] == "1" else 1)


def two(name, total):
    return {f"{name}/1": total // 2, f"{name}/2": total - total // 2}


def missions(side, *rolls):
    """Each is a total, or an Opportunity's (7, D6)."""
    faces = {}
    for attempt, roll in enumerate(rolls, 1):
        total, marker = roll if isinstance(roll, tuple) else (roll, 1)
        faces |= two(f"missions-{side}/{attempt}", total) | {f"missions-{side}/{attempt}/marker": marker}
    return faces


def game_with(first=(6, 8), second=(6, 8), faces=None, size=2000):
    return generate(loaded(missions(0, *first) | missions(1, *second) | (faces or {})), Terms(size, 6, "both"))
