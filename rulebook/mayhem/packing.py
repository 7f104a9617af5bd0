"""MAY-2: which container holds each coin, shard and stashed item."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulebook.mayhem.keeping import Container
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.settings import Settings
from rulebook.wording import counted

CHEST = 0  # the free chest's number; other containers count from 1


@dataclass(frozen=True)
class Load:
    """What a player wants in one container."""

    gold: int = 0
    shards: int = 0
    items: tuple[int, ...] = ()


def packed(roster: Roster, gold: int, shards: int, settings: Settings) -> tuple[Container, ...]:
    """The chest first, with all that the others do not take. A treasury that has shrunk empties the newest first."""
    loose = [item.number for item in roster.stash]
    filled = []
    for each in roster.mayhem.containers if settings.containers else ():
        taken = replace(
            each,
            gold=_least(gold, each.gold, each.most_gold),
            shards=_least(shards, each.shards, each.most_shards),
            items=tuple(number for number in loose if number in each.items)[: each.most_items],
        )
        gold, shards = gold - taken.gold, shards - taken.shards
        loose = [number for number in loose if number not in taken.items]
        filled.append(taken)
    heavy = settings.containers and settings.mayhem.chest_is_heavy
    return (Container(CHEST, "Chest", heavy, gold, shards, tuple(loose)), *filled)


def repack(roster: Roster, loads: Mapping[int, Load], gold: int, shards: int) -> Roster:
    """`loads` go by container number, and a container that has none is emptied into the chest."""
    if loads.keys() - {each.number for each in roster.mayhem.containers}:
        raise Refusal(f"{roster.name} no longer has one of those containers.", "MAY-2")
    items = [number for load in loads.values() for number in load.items]
    if len(set(items)) < len(items) or set(items) - {item.number for item in roster.stash}:
        raise Refusal("Only what is in the stash can be packed, and each piece in one container.", "MAY-2")
    if (wanted := sum(load.gold for load in loads.values())) > gold:
        raise Refusal(f"That packs {wanted} gc, and the treasury holds {gold} gc.", "MAY-2")
    if (wanted := sum(load.shards for load in loads.values())) > shards:
        raise Refusal(f"That packs {counted(wanted, 'shard')}, and the treasury holds {shards}.", "MAY-2")
    containers = tuple(_loaded(each, loads.get(each.number, Load())) for each in roster.mayhem.containers)
    return replace(roster, mayhem=replace(roster.mayhem, containers=containers))


def amounts(gold: int | None, shards: int | None, items: int | None) -> list[str]:
    """Those that are given, in words."""
    return [
        *([] if gold is None else [f"{gold} gc"]),
        *([] if shards is None else [counted(shards, "shard")]),
        *([] if items is None else [counted(items, "item")]),
    ]


def _loaded(container: Container, load: Load) -> Container:
    if min(load.gold, load.shards) < 0:
        raise Refusal("A container cannot hold less than nothing.", "MAY-2")
    if too_much := amounts(
        _passed(container.most_gold, load.gold),
        _passed(container.most_shards, load.shards),
        _passed(container.most_items, len(load.items)),
    ):
        raise Refusal(f"“{container.name}” holds at most {too_much[0]}.", "MAY-2")
    return replace(container, gold=load.gold, shards=load.shards, items=tuple(sorted(load.items)))


def _passed(limit: int | None, amount: int) -> int | None:
    return limit if limit is not None and amount > limit else None


def _least(*figures: int | None) -> int:
    return min(figure for figure in figures if figure is not None)
