from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign import prompts
from scenarios.captives import records
from tests.club import client_of
from tests.scenarios.captives.dungeon import gold, hero


def seen(who, captive):
    return client_of(who).get(captive.get_absolute_url()).text


def test_a_ransom_is_named_and_accepted_on_the_page_and_its_price_stays_secret(dungeon):
    """CAP-2."""
    captive, club = dungeon.take(), dungeon.club
    refused = dungeon.post(dungeon.otto, captive, do="propose", gold="-3")
    assert (refused.status_code, "whole number from 0" in refused.text) == (422, True)
    assert "you have 50" not in dungeon.post(dungeon.otto, captive, do="propose", gold="37").text
    assert "37 gc" in seen(dungeon.ilse, captive)
    assert "37 gc" not in seen(dungeon.karl, captive)
    assert "Your move" in client_of(dungeon.ilse).get(club.url("captives:all")).text
    done = dungeon.post(dungeon.ilse, captive, do="accept", terms=records.ransoms(club.campaign)[0].pk)
    assert ("Ransomed" in done.text, gold(dungeon.court)) == (True, 37)
    chronicle = client_of(dungeon.karl).get(club.url("campaign:chronicle")).text
    assert ("Ilse ransomed Jost" in chronicle, "37 gc" in chronicle) == (True, False)


def test_only_the_captor_decides_and_rolls_the_price_on_the_same_page(dungeon):
    """CAP-3: a 3 is 15 gc."""
    captive = dungeon.take()
    page = seen(dungeon.otto, captive)
    assert ("Kill and raise" in page, "Sacrifice" in page, "To the stash of The Court: Sword." in page) == (1, 0, 1)
    assert "Sell to slavers" not in seen(dungeon.ilse, captive)
    assert dungeon.post(dungeon.karl, captive, do="sold").status_code == 403
    for who, deed, cause in [
        (dungeon.ilse, "release", "is held by Otto"),
        (dungeon.otto, "sacrificed", "cannot have a captive sacrificed"),
        (dungeon.otto, "accept", "no longer stand"),
        (dungeon.otto, "eat", "Press one of the buttons"),
    ]:
        assert cause in dungeon.post(who, captive, do=deed).text
    assert hero(dungeon.blades).status == "captive"
    assert "What do the slavers pay for Jost?" in dungeon.post(dungeon.otto, captive, do="sold").text
    prompt = prompts.unanswered(dungeon.club.campaign).get()
    assert "pay 15 gc" in dungeon.post(dungeon.otto, captive, prompt=prompt.pk, how="typed", dice="3").text


def test_settled_captures_are_paged_with_the_latest_first(dungeon, monkeypatch):
    monkeypatch.setattr("scenarios.captives.views.CAPTIVES_A_PAGE", 1)
    older, newer = dungeon.take(), dungeon.take(number=3)
    for captive in (older, newer):
        dungeon.post(dungeon.otto, captive, do="release")
    pages = [client_of(dungeon.karl).get(dungeon.club.url("captives:all"), {"page": n}).text for n in (1, 2)]
    assert [[str(each.pk) in page for each in (newer, older)] for page in pages] == [[True, False], [False, True]]


def test_the_lists_queries_do_not_grow_with_the_captives(dungeon):
    def queries():
        client = client_of(dungeon.otto)
        with CaptureQueriesContext(connection) as made:
            assert "Jost of The Blades" in client.get(dungeon.club.url("captives:all")).text
        return len(made)

    dungeon.post(dungeon.otto, dungeon.take(), do="release")  # an empty list of past captures is not read
    dungeon.take()
    few = queries()
    dungeon.post(dungeon.ilse, dungeon.take(number=3), do="propose", gold="5")
    dungeon.post(dungeon.ilse, dungeon.take(dungeon.court, 3, by=dungeon.blades), do="release")
    assert queries() == few
