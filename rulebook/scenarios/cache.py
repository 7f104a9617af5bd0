"""AMB-4, AMB-10: a treasury as an Ambuscade's markers, and what changes hands when some are secured."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from rulebook.captives.fates import renumbered
from rulebook.mayhem.keeping import Container
from rulebook.mayhem.packing import CHEST, amounts, packed
from rulebook.roster import Roster
from rulebook.scenarios.ambuscade import Haul
from rulebook.scenarios.set_up import SetUp
from rulebook.settings import Settings
from rulebook.wording import counted, listed


@dataclass(frozen=True)
class Marker:
    """One container, one dark artefact or one loyalty symbol. Only its `title` is public."""

    number: int
    container: Container | None = None
    gear: tuple[tuple[int, str], ...] = ()  # the numbers and names of what the container holds of the stash
    artefact: str = ""
    symbol: str = ""

    @property
    def title(self) -> str:
        if self.container:
            return f"marker {self.number} (a {'heavy ' * self.container.heavy}container)"
        return f"marker {self.number} ({self._relic})"

    @property
    def contents(self) -> str:
        if not (box := self.container):
            return self._relic
        held = [*amounts(box.gold or None, box.shards or None, None), *(name for _, name in self.gear)]
        return f"{box.name}: {listed(held) or 'empty'}"

    @property
    def _relic(self) -> str:
        return f"the dark artefact “{self.artefact}”" if self.artefact else f"the loyalty symbol “{self.symbol}”"


_READER = TypeAdapter(tuple[Marker, ...])


def cache_of(roster: Roster, gold: int, shards: int, settings: Settings) -> tuple[Marker, ...]:
    names = {item.number: item.name for item in roster.stash}
    unnumbered = [
        *(
            Marker(0, box, tuple((number, names[number]) for number in box.items))
            for box in packed(roster, gold, shards, settings)
        ),
        *(Marker(0, artefact=name) for name in roster.mayhem.artefacts if settings.dark_artefacts),
        *(Marker(0, symbol=name) for name in roster.mayhem.symbols if settings.loyalty),
    ]
    return tuple(replace(marker, number=number) for number, marker in enumerate(unnumbered, 1))


def as_facts(terrain: str, markers: Sequence[Marker]) -> dict[str, Any]:
    return {"terrain": terrain, "markers": _READER.dump_python(tuple(markers), mode="json")}


def markers_of(set_up: SetUp) -> tuple[Marker, ...]:
    return _READER.validate_python(set_up.facts.get("markers", ()))


def haul_of(markers: Sequence[Marker]) -> Haul:
    boxes = [marker.container for marker in markers if marker.container]
    return Haul(
        gold=sum(box.gold for box in boxes),
        shards=sum(box.shards for box in boxes),
        symbols=sum(bool(marker.symbol) for marker in markers),
        artefacts=sum(bool(marker.artefact) for marker in markers),
    )


@dataclass
class Plunder:
    """Both rosters afterwards, and what the ledger must move from one treasury to the other."""

    attacker: Roster
    defender: Roster
    gold: int
    shards: int
    goods: list[str]  # all else that was taken, in words
    missing: list[str]  # what the markers held, and the defender no longer has

    @property
    def taken(self) -> list[str]:
        return [*amounts(self.gold or None, self.shards or None, None), *self.goods]


def plunder(secured: Sequence[Marker], attacker: Roster, defender: Roster, gold: int, shards: int) -> Plunder:
    """`gold` and `shards` are the defender's now. Shards sold since the cache was laid out are made up in gold."""
    due = haul_of(secured)
    sold = max(0, due.shards - shards)
    owed = Haul(gold=due.gold, shards=sold).value
    short = [f"{owed - gold} gc"] if owed > gold else []
    loot = Plunder(attacker, defender, min(owed, gold), due.shards - sold, [], short)
    if sold:
        loot.missing.append(f"{counted(sold, 'shard')} (owed in gold instead)")
    for marker in secured:
        if marker.container:
            _take_gear(loot, marker)
            _take_container(loot, marker.container)
        else:
            _take_relic(loot, marker)
    return loot


def _take_gear(loot: Plunder, marker: Marker) -> None:
    for number, name in marker.gear:
        item = next((each for each in loot.defender.stash if (each.number, each.name) == (number, name)), None)
        (loot.goods if item else loot.missing).append(name)
        if item:
            loot.defender = replace(loot.defender, stash=tuple(each for each in loot.defender.stash if each != item))
            loot.attacker = replace(loot.attacker, stash=(*loot.attacker.stash, *renumbered([item], loot.attacker)))


def _take_container(loot: Plunder, box: Container) -> None:
    """It arrives empty. The free chest stays, since every warband has exactly one."""
    owned, gained = loot.defender.mayhem.containers, loot.attacker.mayhem.containers
    kept = tuple(each for each in owned if (each.number, each.name) != (box.number, box.name))
    if kept != owned:
        number = 1 + max((each.number for each in gained), default=CHEST)
        emptied = replace(box, number=number, gold=0, shards=0, items=())
        loot.defender = _keeping(loot.defender, containers=kept)
        loot.attacker = _keeping(loot.attacker, containers=(*gained, emptied))
        loot.goods.append(f"the container “{box.name}”")


def _take_relic(loot: Plunder, marker: Marker) -> None:
    kind, name = ("artefacts", marker.artefact) if marker.artefact else ("symbols", marker.symbol)
    held = list(getattr(loot.defender.mayhem, kind))
    (loot.goods if name in held else loot.missing).append(marker.contents)
    if name in held:
        held.remove(name)
        loot.defender = _keeping(loot.defender, **{kind: tuple(held)})
        loot.attacker = _keeping(loot.attacker, **{kind: (*getattr(loot.attacker.mayhem, kind), name)})


def _keeping(roster: Roster, **changes: Any) -> Roster:
    return replace(roster, mayhem=replace(roster.mayhem, **changes))
