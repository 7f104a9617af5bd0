"""The computer's answers to offers of deals and friendlies, and its part in ambushes."""

from collections.abc import Iterable, Iterator
from functools import partial

from campaign.deeds import Deed
from campaign.models import Campaign, Player, Turn
from rulebook.computer.bargaining import is_a_gain
from rulebook.warbands.rating import rating
from scenarios import friendlies
from scenarios.ambuscade import attempts
from scenarios.ambuscade.records import ambushes
from scenarios.ambuscade.turn import choose_terrain
from scenarios.captives import records
from scenarios.models.ambushes import Ambush
from turns.computer.gaoling import hero_of
from turns.deals import awaiting, dealing
from turns.models import Deal
from warbands import rosters

_AWAY = "The computer is standing in for this player, and makes no deals for them."
_NO_GAIN = "The computer takes only what is plainly to its gain, and never gives up land."
_CANNOT = "The computer would agree, but cannot carry out those terms just now."


def deals(campaign: Campaign, player: Player) -> Iterator[Deed]:
    for deal in awaiting.for_player(campaign, player):
        why = _AWAY if player.user_id else _CANNOT if _pays(campaign, deal) else _NO_GAIN
        if why == _CANNOT:
            yield Deed("deal.accept", partial(dealing.accept, deal=deal, player=player, read=deal.revision), player)
        decline = partial(dealing.decline, deal=deal, player=player, read=deal.revision, message=why)
        yield Deed("deal.decline", decline, player)


def games(offers: Iterable[friendlies.Offer], player: Player) -> Iterator[Deed]:
    """It declines only a friendly that cannot be played."""
    for offer in offers:
        if offer.awaits(player):
            number = offer.challenge.number
            yield Deed("friendly.accept", partial(friendlies.accept, number=number, player=player), player)
            yield Deed("friendly.decline", partial(friendlies.decline, number=number, player=player), player)


def make_camp(campaign: Campaign, player: Player) -> Iterator[Deed]:
    """AMB-2: in open country if most of the warband can shoot."""
    known = campaign.ruleset.catalogue.items
    for ambush in ambushes(campaign, state=Ambush.State.SPRUNG, defender__player=player, terrain=""):
        roster = rosters.read(ambush.defender)
        shooters = sum(
            warrior.models
            for warrior in roster.active
            if any(item.key in known and known[item.key].category == "missile" for item in warrior.items)
        )
        terrain = Ambush.Terrain.RURAL if 2 * shooters > roster.models else Ambush.Terrain.URBAN
        yield Deed("ambush.terrain", partial(choose_terrain, player=player, terrain=terrain), player)


def lie_in_wait(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    """AMB-1: for the weakest rival, if it is weaker. A person's Ambush Points are left for them to spend."""
    number = attempts.coming_turn(turn)
    if player.user_id or ambushes(campaign, turn=number, player=player).exists():
        return
    rows, spared = list(rosters.warbands_of(campaign)), attempts.immune(campaign, number)
    ratings = {pk: rating(value, campaign.ruleset.catalogue) for pk, value in rosters.read_many(rows).items()}
    rows.sort(key=lambda row: ratings[row.pk])
    own = [row for row in rows if row.player == player and not attempts.why_not_attack(row)]
    prey = [row for row in rows if row.player != player and not attempts.why_not_target(row, spared)]
    if own and prey and ratings[prey[0].pk] < ratings[own[-1].pk]:
        yield Deed("ambush.declare", partial(attempts.declare, attacker=own[-1], defender=prey[0]), player)


def _pays(campaign: Campaign, deal: Deal) -> bool:
    own = {row.number: rosters.read(row) for row in rosters.warbands_of(campaign).filter(player=deal.recipient)}
    held = {each.key: hero_of(each) for each in records.held(campaign).filter(holder__player__in=deal.parties)}
    return is_a_gain(deal.parts, deal.recipient.key, own, held, campaign.ruleset.catalogue)
