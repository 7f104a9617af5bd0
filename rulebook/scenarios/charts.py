"""PACK-2: the score that a D6 needs. Anything from `NEVER` up fails, and anything from `ALWAYS` down succeeds."""

ALWAYS, NEVER = 1, 7


def to_hit(skill: int, enemy_skill: int) -> int:
    if enemy_skill == 0:
        return ALWAYS
    return 3 if skill > enemy_skill else 5 if enemy_skill > 2 * skill else 4


def to_shoot(ballistic_skill: int) -> int:
    return 7 - ballistic_skill


def to_wound(strength: int, toughness: int) -> int:
    short_by = toughness - strength
    return NEVER if short_by > 3 else max(2, min(6, 4 + short_by))


def save_modifier(strength: int) -> int:
    return -max(0, min(6, strength - 3))


def bounded(score: int) -> int:
    return max(ALWAYS, min(NEVER, score))
