"""What the rest of the game asks of dates: who has tried to arrange a battle, and who owes an answer."""

from uuid import UUID

from campaign import moments
from campaign.models import Player
from scenarios.dates.diary import TO_BE_PLAYED, dated
from scenarios.dates.meetings import page_of
from scenarios.holdups import Holdup
from scenarios.models import Battle, Side
from scenarios.models.dates import Fixture
from scenarios.offers import offers


def offered_a_date(battle: Battle) -> set[UUID]:
    """GAME-1: the players who have offered or accepted a date for it, and not backed out since."""
    seats = Fixture.objects.filter(battle=battle).values_list("willing", flat=True).first()
    if not seats:
        return set()
    return set(Side.objects.filter(battle=battle, player__seat__in=seats).values_list("player", flat=True))


def awaiting(player: Player) -> list[Holdup]:
    """The dates, and the friendlies of the app's arranging, that they have yet to answer. None holds anything up."""
    found, campaign = [], player.campaign
    for meeting in dated(Side.objects.filter(player=player), TO_BE_PLAYED):
        if meeting.awaits(player):
            when = moments.spelled(meeting.at, moments.zone_of(campaign, player.user))
            text = f"{meeting.fixture.proposer} offers to play {meeting.battle} on {when}."
            found.append(Holdup(text, (player,), page_of(meeting.battle), unplayed=True, action="Answer the date"))
    for offer in offers(campaign):
        if offer.arranged and offer.awaits(player):
            url = campaign.get_absolute_url()
            found.append(Holdup(f"{offer.sentence}.", (player,), url, unplayed=True, action="Answer the offer"))
    return found
