"""What a warband's last battle allows it at the trading post. The next battle sweeps it away."""

from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic import TypeAdapter


@dataclass(frozen=True)
class Find:
    """One item, or a brace, that a trader has put by: a rare one that a hero found, or one that was haggled over."""

    source: str  # the roll that brought it, which is made once in a market
    key: str
    material: str
    pieces: int
    price: int  # of all the pieces


@dataclass(frozen=True)
class Market:
    after: str = ""  # the key of the battle that opened it; empty before the first, and during a sequence
    searchers: tuple[int, ...] = ()  # heroes who have yet to make their rarity roll, by warrior number
    veterans: int | None = None  # the experience that is still for hire; None until it is rolled
    finds: tuple[Find, ...] = ()
    quotes: dict[str, int] = field(default_factory=dict)  # the rolled prices of common items, by key
    haggled: bool = False

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Market":
        return _READER.validate_python(stored)


_READER = TypeAdapter(Market)
