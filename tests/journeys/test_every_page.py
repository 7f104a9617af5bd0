"""Every address of a campaign, as each kind of reader."""

from uuid import uuid4

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from campaign.models import Organiser, Work
from tests.club import Club, client_of
from tests.journeys.crawling import after_battle, crawl, in_battle, in_diplomacy, mustering
from turns.models import Deal

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("stage", [mustering, in_battle, after_battle, in_diplomacy])
@pytest.mark.parametrize("organiser_plays", [False, True])
def test_every_link_that_a_reader_is_shown_works_for_them(stage, organiser_plays):
    war = stage()
    if organiser_plays:
        war.make_organiser_play()
    for reader in [war.organiser] if organiser_plays else [war.organiser, war.ilse, war.karl]:
        statuses = crawl(client_of(reader), war.campaign.get_absolute_url())
        assert len(statuses) > 12
        assert {url: status for url, status in statuses.items() if status != 200} == {}


def addresses(war):
    """Every route under a campaign, about Ilse and her battle."""
    known = {
        "slug": war.campaign.slug,
        "organiser_id": Organiser.objects.filter(campaign=war.campaign).first().pk,
        "deal_id": Deal.objects.values_list("pk", flat=True).first() or uuid4(),
        "work_id": Work.objects.last().pk,
    }

    def walk(resolver, namespace, names):
        for pattern in resolver.url_patterns:
            arguments = [*names, *pattern.pattern.converters]
            if isinstance(pattern, URLResolver):
                yield from walk(pattern, pattern.namespace or namespace, arguments)
            elif "slug" in arguments and namespace != "rules":
                yield reverse(
                    f"{namespace}:{pattern.name}",
                    kwargs={name: known.get(name, uuid4() if name.endswith("_id") else 1) for name in arguments},
                )

    found = list(walk(get_resolver(), "", []))
    assert len(found) > 40
    return found


def test_visitors_and_members_of_other_campaigns_reach_nothing():
    war = after_battle()
    stranger, visitor = client_of(Club([], organiser="Hanna").organiser), Client()
    for url in addresses(war):
        for send in (stranger.get, stranger.post):
            assert send(url).status_code in (404, 405), url
        assert visitor.post(url).url.startswith("/accounts/login/"), url


@pytest.mark.parametrize("stage", [in_battle, after_battle, in_diplomacy])
def test_a_rival_changes_nothing_at_any_address(stage):
    war = stage()
    prompt = war.open_prompt(war.ilse)
    sent = {"seat": 1, "to-1": 6, "ready": "yes", "winner": 1, "reason": "Mine", "name": "Mine", "add": "seat"}
    sent |= {
        "seat-name": "Mine",
        "colour": "teal",
        "emblem": "sun",
        "prompt": prompt.pk if prompt else "",
        "how": "app",
    }
    karl, revision = client_of(war.karl), war.campaign.revision
    for url in addresses(war):
        for send in (karl.get, karl.post):
            assert send(url, sent).status_code < 500, url
        assert war.campaign.revision == revision, url


def test_looking_changes_nothing_even_for_the_organiser():
    war = after_battle()
    organiser, revision = client_of(war.organiser), war.campaign.revision
    for url in addresses(war):
        assert organiser.get(url).status_code < 500, url
        assert war.campaign.revision == revision, url
