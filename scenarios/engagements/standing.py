"""Where a battle has got to, as a sentence."""

from typing import TYPE_CHECKING

from campaign.models import Player
from campaign.naming import named_to

if TYPE_CHECKING:
    from scenarios.engagements.engagement import Engagement


def in_words(engagement: "Engagement", reader: Player | None = None) -> str:
    names = named_to((party.player for party in engagement.awaited), reader)
    if engagement.lapsed:
        return "It was never played."
    if engagement.settled:
        result = f"Won by {engagement.winner.lineup.name}" if engagement.winner else "Drawn"
        return f"{result}{engagement.battle.HOW_IT_ENDED.get(engagement.battle.ending, '')}."
    if not engagement.in_play:
        return "The campaign ended before it had a result."
    if engagement.waits_for:
        return f"It comes after {engagement.waits_for}, in which one of its warbands also has warriors."
    if engagement.scenario is None:
        return f"Waiting for {names} to choose the scenario."
    if not engagement.playable or engagement.setting_up:
        asked = named_to((party.player for party in engagement.setting_up), reader)
        return f"Waiting for {asked or names} to set the game up."
    if engagement.disputed:
        return "The data sheets disagree."
    if engagement.unplayed:
        return "No data sheet has been filed yet."
    return f"Waiting for {'a data sheet' if len(engagement.awaited) == 1 else 'data sheets'} from {names}."
