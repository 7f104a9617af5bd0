import threading
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from campaign import ledger
from campaign.models import Campaign
from cometfall.audit.books import one_state
from tests.club import Club, client_of
from tests.cometfall.audit.damage import behind_the_apps_back
from turns.models import Order


@pytest.fixture
def audit(monkeypatch):
    monkeypatch.setattr("cometfall.management.commands.audit.prepare_database", lambda: None)
    out = StringIO()

    def run(*arguments):
        call_command("audit", *arguments, stdout=out)

    return run, out


def test_the_command_fails_only_for_a_campaign_that_does_not_hold(war, audit):
    (run, out), other = audit, Club(names=("Uta", "Jost"), organiser="Wren")
    war.build(1, "blockade")
    run(other.campaign.slug)
    with pytest.raises(CommandError, match="1 campaign did not pass the audit"):
        run()
    with pytest.raises(CommandError, match="There is no campaign 'nowhere'"):
        run("nowhere")

    assert out.getvalue().splitlines() == [
        f"{other.campaign.slug}: everything holds.",
        f"{war.campaign.slug}: 1 finding.",
        "  limits: Mill Lane has a blockade, and is not on the riverfront (ENH-3).",
        f"{other.campaign.slug}: everything holds.",
    ]


def test_an_organiser_who_plays_learns_no_secret_from_the_page(war):
    url, greta = war.url("audit:report"), client_of(war.organiser)
    assert url in greta.get(war.url("turns:organise")).text
    assert [each in greta.get(url).text for each in ("Run the audit", "Everything holds")] == [True, False]
    url += "?run=1"
    assert "Everything holds" in greta.get(url).text
    assert client_of(war.ilse).get(url).status_code == 403
    war.order(war.ilse, 2)
    war.build(1, "blockade")
    with war.op() as op:
        ledger.enter(op, ledger.fund_of(war.ilse), "Her hoard", shards=1)
        ledger.enter(op, ledger.fund_of(war.karl), "His hoard", shards=1)
    with behind_the_apps_back():
        Order.objects.update(to=war.territory(6))
    marks = ("has a blockade", "His hoard", "Her hoard", "North Quay", "rival’s secret")

    page = greta.get(url).text
    assert [mark in page for mark in marks] == [True, True, True, True, False]
    war.make_organiser_play()
    page = greta.get(url).text
    assert [mark in page for mark in marks] == [True, True, False, False, True]


@pytest.mark.both_databases
@pytest.mark.django_db(transaction=True)
def test_it_reads_one_state_and_holds_up_no_writer():
    club = Club(names=("Ilse",))

    def write():
        club.seat("Otto")
        connection.close()

    with one_state():
        before = Campaign.objects.get().revision
        writer = threading.Thread(target=write)
        writer.start()
        writer.join(10)
        assert not writer.is_alive()
        assert Campaign.objects.get().revision == before
    assert Campaign.objects.get().revision == before + 1
