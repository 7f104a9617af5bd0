"""A battle in progress. Unlike the rest of the rulebook these values change, for speed. None outlives its battle."""

from random import Random
from typing import Final, NamedTuple

from rulebook.simulator.builds import FRENZY
from rulebook.simulator.dice import d6_of
from rulebook.simulator.hosts import Host, Recruit
from rulebook.simulator.spells import Spell

# Worse is greater. They are plain numbers because a battle compares them thousands of times.
STANDING: Final = 0
KNOCKED_DOWN: Final = 1
STUNNED: Final = 2
OUT: Final = 3

# What a model has done with its move this turn.
STILL: Final = 0
WALKED: Final = 1
SPENT: Final = 2  # it may not shoot


class Model:
    __slots__ = (
        *("recruit", "build", "side", "at", "in_tower", "state", "wounds", "foes", "spell"),
        *("fleeing", "frenzied", "wild", "has_charm", "has_relic", "loaded_in", "emptied"),
        *("moved", "stood_up", "witless"),
        *("charging", "diving", "charged", "first_round", "afraid", "has_parried", "had_critical", "floored"),
    )  # fmt: skip

    def __init__(self, recruit: Recruit, side: "Side", at: complex = 0j) -> None:
        build = self.build = recruit.build
        self.recruit, self.side = recruit, side
        self.at = at  # in inches from the middle of the table
        self.in_tower = side.host.has_tower
        self.state: int = STANDING
        self.wounds = build.wounds
        self.foes: list[Model] = []  # those in contact
        self.spell: Spell | None = None  # the one that has changed his build
        self.frenzied = FRENZY in build.has
        self.has_charm = "lucky-charm" in build.has
        self.has_relic = "holy-relic" in build.has
        self.fleeing = self.wild = self.emptied = False
        self.loaded_in = 0  # the round in which a gun can next be fired
        # For one turn.
        self.moved: int = STILL
        self.stood_up = self.witless = False
        self.had_critical = False
        self.catch_breath()

    def catch_breath(self) -> None:
        """Forget what holds for one melee phase only."""
        self.charging = self.diving = self.charged = self.first_round = self.afraid = self.has_parried = False
        self.floored: Model | None = None

    def disengage(self) -> None:
        for foe in self.foes:
            foe.foes.remove(self)
        self.foes = []

    def leave(self) -> None:
        """Out of action or fled: either counts towards a rout."""
        self.state = OUT
        self.disengage()
        self.side.models.remove(self)
        self.side.losses += self.recruit.rout_weight

    def fall(self, by: "Model | None", how: str) -> None:
        """A friend's blow is nobody's doing."""
        self.leave()
        field = self.side.field
        field.falls.append(Fall(self, by if by and by.side is not self.side else None, how, field.round))


class Fall(NamedTuple):
    victim: Model
    by: Model | None
    how: str  # "melee", "shot", "mishap" or the name of a spell
    round: int


class Side:
    __slots__ = ("field", "has_silks", "heartened_by", "host", "leaders", "losses", "models", "routed_in")

    def __init__(self, host: Host, field: "Field") -> None:
        self.host, self.field = host, field
        self.models = [Model(recruit, self) for recruit in host.recruits]
        self.leaders = [model for model in self.models if model.recruit.leads_within]
        self.losses = 0.0
        self.routed_in = 0  # the round, if it failed a rout test
        self.has_silks = True  # they give one re-roll a battle
        self.heartened_by: tuple[Model, int] | None = None  # who prayed, and how far it carries

    def enemies(self) -> list[Model]:
        return [model for side in self.field.sides if side is not self for model in side.models]


class Field:
    __slots__ = ("chance", "d6", "falls", "gone", "joined_in", "round", "sides")

    def __init__(self, hosts: list[Host], chance: Random) -> None:
        self.chance, self.d6 = chance, d6_of(chance)
        self.round = 0
        self.joined_in = 0  # the round of the first charge
        self.falls: list[Fall] = []
        self.sides = [Side(host, self) for host in hosts]  # those still here, in the order of their turns
        self.gone: list[Side] = []


def nearest(model: Model, others: list[Model]) -> tuple[Model | None, float]:
    at, found, least = model.at, None, 1e9
    for other in others:
        if (distance := abs(other.at - at)) < least:
            found, least = other, distance
    return found, least
