import io
import zipfile
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from accounts.models import User
from cometfall import tasks
from cometfall.backups import files, shelf
from cometfall.backups.shelf import Occasion, Shelved
from cometfall.data_folder import prepare_database
from tests.club import client_of

PAGE = "/accounts/backups/"
PASSWORD = "wyrdstone-by-night"


def owner_of(war):
    User.objects.filter(pk=war.ilse.user_id).update(owns_site=True)
    return client_of(war.ilse)


def test_a_year_of_daily_backups_thins_out_by_the_stated_rule():
    days = [datetime(2026, 1, 1, 3, tzinfo=UTC) + timedelta(days=day) for day in range(365)]
    kept = set()
    for day in days:
        kept = shelf.worth_keeping({*kept, *(Shelved(day, occasion) for occasion in Occasion)})
    daily = {f"{each.taken:%m-%d}" for each in kept if each.occasion == Occasion.DAILY}
    last_days = {f"12-{day}" for day in range(25, 32)}
    mondays = {"12-07", "12-14", "12-21", "12-28"}
    assert daily == last_days | mondays | {f"{month:02}-01" for month in range(7, 13)}
    assert kept >= {Shelved(day, occasion) for day in days[-5:] for occasion in Occasion}
    assert len(kept) == len(daily) + 10


def test_one_backup_is_taken_a_day_and_old_ones_are_pruned(war, data, settings, time_machine):
    time_machine.move_to(datetime(2027, 3, 20, 9, tzinfo=UTC))
    settings.COMETFALL_DEMO = True
    tasks.backup()
    assert not shelf.folder().exists()
    settings.COMETFALL_DEMO = False
    shelf.folder().mkdir()
    for name in ("mine.zip", *(f"daily-2027-03-{day}-090000.zip" for day in range(10, 20))):
        (shelf.folder() / name).touch()
    for hours in (0, 5, 19):
        tasks.backup()
        time_machine.shift(timedelta(hours=hours))
    assert [each.taken.day for each in shelf.shelved()] == [20, 19, 18, 17, 16, 15, 14, 10]
    tasks.backup()
    assert files.manifest_of(shelf.shelved()[0].path).taken.day == 21
    assert (shelf.folder() / "mine.zip").exists()


def test_a_failing_backup_is_logged_and_shown_to_the_owner_until_one_works(war, data, time_machine, caplog):
    time_machine.move_to(timezone.now().replace(hour=9))
    owner = owner_of(war)
    shelf.folder().touch()
    tasks.backup()
    tasks.backup()
    assert caplog.text.count("The daily backup failed") == 1
    for page in ("/", "/accounts/profile/", PAGE):
        assert f"Cannot write to {shelf.folder()}" in owner.get(page).text
    assert "backup" not in client_of(war.otto).get("/").text
    shelf.folder().unlink()
    time_machine.shift(timedelta(minutes=61))
    tasks.backup()
    assert (len(shelf.shelved()), "failed" in owner.get(PAGE).text) == (1, False)


def test_the_owner_downloads_a_backup_with_their_password_and_their_rivals_are_told(war, data):
    owner, kept = owner_of(war), shelf.take(Occasion.DAILY).path
    assert client_of(war.organiser).post(PAGE, {"password": PASSWORD}).status_code == 403
    assert "not your password" in owner.post(PAGE, {"password": "a guess"}).text
    assert "no longer kept" in owner.post(PAGE, {"password": PASSWORD, "which": "../secret_key"}).text
    assert not any("downloaded" in line for line in war.log())

    assert owner.post(PAGE, {"password": PASSWORD, "which": kept.name}).getvalue() == kept.read_bytes()
    with zipfile.ZipFile(io.BytesIO(owner.post(PAGE, {"password": PASSWORD}).getvalue())) as new:
        assert b"downloaded a backup" in new.read(files.DATABASE)
    assert (
        "Ilse, who owns this site, downloaded a backup" in client_of(war.otto).get(war.url("campaign:chronicle")).text
    )
    assert not list(data.glob(".*"))


def test_a_database_from_a_newer_release_is_refused(war):
    MigrationRecorder(connection).record_applied("turns", "0099_later")
    with pytest.raises(CommandError, match=r"upgraded by a newer Cometfall .*turns\.0099_later"):
        prepare_database()
