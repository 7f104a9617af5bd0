"""Read by somebody who has not signed in."""

import re

import pytest
from django.urls import reverse

from rulebook.pages.book import core_book
from tests.club import client_of

pytestmark = pytest.mark.django_db


def test_every_rule_has_an_address_that_leads_to_it(client):
    for page in core_book().pages.values():
        html = client.get(f"/rules/{page.slug}/").text
        for rule in page.rules:
            assert client.get(reverse("rules:rule", args=[rule.id])).url == f"/rules/{page.slug}/#{rule.id}"
            assert f'id="{rule.id}"' in html
        assert "**" not in html
        assert 'style="' not in html


def test_the_contents_link_to_every_page(client):
    assert re.findall(r'href="/rules/([a-z-]+)/"', client.get("/rules/").text) == list(core_book().pages)


@pytest.mark.parametrize("address", ["/rules/mov-3/", "/rules/?q=mov+3", "/rules/?q=MOV3"])
def test_an_id_is_found_however_it_is_typed(client, address):
    assert client.get(address).url == "/rules/movement/#MOV-3"


def test_a_search_links_to_its_rules(client):
    assert 'href="/rules/enhancements/#ENH-3"' in client.get("/rules/", {"q": "blockade"}).text


def test_a_search_that_finds_nothing_keeps_what_was_typed_as_text(client):
    html = client.get("/rules/", {"q": '"><zeppelin>'}).text
    assert "No rule mentions" in html
    assert 'value="&quot;&gt;&lt;zeppelin&gt;"' in html
    assert "<zeppelin>" not in html


@pytest.mark.parametrize(
    ("name", "words"), [("MOV-99", "There is no rule MOV-99."), ("magic", "no page called “magic”")]
)
def test_a_wrong_address_says_so_and_offers_the_contents(client, name, words):
    response = client.get(f"/rules/{name}/")
    assert response.status_code == 404
    assert words in response.text
    assert 'href="/rules/movement/"' in response.text


def test_the_rules_keep_the_readers_campaign_at_hand_while_they_belong_to_it(club):
    ilse, home = client_of(club.players[0]), club.campaign.get_absolute_url()
    ilse.get(home)
    assert home in ilse.get("/rules/MOV-3/", follow=True).text
    client_of(club.organiser).post(club.url("campaign:release", 1))
    assert home not in ilse.get("/rules/").text
