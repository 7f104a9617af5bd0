"""BAND-3: every warband's rating, without reading whole rosters."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import FilteredRelation, Q, QuerySet

from campaign.models import Campaign
from campaign.prepared import prepared
from rulebook.warbands.rating import mount_points, points
from warbands.models import Roster

_COLUMNS = ("id", "campaign_id", "player_id", "kind", "number", "name", "list_key", "treasury_id", "founded")


@dataclass
class Rated:
    roster: Roster  # its JSON columns are deferred
    rating: int = 0
    models: int = 0


def rated(campaign: Campaign) -> dict[UUID, Rated]:
    """The founded warbands by roster id, in seat order, in one query."""
    catalogue = campaign.ruleset.catalogue
    mounts = tuple(key for key, item in catalogue.items.items() if item.rating)
    found: dict[UUID, Rated] = {}
    counted: set[tuple[UUID, int]] = set()
    for *columns, number, unit, kind, models, experience, mount in _muster(campaign, mounts=mounts):
        if (warband := found.get(pk := columns[0])) is None:
            warband = found[pk] = Rated(Roster.from_db(campaign._state.db, _COLUMNS, columns))
            warband.roster.campaign = campaign
        if unit and (pk, number) not in counted:
            counted.add((pk, number))
            warband.rating += points(unit, models, experience, warband.roster.list_key, catalogue)
            warband.models += models
        if mount:
            warband.rating += mount_points(mount, kind, models, catalogue)
    return found


@prepared
def _muster(campaign: Campaign, *, mounts: tuple[str, ...]) -> "QuerySet[Roster, tuple[Any, ...]]":
    """A row for each active warrior, or for each of his mounts. A warband with nobody left still has one."""
    founded = Roster.objects.filter(campaign=campaign, kind=Roster.Kind.WARBAND, founded=True).annotate(
        active=FilteredRelation("warriors", condition=Q(warriors__status="active")),
        mount=FilteredRelation("active__items", condition=Q(active__items__key__in=mounts or ("",))),
    )
    warrior = (f"active__{name}" for name in ("number", "unit", "kind", "size", "experience"))
    return founded.order_by("player__seat", "number").values_list(*_COLUMNS, *warrior, "mount__key")
