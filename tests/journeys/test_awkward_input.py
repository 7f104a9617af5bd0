"""Awkward text and outsize numbers in every field that the pages offer.

By default a form's fields are tried together, at two stages. COMETFALL_EVERY_FIELD=1 tries each field by itself, hidden
ones too, with more values and at more stages.
"""

import os
import re
from contextlib import contextmanager

import pytest
from django.db import connection, transaction

from accounts.models import User
from campaign.models import Player
from territories.models import Territory
from tests.club import Club, client_of
from tests.journeys.crawling import after_battle, in_battle, in_diplomacy, mustering
from tests.journeys.form_finding import route, walk
from tests.scenarios.ambushes import Ambushes
from tests.scenarios.captives.dungeon import Dungeon
from tests.scenarios.mayhem.keepers import Keepers
from tests.war import War
from warbands.models import Roster, Warrior

pytestmark = pytest.mark.django_db
THOROUGH = os.environ.get("COMETFALL_EVERY_FIELD") == "1"
MARKUP = "=1<xmp>\"'&{{7}}"
AWKWARD = f"{MARKUP}\r\nA\0\u202eb"
ENDLESS = "w" * 20_000
HUGE = "9" * 20
WORDS = [AWKWARD, ENDLESS, HUGE, "9" * 5000, "²"]
BY_KIND = {
    "number": [HUGE, f"-{HUGE}", "2147483648", "40000", "nan"],
    "date": ["0001-01-01", "9999-12-31"],
    "datetime-local": ["0001-01-01T00:00", "9999-12-31T23:59"],
}
_NEVER_STORED = re.compile(r"\x00|\u202e|\\u0000|\\u202e|w{10001}")
_NEVER_SHOWN = re.compile(r"<xmp>|\x00|\u202e")


def of_reikland(club):
    """Those helpers make rosters directly, and leave out what founding would set."""
    with club.op() as op:
        op.change_many((player, {"list_key": "reikland"}) for player in club.players)
    return club


def in_mayhem():
    return of_reikland(Keepers().club)


def in_an_ambush():
    ambushes = Ambushes()
    ambushes.spring()
    return of_reikland(ambushes.club)


def with_a_captive():
    Dungeon(club := Club()).take()
    return of_reikland(club)


def with_a_home_made_scenario():
    war = War()
    client_of(war.organiser).post(war.url("library:copy", "hidden-treasure"), {"name": MARKUP})
    return war


def in_the_wheel_of_time():
    return in_diplomacy(War(wheel_of_time=True))


STAGES = [in_battle, in_diplomacy]
if THOROUGH:
    STAGES += [mustering, War, after_battle, in_mayhem, in_an_ambush, with_a_captive, in_the_wheel_of_time]
    STAGES += [with_a_home_made_scenario]


def name_everything_in_markup(club):
    with club.op() as op:
        op.change(op.campaign, name=MARKUP)
        for model in (Player, Territory, Roster, Warrior):
            rows = model.objects.filter(campaign=op.campaign)
            op.change_many((row, {"name": f"{row.name[:12]}{MARKUP}"}) for row in rows)
    for user in User.objects.all():
        user.username += MARKUP
        user.save()


def trials(form):
    """Each is the fields to alter, with the button that is pressed."""
    typed = [field for field in form.fields.values() if field.is_typed]
    words = [field for field in typed if field.kind in ("text", "textarea", "search")]
    together = [
        {field.name: f"{n}{AWKWARD}" for n, field in enumerate(words)},
        {field.name: ENDLESS for field in words if not field.longest},
        {field.name: HUGE for field in typed if field.kind == "number"},
    ]
    if THOROUGH:
        together.append({field.name: str(n).ljust(field.longest, "é") for n, field in enumerate(words)})
        # Of twenty fields for twenty warriors, one will do.
        alike = {re.sub(r"\d+", "", field.name): field for field in form.fields.values()}
        for field in alike.values():
            if field.name not in ("once", "stage", "csrfmiddlewaretoken") and field.kind != "file":
                values = BY_KIND.get(field.kind, WORDS) if field.is_typed else [AWKWARD, HUGE, "²"]
                together += [{field.name: value} for value in values]
    buttons = list({re.sub(r"\d+", "", str(button)): button for button in form.buttons}.values()) or [{}]
    for button in buttons[: 2 if THOROUGH else 1]:
        yield from (button | changes for changes in together if changes)


@contextmanager
def then_forgotten(stored):
    """Notes what should never reach the database, which SQLite would take without a word."""

    def watch(execute, sql, params, many, context):
        if sql.startswith(("INSERT", "UPDATE")):
            stored.extend(found[0][:8] for value in params or () if (found := _NEVER_STORED.search(str(value))))
        return execute(sql, params, many, context)

    with transaction.atomic(), connection.execute_wrapper(watch):
        yield
        transaction.set_rollback(True)


def fault_in(reply):
    if reply.status_code >= 500:
        return f"failed with {reply.exc_info and reply.exc_info[1]!r:.200}"
    if reply.status_code == 413:
        return "was stopped only by the database"
    if reply.get("Content-Type", "").startswith("text/html") and (found := _NEVER_SHOWN.search(reply.text)):
        return f"shows {reply.text[max(0, found.start() - 120) : found.end()]!r}"
    return None


def faults_of(form, client, changes, home):
    with then_forgotten(stored := []):
        replies = [reply := form.send(client, changes)]
        if reply.status_code in (302, 303) and form.method == "post":
            replies.append(client.get(reply.url, follow=True))
            if THOROUGH and any(MARKUP in value for value in changes.values()):
                replies += [client.get(url) for url in (form.page, f"{home}chronicle/")]
    return [*filter(None, map(fault_in, replies)), *(f"stores {value!r}" for value in stored[:1])]


@pytest.fixture(scope="module")
def tried():
    """A form that several stages show is tried at the first."""
    return set()


@pytest.mark.parametrize("stage", STAGES)
def test_no_field_breaks_a_page_or_lets_text_be_more_than_text(stage, tried):
    club = stage()
    name_everything_in_markup(club)
    home, faults, seen = club.campaign.get_absolute_url(), [], set()
    outside = ["/", "/accounts/profile/", "/rules/", "/new/", "/warbands/", "/generator/"] if stage is in_battle else []
    skipped = [("pack:pack",)] if stage is with_a_captive else []  # its battle's fighters have no profiles
    for reader in (club.players[0], club.organiser):
        client = client_of(reader)
        client.raise_request_exception = False
        for reply, page in walk(client, [home, *outside], set(skipped) if THOROUGH else seen):
            assert "default-src 'self'" in reply["Content-Security-Policy"]
            faults += [f"{page.url} {fault}" for fault in [fault_in(reply)] if fault]
            for form in page.forms:
                kind = (route(form.action), *sorted({re.sub(r"\d+", "", name) for name in form.fields}))
                kind += (form.values.get("do"),)
                if kind in tried or form.action.startswith("/accounts/logout"):
                    continue
                tried.add(kind)
                for changes in trials(form):
                    sent = {name: value[:24] for name, value in list(changes.items())[:3]}
                    faults += [f"{form.action} {sent} {fault}" for fault in faults_of(form, client, changes, home)]
    assert len(tried) > 20
    assert not faults, "\n".join(faults)
