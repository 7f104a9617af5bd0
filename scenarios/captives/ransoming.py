"""CAP-2: ransoms and exchanges. Either player names terms, and the other answers."""

from campaign import ledger
from campaign.models import Player, Purse
from campaign.operations import Operation
from rulebook.refusal import Refusal
from scenarios.captives import holding, records
from scenarios.models import Captive, Ransom
from warbands.models import Roster


def swaps_for(captive: Captive) -> list[Captive]:
    """The captor's own heroes whom the captive's player holds."""
    captor, owner = captive.parties
    theirs = records.held_between(captive.campaign, owner, captor)
    return [each for each in theirs if not holding.why_homeless(each)]


def topic_of(captive: Captive) -> str:
    """Gathers the haggling's lines of the log."""
    return f"ransom/{captive.pk}"


def propose(op: Operation, captive: Captive, player: Player, gold: int = 0, swap: Captive | None = None) -> Ransom:
    """In place of any terms that stand. A captor's price is not tried on the treasury, which is a secret."""
    captive = holding.still_held(op, captive)
    if player not in captive.parties:
        raise Refusal(f"Only {captive.parties[0]} and {captive.parties[1]} can agree on his return.", "CAP-2")
    if cause := holding.why_homeless(captive):
        raise Refusal(cause, "CAP-1")
    if gold <= 0 and not swap:
        raise Refusal("Name a price, or a captive to exchange. Only his captor can free him for nothing.", "CAP-2")
    if swap and swap not in swaps_for(captive):
        raise Refusal(f"{swap} can no longer be given in exchange.", "CAP-2")
    if player == captive.home.player:
        _require_gold(captive, gold, player)
    op.delete_many(Ransom.objects.filter(captive=captive))
    offer = op.create(Ransom(captive=captive, proposer=player, gold=gold, swap=swap))
    _note(op, offer, f"{player} named terms for the return of {captive}: {offer}.")
    return offer


def turn_down(op: Operation, offer_id: str, player: Player) -> None:
    """Declining, or for whoever named the terms, withdrawing."""
    offer = _standing(op, offer_id, player)
    did = "withdrew" if player == offer.proposer else "declined"
    _note(op, offer, f"{player} {did} the terms for {offer.captive}.")
    op.delete(offer)


def accept(op: Operation, offer_id: str, player: Player) -> None:
    offer = _standing(op, offer_id, player)
    if player != offer.recipient:
        raise Refusal(f"Only {offer.recipient} can accept those terms.", "CAP-2")
    captor, owner = offer.captive.parties
    captive = holding.in_hand(op, offer.captive, captor)
    swap = offer.swap and holding.in_hand(op, offer.swap, owner)
    _require_gold(captive, offer.gold, player)
    reason = f"The ransom of {captive.warrior.name}"
    ledger.enter(op, _purse(captive.home), reason, gold=-offer.gold, rule="CAP-2")
    ledger.enter(op, _purse(captive.holder), reason, gold=offer.gold, rule="CAP-2")
    text = f"{captor} and {owner} exchanged {captive} for {swap}." if swap else f"{owner} ransomed {captive}."
    op.log(text, "CAP-2", icon="key", headline=True)
    if offer.gold:
        _note(op, offer, f"{owner} paid {captor} {offer.gold} gc for {captive.warrior.name}.")
    for each in filter(None, (captive, swap)):
        holding.set_free(op, each, Captive.Fate.EXCHANGED if swap else Captive.Fate.RANSOMED)


def _standing(op: Operation, offer_id: str, player: Player) -> Ransom:
    offer = next((each for each in records.ransoms(op.campaign) if str(each.pk) == offer_id), None)
    if offer is None:
        raise Refusal("Those terms no longer stand. Read the page again: nothing was changed.", "CAP-2")
    if player not in holding.still_held(op, offer.captive).parties:
        raise Refusal(f"{player} is no party to those terms.", "CAP-2")
    return offer


def _require_gold(captive: Captive, gold: int, told: Player) -> None:
    held = ledger.balance(_purse(captive.home)).gold
    if gold > held:
        figures = f": that takes {gold} gc, and the treasury holds {held} gc" if told == captive.home.player else ""
        raise Refusal(f"{captive.home} cannot pay{figures}.", "CAP-2")


def _purse(roster: Roster) -> Purse:
    """SCN-3: a garrison's gold is the fund's."""
    return roster.treasury or ledger.fund_of(roster.player)


def _note(op: Operation, offer: Ransom, text: str) -> None:
    op.log(text, "CAP-2", secret_to=offer.captive.parties, icon="deal", topic=topic_of(offer.captive))
