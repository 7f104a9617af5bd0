"""The organiser seats somebody after the start (SEAT-6)."""

from dataclasses import asdict

from campaign import heraldry, seating
from campaign.models import Campaign, Phase, Player, Status, Turn
from campaign.operations import Operation
from rulebook.map.seats import Terms, homes_for_latecomer, most_land
from rulebook.refusal import Refusal
from rulebook.wording import counted, listed
from territories.boards import load_board
from turns.computer import managing
from turns.models import Readiness
from turns.models.seats import Arrival, Petition
from turns.seats import filling, petitions


def why_not(campaign: Campaign, turn: Turn | None) -> str:
    """Why nobody can be seated as a latecomer just now. Empty if they can."""
    if campaign.status == Status.FINISHED:
        return "The campaign is over, so nobody can join it."
    if campaign.status == Status.MUSTERING:
        return "The campaign has not started, so a new player needs no catching up. Invite them, or add their seat."
    if turn is None:
        return "Homes are being chosen. A latecomer can be seated once the first turn has begun."
    return f"{turn.get_phase_display()} has just closed. Try again in a moment." if turn.closing else ""


def admit(op: Operation, petition: Petition, name: str, terms: Terms, home: str = "") -> Player:
    """Under the arms that they asked for, unless somebody has taken those since."""
    turn, petition = _check(op, terms, home), op.reload(petition, petitions.GONE)
    others = seating.seated(op.campaign)
    if any(other.user_id == petition.user_id for other in others):
        raise Refusal(f"{petition.user} has a seat in this campaign already.", "SEAT-6")
    colours = heraldry.free(heraldry.COLOURS, [other.colour for other in others])
    emblems = heraldry.free(heraldry.EMBLEMS, [other.emblem for other in others])
    colour = petition.colour if petition.colour in colours else ""
    emblem = petition.emblem if petition.emblem in emblems else ""
    player = seating.add_seat(op, name, user=petition.user, colour=colour, emblem=emblem, late=True)
    op.delete(petition)
    return _welcome(op, turn, player, terms, home)


def add_late_seat(op: Operation, name: str, terms: Terms, home: str = "") -> Player:
    """For somebody with no account."""
    turn = _check(op, terms, home)
    return _welcome(op, turn, seating.add_seat(op, name, late=True), terms, home)


def add_late_computer(op: Operation, terms: Terms, home: str = "", *, name: str = "", list_key: str = "") -> Player:
    turn = _check(op, terms, home)
    player = _welcome(op, turn, filling.add_computer(op, name=name, list_key=list_key, late=True), terms, home)
    # The steward would not found its warband before Diplomacy.
    if founding := next(managing.found(op.campaign, player), None):
        founding.do(op)
    return player


def _check(op: Operation, terms: Terms, home: str) -> Turn:
    if (cause := why_not(op.campaign, op.turn)) or op.turn is None:
        raise Refusal(cause, "SEAT-6")
    board = load_board(op.campaign)
    if terms.territories > (most := most_land(board)):
        cause = f"A latecomer may have as much land as the leader, {counted(most, 'territory', 'territories')}"
        raise Refusal(f"{cause}, and no more.", "SEAT-6", field="territories")
    if home and home not in homes_for_latecomer(board):
        raise Refusal("That territory is no longer free. Choose another home.", "SEAT-6", field="home")
    return op.turn


def _welcome(op: Operation, turn: Turn, player: Player, terms: Terms, home: str) -> Player:
    op.create(Arrival(player=player, home=home, **asdict(terms)))
    op.change(turn, initiative=[*turn.initiative, player.seat])
    if turn.phase != Phase.MOVEMENT and not player.computer:  # Movement awaits nobody who has no warband
        op.create(Readiness(turn=turn, phase=turn.phase, player=player))
    op.log(f"On founding a warband, {player} receives {in_words(terms)}.", "SEAT-6", icon="coins")
    return player


def in_words(terms: Terms | Arrival) -> str:
    gifts = [
        f"up to {terms.territories} territories" if terms.territories > 1 else "a home" if terms.territories else "",
        f"{terms.fund} gc for the territory fund" if terms.fund else "",
        f"{terms.treasury} gc for the treasury" if terms.treasury else "",
    ]
    return listed(filter(None, gifts)) or "nothing extra"
