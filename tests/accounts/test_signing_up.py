import html
import re

import pytest
from django.test import Client
from django.urls import reverse

from accounts import forms
from accounts.models import User
from accounts.ownership import owner_code
from tests.accounts.doors import PASSWORD, sign_in, sign_up, signed_in_as


def owners():
    return [user.username for user in User.objects.filter(owns_site=True)]


def test_the_first_account_owns_the_site_and_the_second_does_not(visitor):
    assert sign_up(visitor, "Magnus").url == "/"
    assert signed_in_as(visitor) == "Magnus"
    visitor.logout()
    sign_up(visitor, "Greta", email="greta@example.org")
    assert signed_in_as(visitor) == "Greta"
    assert owners() == ["Magnus"]
    assert User.objects.get(username="Greta").email == "greta@example.org"


@pytest.mark.parametrize(
    ("setup", "headers", "peer"),
    [
        ({"COMETFALL_LISTEN_HOST": "0.0.0.0"}, {}, "127.0.0.1"),
        ({"COMETFALL_LISTEN_HOST": ""}, {}, "127.0.0.1"),
        ({"COMETFALL_PUBLIC_URL": "https://club.example.org"}, {}, "127.0.0.1"),
        ({"ALLOWED_HOSTS": ["club.example.org"]}, {"Host": "club.example.org"}, "127.0.0.1"),
        ({}, {"X-Forwarded-For": "192.0.2.7"}, "127.0.0.1"),
        ({}, {"Forwarded": "for=192.0.2.7"}, "127.0.0.1"),
        ({}, {}, "192.0.2.7"),
    ],
    ids=["network", "other server", "public address", "other name", "proxy", "standard proxy", "other machine"],
)
def test_off_loopback_the_first_account_takes_the_code(db, settings, setup, headers, peer):
    for name, value in setup.items():
        setattr(settings, name, value)
    client = Client(headers={"Host": "127.0.0.1:8000"} | headers, REMOTE_ADDR=peer)
    assert "needs the code" in sign_up(client, "Magnus").text
    refused = sign_up(client, "Magnus", code="ÄÄÄÄ-0000")
    assert "not the code" in refused.text
    assert 'value="Magnus"' in refused.text
    assert owner_code() not in refused.text
    assert not User.objects.exists()

    sign_up(client, "Magnus", code=owner_code().lower().replace("-", " "))
    client.logout()
    sign_up(client, "Greta")
    assert signed_in_as(client) == "Greta"
    assert owners() == ["Magnus"]


def test_each_site_has_its_own_code(settings):
    first = owner_code()
    settings.SECRET_KEY = "another site's key"
    assert owner_code() != first


def test_of_two_first_accounts_at_once_one_owns_the_site(visitor, monkeypatch):
    sign_up(visitor, "Magnus")
    visitor.logout()
    monkeypatch.setattr(forms, "is_unclaimed", lambda: True)  # As Greta's request saw it, a moment before.
    sign_up(visitor, "Greta")
    assert signed_in_as(visitor) == "Greta"
    assert owners() == ["Magnus"]


def test_a_name_taken_between_the_check_and_the_save_is_refused(visitor, zoe, monkeypatch):
    monkeypatch.setattr(forms, "_free_name", lambda name: name)
    assert "already called" in sign_up(visitor, "ZOË O'NEIL", password1="something different").text
    assert User.objects.count() == 2


def test_signing_up_twice_makes_one_account_and_signs_in(visitor, owner):
    sign_up(Client(), "Greta")  # The answer that the browser dropped.
    assert sign_up(visitor, "Greta", next="/join/abc/").url == "/join/abc/"
    assert signed_in_as(visitor) == "Greta"
    assert User.objects.count() == 2


@pytest.mark.parametrize("spelling", ["zoë o'neil", "  ZOË   O’NEIL ", "Zoe\u0308 O'Neil"])
def test_every_spelling_of_a_name_is_one_account(visitor, zoe, spelling):
    assert "already called" in sign_up(visitor, spelling, password1="something different").text
    assert signed_in_as(visitor) is None
    sign_in(visitor, spelling)
    assert signed_in_as(visitor) == "Zoë O'Neil"


@pytest.mark.parametrize("name", ["Jürgen von der Weiß", "李明", "J", "me@example.org", "<b>Ülf</b> & co"])
def test_a_name_is_kept_as_typed_and_stays_text(visitor, owner, name):
    sign_up(visitor, name)
    visitor.logout()
    sign_in(visitor, name.upper())
    assert signed_in_as(visitor) == name
    assert f'value="{html.escape(name)}"' in visitor.get(reverse("accounts:profile")).text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"username": "   "}, "required"),
        ({"username": "x" * 41}, "may have 40 characters"),
        ({"username": "Mag\u200bnus"}, "invisible"),
        ({"username": "Magnus\u3164"}, "invisible"),
        ({"username": "???"}, "letter or digit"),
        ({"password1": "short"}, "too short"),
        ({"password1": "password123"}, "too common"),
        ({"email": "greta"}, "valid email"),
    ],
)
def test_a_bad_sign_up_names_the_cause_and_makes_nothing(visitor, owner, fields, cause):
    assert cause in sign_up(visitor, "Greta", **fields).text
    assert User.objects.count() == 1


def test_an_invite_link_survives_switching_between_the_two_forms(visitor, owner):
    page = visitor.get(reverse("account_login"), {"next": "/join/abc/"})
    for label in ("Create an account", "Sign in", "Create an account"):
        link = re.search(rf'\? <a href="([^"]+)">{label}</a>', page.text)[1]
        page = visitor.get(html.unescape(link))
    kept = re.search(r'name="next" value="([^"]+)"', page.text)[1]
    assert sign_up(visitor, "Greta", next=kept).url == "/join/abc/"


def test_signing_in_never_leads_to_another_site(visitor, owner):
    fields = {"login": "Magnus", "password": PASSWORD, "next": "https://elsewhere.example.org/"}
    assert visitor.post(reverse("account_login"), fields).url == "/"


def test_a_site_with_no_accounts_offers_sign_up_first(visitor):
    assert visitor.get(reverse("account_login"), {"next": "/new/"}).url == "/accounts/signup/?next=%2Fnew%2F"


def test_a_club_behind_one_address_can_all_sign_up_mistype_and_sign_in(visitor, owner, throttled):
    for number in range(32):
        sign_up(visitor, f"Player {number}")
        visitor.logout()
        sign_in(visitor, f"Player {number}", "a typo")
        sign_in(visitor, f"Player {number}")
        assert signed_in_as(visitor) == f"Player {number}"
        visitor.logout()


def test_ten_wrong_passwords_pause_that_name_alone_however_it_was_spelt(visitor, zoe, throttled):
    for number in range(5):
        sign_in(visitor, "ZOË O’NEIL", "a guess", headers={"Host": f"localhost:{8000 + number}"})
        sign_up(visitor, "zoë  o'neil", password1="another guess")
    assert "too many wrong passwords" in sign_in(visitor, "Zoë O'Neil").text
    sign_up(visitor, "Zoë O'Neil")
    assert signed_in_as(visitor) is None
    sign_in(visitor, "Magnus")
    assert signed_in_as(visitor) == "Magnus"
