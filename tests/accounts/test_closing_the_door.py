"""Closing sign-up, and revoking invitations."""

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import Door, User
from campaign import invitations, seating
from campaign.models import Player, Status
from rulebook.refusal import Refusal
from tests.accounts.doors import sign_up, signed_in_as
from tests.club import client_of, make_user


def gets_an_account(name, bound_for=""):
    sign_up(visitor := Client(), name, next=bound_for)
    assert User.objects.filter(username=name).exists() == (signed_in_as(visitor) == name)
    return signed_in_as(visitor) == name


def invite_link(club):
    return f"/join/{club.campaign.invite_token}/"


def seat_link(club):
    with club.op() as op:
        return f"/seat/{seating.add_seat(op, 'Wolf').claim_token}/"


def test_only_the_owner_closes_sign_up_and_then_even_a_link_makes_no_account(club, owner, zoe, visitor):
    door, link = reverse("accounts:sign-up-policy"), invite_link(club)
    assert client_of(zoe).post(door, {"sign_up": "closed"}).status_code == 403
    assert client_of(owner).post(door, {"sign_up": "ajar"}).status_code == 422
    assert gets_an_account("Early")
    assert door in client_of(owner).get(reverse("accounts:profile")).text

    client_of(owner).post(door, {"sign_up": "closed"})
    assert not gets_an_account("Late")
    assert not gets_an_account("Invited", link)
    for url in ("/", "/accounts/login/", "/accounts/signup/", link):
        page = visitor.get(url).text
        assert ("takes no new accounts" in page, "/accounts/signup/" in page.partition("<main")[2]) == (True, False)
    assert "has closed sign-up" in client_of(club.organiser).get(club.url("campaign:invite")).text
    client_of(zoe).post(link, {"name": "Zoë", "colour": "teal", "emblem": "sun"})
    assert Player.objects.filter(user=zoe).exists()

    client_of(owner).post(door, {"sign_up": "open"})
    assert gets_an_account("Later")


def test_sign_up_by_invitation_takes_a_link_that_works_at_that_moment(club, owner, visitor):
    Door.choose("invited")
    link, seat = invite_link(club), seat_link(club)
    assert f"/accounts/signup/?next={link}" in visitor.get(link).text
    assert "Create account" in visitor.get("/accounts/signup/", {"next": link}).text
    assert [gets_an_account(f"Guest {n}", each) for n, each in enumerate([link, f"{link}late/", seat])] == [True] * 3

    held = f"/seat/{club.players[0].claim_token}/"
    client_of(club.organiser).post(club.url("campaign:invite"))
    for dead in ("", "/", "/join/guess/", "//[", link, held):
        assert not gets_an_account("Stranger", dead), dead
    with club.op() as op:
        op.change(op.campaign, status=Status.FINISHED)
    assert not gets_an_account("Stranger", invite_link(club))


def test_a_site_with_no_owner_can_always_get_one(visitor):
    Door.choose("closed")
    sign_up(visitor, "Magnus")
    assert User.objects.get().owns_site


def test_the_invite_link_can_be_turned_off_and_no_old_one_comes_back(club):
    greta, wolf, page = client_of(club.organiser), client_of(make_user("Wolf")), club.url("campaign:invite")
    old = club.campaign.invite_token
    assert client_of(club.players[0]).post(page, {"link": "off"}).status_code == 403
    assert "The invite link is off" in greta.post(page, {"link": "off"}, follow=True).text
    assert "Greta turned the invite link off." in club.log()
    assert "turn the invite link on" in greta.get(club.url("campaign:players")).text
    for token in (old, club.campaign.invite_token, club.campaign.invite_token[1:]):
        for url in (f"/join/{token}/", f"/join/{token}/late/"):
            assert wolf.post(url, {"name": "Wolf", "colour": "teal", "emblem": "sun"}).status_code == 404
    with pytest.raises(Refusal, match="just cancelled"), club.op() as op:
        invitations.require_invitation(op, old)

    assert invite_link(club) not in greta.post(page, follow=True).text  # the one that was off
    assert [wolf.get(url).status_code for url in (f"/join/{old}/", invite_link(club))] == [404, 200]


def test_the_link_to_a_seat_that_nobody_holds_can_be_turned_off(club):
    """SEAT-4"""
    greta, wolf, old = client_of(club.organiser), client_of(make_user("Wolf")), seat_link(club)
    page = greta.post(club.url("campaign:offer-seat", 4), {"offer": "no"}, follow=True).text
    assert ("Make a link" in page, "/seat/" in page) == (True, False)
    assert wolf.post(old).status_code == 404

    greta.post(club.url("campaign:offer-seat", 4))
    assert wolf.post(old).status_code == 404
    wolf.post(f"/seat/{Player.objects.get(seat=4).claim_token}/")
    assert Player.objects.get(seat=4).user.username == "Wolf"
