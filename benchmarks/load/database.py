"""Fills the database that the environment names, or says how it ended up. `benchmarks.load` runs it."""

import json
import sys
import time
from typing import Any

import django

django.setup()

from django.conf import settings  # noqa: E402
from django.test import Client  # noqa: E402

from accounts.models import User  # noqa: E402
from benchmarks.programs import PATIENCE  # noqa: E402
from benchmarks.speed import building  # noqa: E402
from campaign.models import Campaign, OperationRecord, Player, Work  # noqa: E402
from cometfall.audit import findings  # noqa: E402
from cometfall.data_folder import prepare_site  # noqa: E402

SEATS = 20


def seat(players: str) -> list[dict[str, Any]]:
    """Campaigns in turn 1, with a session for everybody in them. Unplayed battles are simulated."""
    prepare_site()
    total, people = int(players), []
    tables = -(-total // SEATS)
    for table in range(tables):
        size = building.Size(f"load-{table + 1}", len(range(table, total, tables)), 1, 0)
        campaign = building.muster(size, unplayed="simulate", surname=f" of {size.name}")
        building.make_up_numbers(campaign)
        seats = {0: User.objects.get(username=f"{building.ORGANISER} of {size.name}")}
        seats |= {each.seat: each.user for each in Player.objects.filter(campaign=campaign) if each.user}
        home = campaign.get_absolute_url()
        people += [{"home": home, "seat": number, "session": _session(user)} for number, user in seats.items()]
    return people


def inspect() -> dict[str, Any]:
    """Once the workers have caught up."""
    deadline = time.monotonic() + PATIENCE
    while Work.objects.filter(state=Work.State.PENDING).exists() and time.monotonic() < deadline:
        time.sleep(0.2)
    unfinished = Work.objects.exclude(state=Work.State.DONE)
    return {
        "operations": OperationRecord.objects.count(),
        "stages": [each.stage(each.current_turn()) for each in Campaign.objects.order_by("slug")],
        "unfinished": [f"{work.task} is {work.state}: {work.error}" for work in unfinished],
        "findings": [f"{each.slug}: {finding}" for each in Campaign.objects.all() for finding in findings(each)],
    }


def _session(user: User) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value


if __name__ == "__main__":
    print(json.dumps(seat(sys.argv[2]) if sys.argv[1] == "seat" else inspect()))
