"""Where the turn has got to, and moving it on."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from django.http import HttpRequest
from ninja import Body, Router

from campaign.models import Phase, Player, Prompt, Status, Work
from campaign.prompts import unanswered
from campaign.visibility import Viewer
from cometfall.api.access import player_at, reader, require_organiser
from cometfall.api.prompts import id_of
from cometfall.api.shapes import Shown, Staged
from cometfall.api.writing import Receipt, perform, writer
from scenarios import battles
from scenarios.captives import holding
from territories.boards import survey
from turns import phases, starting
from turns.awaited import Progress, roll_call
from turns.clock.showing import face_for
from turns.deals import awaiting

router = Router(tags=["The turn"])


class SeatProgress(Shown):
    seat: int
    name: str
    state: str
    """In a word or two, such as “Ready”."""
    awaited: bool


class Duty(Shown):
    kind: Literal["warband", "home", "orders", "ready", "prompt", "ruling", "battle", "captive", "deal"]
    text: str
    page: str
    """Where it is done on the site."""
    prompt: str | None = None
    """The id to answer, for a prompt or a ruling."""


class Holdup(Shown):
    text: str
    seats: list[int]
    blocking: bool
    """If not, Combat can be closed all the same."""


class Turn(Shown):
    stage: str
    """Such as `3-combat`. Outside a turn it is the campaign's status."""
    number: int | None
    phase: str | None
    """`movement`, `combat` or `diplomacy`."""
    working: bool
    """The app is still resolving something. Read this again in a moment."""
    deadline: datetime | None
    paused: bool
    initiative: list[int]
    """Seats, first to last."""
    players: list[SeatProgress]
    awaiting_me: list[Duty]
    homes_on_offer: list[int]
    """When it is your pick in the draft."""
    holdups: list[Holdup]
    """For an organiser, in Combat."""


class Readiness(Staged):
    ready: bool = True


class Closing(Staged):
    draw_unplayed: bool = False
    """Call the battles that have no result draws, where the settings leave that to the organiser."""


@router.get("/campaigns/{slug:slug}/turn", response=Turn, summary="The turn, and what is awaited of you")
def get_turn(request: HttpRequest, slug: str) -> Turn:
    viewer = reader(request, slug)
    campaign, turn, player = viewer.campaign, viewer.turn, viewer.player
    progress, face = roll_call(campaign, turn, viewer.players), face_for(viewer)
    paused, duties = bool(face and face.clock.paused_at), list(_duties(viewer, progress))
    homes: list[int] = []
    if player and any(duty.kind == "home" for duty in duties):
        rows = survey(campaign)
        homes = sorted(rows.territories[key].number for key in starting.homes_on_offer(campaign, rows, player))
    in_combat = viewer.is_organiser and viewer.stage.endswith(Phase.COMBAT)
    return Turn(
        stage=viewer.stage,
        number=turn.number if turn else None,
        phase=turn.phase if turn else None,
        working=Work.objects.filter(campaign=campaign, state=Work.State.PENDING).exists()
        or bool(turn and turn.closing and campaign.status == Status.RUNNING),
        deadline=face.clock.due if face and not paused else None,
        paused=paused,
        initiative=turn.initiative if turn else [],
        players=[
            SeatProgress(seat=each.player.seat, name=each.player.name, state=each.state, awaited=each.awaited)
            for each in progress
        ],
        awaiting_me=duties,
        homes_on_offer=homes,
        holdups=[
            Holdup(text=each.text, seats=[one.seat for one in each.players], blocking=not each.unplayed)
            for each in (battles.holdups(turn) if turn and in_combat and not turn.closing else [])
        ],
    )


@router.post("/campaigns/{slug:slug}/players/{int:seat}/ready", response=Receipt, summary="Say that a seat is ready")
def set_ready(request: HttpRequest, slug: str, seat: int, sent: Body[Readiness] = Readiness()) -> Receipt:  # noqa: B008
    """Or that it no longer is."""
    viewer = writer(request, slug)
    player = player_at(viewer, seat)
    return perform(
        viewer, "phase.ready", lambda op: phases.set_ready(op, player, sent.ready), player=player, stage=sent.stage
    )


@router.post("/campaigns/{slug:slug}/turn/close-phase", response=Receipt, summary="Close the phase")
def close_phase(request: HttpRequest, slug: str, sent: Body[Closing] = Closing()) -> Receipt:  # noqa: B008
    """For an organiser. Send `stage`, so that a request which comes late cannot close the next phase."""
    viewer = writer(request, slug)
    require_organiser(viewer)
    return perform(
        viewer, "phase.close", lambda op: phases.close_phase(op, draw_unplayed=sent.draw_unplayed), stage=sent.stage
    )


@router.post("/campaigns/{slug:slug}/turn/call-time", response=Receipt, summary="Call time")
def call_time(request: HttpRequest, slug: str, sent: Body[Staged] = Staged()) -> Receipt:  # noqa: B008
    """For an organiser. The app finishes what is missing, as it would at a deadline, and closes the phase."""
    viewer = writer(request, slug)
    require_organiser(viewer)
    return perform(viewer, "phase.call-time", phases.wind_up, stage=sent.stage)


def _duties(viewer: Viewer, progress: list[Progress]) -> Iterator[Duty]:
    campaign, player, organise = viewer.campaign, viewer.player, viewer.url("turns:organise")
    home = campaign.get_absolute_url()
    for prompt in unanswered(campaign):
        if prompt.kind != Prompt.Kind.RULING and prompt.player == player:
            yield Duty(kind="prompt", text=prompt.text, page=prompt.url or home, prompt=id_of(prompt))
        elif prompt.kind == Prompt.Kind.RULING and viewer.is_organiser:
            yield Duty(kind="ruling", text=prompt.text, page=organise, prompt=id_of(prompt))
    for deal in awaiting.for_approval(campaign) if viewer.is_organiser else []:
        text = f"A deal between {deal.proposer} and {deal.recipient} awaits approval."
        yield Duty(kind="deal", text=text, page=organise)
    if player:
        yield from _duties_of_seat(viewer, player, any(each.awaited for each in progress if each.player == player))


def _duties_of_seat(viewer: Viewer, player: Player, awaited: bool) -> Iterator[Duty]:
    campaign, home = viewer.campaign, viewer.campaign.get_absolute_url()
    yield from (Duty(kind="battle", text=each.text, page=each.url) for each in battles.todo(player))
    yield from (Duty(kind="captive", text=text, page=url) for text, url in holding.awaiting(campaign, player))
    for deal in awaiting.for_player(campaign, player):
        yield Duty(kind="deal", text=f"{deal.proposer} has made you an offer.", page=deal.get_absolute_url())
    if not awaited or (viewer.turn and viewer.turn.closing):
        return
    match viewer.stage.rpartition("-")[2]:
        case Status.MUSTERING:
            yield Duty(kind="warband", text="Found your warband.", page=viewer.url("warbands:mine"))
        case Status.DRAFTING:
            yield Duty(kind="home", text="Choose your home.", page=home)
        case Phase.MOVEMENT:
            yield Duty(kind="orders", text="Give your orders, and say that you are ready.", page=home)
        case Phase.DIPLOMACY:
            yield Duty(kind="ready", text="Say that you are ready, once you have traded and dealt.", page=home)
