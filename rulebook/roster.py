"""A roster as a value. Founding, trading and the post-battle sequence are functions from one roster to the next."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rulebook.market import Market
from rulebook.mayhem.keeping import Keeping
from rulebook.refusal import Refusal

CHARACTERISTICS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")

Kind = Literal["hero", "henchman", "hired-sword"]
Status = Literal["active", "captive", "dead", "gone"]


@dataclass(frozen=True)
class Change:
    """One step up or down of a characteristic, and where it came from."""

    characteristic: str
    amount: int
    source: Literal["advance", "injury", "mutation", "item", "ruling", "other"]
    label: str = ""


@dataclass(frozen=True)
class Item:
    """One piece of equipment. A henchman group's item stands for one piece on each of its models."""

    number: int
    key: str
    name: str
    paid: int = 0  # for one piece
    free: bool = False  # the first dagger, which is never sold or passed on
    material: str = ""
    text: str = ""  # what sets this piece apart from others of its kind
    changes: tuple[Change, ...] = ()  # to the profile of whoever carries it
    worth: int | None = None  # what it sells for, where that is not half its price


@dataclass(frozen=True)
class Trait:
    """Something lasting that a warrior has gained. It keeps its own words, so editing a pack rewrites no history."""

    kind: Literal["skill", "spell", "mutation", "injury", "other"]
    key: str
    name: str
    text: str = ""
    paid: int = 0


@dataclass(frozen=True)
class Warrior:
    """A hero, a hired sword, or a whole henchman group."""

    number: int
    name: str
    unit: str
    kind: Kind
    base: Mapping[str, int]  # the profile that he was hired with
    paid: int = 0  # to hire one model
    models: int = 1
    experience: int = 0
    advanced_to: int = 0  # every advance due at this much experience has been taken, or came with him
    leader: bool = False
    status: Status = "active"
    misses: int = 0  # games still to sit out
    changes: tuple[Change, ...] = ()
    traits: tuple[Trait, ...] = ()
    skill_lists: tuple[str, ...] = ()
    items: tuple[Item, ...] = ()

    @property
    def all_changes(self) -> tuple[Change, ...]:
        """His own, and those of what he carries."""
        return (*self.changes, *(change for item in self.items for change in item.changes))

    @property
    def profile(self) -> dict[str, int]:
        """Penalties stack, but take no characteristic below 0."""
        values = dict(self.base)
        for change in self.all_changes:
            values[change.characteristic] += change.amount
        return {name: max(0, values[name]) for name in CHARACTERISTICS}

    def has(self, trait_key: str) -> bool:
        return any(trait.key == trait_key for trait in self.traits)


@dataclass(frozen=True)
class Roster:
    """`warriors` holds the dead and the departed too, for the history; `active` are those who count."""

    list_key: str
    name: str
    warriors: tuple[Warrior, ...] = ()
    stash: tuple[Item, ...] = ()
    boons: Mapping[str, Any] = field(default_factory=dict)  # what the whole warband carries between battles
    market: Market = field(default_factory=Market)
    mayhem: Keeping = field(default_factory=Keeping)

    @property
    def active(self) -> tuple[Warrior, ...]:
        return tuple(warrior for warrior in self.warriors if warrior.status == "active")

    @property
    def heroes(self) -> tuple[Warrior, ...]:
        return tuple(warrior for warrior in self.active if warrior.kind == "hero")

    @property
    def leader(self) -> Warrior | None:
        return next((warrior for warrior in self.active if warrior.leader), None)

    @property
    def models(self) -> int:
        """Every model on the roster, hired swords included."""
        return sum(warrior.models for warrior in self.active)

    def all_items(self) -> Iterator[Item]:
        yield from self.stash
        for warrior in self.warriors:
            yield from warrior.items

    def next_warrior_number(self) -> int:
        return 1 + max((warrior.number for warrior in self.warriors), default=0)

    def next_item_number(self) -> int:
        return 1 + max((item.number for item in self.all_items()), default=0)

    def warrior(self, number: int) -> Warrior:
        for warrior in self.warriors:
            if warrior.number == number:
                return warrior
        raise Refusal(f"That warrior is no longer on the roster of {self.name}.")

    def with_warrior(self, warrior: Warrior) -> "Roster":
        """This roster with the warrior added, or put in the place of the one with his number."""
        others = [other for other in self.warriors if other.number != warrior.number]
        return replace(self, warriors=tuple(sorted([*others, warrior], key=lambda each: each.number)))
