"""What one battle meant for one warband: all that its post-battle sequence needs to know."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from pydantic import TypeAdapter


@dataclass(frozen=True)
class Showing:
    """How one hero, hired sword or henchman group fared."""

    warrior: int
    out_of_action: int = 0  # models
    felled: int = 0  # enemies that he put out of action
    felled_by: str = ""  # the enemy's name, where one is known
    felled_by_hero: bool = False
    enemy: int | None = None  # who answers for his fall, as a place in `Outcome.enemies`


@dataclass(frozen=True)
class Enemy:
    warband: str
    list_key: str
    leader: str = ""


@dataclass(frozen=True)
class Outcome:
    result: Literal["won", "lost", "drew"]
    showings: tuple[Showing, ...]  # one for each warrior who took part
    sat_out: tuple[int, ...] = ()  # warriors who missed the game
    rating_gap: int = 0  # how far below its strongest enemy the warband rated before the battle
    enemies: tuple[Enemy, ...] = ()
    gold: int = 0  # the scenario's rewards
    shards: int = 0
    for_ruling: tuple[str, ...] = ()  # rewards that the organiser must settle, as sentences

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Outcome":
        return _READER.validate_python(stored)


_READER = TypeAdapter(Outcome)
