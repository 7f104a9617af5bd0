import hashlib
import json
import os
import sqlite3
import zipfile
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from accounts.models import User
from campaign import pictures
from campaign.models import DiceSecret, Picture
from cometfall.audit import findings
from cometfall.backups import database, files, shelf
from tests.club import client_of
from tests.cometfall.visitor import Visitor
from tests.services import COMETFALL, served_url
from turns.clock import adjusting, keeping
from turns.clock.firing import fire_deadlines

QUICK = """
from cometfall.settings import *
COMETFALL_TICK_SECONDS, STATIC_ROOT = 0.1, None
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
"""


def run(*arguments):
    said = StringIO()
    call_command(*map(str, arguments), stdout=said)
    return said.getvalue()


def content():
    with database.opened(database.live_file()) as live:
        return list(live.iterdump())


def repacked(path, *, sql="", manifest=None, members=None, honest=True):
    """A copy of a backup with something altered, and checksums to match if it is `honest`."""
    with zipfile.ZipFile(path) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    told = json.loads(parts.pop(files.MANIFEST))
    if sql:
        with database.opened(_written(path.with_suffix(".db"), parts[files.DATABASE])) as copy:
            copy.executescript(sql)
        parts[files.DATABASE] = path.with_suffix(".db").read_bytes()
    parts = {name: part for name, part in (parts | (members or {})).items() if part is not None}
    if honest:
        for name, part in parts.items():
            told["members"][name] = {"size": len(part), "sha256": hashlib.sha256(part).hexdigest()}
    with zipfile.ZipFile(altered := path.with_name("altered.zip"), "w") as packed:
        for name, part in (parts | {files.MANIFEST: json.dumps(told | (manifest or {}))}).items():
            packed.writestr(name, part)
    return altered


def _written(path, content):
    path.write_bytes(content)
    return path


def test_a_restore_brings_back_the_site_and_can_itself_be_taken_back(war, tmp_path):
    pictures.keep(Picture(digest="d" * 64, content=b"pixels", width=1, height=1))
    ilse = client_of(war.ilse)
    run("backup", file := tmp_path / "site.zip")
    war.give(war.ilse, 2, gold=70)
    Picture.objects.all().delete()
    seen = war.campaign.revision

    said = run("restore", file)
    assert (war.fund(war.ilse), 2 in war.owners(), bytes(Picture.objects.get().content)) == (0, False, b"pixels")
    assert int(ilse.get(war.url("campaign:revision"), {"seen": seen}).text) > seen
    war.order(war.ilse, 2)
    assert findings(war.campaign) == []

    [replaced] = shelf.shelved()
    assert str(replaced.path) in said
    run("restore", replaced.path)
    assert (war.fund(war.ilse), war.owners()[2]) == (70, "Ilse")
    if os.name == "posix":
        assert {path.stat().st_mode & 0o777 for path in (file, replaced.path)} == {0o600}


def test_nothing_can_be_written_between_the_safety_backup_and_the_restore(war, tmp_path):
    database.snapshot(copy := tmp_path / "copy")
    met = []

    def write_meanwhile(_new):
        with database.opened(database.live_file()) as rival:
            rival.execute("PRAGMA busy_timeout=0")
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                rival.execute("DELETE FROM django_session")
            met.append(rival.execute("SELECT count(*) FROM accounts_user").fetchone())

    database.overwrite(copy, write_meanwhile)
    assert met == [(4,)]


def test_a_restore_fires_no_deadline_and_rolls_no_dice_that_are_known(war, tmp_path, time_machine):
    """TIME-4: the clock is paused with the time that was left."""
    left = keeping.due(war.campaign, war.campaign.current_turn()) - timezone.now()
    run("backup", file := tmp_path / "site.zip")
    war.close(3)
    known = DiceSecret.objects.get(turn=1, revealed=True).secret
    time_machine.move_to(timezone.now() + timedelta(days=30))

    assert "The clock of Ashes of the Stir is paused" in run("restore", file)
    fire_deadlines()
    assert (war.stage, war.campaign.overdue) == ("1-movement", "")
    with war.op() as op:
        adjusting.resume(op)
        assert op.secret() != known
    assert abs(keeping.due(war.campaign, war.campaign.current_turn()) - timezone.now() - left) < timedelta(minutes=2)
    assert any("restored from a backup" in line for line in war.log())
    assert findings(war.campaign) == []


