"""The computer's captives, its heroes in other hands, and the bodies that it may awaken."""

from collections.abc import Iterator
from functools import partial

from campaign import ledger
from campaign.deeds import Deed
from campaign.models import Campaign, Phase, Player, Turn
from campaign.operations import Operation
from rulebook.captives.fates import Doom
from rulebook.computer.appraising import worth
from rulebook.computer.bargaining import least_for, ransom_for
from rulebook.refusal import objection
from rulebook.roster import Warrior
from rulebook.warbands.rating import rating
from scenarios.captives import bodies, dooms, holding, ransoming, records
from scenarios.models import Captive, Ransom
from scenarios.models.rescues import Rescue
from scenarios.rescue import offering
from warbands import rosters

_BEST_FIRST: tuple[Doom, ...] = ("sacrificed", "raised", "sold")


def hero_of(captive: Captive) -> Warrior:
    return rosters.read(captive.home).warrior(captive.warrior.number)


def captives(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    terms = {offer.captive_id: offer for offer in records.ransoms(campaign)}
    for captive in records.held(campaign):
        if player not in captive.parties:
            continue
        offer, rescue = terms.get(captive.pk), getattr(captive, "rescue", None)
        if player == captive.home.player and rescue and rescue.is_pending and rescue.state == Rescue.State.OFFERED:
            yield from _rescue(campaign, turn, captive)
        elif holding.why_waiting(captive):
            continue
        elif offer and offer.recipient == player:
            yield from _haggle(offer, player)
        elif player == captive.holder.player:
            yield from _as_captor(campaign, turn, captive, on_offer=offer is not None)


def slain(campaign: Campaign, player: Player) -> Iterator[Deed]:
    for body in records.bodies(campaign).filter(claimant__player=player):
        if not objection(dooms.require_at_rest, body.claimant, "CAP-6"):
            yield Deed("body.awaken", partial(bodies.awaken, body=body), player)
            yield Deed("body.leave", partial(bodies.leave, body=body), player)


def _rescue(campaign: Campaign, turn: Turn, captive: Captive) -> Iterator[Deed]:
    """Against guards no stronger than itself, and only while there is time for the game."""
    ours, theirs = (rating(rosters.read(each), campaign.ruleset.catalogue) for each in (captive.home, captive.holder))
    if ours >= theirs and campaign.overdue != campaign.stage(turn):
        yield Deed("rescue.call", partial(offering.call, captive=captive), captive.home.player)
    yield Deed("rescue.decline", partial(offering.decline, captive=captive), captive.home.player)


def _haggle(offer: Ransom, player: Player) -> Iterator[Deed]:
    if _is_fair(offer, player):
        yield Deed("ransom.accept", partial(ransoming.accept, offer_id=str(offer.pk), player=player), player)
    elif player == offer.captive.holder.player and not player.user_id:
        least = least_for(hero_of(offer.captive))
        yield Deed(
            "ransom.propose", partial(ransoming.propose, captive=offer.captive, player=player, gold=least), player
        )
    yield Deed("ransom.decline", partial(ransoming.turn_down, offer_id=str(offer.pk), player=player), player)


def _is_fair(offer: Ransom, player: Player) -> bool:
    """A stand-in will buy its player's hero back, and gives up no captive of theirs."""
    hero, swap = hero_of(offer.captive), offer.swap and hero_of(offer.swap)
    if player == offer.captive.holder.player:
        return not player.user_id and offer.gold + (worth(swap) if swap else 0) >= least_for(hero)
    treasury = offer.captive.home.treasury
    if (swap and player.user_id) or treasury is None or offer.gold > ledger.balance(treasury).gold:
        return False
    return offer.gold + (least_for(swap) if swap else 0) <= worth(hero)


def _as_captor(campaign: Campaign, turn: Turn, captive: Captive, *, on_offer: bool) -> Iterator[Deed]:
    """It names a ransom once. A person has until the next turn's Combat has closed to find the gold."""
    captor, owner = captive.parties
    if captor.user_id:
        if not captive.kept:
            yield Deed("captive.keep", partial(holding.keep, captive=captive, captor=captor), captor)
        return
    homeless = bool(holding.why_homeless(captive))
    if not captive.kept and not homeless:
        yield Deed("ransom.propose", partial(_name_a_ransom, captive=captive), captor)
        return
    refused = bool(owner.computer) and not owner.user_id and not on_offer
    if homeless or refused or (turn.phase == Phase.DIPLOMACY and captive.post_battle.battle.turn.number < turn.number):
        for doom in _BEST_FIRST:
            if not objection(dooms.foresee, captive, doom, campaign.ruleset):
                yield Deed("captive.condemn", partial(dooms.condemn, captive=captive, captor=captor, doom=doom), captor)


def _name_a_ransom(op: Operation, captive: Captive) -> None:
    captor = captive.holder.player
    holding.keep(op, captive, captor)
    ransoming.propose(op, captive, captor, ransom_for(hero_of(captive)))
