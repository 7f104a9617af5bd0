"""A battle's rows, read together and put into the rulebook's values. Nothing here writes."""

from scenarios.engagements.engagement import Engagement, open_prompts
from scenarios.engagements.finding import engagements, for_cards, still_open, under_lock
from scenarios.engagements.parties import Party

__all__ = ["Engagement", "Party", "engagements", "for_cards", "open_prompts", "still_open", "under_lock"]
