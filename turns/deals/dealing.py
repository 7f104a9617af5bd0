"""DIP-3: offering, answering and approving deals. `read` is always the revision of the terms that were on the page."""

from collections.abc import Collection, Sequence

from campaign.models import Phase, Player
from campaign.operations import Operation
from rulebook.deals import TERMS, Gear, Part
from rulebook.refusal import Refusal
from rulebook.wording import listed
from turns.deals.estates import store_settlement, take_inventory
from turns.events import log_events
from turns.models import Deal, DealStep
from turns.phases import open_phase

LONGEST_MESSAGE = 1000
Act = DealStep.Act
State = Deal.State
_TOO_LATE = {
    State.OPEN: "That offer has not been accepted yet.",
    State.AGREED: "Both players have accepted that deal, which binds them. It now waits for an organiser.",
    State.DONE: "That deal is done already.",
    State.DECLINED: "That offer has been declined.",
    State.WITHDRAWN: "That offer has been withdrawn.",
    State.REFUSED: "An organiser has refused that deal.",
    State.LAPSED: "That offer lapsed when Diplomacy closed.",
}


def offer(op: Operation, player: Player, to: Player, parts: Sequence[Part], message: str = "") -> Deal:
    turn = open_phase(op, Phase.DIPLOMACY)
    terms = _checked_terms(op, player, to, parts)
    deal = op.create(Deal(turn=turn, proposer=player, recipient=to, terms=terms, revision=op.record.number))
    _note(op, deal, Act.OFFERED, player, message)
    return deal


def counter(op: Operation, deal: Deal, player: Player, read: int, parts: Sequence[Part], message: str = "") -> Deal:
    """New terms from either party, which the other must then answer."""
    deal = _as_read(op, deal, read)
    if player not in deal.parties:
        raise Refusal(f"{player} is no party to that deal.", "DIP-3")
    act, other = (Act.REVISED, deal.recipient) if player == deal.proposer else (Act.COUNTERED, deal.proposer)
    terms = _checked_terms(op, player, other, parts)
    op.change(deal, proposer=player, recipient=other, terms=terms, revision=op.record.number)
    _note(op, deal, act, player, message)
    return deal


def withdraw(op: Operation, deal: Deal, player: Player, read: int, message: str = "") -> None:
    deal = _as_read(op, deal, read)
    if player != deal.proposer:
        raise Refusal(f"Only {deal.proposer} can withdraw that offer.", "DIP-3")
    op.change(deal, state=State.WITHDRAWN)
    _note(op, deal, Act.WITHDREW, player, message)


def decline(op: Operation, deal: Deal, player: Player, read: int, message: str = "") -> None:
    deal = _addressed_to(op, deal, player, read)
    op.change(deal, state=State.DECLINED)
    _note(op, deal, Act.DECLINED, player, message)


def accept(op: Operation, deal: Deal, player: Player, read: int, message: str = "") -> None:
    deal = _addressed_to(op, deal, player, read)
    _note(op, deal, Act.ACCEPTED, player, message)
    if op.ruleset.settings.deals_need_approval:
        inventory = take_inventory(op.campaign, op.turn_number, deal.parties)
        inventory.judge(deal.parts, payers=deal.parties, known=[player])
        op.change(deal, state=State.AGREED, submitted=True)
    else:
        _conclude(op, deal, known=[player])


def approve(op: Operation, deal: Deal, read: int, reason: str = "") -> None:
    deal = _as_read(op, deal, read, State.AGREED)
    _note(op, deal, Act.APPROVED, None, reason)
    _conclude(op, deal, known=[])


def refuse(op: Operation, deal: Deal, read: int, reason: str) -> None:
    deal = _as_read(op, deal, read, State.AGREED)
    if not reason.strip():
        raise Refusal("Give the two players your reason for refusing.", field="message")
    op.change(deal, state=State.REFUSED)
    _note(op, deal, Act.REFUSED, None, reason)


def _as_read(op: Operation, deal: Deal, read: int, state: str = State.OPEN) -> Deal:
    deal = op.reload(deal, "That offer is no longer there.")
    if deal.state != state:
        raise Refusal(_TOO_LATE[State(deal.state)], "DIP-3")
    open_phase(op, Phase.DIPLOMACY)
    if deal.revision != read:
        raise Refusal(f"{deal.proposer} has changed the terms since you read them. Read them again first.", "DIP-3")
    return deal


def _addressed_to(op: Operation, deal: Deal, player: Player, read: int) -> Deal:
    deal = _as_read(op, deal, read)
    if player != deal.recipient:
        raise Refusal(f"Only {deal.recipient} can answer that offer.", "DIP-3")
    return deal


def _checked_terms(op: Operation, player: Player, other: Player, parts: Sequence[Part]) -> object:
    """The other's purses are not tried yet, or a string of offers would find out what they hold."""
    if player == other:
        raise Refusal("A deal takes two players.", "DIP-3")
    if any({part.giver, part.taker} != {player.key, other.key} for part in parts):
        raise Refusal(f"This deal can only pass things between {player} and {other}.", "DIP-3")
    take_inventory(op.campaign, op.turn_number, (player, other)).judge(parts, payers=[player], known=[player])
    return TERMS.dump_python(list(parts), mode="json")


def _note(op: Operation, deal: Deal, act: DealStep.Act, player: Player | None, message: str) -> None:
    message = message.replace("\r\n", "\n").strip()
    if len(message) > LONGEST_MESSAGE:
        cause = f"That is {len(message)} characters long. Keep it to {LONGEST_MESSAGE}."
        raise Refusal(cause, field="message")
    terms = deal.terms if deal.revision == op.record.number else []
    step = DealStep(deal=deal, revision=op.record.number, act=act, player=player, actor=op.actor, terms=terms)
    step.message = message
    op.create(step)
    text = f"{player or op.actor} {act.label}, in the talks between {deal.proposer} and {deal.recipient}."
    op.log(text, "DIP-3", secret_to=deal.parties, icon="deal")


def _conclude(op: Operation, deal: Deal, known: Collection[Player]) -> None:
    parts = deal.parts
    inventory = take_inventory(op.campaign, op.turn_number, deal.parties)
    settlement = inventory.judge(parts, payers=deal.parties, known=known)
    if any(isinstance(part, Gear) for part in parts):
        # An arrival may take the number of a piece that an earlier deal took away, and which undoing it would return.
        done = Deal.objects.filter(turn=deal.turn, state=State.DONE)
        op.rely_on(*done.filter(proposer__in=deal.parties), *done.filter(recipient__in=deal.parties))
    store_settlement(op, inventory, parts, settlement)
    op.change(deal, state=State.DONE)
    public = _gifts(deal, [part for part in parts if part.public])
    text = f"{deal.proposer} and {deal.recipient} struck a deal. {public}".strip()
    op.log(text, "DIP-3", icon="deal", headline=True)
    if secret := _gifts(deal, [part for part in parts if not part.public]):
        op.log(secret, "DIP-3", secret_to=deal.parties, icon="coins")
    log_events(op, settlement.events())


def _gifts(deal: Deal, parts: Sequence[Part]) -> str:
    given = {giver: [str(part) for part in parts if part.giver == giver.key] for giver in deal.parties}
    pairs = (deal.parties, deal.parties[::-1])
    return " ".join(f"{giver} gave {listed(given[giver])} to {taker}." for giver, taker in pairs if given[giver])
