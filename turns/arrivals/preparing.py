"""BAND-6: an import until it joins. It is read, corrected, sent to the organiser, and perhaps declined or dropped."""

from django.db.models import QuerySet

from campaign.models import Campaign, Player, Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from turns.arrivals import obstacles
from turns.arrivals.prospect import Prospect, as_stored
from turns.models.arrivals import RosterImport
from warbands.importing.matching import KEEP
from warbands.importing.reading import Reading
from warbands.models import Roster

State = RosterImport.State
GONE = "That import has been dealt with already."


def under_way(campaign: Campaign) -> QuerySet[RosterImport]:
    rows = RosterImport.objects.filter(campaign=campaign, joined=False)
    return rows.select_related("player", "campaign").order_by("player__seat")


def waiting(campaign: Campaign) -> list[RosterImport]:
    """Those that the organiser has to decide on."""
    if campaign.status == Status.FINISHED:
        return []
    return list(under_way(campaign).filter(state=State.SENT).defer("reading"))


def begin(op: Operation, player: Player, reading: Reading, replacing: Roster | None = None) -> RosterImport:
    row = _start(op, RosterImport(player=player, roster=replacing, reading=as_stored(reading)))
    op.log(f"A roster was read for {player}: {reading.format}.", "BAND-6", icon="scroll", secret_to=[player])
    return row


def look_again(op: Operation, roster: Roster) -> RosterImport:
    """What reopening is to an imported warband, which stands as it is until the preview is confirmed."""
    last = RosterImport.objects.filter(roster=roster, joined=True).first()
    if op.campaign.status != Status.MUSTERING or last is None:
        raise Refusal(f"{roster} can no longer be looked over. Import a newer file.", "BAND-6")
    op.rely_on(last)
    kept = {name: getattr(last, name) for name in ("reading", "choices", "name", "gold", "shards")}
    return _start(op, RosterImport(player=roster.player, roster=roster, **kept))


def correct(op: Operation, row: RosterImport, name: str, gold: int, shards: int, *, by_organiser: bool) -> RosterImport:
    row = _open(op, row, by_organiser)
    now, typed = Prospect(op.campaign, row), {"name": name, "gold": gold, "shards": shards}
    return op.change(row, **{field: value for field, value in typed.items() if value != getattr(now, field)})


def choose(op: Operation, row: RosterImport, match_id: str, chosen: str, *, by_organiser: bool) -> None:
    row = _open(op, row, by_organiser)
    found = next((each for each in Prospect(op.campaign, row).matched.matches if each.id == match_id), None)
    if found is None:
        raise Refusal("That name is no longer in the roster that is being imported.")
    if chosen != KEEP and chosen not in dict(found.options):
        raise Refusal(f"This campaign has no such thing to match {found.written} to.", field="chosen")
    op.change(row, choices={**row.choices, match_id: chosen})
    _check_it_reads(op, row)


def send(op: Operation, row: RosterImport) -> None:
    """What will pass by itself, such as a battle, holds up only the approval."""
    row = _open(op, row, by_organiser=False)
    if refusal := obstacles.lasting(Prospect(op.campaign, row)):
        raise refusal
    op.change(row, state=State.SENT, reason="")
    op.log(f"{row.player} sent an imported roster to the organiser.", "BAND-6", icon="letter")


def withdraw(op: Operation, row: RosterImport) -> None:
    row = _sent(op, row)
    op.change(row, state=State.DRAFT)
    op.log(f"{row.player} withdrew the imported roster.", "BAND-6", icon="undo")


def decline(op: Operation, row: RosterImport, reason: str) -> None:
    row = _sent(op, row)
    if not reason.strip():
        raise Refusal("Give a reason, so that the player knows what to mend.", field="reason")
    op.change(row, state=State.DECLINED, reason=reason)
    op.log(f"The roster that {row.player} imported was declined.", "BAND-6", icon="gavel")
    op.log(f"It was declined because: {reason}", icon="gavel", secret_to=[row.player])  # it may speak of gold


def discard(op: Operation, row: RosterImport) -> None:
    row = _open(op, row, by_organiser=False)
    op.delete(row)
    op.log(f"The import of {row.player} was discarded.", "BAND-6", icon="undo", secret_to=[row.player])


def still_under_way(op: Operation, row: RosterImport) -> RosterImport:
    row = op.reload(row, GONE)
    if row.joined:
        raise Refusal(GONE, "BAND-6")
    return row


def _start(op: Operation, row: RosterImport) -> RosterImport:
    if op.campaign.status == Status.FINISHED:
        raise Refusal(obstacles.OVER, "BAND-6")
    if earlier := under_way(op.campaign).filter(player=row.player).first():
        op.delete(_open(op, earlier, by_organiser=False))
    _check_it_reads(op, op.create(row))
    return row


def _check_it_reads(op: Operation, row: RosterImport) -> None:
    if not Prospect(op.campaign, row).roster.active:
        raise Refusal("That roster has no warriors in it.", "BAND-6")


def _open(op: Operation, row: RosterImport, by_organiser: bool) -> RosterImport:
    row = still_under_way(op, row)
    if row.state == State.SENT and not by_organiser:
        raise Refusal("An imported roster is with the organiser. Withdraw it first, to change or replace it.", "BAND-6")
    return row


def _sent(op: Operation, row: RosterImport) -> RosterImport:
    row = still_under_way(op, row)
    if row.state != State.SENT:
        raise Refusal("That import is no longer waiting for the organiser.", "BAND-6")
    return row
