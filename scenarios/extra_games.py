"""Opening a game that is for no territory, and that nobody agreed to: a Rescue or an Ambuscade."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.scenarios.set_up import SetUp
from scenarios import preparing
from scenarios.models import Battle, Side
from scenarios.mustering import Contingent, draw_up, next_battle_number


def open_extra_game(
    op: Operation,
    occasion: Battle.Occasion,
    defender: Sequence[Contingent],
    attacker: Sequence[Contingent],
    news: str,
    facts: Mapping[str, Any],
    parent: Battle | None = None,
) -> Battle:
    """Its scenario has the occasion's key. `news` is its headline, and `facts` are for that scenario's logic."""
    if op.turn is None:
        raise Refusal("Nobody fights until the campaign starts.")
    scenario = op.ruleset.library.scenario(occasion.value)
    battle = Battle(turn=op.turn, number=next_battle_number(op), occasion=occasion.value, scenario=scenario.key)
    battle.parent = parent
    op.create(battle)
    op.log(news, scenario.rule, icon="battle", headline=True, topic=battle.topic)
    sides = enumerate((defender, attacker))
    draw_up(op, [(Side(battle=battle, player=own[0].roster.player, position=place), own) for place, own in sides])
    preparing.begin(op, battle, SetUp(defender=defender[0].roster.player.seat, facts=facts))
    return op.reload(battle)
