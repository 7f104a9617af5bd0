"""GAME-3: changing which of two battles that share a roster is played first."""

from campaign.models import Player
from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios.engagements import Engagement, engagements, still_open
from scenarios.engagements.order import is_on_the_table
from scenarios.models import Battle
from scenarios.models.dates import Precedence


def why_not_first(engagement: Engagement) -> str:
    battle, earlier = engagement.battle, engagement.waits_for
    if earlier is None:
        return f"The {battle.name} is waiting for no other."
    (ahead,) = engagements(battle.campaign, pk=earlier.pk)
    if ahead.settled:
        return f"The {earlier.name} is over, and only its post-battle sequence is left."
    if not ahead.unplayed or is_on_the_table(earlier):
        return f"The {earlier.name} has begun."
    if battle.is_friendly and not earlier.is_friendly:
        return "A friendly may never be played, so no other game is made to wait for it."
    return ""


def bring_forward(op: Operation, battle: Battle, player: Player) -> None:
    """Any of its sides may, so that nobody is held up by a game in which they have no part."""
    engagement = still_open(op, battle)
    engagement.playing_party(player)
    if problem := why_not_first(engagement):
        raise Refusal(problem, "GAME-3")
    battle = engagement.battle
    op.log(f"{player} put {battle} ahead of {engagement.waits_for}.", "GAME-3", icon="calendar", topic=battle.topic)
    if hasattr(battle, "precedence"):
        op.change(battle.precedence, number=op.record.number)
    else:
        op.create(Precedence(battle=battle, number=op.record.number))
