"""What the computer takes a warrior to be worth, in gold."""

from rulebook.roster import Warrior

_GOLD_PER_EXPERIENCE = 3


def worth(warrior: Warrior) -> int:
    """Of one model: what he and his gear cost, and what he has learnt."""
    bought = sum(item.paid for item in warrior.items) + sum(trait.paid for trait in warrior.traits)
    return warrior.paid + bought + _GOLD_PER_EXPERIENCE * warrior.experience


def standing(warrior: Warrior) -> tuple[bool, int]:
    """For sorting: the leader comes before anybody, whatever he cost."""
    return warrior.leader, worth(warrior)
