"""What one battle meant for one roster: all that its post-battle sequence needs to know."""

import json
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import Any, Literal

from pydantic import TypeAdapter

from rulebook.steps import Step

# What of a roster takes the field. A garrison's roster is one defence unit, or one hired defender.
Part = Literal["warband", "lent-heroes", "garrison"]


@dataclass(frozen=True)
class Showing:
    """How one hero, hired sword or henchman group fared."""

    warrior: int
    out_of_action: int = 0  # models
    felled: int = 0  # enemies that he put out of action
    felled_by: str = ""  # the enemy's name, where one is known
    felled_by_hero: bool = False
    enemy: int | None = None  # who answers for his fall, as a place in `Outcome.enemies`
    deeds: tuple[tuple[str, int], ...] = ()  # the scenario's own experience: a reason, and the points


@dataclass(frozen=True)
class Enemy:
    warband: str
    list_key: str
    leader: str = ""
    seat: int = 0
    roster: int = 0  # its number among that seat's; 0 for a garrison with no warband


@dataclass(frozen=True)
class Outcome:
    result: Literal["won", "lost", "drew"]
    showings: tuple[Showing, ...]  # one for each warrior who took part
    sat_out: tuple[int, ...] = ()  # warriors who missed the game
    rating_gap: int = 0  # how far below its strongest enemy the warband rated before the battle
    enemies: tuple[Enemy, ...] = ()
    gold: int = 0  # the scenario's rewards
    shards: int = 0
    prizes: tuple[dict[str, Any], ...] = ()  # each a `rulebook.scenarios.entries.Reward`, still to be rolled for
    further: tuple[Step, ...] = ()  # the scenario's own steps, which follow its rewards. Keys start with "rewards/"
    awards: dict[str, int] = field(default_factory=dict)  # in place of the usual experience
    short: bool = False  # the sequence ends before exploring
    part: Part = "warband"
    leads: bool = True  # false for lent heroes who fought under somebody else
    away: tuple[int, ...] = ()  # WAR-3: a warband's heroes who were lent elsewhere
    lent_dice: tuple[int, ...] = ()  # WAR-3: lent heroes who explore in this sequence; not known until then
    at_the_table: bool = True  # if not, nobody can say what gear was used, or who tripped
    spares_heroes: bool = False  # IDLE-3
    pay: Literal["full", "less", "nothing"] = "full"  # of exploring: IDLE-4, IDLE-8

    @property
    def has_rewards(self) -> bool:
        return bool(self.gold or self.shards or self.prizes)

    def whose(self, roster_name: str) -> str:
        if self.part != "lent-heroes":
            return roster_name
        return f"the {'hero' if len(self.showings) + len(self.sat_out) == 1 else 'heroes'} lent by {roster_name}"

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Outcome":
        return _READER.validate_python(stored)


_READER = TypeAdapter(Outcome)


@lru_cache(maxsize=1024)
def outcome_in(text: str) -> Outcome:
    """`Outcome.from_json` of JSON that is still text, for pages that look back over many battles."""
    return Outcome.from_json(json.loads(text))
