"""The reader, their campaigns, and who plays in them."""

from functools import partial
from typing import Any, Literal, cast

from django.http import HttpRequest
from ninja import Query, Router

from campaign import models, seating
from campaign.operations import Operation
from campaign.visibility import Viewer, campaigns_of
from cometfall.api.access import player_at, reader, require_organiser, token_of
from cometfall.api.shapes import Paging, Shown, page_of
from cometfall.api.writing import Receipt, perform, writer
from territories.boards import survey
from turns.describing import victory_in_words
from turns.standings import standings

router = Router(tags=["Campaigns"])
Status = Literal["mustering", "drafting", "running", "finished"]


class Me(Shown):
    name: str
    token: str
    """The name of the token that was sent."""
    read_only: bool


class CampaignSummary(Shown):
    slug: str
    name: str
    status: Status
    archived: bool
    revision: int
    """Rises with every change, so it is the thing to poll."""
    page: str
    """The path of its home page."""


class Campaign(CampaignSummary):
    my_seat: int | None
    organiser: bool
    """Whether you are one."""
    acting_for: int | None
    """The seat that this token has taken up."""
    has_map: bool
    dice: str
    """`app` or `real` if only those dice are taken."""
    coin: Literal["gc", "gm"]
    """What the pages call gold. Sentences here always say gc."""
    verdict: str | None
    """How it ended."""


class Player(Shown):
    seat: int
    name: str
    warband_list: str | None
    colour: str
    emblem: str
    computer: bool
    won: bool


class Standing(Shown):
    place: int
    seat: int
    name: str
    territories: int
    income: int
    rating: int


class Standings(Shown):
    victory: str
    """How the campaign is won."""
    standings: list[Standing]


@router.get("/me", response=Me, summary="Whose token this is")
def get_me(request: HttpRequest) -> Me:
    token = token_of(request)
    return Me(name=token.user.username, token=token.name, read_only=token.read_only)


@router.get("/campaigns", response=page_of(CampaignSummary), summary="Your campaigns")
def list_campaigns(request: HttpRequest, paging: Query[Paging]) -> Any:
    """Those that you play in or organise, oldest first."""
    rows = campaigns_of(token_of(request).user).order_by("created_at", "slug")
    return paging.of(request, rows, partial(map, _summary))


@router.get("/campaigns/{slug:slug}", response=Campaign, summary="A campaign, and your place in it")
def get_campaign(request: HttpRequest, slug: str) -> Campaign:
    viewer = reader(request, slug)
    settings = viewer.ruleset.settings
    return Campaign(
        **_summary(viewer.campaign).model_dump(),
        my_seat=viewer.seat.seat if viewer.seat else None,
        organiser=viewer.is_organiser,
        acting_for=viewer.acting_for.seat if viewer.acting_for else None,
        has_map=settings.has_map,
        dice=settings.dice,
        coin="gm" if settings.wheel_of_time else "gc",
        verdict=viewer.campaign.verdict or None,
    )


@router.get("/campaigns/{slug:slug}/players", response=page_of(Player), summary="The players")
def list_players(request: HttpRequest, slug: str, paging: Query[Paging]) -> Any:
    return paging.of(request, reader(request, slug).players, partial(map, _player))


@router.get("/campaigns/{slug:slug}/standings", response=Standings, summary="Who is ahead")
def get_standings(request: HttpRequest, slug: str) -> Standings:
    viewer = reader(request, slug)
    table = [
        Standing(
            place=row.figures.place,
            seat=row.player.seat,
            name=row.player.name,
            territories=row.figures.territories,
            income=row.figures.income,
            rating=row.figures.rating,
        )
        for row in standings(viewer.campaign, survey(viewer.campaign))
    ]
    return Standings(victory=victory_in_words(viewer.ruleset.settings), standings=table)


@router.post("/campaigns/{slug:slug}/players/{int:seat}/act-for", response=Receipt, summary="Take up a seat")
def act_for(request: HttpRequest, slug: str, seat: int) -> Receipt:
    """For an organiser who also plays. This token sees the seat's secrets until the phase ends, and the log says so.

    Taking up your own seat puts the other down.
    """
    viewer = writer(request, slug)
    require_organiser(viewer)
    return perform(viewer, "seat.act-for", partial(_take_up, viewer=viewer, player=player_at(viewer, seat)))


def _take_up(op: Operation, viewer: Viewer, player: models.Player) -> None:
    viewer.take_up(None if player == viewer.seat else player)
    if player != viewer.seat:
        seating.say_taken_up(op, player, by_a_rival=not viewer.sees_all_secrets)


def _summary(row: models.Campaign) -> CampaignSummary:
    return CampaignSummary(
        slug=row.slug,
        name=row.name,
        status=cast(Status, row.status),
        archived=row.archived,
        revision=row.revision,
        page=row.get_absolute_url(),
    )


def _player(row: models.Player) -> Player:
    return Player(
        seat=row.seat,
        name=row.name,
        warband_list=row.list_key or None,
        colour=row.colour,
        emblem=row.emblem,
        computer=bool(row.computer),
        won=row.won,
    )
