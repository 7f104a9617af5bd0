from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client

from campaign.models import SharedLink, Status
from tests.club import Club, client_of
from tests.territories.editor.desk import words
from tests.war import War
from turns.clock import adjusting

pytestmark = pytest.mark.django_db


def test_the_screen_shows_the_room_only_what_is_public():
    war = War()
    SharedLink.objects.create(campaign=war.campaign, token="shared")
    war.order(war.ilse, 2)
    with war.op() as op:
        op.log("The bells rang.", headline=True)
        op.log("Ilse plots.", headline=True, secret_to=[war.ilse])
        op.log("We meet at Otto's house.", headline=True, icon="calendar")
    shared = Client().get("/watch/shared/screen/")
    text = words(shared)
    assert all(each in text for each in ("Turn 1", "Movement", "Mill Lane", "Karl", "The bells rang."))
    assert not any(each in text for each in ("plots", "house"))
    assert "/c/" not in shared.text
    assert 'data-poll="/watch/shared/revision/"' in shared.text
    for reader in (war.organiser, war.ilse):
        response = client_of(reader).get(war.url("screen:screen"))
        assert words(response) == text
        assert 'class="arrow' not in response.text
        assert f'data-poll="{war.url("campaign:revision")}"' in response.text


def test_the_screen_gives_the_deadline_in_the_campaigns_zone_and_then_the_verdict():
    war = War()
    war.organiser.zone = "Asia/Tokyo"
    war.organiser.save()
    client = client_of(war.organiser)
    due = datetime.now(UTC).replace(hour=20, minute=0, second=0, microsecond=0) + timedelta(days=3)
    with war.op() as op:
        adjusting.move(op, due, None)
    assert f"Movement closes on {due:%A} {due.day} {due:%B}, 20:00 UTC" in words(client.get(war.url("screen:screen")))
    with war.op() as op:
        op.change(op.campaign, status=Status.FINISHED, verdict="Otto holds the city.")
    text = words(client.get(war.url("screen:screen")))
    assert "The war is over. Otto holds the city." in text
    assert "Movement closes on" not in text


def test_the_screen_needs_neither_a_map_nor_a_start():
    club = Club()
    text = words(client_of(club.organiser).get(club.url("screen:screen")))
    assert "the war has yet to begin" in text
    assert "Land" not in text