def test_a_bad_file_is_refused_with_its_reason_and_changes_nothing(war, data, tmp_path):
    run("backup", good := tmp_path / "site.zip")
    whole, bad = good.read_bytes(), tmp_path / "bad.zip"
    middle = len(whole) // 2
    later = "INSERT INTO django_migrations (app, name, applied) VALUES ('turns', '0099_later', '2030-01-01')"
    cases = [
        (lambda: tmp_path / "absent.zip", "Cannot read .*absent.zip"),
        (lambda: tmp_path, "Cannot read"),
        (lambda: _written(bad, b""), "not a Cometfall backup"),
        (lambda: _written(bad, whole[:middle]), "cut short"),
        (lambda: _written(bad, whole[:middle] + bytes(40) + whole[middle + 40 :]), "is damaged"),
        (lambda: _written(bad, b"PK\5\6" + bytes(18)), "use `import_campaign`"),
        (lambda: repacked(good, members={files.KEY: b"another"}, honest=False), "does not match its checksum"),
        (lambda: repacked(good, members={files.KEY: None}), "secret_key is missing"),
        (lambda: repacked(good, members={files.KEY: b"\xff"}), "secret key cannot be read"),
        (lambda: repacked(good, members={files.DATABASE: b"no database" * 99}), "fails SQLite's checks"),
        (lambda: repacked(good, members={files.DATABASE: b""}), "not Cometfall's"),
        (lambda: repacked(good, manifest={"taken": "one day"}), "manifest cannot be read"),
        (lambda: repacked(good, manifest={"format": 2, "release": "9.0", "members": 0}), "newer Cometfall .'9.0'"),
        (lambda: repacked(good, sql=later), "newer Cometfall"),
        (lambda: repacked(good, sql="DELETE FROM campaign_player"), "fails SQLite's checks"),
        (lambda: repacked(good, sql="DROP TABLE turns_order"), "tables are not those of its release"),
    ]
    war.give(war.ilse, gold=5)
    before = (content(), sorted(data.iterdir()), (data / "secret_key").read_text())
    for make, reason in cases:
        with pytest.raises(CommandError, match=reason):
            run("restore", make())
    (data / "backups").touch()  # so that what is there cannot be kept
    with pytest.raises(CommandError, match=r"Cannot write to .*backups"):
        run("restore", good)
    (data / "backups").unlink()
    assert (content(), sorted(data.iterdir()), (data / "secret_key").read_text()) == before


@pytest.mark.parametrize("start", [0, 8192], ids=["its header", "its pages"])
def test_a_damaged_database_is_set_aside_and_replaced(war, data, tmp_path, start):
    run("backup", file := tmp_path / "site.zip")
    connection.close()
    whole = database.live_file().read_bytes()
    database.live_file().write_bytes(broken := whole[:start] + b"\xff" * (len(whole) - start))
    with pytest.raises(CommandError, match="Cannot copy the database"):
        run("backup", file)
    run("restore", file)
    assert User.objects.count() == 4
    assert [path.read_bytes() for path in data.glob("backups/damaged-*/cometfall.sqlite3")] == [broken]


def test_a_backup_replaces_only_another_backup(war, data, tmp_path, monkeypatch):
    for _ in range(2):
        assert "Backed up" in run("backup", tmp_path / "site.zip")
    refused = {"not a backup": database.live_file(), "is a folder": data, "Cannot write": tmp_path / "no" / "site.zip"}
    for reason, path in refused.items():
        with pytest.raises(CommandError, match=reason):
            run("backup", path)
    monkeypatch.setattr(database, "is_embedded", lambda: False)
    for command, tool in (("backup", "pg_dump"), ("restore", "pg_restore")):
        with pytest.raises(CommandError, match=tool):
            run(command, tmp_path / "site.zip")


def test_a_backup_of_the_wrong_data_folder_replaces_no_good_one(war, launch, tmp_path):
    run("backup", good := tmp_path / "good.zip")
    before = good.read_bytes()
    program = launch([*COMETFALL, "backup", good], {"COMETFALL_DATA_DIR": tmp_path / "mistyped"})
    assert program.process.wait(120) == 1 and "There is no site in" in program.output
    assert good.read_bytes() == before and not (tmp_path / "mistyped").exists()


def test_a_running_server_carries_on_with_a_restored_site(war, launch, tmp_path):
    """The backup is another site's, with a secret key of its own."""
    session = {"Cookie": f"sessionid={client_of(war.ilse).cookies['sessionid'].value}"}
    run("backup", file := tmp_path / "site.zip")
    (tmp_path / "quick.py").write_text(QUICK)
    there = {"COMETFALL_DATA_DIR": tmp_path / "there", "PYTHONPATH": tmp_path, "DJANGO_SETTINGS_MODULE": "quick"}
    server = launch([*COMETFALL, "serve", "--port", "0", "--no-browser"], there)
    url = served_url(server)
    assert "You own this site" in Visitor(url).sign_up("Hanna").text
    server.wait_until(lambda: list(tmp_path.glob("there/backups/daily-*.zip")))

    restore = launch([*COMETFALL, "restore", str(file)], there)
    assert restore.process.wait() == 0, restore.output
    server.wait_until(lambda: "Ashes of the Stir" in Visitor(url).open("/", headers=session).text)
    assert "Mill Lane" in Visitor(url).open(war.campaign.get_absolute_url(), headers=session).text
    assert "Traceback" not in server.output
