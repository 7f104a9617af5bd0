"""Deleting an account. Its row stays, emptied, since history and the journal point at it."""

from itertools import count
from typing import Any

from django.apps import apps
from django.db import models, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.names import name_key
from campaign import seating
from campaign.models import Campaign, Organiser, Player
from campaign.operations import Operation, operation
from rulebook.refusal import Refusal
from turns.models.seats import Petition


def organised_alone(user: User) -> QuerySet[Campaign]:
    shared = Organiser.objects.exclude(user=user).values("campaign")
    return Campaign.objects.filter(pk__in=_of(Organiser, user)).exclude(pk__in=shared).order_by("name")


@transaction.atomic
def delete_account(user: User, by: User) -> None:
    """Campaigns are locked in one order, so that two people who leave at once cannot wait for each other."""
    places = Q(pk__in=_of(Player, user)) | Q(pk__in=_of(Organiser, user)) | Q(pk__in=_of(Petition, user))
    for campaign in Campaign.objects.filter(places).order_by("pk"):
        seat = Player.objects.filter(campaign=campaign, user=user).first()
        with operation(campaign, by, "keeping.account-deleted", player=seat if by == user else None) as op:
            _leave(op, user)
    _forget(user)


def _leave(op: Operation, user: User) -> None:
    here = {"campaign": op.campaign, "user": user}
    op.delete_many(Petition.objects.filter(**here))
    seat, organiser = Player.objects.filter(**here).first(), Organiser.objects.filter(**here).first()
    if organiser and organised_alone(user).filter(pk=op.campaign.pk).exists():
        raise Refusal(f"{op.campaign} would be left with no organiser. Add another one first, or delete the campaign.")
    if seat or organiser:
        op.log(f"The account of {user} was deleted.", icon="door")
    if organiser:
        seating.remove_organiser(op, organiser)
    if seat:
        seating.release_seat(op, seat, to_computer=bool(seat.computer))


def _forget(user: User) -> None:
    user = User.objects.select_for_update().get(pk=user.pk)
    if user.owns_site:
        raise Refusal("A site needs its owner. Hand it over to somebody else first.")
    for model in apps.get_models(include_auto_created=True):
        for field in model._meta.fields:
            if field.related_model is User and getattr(field.remote_field, "on_delete", None) is models.CASCADE:
                model._base_manager.filter(**{field.name: user}).delete()
    names = (f"Former player {number}" for number in count(user.pk))
    free = next(name for name in names if not User.objects.filter(name_key=name_key(name)).exists())
    emptied = User(pk=user.pk, username=free, is_active=False, date_joined=timezone.now())
    emptied.set_unusable_password()
    emptied.save(force_update=True)


def _of(model: type[Player | Organiser | Petition], user: User) -> "QuerySet[Any, Any]":
    return model._default_manager.filter(user=user).values("campaign")
