"""DIP-1 and DIP-3, through the pages."""

import html
import re

from campaign.models import Status
from territories.models import Force
from tests.club import client_of
from tests.turns.deals.bargaining import Talks
from tests.war import War
from turns.deals import dealing
from turns.models import Deal


def words(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


def read(who, url):
    return words(client_of(who).get(url, follow=True))


def answer(who, deal, button, message=""):
    sent = {"answer": button, "read": deal.revision, "message": message}
    return client_of(who).post(deal.get_absolute_url(), sent)


def test_the_statement_shows_income_by_territory_as_it_was_paid_and_upkeep(db):
    """DIP-1, DEF-5, TER-1: urban pays 5 and riverfront 8, and a Halfling Scout's upkeep is 5."""
    talks = Talks()
    ilse, otto = talks.ilse, talks.otto
    talks.close()
    assert "Income to come Why? +18 gc" in read(ilse, talks.url("deals:all"))
    scout = talks.station(ilse, 2, "halfling-scout")
    with talks.op() as op:
        op.change(Force.objects.get(pk=scout.pk), fought=True)
    talks.close(2)
    talks.strike(ilse, otto, talks.land(ilse, otto, 6), talks.fund_gold(otto, ilse, 4))
    assert (
        "Brought forward 18 gc Income Why? +18 gc Mill Lane urban 5 gc Rook Alley urban 5 gc "
        "North Quay riverfront 8 gc "
        "Upkeep of Halfling Scout in Rook Alley Why? -5 gc From Otto, in a deal +4 gc In the fund now 35 gc"
    ) in read(ilse, talks.url("deals:all"))
    talks.give(otto, 2)
    assert "+18 gc Mill Lane 5, Rook Alley 5, North Quay 8" in read(ilse, talks.url("deals:all"))


def test_a_preview_tells_the_consequences_sends_nothing_and_keeps_a_rivals_purse_secret(talks):
    talks.station(talks.ilse, 1, "ogre-bodyguard")
    talks.build(1, "tower")
    client, url, revision = client_of(talks.ilse), talks.url("deals:offer", 1, 2), talks.campaign.revision
    seen = words(client.post(url, {"give-land": "001", "ask-fund": 5000, "preview": "yes"}))
    assert "will withdraw from Mill Lane to Rook Alley" in seen
    assert "Ogre Bodyguard, hired to defend Mill Lane, will be dismissed" in seen
    assert "Mill Lane keeps its enhancements, for Otto: Tower" in seen
    assert "Ilse will collect 13 gc in place of 18 gc" in seen
    assert "cannot pay" not in seen
    assert "You have" not in seen.partition("Otto gives")[2]
    assert talks.campaign.revision == revision
    client.post(url, {"ask-fund": 5000})
    link = Deal.objects.get().get_absolute_url()
    assert "cannot pay" not in read(talks.ilse, link)
    assert "the territory fund holds 7 gc" in read(talks.otto, link)


def test_bad_terms_get_a_sentence_and_keep_what_was_typed(talks):
    client, url = client_of(talks.ilse), talks.url("deals:offer", 1, 2)
    for sent, cause in [
        ({}, "needs something in it"),
        ({"give-fund": "-3"}, "Fund gold: give a whole number"),
        ({"ask-1-shards": "9" * 30}, "Wyrdstone shards: give a whole number"),
        ({"give-land": "009"}, "Ilse no longer owns a territory that you ticked"),
        ({"give-1-gear": "1/dagger/"}, "can no longer trade a piece"),
        ({"give-fund": 1, "stage": "1-combat"}, "moved on"),
        ({"give-fund": 1, "message": "<b>Friend</b>" + "!" * 1000}, "Keep it to 1000"),
    ]:
        reply = client.post(url, {"message": "<b>Friend</b>"} | sent)
        assert (reply.status_code, cause in words(reply), "&lt;b&gt;Friend" in reply.text) == (422, True, True), cause
    assert not Deal.objects.exists()


def test_with_several_warbands_the_terms_say_which(talks):
    talks.second_warband(talks.ilse)
    talks.second_warband(talks.otto, "The Risen")
    sent = {"give-2-gear": "99/lantern/", "give-2-to": 2, "give-1-to": 1, "ask-1-to": 1, "ask-2-to": 1}
    client_of(talks.ilse).post(talks.url("deals:offer", 1, 2), sent)
    deal = Deal.objects.get()
    assert "Lantern The Reserve to The Risen" in read(talks.otto, talks.url("deals:counter", deal.pk, 2))
    answer(talks.otto, deal, "accept")
    assert [talks.stash(talks.ilse, 2), talks.stash(talks.otto), talks.stash(talks.otto, 2)] == [
        [],
        [],
        ["Lantern"] * 2,
    ]


def test_terms_that_change_under_the_reader_cannot_be_accepted_unread(talks):
    ilse, otto = talks.ilse, talks.otto
    first = talks.offer(ilse, otto, talks.fund_gold(ilse, otto, 10))
    talks.counter(first, ilse, talks.fund_gold(ilse, otto, 1))
    refreshed = client_of(otto).get(first.get_absolute_url())
    assert 'value="accept"' not in refreshed.text
    assert "1 gc from the territory fund new Was: 10 gc" in words(refreshed)
    assert "changed the terms since you read them" in words(answer(otto, first, "accept"))
    assert talks.state(first) == "open"


def test_a_bystander_learns_only_the_land_and_equipment_of_a_struck_deal(talks):
    ilse, otto, karl = talks.players
    parts = [talks.land(ilse, otto, 2), talks.gear(ilse, otto, "pistol"), talks.fund_gold(ilse, otto, 11)]
    deal = talks.offer(ilse, otto, *parts, message="Karl is next")
    pages = [deal.get_absolute_url(), talks.url("deals:all"), talks.url("campaign:chronicle")]
    for url in (pages[0], talks.url("deals:counter", deal.pk, 2), talks.url("deals:offer", 1, 2)):
        assert client_of(karl).get(url).status_code == 403
    assert answer(karl, deal, "accept").status_code == 403
    for url, trace in zip(pages[1:], ("Pistol", "Ilse made an offer"), strict=True):
        assert (trace in read(otto, url), trace in read(karl, url)) == (True, False)
    assert all("Karl is next" in read(who, pages[0]) for who in (ilse, otto, talks.organiser))
    answer(otto, deal, "accept")
    for url in pages:
        seen = read(karl, url)
        assert ("Rook Alley" in seen, "Pistol" in seen, "11 gc" in seen, "is next" in seen) == (
            True,
            True,
            False,
            False,
        )


def test_past_deals_are_paged_and_only_the_visible_ones_are_counted(talks, monkeypatch):
    monkeypatch.setattr("turns.deals.views.DEALS_A_PAGE", 1)
    ilse, otto, karl = talks.players
    talks.strike(ilse, otto, talks.land(ilse, otto, 2))
    answer(otto, talks.offer(ilse, otto, talks.fund_gold(ilse, otto, 11)), "decline")
    first, second = (read(otto, f"{talks.url('deals:all')}?page={n}").partition("Past deals")[2] for n in (1, 2))
    assert ("11 gc" in first, "Rook Alley" in first, "Page 1 of 2 Older" in first) == (True, False, True)
    assert ("11 gc" in second, "Rook Alley" in second) == (False, True)
    assert "Page 1" not in read(karl, talks.url("deals:all"))


def test_a_playing_organiser_approves_terms_and_never_reads_the_messages(vetted):
    vetted.make_organiser_play()
    ilse, otto, greta = vetted.ilse, vetted.otto, client_of(vetted.organiser)
    deal = vetted.offer(ilse, otto, vetted.fund_gold(ilse, otto, 11), message="Greta is next")
    url = deal.get_absolute_url()
    assert (
        greta.get(url).status_code == greta.post(vetted.url("deals:offer", 1, 2), {"give-fund": 1}).status_code == 403
    )
    vetted.answer(dealing.accept, deal, otto, "Greta is next")
    assert answer(otto, deal, "approve").status_code == 403
    assert "11 gc" in words(greta.get(url))
    assert "is next" not in words(greta.get(url))
    assert "your reason" in words(answer(vetted.organiser, deal, "refuse"))
    answer(vetted.organiser, deal, "refuse", "No kingmaking.")
    assert (vetted.state(deal), "No kingmaking." in read(ilse, url)) == ("refused", True)
    greta.post(vetted.url("campaign:act-for", 2))
    assert "is next" not in words(greta.get(url))
    with vetted.op() as op:
        op.change(op.campaign, status=Status.FINISHED)
    assert "is next" not in words(greta.get(url))


def test_an_organiser_deals_for_a_player_in_the_open(talks):
    deal = talks.offer(talks.ilse, talks.otto, talks.fund_gold(talks.ilse, talks.otto, 2))
    greta = client_of(talks.organiser)
    greta.post(talks.url("campaign:act-for", 2))
    greta.post(deal.get_absolute_url(), {"answer": "decline", "read": deal.revision})
    assert "Otto declined the offer. By Greta" in read(talks.ilse, deal.get_absolute_url())
    assert "Greta acted for Otto." in read(talks.karl, talks.url("campaign:chronicle"))


def test_without_a_map_warbands_still_deal(db):
    """SCN-4."""
    talks = Talks(has_map=False)
    talks.set_treasury(talks.ilse, gold=9)
    client, url = client_of(talks.ilse), talks.url("deals:offer", 1, 2)
    assert "Fund gold" not in words(client.get(url))
    client.post(url, {"give-1-gold": 9})
    answer(talks.otto, Deal.objects.get(), "accept")
    assert talks.treasury(talks.ilse).gold == 0
    assert "9 gc from the treasury" in read(talks.ilse, talks.url("deals:all"))


def test_outside_diplomacy_the_pages_say_when_to_deal(club):
    assert "once the campaign has started" in read(club.players[0], club.url("deals:offer", 1, 2))


def test_in_movement_an_offer_is_refused(db):
    war = War()
    reply = client_of(war.ilse).post(war.url("deals:offer", 1, 2), {"ask-fund": 1})
    assert "That belongs to Diplomacy" in words(reply)
