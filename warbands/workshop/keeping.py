"""A user's saved warbands. `key` is a form's one-time key, so that a submit sent twice acts once."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from uuid import NAMESPACE_URL, UUID, uuid4, uuid5

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.warbands.catalogue import Catalogue
from rulebook.warbands.mutations import mutations_of
from rulebook.warbands.names import LONGEST_NAME
from warbands.models.saved import SavedWarband

_KEYS_KEPT = 20
_GONE = "That warband is no longer among your saved ones."


def saved_by(user: User) -> QuerySet[SavedWarband]:
    return SavedWarband.objects.filter(user=user)


def fits(value: Roster, catalogue: Catalogue) -> bool:
    """Whether these rules know all that is on it. The workshop has no house rules, and a campaign's may drop a type."""
    if value.list_key not in catalogue.lists:
        return False
    units = {*catalogue.lists[value.list_key].units, *catalogue.hired_swords}
    return all(
        warrior.unit in units
        and set(warrior.skill_lists) <= catalogue.skill_lists.keys()
        and set(mutations_of(warrior)) <= catalogue.mutations.keys()
        and all(item.key in catalogue.items for item in warrior.items)
        for warrior in value.warriors
    )


def find(user: User, sent: str) -> SavedWarband:
    try:
        return saved_by(user).get(pk=UUID(sent))
    except (ValueError, SavedWarband.DoesNotExist):
        raise Refusal(_GONE) from None


def keep(user: User, value: Roster, key: str = "") -> SavedWarband:
    """A new one. Its name is numbered if the user has a warband of that name already."""
    taken = {str(each).casefold() for each in saved_by(user)}
    endings = (f" {n}" if n > 1 else "" for n in count(1))
    names = (value.name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    new = SavedWarband(pk=uuid5(NAMESPACE_URL, key) if key else uuid4())
    new.value = replace(value, name=next(name for name in names if name.casefold() not in taken))
    return SavedWarband.objects.get_or_create(pk=new.pk, user=user, defaults={"roster": new.roster})[0]


def change(saved: SavedWarband, edit: Callable[[Roster], Roster], key: str = "") -> None:
    with transaction.atomic():
        # Writing first takes the lock on both databases, so that two tabs cannot lose each other's change.
        if not SavedWarband.objects.filter(pk=saved.pk).update(changed_at=timezone.now()):
            raise Refusal(_GONE)
        saved = SavedWarband.objects.get(pk=saved.pk)
        if not key or key not in saved.keys:
            saved.value, saved.keys = edit(saved.value), [*saved.keys, key][-_KEYS_KEPT:]
            saved.save()
