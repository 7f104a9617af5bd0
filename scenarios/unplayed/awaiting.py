"""What an unplayed battle asks of a player, other than playing it."""

from campaign.models import Player, Status
from rulebook.wording import listed
from scenarios.engagements import Engagement, engagements
from scenarios.holdups import Holdup
from scenarios.unplayed.stances import Stances, stances_of, turned_up, yet_to_agree


def instead_of_playing(engagement: Engagement, player: Player, stances: Stances | None = None) -> Holdup | None:
    """Leads to the battle's page, where the choice is made."""
    if not engagement.unplayed:
        return None
    battle, stances = engagement.battle, stances_of(engagement.battle) if stances is None else stances
    undecided = [party.player for party in yet_to_agree(engagement, stances)]
    rivals = [party for party in engagement.playing if party.player != player]
    enemies = listed(party.lineup.name for party in rivals)
    if player in undecided and (willing := [party.player for party in rivals if party.player not in undecided]):
        text, action = f"Play {battle} against {enemies}, or have it simulated.", "Play or simulate"
        if people := listed(each.name for each in willing if not each.computer):
            text = f"{people} would have {battle} simulated. Agree, or play it."
    elif is_open_to_forfeit(engagement) and engagement.party(player) not in turned_up(engagement, stances):
        text, action = f"Offer to play {battle} against {enemies}, or you may forfeit it.", "Offer to play"
    else:
        return None
    return Holdup(text, (player,), battle.get_absolute_url(), unplayed=True, action=action)


def is_open_to_forfeit(engagement: Engagement) -> bool:
    """IDLE-5: at the deadline. Nobody forfeits to the computer, which cannot come to a table either."""
    battle = engagement.battle
    among_people = not any(party.player.computer for party in engagement.playing)
    return battle.campaign.ruleset.settings.unplayed == "forfeit" and among_people and not battle.is_friendly


def as_a_stand_in(player: Player) -> list[Holdup]:
    """IDLE-6."""
    found = []
    for engagement in engagements(
        player.campaign, stances__stand_in=player, ending="", campaign__status=Status.RUNNING
    ):
        battle, stances = engagement.battle, stances_of(engagement.battle)
        for party in engagement.awaited:
            if (stance := stances.get(party.player.pk)) and stance.stand_in == player:
                text = f"You are standing in for {party.player} in {battle}. {engagement.standing}"
                url = battle.get_absolute_url()
                found.append(Holdup(text, (player,), url, engagement.unplayed, action="Open the battle"))
    return found
