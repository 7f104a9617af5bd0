"""Battles with all their rows, in four queries. Most pages and operations need some, so the SQL is written once."""

from typing import Any
from uuid import UUID

from django.db.models import F, Model, QuerySet
from django.db.models.lookups import In

from campaign.models import Campaign
from campaign.prepared import hand_out, prepared
from scenarios.models import Battle, Participant, PostBattle, Side


def load_battles(campaign: Campaign, filters: dict[str, Any]) -> list[Battle]:
    """As if `sides`, and their `participants` and `post_battles`, had been prefetched."""
    if all(map(_is_plain, filters.values())):
        battles = _battles_where(campaign, *filters.values(), names=tuple(filters))
    else:
        battles = list(_battles(campaign, filters))
    if battles:
        # Repeating an id changes nothing, and a few lengths of list then serve for any number of battles.
        ids = [battle.pk for battle in battles]
        ids += ids[:1] * (2 ** (len(ids) - 1).bit_length() - len(ids))
        hand_out(sides := _sides(*ids), battles, "battle", "sides")
        hand_out(_participants(*ids), sides, "side", "participants")
        hand_out(_post_battles(*ids), sides, "side", "post_battles")
    return battles


def _is_plain(value: object) -> bool:
    """The ORM reads more into None, a flag or a list than a placeholder can."""
    return isinstance(value, Model | UUID | str) or type(value) is int


def _battles(campaign: Campaign, filters: dict[str, Any]) -> QuerySet[Battle]:
    found = Battle.objects.filter(campaign=campaign, **filters)
    return found.select_related("territory", "turn", "fixture", "precedence")


@prepared
def _battles_where(campaign: Campaign, *values: object, names: tuple[str, ...]) -> QuerySet[Battle]:
    return _battles(campaign, dict(zip(names, values, strict=True)))


@prepared
def _sides(*battles: UUID) -> QuerySet[Side]:
    return Side.objects.filter(In(F("battle"), battles)).select_related("player", "sheet__filed_by")


@prepared
def _participants(*battles: UUID) -> QuerySet[Participant]:
    return Participant.objects.filter(In(F("side__battle"), battles))


@prepared
def _post_battles(*battles: UUID) -> QuerySet[PostBattle]:
    found = PostBattle.objects.filter(In(F("battle"), battles))
    return found.select_related("sequence", "roster").order_by("roster__number")
