from rulebook.outcome import Outcome
from scenarios.models import PostBattle
from warbands.stepping import Occasion


def occasion_of(post_battle: PostBattle, outcome: Outcome) -> Occasion:
    """Its words, "after" and the battle's name, are how a warrior's history finds the battle behind an event."""
    sequence = post_battle.sequence
    return Occasion(sequence.key, sequence.topic, post_battle, f"after {post_battle.battle}", outcome)
