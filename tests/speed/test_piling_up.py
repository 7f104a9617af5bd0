"""What is long past costs nothing. SQLite counts the steps that it takes, so no clock is needed to see that."""

import pytest
from django.db import connection

from campaign.models import DiceSecret, LogEntry, OperationRecord, Roll
from campaign.paging import uncounted_page
from tests.club import client_of
from tests.scenarios.fights import Fight

PAGES = [("campaign:chronicle",), ("history:mine",), ("scenarios:battle", 1), ("dice:secret", 1, 1), ("dice:hidden",)]


def write_history(campaign, lines):
    """Under the campaign's first operation, in a turn that no page here shows."""
    past = {"campaign": campaign, "operation": OperationRecord.objects.get(campaign=campaign, number=1), "turn": 99}
    LogEntry.objects.bulk_create(LogEntry(text=str(each), topic="long ago", **past) for each in range(lines))
    return past


def steps_for(client, address):
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 100)
    try:
        assert client.get(address).status_code == 200
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL plans by its statistics")
def test_pages_do_not_read_old_lines_or_rolls(club):
    fight = Fight(club).open()
    write_history(club.campaign, 120)  # a full page
    client, addresses = client_of(fight.ilse), [club.url(*each) for each in PAGES]
    before = [steps_for(client, each) for each in addresses]
    past = write_history(club.campaign, 2000)
    secret = DiceSecret.objects.create(campaign=club.campaign, turn=99)
    Roll.objects.bulk_create(Roll(secret=secret, faces=[1], real=False, **past) for _ in range(2000))
    added = {each: steps_for(client, each) - was for each, was in zip(addresses, before, strict=True)}
    assert max(added.values()) < 20, added  # to pass over 2,000 rows takes at least 60


@pytest.mark.parametrize(
    ("asked", "texts", "more"),
    [(None, "01", True), ("2", "23", True), ("3", "4", False), ("9", "4", False), ("x", "01", True), ("0", "01", True)],
)
def test_an_uncounted_page_knows_whether_another_follows(club, asked, texts, more):
    write_history(club.campaign, 5)
    leaf = uncounted_page(LogEntry.objects.filter(turn=99), 2, asked)
    assert ("".join(line.text for line in leaf), leaf.has_next(), leaf.has_previous()) == (texts, more, texts != "01")
