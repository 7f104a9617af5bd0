"""Each release's archive must import into every later one. `tests/releases/make.py` remakes the current format's."""

import pytest

from campaign import upgrading
from campaign.models import JournalEntry, Picture
from cometfall.archives import packing, tables, upgrades
from cometfall.archives.importing import import_campaign
from cometfall.audit import findings
from rulebook.refusal import Refusal
from tests.club import client_of, make_user
from tests.cometfall.archives.files import altered, rows_in
from tests.releases import archive
from warbands.models.lives import Keepsake


def test_the_models_are_those_of_the_current_format():
    """If they have changed, add a step to `upgrades.STEPS` (unless this format is unreleased), and run make.py."""
    assert packing.manifest_of(archive.current().read_bytes()).columns == tables.schema()
    assert len(archive.kept()) == upgrades.current_format()


@pytest.mark.both_databases
@pytest.mark.parametrize("path", archive.kept(), ids=lambda path: path.stem)
def test_a_released_archive_imports(db, path):
    """It was written on SQLite, so on PostgreSQL this is a move between the two."""
    campaign = import_campaign(path.read_bytes(), hans := make_user("Hans"))
    assert findings(campaign) == []
    assert Keepsake.objects.get().notes == archive.NOTES
    assert Picture.objects.count() == 2
    reader, home = client_of(hans), campaign.get_absolute_url()
    for page in ("", "chronicle/", "standings/", "battles/1/", "organise/"):
        assert reader.get(home + page).status_code == 200
    if path == archive.current():
        assert rows_in(reader.post(f"{home}organise/export/").content) == rows_in(path.read_bytes())


def test_a_step_upgrades_rows_and_the_journal_s_copies(db, monkeypatch):
    """In a made-up earlier format, a keepsake's notes were called its jottings."""
    today = archive.current().read_bytes()

    def as_it_was(contents):
        upgrades.change_table(contents, "warbands.keepsake", upgrading.renamed("notes", "jottings"))

    def step(contents):
        renamed = upgrading.renamed("jottings", "notes")
        upgrades.change_table(contents, "warbands.keepsake", renamed, upgrading.converted("notes", str.upper))

    old, broken = altered(today, as_it_was), altered(today, lambda contents: contents.tables.pop("warbands.keepsake"))
    with pytest.raises(Refusal, match="a column that no archive has, 'jottings'"):
        import_campaign(old, None)
    monkeypatch.setattr(upgrades, "STEPS", [*upgrades.STEPS, step])
    with pytest.raises(Refusal, match="its rows are not those of format"):
        import_campaign(broken, None)

    campaign = import_campaign(old, None)
    assert Keepsake.objects.get().notes == "OWES ZOË 5 GC."
    changes = JournalEntry.objects.filter(table="warbands.keepsake", action="change").order_by("pk")
    assert [entry.after["notes"] for entry in changes] == ["OWES ZOË 5 GC.", "OWES NOTHING.", "OWES ZOË 5 GC."]
    assert findings(campaign) == []
