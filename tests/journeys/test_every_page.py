"""Nobody is shown a link that is closed to them."""

import html
import re

import pytest
from django.test import Client

from tests.club import Club, client_of
from tests.journeys.access_rules import THOROUGH
from tests.journeys.crawling import after_battle, crawl, in_battle, in_diplomacy, mustering

pytestmark = pytest.mark.django_db

READERS = ["organiser", "organiser who plays", "ilse", "karl"]
USUAL = {
    mustering: ["organiser", "ilse"],
    in_battle: ["organiser who plays", "ilse"],
    after_battle: ["organiser", "karl"],
    in_diplomacy: ["organiser who plays", "ilse"],
}


@pytest.mark.parametrize(
    ("stage", "reader"), [(stage, reader) for stage in USUAL for reader in (READERS if THOROUGH else USUAL[stage])]
)
def test_every_link_that_a_reader_is_shown_works_for_them(stage, reader):
    war = stage()
    if reader == "organiser who plays":
        war.make_organiser_play()
    client = client_of(getattr(war, reader.split()[0]))
    statuses = crawl(client, war.campaign.get_absolute_url(), rules_too=stage is mustering)
    assert len(statuses) > 12
    assert {url: status for url, status in statuses.items() if status != 200} == {}


def test_a_warband_offers_its_owners_pages_to_its_owner_alone_and_refuses_them_cleanly_to_the_rest():
    war = in_diplomacy()
    roster, hanna = war.url("warbands:roster", 1, 1), Club([], organiser="Hanna").organiser
    owner, rival, outsider, visitor = client_of(war.ilse), client_of(war.karl), client_of(hanna), Client()

    def links(client):
        found = re.findall(r'<a\s[^>]*?href="(/[^"#]*)', client.get(roster, follow=True).text)
        return {html.unescape(link) for link in found if not link.startswith("/rules/")}

    names = ["trading:post", "recruiting:recruit", "deploying:warband", "disbanding:disband"]
    private = {war.url(name, 1, 1) for name in names}
    assert private <= links(owner)
    for client in (rival, outsider, visitor):
        assert (shown := links(client))
        assert not shown & private
        assert {link for link in shown if client.get(link, follow=True).status_code != 200} == set()
    for url in private:
        for headers in ({}, {"HX-Request": "true"}):
            refused = rival.get(url, headers=headers)
            assert (refused.status_code, "Only Ilse or an organiser" in refused.text) == (403, True)
            assert outsider.get(url, headers=headers).status_code == 404
            asked = visitor.get(url, headers=headers)
            assert asked.get("HX-Redirect", asked.get("Location")).startswith("/accounts/login/")
