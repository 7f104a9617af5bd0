import re
from datetime import datetime, timedelta
from io import StringIO

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.tokens import default_token_generator
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from accounts.models import User
from tests.accounts.doors import PASSWORD, sign_in, sign_up, signed_in_as

NEW = "a shard of wyrdstone"


@pytest.fixture
def link(client, owner, zoe):
    client.force_login(owner)
    page = client.post(reverse("accounts:make-reset-link", args=[zoe.pk]))
    return re.search(r"http://testserver(/accounts/password/reset/[^<\"\s]+)", page.text)[1]


def test_the_owners_link_resets_a_password_once_and_signs_out_other_devices(link, visitor, zoe):
    lost_phone = Client()
    lost_phone.force_login(zoe)
    User.objects.filter(pk=zoe.pk).update(last_login=None)  # It signed in before the link was made.
    Client().get(link, follow=True)  # A chat app's preview does not use it up.

    visitor.post(visitor.get(link).url, {"new_password1": NEW, "new_password2": NEW})
    assert signed_in_as(visitor) == zoe.username
    assert signed_in_as(lost_phone) is None
    assert User.objects.get(pk=zoe.pk).check_password(NEW)
    assert "no longer works" in Client().get(link).text


def test_a_reset_link_lasts_three_days(link, visitor, monkeypatch):
    now = datetime.now()
    monkeypatch.setattr(default_token_generator, "_now", lambda: now + timedelta(hours=71))
    assert visitor.get(link).status_code == 302
    monkeypatch.setattr(default_token_generator, "_now", lambda: now + timedelta(hours=73))
    assert "no longer works" in visitor.get(link).text


def test_a_mangled_reset_link_says_what_to_do(link, visitor):
    for mangled in (link[:-3] + "/", "/accounts/password/reset/x/y/"):
        assert "for a new one" in visitor.get(mangled).text


def test_only_the_owner_lists_accounts_and_makes_links(visitor, owner, zoe):
    people, make = reverse("accounts:people"), reverse("accounts:make-reset-link", args=[zoe.pk])
    assert visitor.get(people).url.startswith(reverse("account_login"))
    assert visitor.post(make).url.startswith(reverse("account_login"))
    visitor.force_login(zoe)
    assert (visitor.get(people).status_code, visitor.post(make).status_code) == (403, 403)
    assert people not in visitor.get(reverse("accounts:profile")).text
    visitor.force_login(owner)
    assert people in visitor.get(reverse("accounts:profile")).text
    assert make in visitor.get(people).text
    assert visitor.post(reverse("accounts:make-reset-link", args=[owner.pk])).status_code == 404


def test_the_command_gives_the_owner_a_new_password(visitor, owner):
    call_command("reset_password", "magnus", stdout=(out := StringIO()))
    sign_in(visitor, "Magnus")
    assert signed_in_as(visitor) is None
    sign_in(visitor, "Magnus", re.search(r"Magnus: (\S+)", out.getvalue())[1])
    assert signed_in_as(visitor) == "Magnus"


def test_the_command_names_the_owner_when_the_name_is_unknown(owner):
    with pytest.raises(CommandError, match=r"No account is named 'Von Drak'.*owner is 'Magnus'"):
        call_command("reset_password", "Von", "Drak")


def test_no_page_promises_an_email(visitor, owner, mailoutbox):
    sign_up(visitor, "Greta", email="greta@example.org")
    assert "It needs no email" in visitor.get(reverse("account_reset_password")).text
    assert visitor.get("/accounts/email/").status_code == 404
    assert mailoutbox == []


def test_changing_a_password_takes_the_old_one(visitor, zoe):
    visitor.force_login(zoe)
    page, fields = reverse("account_change_password"), {"password1": NEW, "password2": NEW}
    assert "not your current password" in visitor.post(page, fields | {"oldpassword": "a guess"}).text
    assert visitor.post(page, fields | {"oldpassword": PASSWORD}).url == reverse("accounts:profile")
    assert User.objects.get(pk=zoe.pk).check_password(NEW)
    assert signed_in_as(visitor) == zoe.username


def test_a_player_renames_their_account_and_removes_their_email(visitor, owner):
    sign_up(visitor, "Greta", email="greta@example.org")
    visitor.post(reverse("accounts:profile"), {"username": "Greta Ölmann", "email": "", "owns_site": "on"})
    visitor.logout()
    sign_in(visitor, "GRETA ÖLMANN")
    assert signed_in_as(visitor) == "Greta Ölmann"
    assert User.objects.filter(username="Greta Ölmann", email="", owns_site=False).exists()
    assert not EmailAddress.objects.exists()


def test_renaming_to_anothers_name_keeps_what_was_typed_and_changes_nothing(visitor, zoe):
    visitor.force_login(zoe)
    page = visitor.post(reverse("accounts:profile"), {"username": "MAGNUS", "email": "zoe@example.org"})
    assert "already called MAGNUS" in page.text
    assert 'value="zoe@example.org"' in page.text
    assert User.objects.filter(username="Zoë O'Neil", email="").exists()


def test_signing_out_takes_a_button_not_a_link(visitor, zoe):
    visitor.force_login(zoe)
    assert visitor.get(reverse("account_logout")).status_code == 200
    assert signed_in_as(visitor) == zoe.username
    visitor.post(reverse("account_logout"))
    assert signed_in_as(visitor) is None
