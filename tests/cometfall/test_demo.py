"""`serve --demo` and `simulate`, as real programs."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from django.db import connection
from playwright.sync_api import expect

from accounts.models import User
from tests.journeys.people import PHONE, Person
from tests.services import COMETFALL, served_url


def test_a_visitor_plays_the_sample_on_alone(launch, chromium, tmp_path):
    """TIME-2, IDLE-1, COMP-1. The database that is named is the real site's, which the demo must leave alone."""
    env = {"COMETFALL_DATA_DIR": tmp_path, "DATABASE_URL": "not even an address"}
    site = served_url(launch([*COMETFALL, "serve", "--demo", "--port", "0", "--no-browser"], env))
    assert [each.name for each in tmp_path.iterdir()] == ["demo"]
    visitor = Person(chromium, "Visitor", PHONE)
    page = visitor.page
    page.goto(site)
    visitor.look("demo")
    page.get_by_role("button", name="Enter as a player").click()
    visitor.sees(re.compile(r"turn\s4"))
    visitor.look("demo-player")
    visitor.press("Confirm orders")
    expect(page.locator(".phases [aria-current]")).not_to_have_text("Movement")

    page.goto(site)
    page.get_by_role("button", name="Enter as the organiser").click()
    for phase in ("Combat", "Diplomacy"):
        if page.locator(".phases [aria-current]").inner_text() == phase:
            visitor.follow(f"Preview and close {phase}")
            visitor.press(re.compile(f"Close {phase}|Call time"))
            expect(page.locator(".phases [aria-current]")).not_to_have_text(phase)
    visitor.sees(re.compile(r"turn\s5"))
    visitor.page.goto(site.rstrip("/") + "/c/ashes-of-the-stir/organise/audit/")
    page.get_by_role("button", name="Run the audit").click()
    visitor.sees("Everything holds")
    assert visitor.errors == []
    page.context.close()


@pytest.mark.django_db
@pytest.mark.parametrize("door", ["organiser", "player"])
def test_a_real_site_has_no_demo_routes(client, door):
    assert client.post(f"/demo/{door}/").status_code == 404
    assert not User.objects.exists()


@pytest.mark.django_db
def test_simulate_stores_a_campaign_in_a_new_data_folder(launch, tmp_path):
    """The tests' database was made by the migrations, and the new one straight from the models."""
    program = launch(
        [*COMETFALL, "simulate", "--players", "2", "--turns", "2", "--seed", "5", "--json"],
        {"COMETFALL_DATA_DIR": tmp_path},
    )
    assert program.process.wait(120) == 0, program.output
    result = json.loads(program.output[program.output.index("{") :])
    assert "Playing" in program.output
    with closing(sqlite3.connect(tmp_path / "cometfall.sqlite3")) as stored:
        assert stored.execute("SELECT slug, status FROM campaign_campaign").fetchall() == [("simulation-5", "finished")]
        (battles,) = stored.execute("SELECT count(*) FROM scenarios_battle WHERE ending != 'lapsed'").fetchone()
        assert (result["campaign"], result["turns"], result["battles"]) == ("simulation-5", 2, battles)
        if connection.vendor == "sqlite":
            assert schema(stored) == schema(connection.connection)


def schema(database):
    columns = "SELECT m.name, c.name, c.type, c.[notnull] FROM sqlite_master m, pragma_table_info(m.name) c"
    indexes = """SELECT m.name, i.[unique], i.partial, (SELECT group_concat(name) FROM pragma_index_info(i.name))
                 FROM sqlite_master m, pragma_index_list(m.name) i"""
    migrations = "SELECT app, name FROM django_migrations"
    return [set(database.execute(query)) for query in (columns, indexes, migrations)]
