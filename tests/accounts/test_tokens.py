"""Making and revoking tokens for the API."""

import logging
import re

import pytest
from django.test import Client
from django.urls import reverse

from accounts import tokens
from accounts.models import Token
from accounts.recovery import give_random_password
from cometfall.error_log import Discreet
from tests.club import client_of, make_user
from turns.keeping.leaving import delete_account

pytestmark = pytest.mark.django_db


def me(secret):
    return Client().get("/api/v1/me", headers={"Authorization": f"Bearer {secret}"})


def test_a_token_is_shown_once_stored_hashed_and_revoked_only_by_its_owner():
    ilse, account = client_of(make_user("Ilse")), reverse("accounts:profile")
    made = ilse.post(reverse("accounts:make-token"), {"name": "<b>Bot</b>", "read_only": "on"})
    (secret,) = re.findall(r"cometfall_[\w-]{43}", made.text)
    assert "no-store" in made["Cache-Control"]
    assert secret not in str(Token.objects.values().get()) + str(dict(ilse.session))
    page = ilse.get(account).text
    assert (secret in page, "Never used" in page, "&lt;b&gt;Bot" in page) == (False, True, True)

    assert me(secret).json() == {"name": "Ilse", "token": "<b>Bot</b>", "read_only": True}
    assert "Last used" in ilse.get(account).text
    assert Client().get(account, headers={"Authorization": f"Bearer {secret}"}).status_code == 302

    revoke = reverse("accounts:revoke-token", args=[Token.objects.get().pk])
    client_of(make_user("Karl")).post(revoke)
    assert me(secret).status_code == 200
    ilse.post(revoke)
    assert me(secret).status_code == 401


def test_a_name_is_used_once_and_there_is_a_most():
    user = make_user("Ilse")
    ilse, make = client_of(user), reverse("accounts:make-token")
    ilse.post(make, {"name": "Bot"})
    assert "“Bot” already" in ilse.post(make, {"name": " Bot "}).text  # as on reloading the page
    for number in range(tokens.MOST_TOKENS - 1):
        tokens.issue(user, str(number))
    refused = ilse.post(make, {"name": "One more"}).text
    assert ("20 tokens at most" in refused, 'value="One more"' in refused, user.tokens.count()) == (True, True, 20)


def test_tokens_go_with_the_password_and_with_the_account():
    ilse, otto = make_user("Ilse"), make_user("Otto")
    hers, his = tokens.issue(ilse, "Bot"), tokens.issue(otto, "Bot")
    client_of(ilse).post(reverse("accounts:profile"), {"username": "Ilsabet"})
    assert me(hers).json()["name"] == "Ilsabet"
    give_random_password(ilse)
    assert (me(hers).status_code, me(his).status_code) == (401, 200)
    delete_account(otto, otto)
    assert (me(his).status_code, Token.objects.count()) == (401, 0)


def test_the_error_log_leaves_a_token_out():
    record = logging.makeLogRecord({"msg": f"Bearer {tokens.issue(make_user('Ilse'), 'Bot')}"})
    assert Discreet().format(record) == "Bearer cometfall_[hidden]"
