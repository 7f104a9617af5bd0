"""WOT-3: where there is no wyrdstone, each shard is a pouch of coin."""

from rulebook.settings import Settings
from rulebook.wording import counted

POUCH = 20


def as_paid(gold: int, shards: int, settings: Settings) -> tuple[int, int]:
    """The gold and the shards that reach a purse."""
    return (gold + POUCH * shards, 0) if settings.wheel_of_time else (gold, shards)


def shards_in_words(shards: int, settings: Settings) -> str:
    return (
        f"{counted(shards, 'pouch', 'pouches')} of {POUCH} gc" if settings.wheel_of_time else counted(shards, "shard")
    )
