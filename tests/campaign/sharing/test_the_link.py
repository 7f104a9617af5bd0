"""The read-only link: making and cancelling it, and what its holder sees."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaign.sharing import links
from campaign.undo import standing, undo
from scenarios.dates import arranging
from tests.club import Club, client_of
from tests.journeys.crawling import in_diplomacy, mustering
from tests.journeys.scenes import a_picture
from tests.war import Muster, War
from warbands import founding
from warbands.lives import keepsakes
from warbands.models import Roster, Warrior

pytestmark = pytest.mark.django_db


def shared(club):
    with club.op() as op:
        links.share(op)
    return f"/watch/{links.link_of(club.campaign).token}/"


def read_everything(front, client=None):
    """Follows every link and picture. Only the rules and static files may lie outside the link."""
    pages, waiting, client = {}, [front], client or Client()
    while waiting:
        if (url := waiting.pop()) in pages:
            continue
        reply = client.get(url)
        assert (reply.status_code, reply["X-Robots-Tag"][:7]) == (200, "noindex"), url
        assert "private" in reply["Cache-Control"]
        pages[url] = reply.text
        assert 'method="post"' not in reply.text, url
        for link in re.findall(r'\s(?:href|data-poll)="(/[^"#]*)', reply.text):
            assert link.startswith((front, "/rules/", "/static/")), (url, link)
            if link.startswith(front) and not re.search(r"/territories/[3-9]|/territories/\d\d", link):
                waiting.append(link)
    return pages


def test_a_campaign_is_private_until_it_is_shared_and_an_old_link_never_works_again():
    club, visitor = Club(), Client()
    organiser, page = client_of(club.organiser), club.url("sharing:share")

    def press(button):
        text = organiser.post(page, {"do": button}, follow=True, headers={"Referer": page}).text
        return text, next(iter(re.findall(r'value="http://[^/]+(/watch/[^"]+)"', text)), None)

    assert "The campaign is private" in organiser.get(page).text
    _, first = press("share")
    assert visitor.get(first).status_code == 200
    assert ("shared already" in (again := press("share"))[0], again[1]) == (True, first)

    _, second = press("renew")
    assert [visitor.get(link).status_code for link in (first, second)] == [404, 200]
    assert press("revoke")[1] is None
    gone = visitor.get(second)
    assert (gone.status_code, "no longer shared" in gone.text, "Ashes" in gone.text) == (404, True, False)
    assert visitor.get(f"{second}revision/?seen=1").status_code == 403  # on which an open page reloads
    assert "no link to replace" in press("renew")[0]

    told = club.log()[-3:]
    assert [word in line for word, line in zip(("shared", "replaced", "cancelled"), told, strict=True)] == [True] * 3
    assert not any(link.split("/")[2] in line for link in (first, second) for line in told)


def test_the_link_shows_the_war_but_no_date_place_note_photograph_or_other_link():
    """GAME-1"""
    war = War()
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    battle, captain = war.play_skirmish(), Warrior.objects.get(roster__player=war.ilse, number=1)
    when = (timezone.now() + timedelta(days=2)).replace(hour=23, minute=47)
    with war.op(war.ilse) as op:
        arranging.propose(op, battle, war.ilse, when, "14 Cobbler Row")
    first_offer = standing(war.campaign).last()
    with war.op() as op:
        undo(op, first_offer)
    with war.op(war.ilse) as op:
        arranging.propose(op, battle, war.ilse, when, "14 Cobbler Row")
        keepsakes.write_notes(op, captain, "Painted at Ilse's flat")
        keepsakes.show_photograph(op, captain, *keepsakes.prepare_photograph(a_picture()))
    members_see = client_of(war.karl).get(battle.get_absolute_url()).text
    assert ("14 Cobbler Row" in members_see, "23:47" in members_see) == (True, True)

    front = shared(war)
    before = read_everything(front, client_of(war.organiser))  # who sees just what a stranger would
    war.fight(winner=war.otto)
    after = read_everything(front)

    assert "Mill Lane" in before[front]
    assert "To be played" in before[f"{front}battles/"]
    assert captain.name in before[f"{front}warband/1/1/"]
    assert "The result" in after[f"{front}battles/1/"]
    assert "Rook Alley" in after[f"{front}chronicle/log/"]
    assert "The battle for Rook Alley" in after[f"{front}chronicle/turn/1/"]
    hidden = ["Cobbler", "23:47", "Painted", "photograph-", "was ordered to", war.campaign.invite_token]
    hidden += [war.campaign.slug, *(player.claim_token for player in war.players)]
    assert [(url, word) for pages in (before, after) for url in pages for word in hidden if word in pages[url]] == []


@pytest.mark.parametrize("stage", [mustering, in_diplomacy, lambda: Club([], has_map=False)])
def test_every_link_under_it_works(stage):
    assert len(read_everything(shared(stage()))) >= 6


def test_a_roster_is_shown_only_once_it_is_founded():
    muster = Muster()
    front, roster = shared(muster), Roster.objects.get(player=muster.ilse)
    with muster.op() as op:
        founding.reopen(op, roster)
    assert Client().get(f"{front}warband/1/1/").status_code == 404
    assert roster.name not in Client().get(f"{front}warbands/").text + Client().get(f"{front}standings/").text


def test_an_open_page_hears_of_a_change_by_polling():
    club, visitor = Club(), Client()
    poll = f"{shared(club)}revision/?seen={club.campaign.revision}"
    assert visitor.get(poll).status_code == 204
    club.seat("Wolf")
    assert visitor.get(poll).text == str(club.campaign.revision)
    assert not visitor.cookies
