"""SIM-1: a battle fought by dice alone. The same sides and seed always give the same battle."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from rulebook.ruleset import Ruleset
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Casualty
from rulebook.simulator.account import account_of
from rulebook.simulator.field import Field
from rulebook.simulator.hosts import hosts_of
from rulebook.simulator.rounds import play


@dataclass(frozen=True)
class Fought:
    winner: int | None  # a side's number, or None for a draw
    casualties: tuple[Casualty, ...]  # in the order in which they fell
    routed: tuple[int, ...]  # sides, in the order in which they left the field, whether routed or wiped out
    rounds: int
    account: tuple[str, ...]  # a few sentences


def fight(muster: Muster, enhancements: Collection[str], rules: Ruleset, seed: int) -> Fought:
    """Any number of sides. The enhancements that have an owner serve the side whose `defends` is true."""
    field = play(hosts_of(muster, enhancements, rules.catalogue), Random(seed))
    casualties = tuple(
        Casualty(fall.victim.recruit.key, fall.by.recruit.key if fall.by else "")
        for fall in field.falls
        if fall.victim.recruit.key
    )
    gone = tuple(side.host.number for side in field.gone)
    return Fought(_winner(field), casualties, gone, field.round, account_of(field, muster))


def wins(muster: Muster, enhancements: Collection[str], rules: Ruleset, seed: int, battles: int) -> dict[int, int]:
    """How many of so many battles each side wins. It prepares the sides once, and writes no accounts."""
    hosts, chance = hosts_of(muster, enhancements, rules.catalogue), Random(seed)
    winners = [_winner(play(hosts, chance)) for _ in range(battles)]
    return {side.number: winners.count(side.number) for side in muster.sides}


def _winner(field: Field) -> int | None:
    return field.sides[0].host.number if len(field.sides) == 1 else None
