"""The moments at which Rescues, ambushes and Mayhem's bookkeeping take part in the turn."""

from campaign.models import Player, Turn
from campaign.operations import Operation
from scenarios import engaged, matchmaking
from scenarios.ambuscade import turn as ambuscade
from scenarios.engagements import under_lock
from scenarios.holdups import Holdup
from scenarios.mayhem import turn as mayhem
from scenarios.models import Battle, PostBattle
from scenarios.rescue import turn as rescue


def after_result(op: Operation, battle: Battle) -> None:
    """Of any battle, played or not. Its post-battle sequences exist, and have yet to run."""
    engagement = under_lock(op, battle)
    if battle.occasion == Battle.Occasion.RESCUE:
        rescue.after_result(op, engagement)
    if battle.occasion == Battle.Occasion.AMBUSCADE:
        ambuscade.after_result(op, engagement)
    mayhem.after_result(op, engagement)
    open_extra_games(op)


def after_steps(op: Operation, post_battle: PostBattle) -> None:
    """A post-battle sequence has run some steps, other than its sale."""
    engaged.catch_up(op, post_battle)
    if post_battle.sequence.done or post_battle.only_sale_left:
        matchmaking.pair_the_idle(op)


def open_extra_games(op: Operation) -> None:
    """Whenever a warband may have become free to play one."""
    rescue.open_games(op)
    ambuscade.open_games(op)


def lapse(op: Operation) -> None:
    """As Combat closes, and before its unplayed battles are settled: no extra game may open after this."""
    rescue.lapse(op)
    ambuscade.lapse(op)


def holdups(turn: Turn) -> list[Holdup]:
    """Extra games that are due, and have yet to open."""
    return [*rescue.holdups(turn), *ambuscade.holdups(turn)]


def todo(player: Player) -> list[Holdup]:
    return [*rescue.todo(player), *ambuscade.todo(player)]
