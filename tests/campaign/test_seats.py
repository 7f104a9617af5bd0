import re

import pytest
from django.test import Client

from accounts.models import User
from campaign.models import Organiser, Player
from tests.club import client_of, make_user

ARMS = {"name": "Zoë", "colour": "teal", "emblem": "raven", "once": "k"}


def invite_path(club):
    link = re.search(
        r'id="invite-link"[^>]*value="([^"]+)"', client_of(club.organiser).get(club.url("campaign:invite")).text
    )
    return link[1].removeprefix("http://testserver")


def test_an_invited_player_takes_one_seat_however_often_the_form_is_sent(club):
    client = client_of(make_user("Zoë"))
    replies = [client.post(invite_path(club), ARMS) for _ in range(2)]
    assert [reply.url for reply in replies] == [club.url("warbands:mine")] * 2
    assert list(Player.objects.filter(seat__gt=3).values_list("name", "colour", "emblem")) == [("Zoë", "teal", "raven")]


@pytest.mark.parametrize(
    ("clash", "sentence"),
    [
        ({"colour": "crimson"}, "Another player has taken crimson"),
        ({"emblem": "griffin"}, "Another player has taken the griffin"),
        ({"name": "ILSE"}, "a player called ILSE in this campaign already"),
    ],
)
def test_arms_and_names_that_are_taken_are_refused_and_what_was_typed_stays(club, clash, sentence):
    reply = client_of(make_user("Zoë")).post(invite_path(club), ARMS | clash)
    assert (reply.status_code, Player.objects.count()) == (422, 3)
    assert sentence in reply.text
    assert f'value="{(ARMS | clash)["name"]}"' in reply.text


def test_a_visitor_is_asked_to_sign_up_and_brought_back(club):
    path = invite_path(club)
    assert f"/accounts/signup/?next={path}" in Client().get(path).text
    Client().post(path, ARMS)
    assert Player.objects.count() == 3


def test_a_replaced_invite_link_says_so(club):
    old = invite_path(club)
    client_of(club.organiser).post(club.url("campaign:invite"))
    reply = client_of(make_user("Zoë")).post(old, ARMS)
    assert (reply.status_code, Player.objects.count()) == (404, 3)
    assert "the organiser has replaced it" in reply.text


def test_the_invite_page_says_when_phones_cannot_reach_the_server(club):
    organiser, url = client_of(club.organiser), club.url("campaign:invite")
    assert "--host 0.0.0.0" in organiser.get(url, HTTP_HOST="127.0.0.1:8000").text
    reachable = organiser.get(url).text
    assert "QR code for http://testserver/join/" in reachable and "cannot reach" not in reachable


def test_a_seat_with_no_account_is_handed_over_once(club):
    organiser = client_of(club.organiser)
    organiser.post(club.url("campaign:players"), {"add": "seat", "seat-name": "Old Wolf"})
    path = re.search(r"/seat/[\w-]+/", organiser.get(club.url("campaign:seat", 4)).text)[0]

    seated = client_of(club.players[0]).post(path, follow=True).text
    assert "an account holds one seat" in seated and "Take over this seat" not in seated
    wolf = make_user("Wolf")
    assert "Take over this seat" in client_of(wolf).get(path).text
    client_of(wolf).post(path)
    assert client_of(make_user("Late")).post(path).status_code == 404
    assert Player.objects.get(seat=4).user == wolf
    assert club.log()[-2:] == [
        "Greta opened a seat for Old Wolf, who has no account.",
        "Wolf took over the seat of Old Wolf.",
    ]


def test_a_vacated_seat_shuts_its_player_out_and_gets_a_new_link(club):
    ilse = club.players[0]
    client_of(club.organiser).post(club.url("campaign:release", 1))
    shut_out = client_of(ilse).get(club.url("campaign:players"))
    assert shut_out.status_code == 403 and "You no longer have a place in this campaign" in shut_out.text
    assert client_of(ilse).post(f"/seat/{ilse.claim_token}/").status_code == 404


def test_a_co_organiser_is_added_by_name_and_the_last_one_stays(club):
    organiser, url = client_of(club.organiser), club.url("campaign:players")
    refused = organiser.post(url, {"add": "organiser", "organiser-name": "Ottto"})
    assert "Nobody has signed up as “Ottto”" in refused.text and 'value="Ottto"' in refused.text
    organiser.post(url, {"add": "organiser", "organiser-name": "otto"})
    assert club.log()[-1] == "Greta made Otto an organiser."

    otto = client_of(club.players[1])
    for row in Organiser.objects.order_by("user__username"):
        reply = otto.post(club.url("campaign:remove-organiser", row.pk), follow=True)
    assert "A campaign needs an organiser" in reply.text
    assert Organiser.objects.get().user.username == "Otto"


def test_names_stay_text(club):
    client_of(club.players[0]).post(club.url("campaign:seat", 1), ARMS | {"name": "<b>Ilse</b> & co"})
    for name in ("campaign:players", "campaign:chronicle", "turns:home"):
        page = client_of(club.organiser).get(club.url(name)).text
        assert "&lt;b&gt;Ilse&lt;/b&gt; &amp; co" in page and "<b>Ilse</b> &" not in page


def test_the_log_says_when_an_organiser_passes_between_playing_and_seeing_everything(club):
    organiser = client_of(club.organiser)
    organiser.post(invite_path(club), ARMS)
    assert "they could see every player’s secrets" in club.log()[-1]
    organiser.post(club.url("campaign:release", 4))
    assert "they can now see every player’s orders" in club.log()[-1]
    organiser.post(f"/seat/{Player.objects.get(seat=4).claim_token}/")
    assert "they could see every player’s secrets" in club.log()[-1]


def test_a_simulated_campaign_is_organised_by_the_sites_owner(club):
    owner, url = make_user("Hanna"), club.url("campaign:invite")
    User.objects.update(owns_site=False)
    User.objects.filter(pk=owner.pk).update(owns_site=True)
    assert client_of(owner).get(url).status_code == 404
    with club.op() as op:
        op.change(op.campaign, seed="7")
    assert client_of(owner).get(url).status_code == 200
    assert client_of(make_user("Zoë")).get(url).status_code == 404
    assert club.campaign.name in client_of(owner).get("/").text
