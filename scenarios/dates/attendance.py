"""Who owes an answer to a date, or to a friendly of the app's arranging."""

from campaign import moments
from campaign.models import Player
from scenarios.dates.diary import TO_BE_PLAYED, dated, sides_of
from scenarios.dates.meetings import page_of
from scenarios.holdups import Holdup
from scenarios.offers import offers


def awaiting(player: Player) -> list[Holdup]:
    """The dates, and the friendlies of the app's arranging, that they have yet to answer. None holds anything up."""
    found, campaign = [], player.campaign
    for meeting in dated(sides_of([player]).filter(campaign=campaign), TO_BE_PLAYED):
        if (side := meeting.side_of(player)) and meeting.awaits(side):
            when = moments.spelled(meeting.at, moments.zone_of(campaign, player.user))
            text = f"{meeting.fixture.proposer} offers to play {meeting.battle} on {when}."
            if side != player:
                text += f" You are standing in for {side}."
            found.append(Holdup(text, (player,), page_of(meeting.battle), unplayed=True, action="Answer the date"))
    for offer in offers(campaign):
        if offer.arranged and offer.awaits(player):
            url = campaign.get_absolute_url()
            found.append(Holdup(f"{offer.sentence}.", (player,), url, unplayed=True, action="Answer the offer"))
    return found
