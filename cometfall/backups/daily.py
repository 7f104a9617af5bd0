"""The backup that is taken each day, and what the site's owner is told when it fails."""

import logging

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from accounts.models import User
from cometfall.backups import shelf
from cometfall.backups.database import BackupError
from cometfall.secret import stored_secret_key

logger = logging.getLogger(__name__)
RETRY_SECONDS = 60 * 60
# In the cache, since the usual cause is a disk that takes no more. A restart forgets it, and tries again at once.
_TRYING, _TROUBLE = "backup/trying", "backup/trouble"


def back_up_if_due() -> None:
    if not shelf.is_in_use():
        return
    today = timezone.now().date()
    if any(each.taken.date() == today for each in shelf.shelved(shelf.Occasion.DAILY)):
        return
    if not cache.add(_TRYING, True, RETRY_SECONDS):
        return
    try:
        shelf.sweep()
        if User.objects.exists():
            shelf.prune(sparing=shelf.take(shelf.Occasion.DAILY))
    except Exception as error:
        logger.exception("The daily backup failed, and will be tried again in an hour.")
        cache.set(_TROUBLE, str(error) if isinstance(error, BackupError) else f"{type(error).__name__}: {error}", None)
    else:
        cache.delete_many([_TRYING, _TROUBLE])


def trouble() -> str:
    return str(cache.get(_TROUBLE) or "")


def follow_restored_key() -> None:
    """A backup of another site brings its own secret key, which a running server must take up."""
    in_use: object = settings.SECRET_KEY
    if isinstance(in_use, SimpleLazyObject):  # as the stored key is; one from the environment is plain text
        stored = stored_secret_key(settings.COMETFALL_DATA_DIR)
        settings.SECRET_KEY = SimpleLazyObject(lambda: stored)
