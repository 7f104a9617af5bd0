"""A bad archive is refused with the reason, and leaves nothing behind."""

import json
import random
import zipfile

import pytest

from cometfall.archives import limits, packing
from cometfall.archives.importing import import_campaign
from cometfall.audit import findings
from rulebook.refusal import Refusal
from tests.cometfall.archives.files import altered, census, forged, members, zipped
from tests.releases import archive

WARRIORS = "rows/warbands.warrior.jsonl"
ELSEWHERE = "12345678-1234-4234-8234-123456789012"


@pytest.fixture
def good():
    return archive.current().read_bytes()


def assert_refused(cases, folder):
    before, files = census(), set(folder.rglob("*"))
    for reason, content in cases:
        with pytest.raises(Refusal, match=reason):
            import_campaign(content, None)
    assert census() == before and set(folder.rglob("*")) == files


def setting(table, /, **values):
    return lambda contents: contents.tables[table][0].update(values)


def journaling(table, **values):
    def change(contents):
        entries = contents.tables["campaign.journalentry"]
        next(each for each in entries if (each["table"], each["action"]) == (table, "create"))["after"].update(values)

    return change


@pytest.mark.both_databases
def test_a_damaged_foreign_or_newer_file_is_refused(db, good, settings):
    files = members(good)
    listed = json.loads(files[packing.MANIFEST])["members"]
    cases = [
        ("the file is empty", b""),
        ("it is not a zip file", b'{"name": "A map"}'),
        ("it is cut short", good[: len(good) // 2]),
        ("it is cut short", good[:-9]),
        ("it has no cometfall-campaign.json", zipped({"word/document.xml": "<w/>"})),
        ("a backup of a whole site", zipped({"cometfall-backup.json": "{}"})),
        ("several campaigns", zipped({f"{folder}/{packing.MANIFEST}": "{}" for folder in "ab"})),
        ("unusual compression", zipped({packing.MANIFEST: "{}"}, zipfile.ZIP_BZIP2)),
        (r"newer Cometfall \('9.0', format 99\)", zipped({packing.MANIFEST: '{"format": 99, "release": "9.0"}'})),
        ("its manifest cannot be read", zipped(files | {packing.MANIFEST: b"\xff{"})),
        ("its manifest cannot be read at 'slug'", forged(good, slug="../x")),
        ("warrior.jsonl does not match its checksum", zipped(files | {WARRIORS: files[WARRIORS].replace(b"4", b"5")})),
        ("warrior.jsonl is missing", zipped({name: each for name, each in files.items() if name != WARRIORS})),
        ("leads out of it", zipped(files | {"../outside.txt": "x"})),
        ("a file that no archive has", forged(good, {"rows/notes.txt": b""})),
        ("a table that no archive has, 'accounts.user'", forged(good, {"rows/accounts.user.jsonl": b"{}\n"})),
        ("a table that no archive has", forged(good, {"rows/campaign.organiser.jsonl": b""})),
        ("line 1 of .* is not JSON", forged(good, {WARRIORS: b"[" * 5000})),
        ("line 1 of .* is not JSON", forged(good, {WARRIORS: rb'{"name": "\ud800"}'})),
        ("line 2 of .* is not a row", forged(good, {WARRIORS: b"{}\n[]"})),
        ("more than 400 MB when unpacked", forged(good, members=listed | {WARRIORS: {"size": 2**40, "sha256": ""}})),
        ("does not match its checksum", zipped(files | {WARRIORS: bytes(5 * 2**20)})),  # more than it admits to
        ("more than 500,000 rows", forged(good, {WARRIORS: b"\n" * limits.MOST_ROWS})),
    ]
    assert_refused(cases, settings.COMETFALL_DATA_DIR)


@pytest.mark.both_databases
def test_rows_that_no_export_could_hold_are_refused(db, good, settings):
    def second_warrior_like_the_first(contents):
        contents.tables["warbands.warrior"].append(contents.tables["warbands.warrior"][0] | {"id": ELSEWHERE})

    def swap_pictures(contents):
        contents.pictures = dict(zip(contents.pictures, reversed(contents.pictures.values()), strict=True))

    changes = [
        ("roster_id in row 1 of warbands.warrior points outside", setting("warbands.warrior", roster_id=ELSEWHERE)),
        ("roster_id in entry .* points outside", journaling("warbands.warrior", roster_id=ELSEWHERE)),
        ("a column that no archive has, 'user_id'", journaling("campaign.player", user_id=1)),
        ("a column that no archive has, 'campaign_id'", setting("campaign.turn", campaign_id=ELSEWHERE)),
        ("no archive journals, 'accounts.user'", setting("campaign.journalentry", table="accounts.user")),
        ("the task in .* cannot be 'cometfall.backup'", setting("campaign.work", task="cometfall.backup")),
        ("the url in .* cannot be", setting("campaign.sequence", url="//example.org/")),
        ("the url in .* cannot be", journaling("campaign.sequence", url="/c/~/../../accounts/")),
        ("the experience in .* cannot be 40000", setting("warbands.warrior", experience=40_000)),
        ("the name in .* cannot be", setting("warbands.warrior", name="N\0L")),
        ("the name in .* cannot be", setting("campaign.campaign", name="x" * 81)),
        ("the base in .* cannot be", journaling("warbands.warrior", base={"M": "4"})),
        ("the settings in .* cannot be", setting("campaign.campaign", settings={"victory": 7})),
        ("the picture .* is missing", lambda contents: contents.pictures.clear()),
        ("not a picture that Cometfall made", swap_pictures),
        # These are found only once rows have been written.
        ("its rows contradict one another", second_warrior_like_the_first),
        ("its rosters cannot be read", setting("warbands.warrior", unit="space-marine")),
        (
            "its battles cannot be read",
            lambda contents: contents.tables["scenarios.battle"][0]["report"].update(winner=9),
        ),
    ]
    assert_refused([(reason, altered(good, change)) for reason, change in changes], settings.COMETFALL_DATA_DIR)


def test_a_flipped_bit_is_refused_unless_it_changes_nothing(good):
    contents, dice = packing.unpack(good), random.Random(1)
    refused = 0
    for place in dice.sample(range(len(good)), 60):
        spoilt = bytearray(good)
        spoilt[place] ^= 1 << dice.randrange(8)
        try:
            assert packing.unpack(bytes(spoilt)) == contents
        except Refusal:
            refused += 1
    assert refused > 40


def test_an_archive_that_was_unzipped_and_zipped_again_still_imports(db, good):
    files = {f"Kept for Ever/{name}": content for name, content in members(good).items()}
    files |= {f"__MACOSX/Kept for Ever/._{packing.MANIFEST}": b"\0", "Kept for Ever/.DS_Store": b"\0"}
    assert findings(import_campaign(zipped(files), None)) == []
