"""The site's owner sees the backups, and downloads one."""

import shutil
import tempfile
from pathlib import Path
from typing import IO

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.confirming import PasswordForm
from accounts.models import User
from accounts.views import require_owner
from campaign.models import Campaign, Player, Status
from campaign.operations import operation
from cometfall.backups import database, files, shelf


class DownloadForm(PasswordForm):
    which = forms.CharField(required=False, max_length=80)  # a shelved file's name; empty for a new backup


@login_required
@never_cache
def backups(request: HttpRequest) -> HttpResponseBase:
    owner, form = require_owner(request), DownloadForm(request)
    shelved = {each.path.name: each for each in shelf.shelved()} if shelf.is_in_use() else {}
    if shelf.is_in_use() and form.is_valid():
        which = form.cleaned_data["which"]
        try:
            if which and which not in shelved:
                raise database.BackupError("That backup is no longer kept. Choose another.")
            file = shelved[which].path.open("rb") if which else _new_backup()
        except (database.BackupError, OSError) as error:
            form.add_error(None, str(error))
        else:
            _tell_rivals(owner)
            name = f"cometfall-{which or f'{timezone.now():%Y-%m-%d-%H%M%S}.zip'}"
            return FileResponse(file, as_attachment=True, filename=name, content_type="application/zip")
    context = {"form": form, "shelved": shelved, "shelf": shelf, "embedded": database.is_embedded()}
    return render(request, "keeping/backups.html", context | {"is_watched": _played_by(owner).exists()})


def _new_backup() -> IO[bytes]:
    """A file with no name, which goes when the response closes it."""
    with files.scratch(settings.COMETFALL_DATA_DIR) as folder:
        files.write(path := Path(folder, "backup.zip"))
        unnamed = tempfile.TemporaryFile(dir=settings.COMETFALL_DATA_DIR)  # noqa: SIM115
        with path.open("rb") as written:
            shutil.copyfileobj(written, unnamed)
    unnamed.seek(0)
    return unnamed


def _played_by(owner: User) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk__in=Player.objects.filter(user=owner).values("campaign")).exclude(
        status=Status.FINISHED
    )


def _tell_rivals(owner: User) -> None:
    for campaign in _played_by(owner):
        with operation(campaign, owner, "keeping.download") as op:
            text = f"{owner}, who owns this site, downloaded a backup of it. It holds all orders and dice secrets."
            op.log(text, icon="key", headline=True)
