"""Warbands and garrisons."""

from functools import partial
from typing import Any, Literal

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from ninja import Query, Router

from campaign.visibility import Viewer
from cometfall.api.access import reader
from cometfall.api.errors import Failure
from cometfall.api.shapes import Paging, Shown, page_of
from rulebook import roster as values
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.rating import rating
from warbands import models, rosters

router = Router(tags=["Rosters and treasuries"])


class Item(Shown):
    key: str
    name: str
    material: str | None
    text: str | None
    """What sets this piece apart from others of its kind."""


class Trait(Shown):
    kind: Literal["skill", "spell", "mutation", "injury", "other"]
    key: str
    name: str
    text: str


class Warrior(Shown):
    """A hero, a hired sword, or a whole henchman group."""

    number: int
    name: str
    kind: values.Kind
    type: str
    type_name: str
    status: values.Status
    leader: bool
    models: int
    experience: int
    misses: int
    """Games still to sit out."""
    profile: dict[str, int]
    """M, WS, BS, S, T, W, I, A and Ld as they are now."""
    traits: list[Trait]
    items: list[Item]
    """In a group, each model has one of each."""


class RosterSummary(Shown):
    seat: int
    number: int
    """Among its seat's rosters."""
    name: str
    kind: str
    """`warband`, `garrison`, `draft` or `disbanded`."""
    founded: bool
    warband_list: str
    warband_list_name: str
    models: int
    rating: int


class Roster(RosterSummary):
    warriors: list[Warrior]
    """The dead and the departed too."""
    stash: list[Item]


@router.get("/campaigns/{slug:slug}/rosters", response=page_of(RosterSummary), summary="The rosters")
def list_rosters(request: HttpRequest, slug: str, paging: Query[Paging]) -> Any:
    """By seat. One that is not yet founded is secret to its seat."""
    viewer = reader(request, slug)
    return paging.of(request, _readable(viewer), partial(_summaries, viewer.ruleset.catalogue))


@router.get("/campaigns/{slug:slug}/players/{int:seat}/rosters/{int:roster}", response=Roster, summary="A roster")
def get_roster(request: HttpRequest, slug: str, seat: int, roster: int) -> Roster:
    viewer = reader(request, slug)
    if (row := _readable(viewer).filter(player__seat=seat, number=roster).first()) is None:
        raise Failure(404, "That seat has no such roster, or has yet to found it.")
    value, catalogue = rosters.read(row), viewer.ruleset.catalogue
    return Roster(
        **_summary(row, value, catalogue).model_dump(),
        warriors=[_warrior(each, catalogue.unit(row.list_key, each.unit).name) for each in value.warriors],
        stash=list(map(_item, value.stash)),
    )


def _readable(viewer: Viewer) -> QuerySet[models.Roster]:
    confided = [player for player in viewer.players if viewer.sees_secrets_of(player)]
    rows = models.Roster.objects.filter(Q(founded=True) | Q(player__in=confided), campaign=viewer.campaign)
    return rows.select_related("player").order_by("player__seat", "number")


def _summaries(catalogue: Catalogue, rows: list[models.Roster]) -> list[RosterSummary]:
    read = rosters.read_many(rows)
    return [_summary(row, read[row.pk], catalogue) for row in rows]


def _summary(row: models.Roster, value: values.Roster, catalogue: Catalogue) -> RosterSummary:
    return RosterSummary(
        seat=row.player.seat,
        number=row.number,
        name=row.name,
        kind=row.kind,
        founded=row.founded,
        warband_list=row.list_key,
        warband_list_name=catalogue.warband_list(row.list_key).name,
        models=value.models,
        rating=rating(value, catalogue),
    )


def _warrior(warrior: values.Warrior, type_name: str) -> Warrior:
    return Warrior(
        number=warrior.number,
        name=warrior.name,
        kind=warrior.kind,
        type=warrior.unit,
        type_name=type_name,
        status=warrior.status,
        leader=warrior.leader,
        models=warrior.models,
        experience=warrior.experience,
        misses=warrior.misses,
        profile=warrior.profile,
        traits=[Trait(kind=each.kind, key=each.key, name=each.name, text=each.text) for each in warrior.traits],
        items=list(map(_item, warrior.items)),
    )


def _item(item: values.Item) -> Item:
    return Item(key=item.key, name=item.name, material=item.material or None, text=item.text or None)
