"""What no request gets past, and what is logged."""

import logging
import os
import runpy
from io import BytesIO

import pytest
from django import forms
from django.core.checks import run_checks
from django.core.checks.registry import Tags
from django.template import Context, Template
from django.test import Client

from campaign import seating
from campaign.models import Player
from campaign.typed_text import showable
from cometfall.error_log import Discreet, LogFile
from tests.club import client_of
from tests.services import ROOT

FORM = "application/x-www-form-urlencoded"


def test_words_in_any_script_are_kept_and_only_what_cannot_be_shown_is_dropped():
    kept = "שלום\u200f می\u200cخواهم 👩\u200d🚒 <b>“=1+1”\t&\r\n"
    assert showable(kept) == kept
    assert showable("a\0\x1b\x7f\ud800\u202e\u2067b\vc") == "ab\nc"


def test_a_password_is_never_altered(client, db):
    client.post(
        "/accounts/signup/", {"username": "Gre\0ta\u202e", "password1": "twin\u202e-tailed"}, HTTP_HOST="localhost"
    )
    assert client.login(username="Greta", password="twin\u202e-tailed")


def test_a_fields_help_stays_text():
    form = forms.Form()
    form.fields["gift"] = forms.CharField(help_text="<b>Otto</b> has none.")
    assert "&lt;b&gt;Otto" in Template("{% load crispy_forms_tags %}{{ form|crispy }}").render(Context({"form": form}))


@pytest.mark.both_databases
def test_past_a_limit_comes_a_refusal_that_names_it_and_nothing_changes(club, monkeypatch):
    greta, url, revision = client_of(club.organiser), club.url("campaign:players"), club.campaign.revision
    seat = {"add": "seat", "seat-name": "Wolf"}
    refusals = [
        (greta.post(url, "a=" + "x" * 3 * 2**20, FORM), 413, "3 MB of text"),
        (greta.post(url, seat | {"a": "x" * 3 * 2**20}), 413, "3 MB of text"),
        (greta.post(url, "a=1&" * 5001, FORM), 413, "5,000 fields"),
        (greta.post(url, seat | {"file": [BytesIO(b"x") for _ in range(6)]}), 413, "5 files"),
        (greta.post(url, seat, CONTENT_LENGTH=str(900 * 2**20)), 413, "about 900 MB"),
        (Client().post(url, seat, CONTENT_LENGTH=str(4 * 2**20)), 413, "signed out"),
        (greta.get(url, {"q": "x" * 4000}), 414, "4,000 characters"),
        (greta.post(url, seat | {"seat-name": "x" * 41}), 422, "may have 40 characters"),
        (greta.get("/stop-email/a%00b/"), 404, "Lost in the ruins"),
        (greta.get(f"{url}{'9' * 30}/"), 404, "Lost in the ruins"),
    ]
    for reply, status, cause in refusals:
        assert (reply.status_code, cause in reply.text) == (status, True), cause
    notice = greta.post(url, "a=1&" * 5001, FORM, headers={"HX-Request": "true"})
    assert notice.text == "A form can send 5,000 fields at most. Nothing has changed."

    monkeypatch.setattr(seating, "add_seat", lambda op, name: op.create(Player(seat=2**70, name=name)))
    assert "too large to keep" in greta.post(url, seat).text
    assert club.campaign.revision == revision


def test_every_kind_of_answer_carries_the_policy(client, db):
    replies = [client.get(url) for url in ("/", "/healthz", "/static/icons.svg", "/nowhere/", "/new/", "/rules")]
    replies += [
        client.get("/", HTTP_HOST="club.example.org"),
        Client(enforce_csrf_checks=True).post("/accounts/login/"),
    ]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 404, 302, 301, 400, 403]
    for reply in replies:
        assert "default-src 'self'" in reply["Content-Security-Policy"]
        assert reply["X-Frame-Options"] == "DENY"
        if reply.streaming:
            reply.getvalue()  # which closes the file


def test_hosted_on_https_the_deployment_checks_are_clean_and_plain_http_is_sent_there(db, settings, monkeypatch):
    monkeypatch.setenv("COMETFALL_PUBLIC_URL", "https://club.example.org")
    for name, value in runpy.run_path(str(ROOT / "cometfall" / "settings.py")).items():
        if name.startswith(("ALLOWED_HOSTS", "CSRF_", "SECURE_", "SESSION_")):
            setattr(settings, name, value)
    found = run_checks(tags=[Tags.security], include_deployment_checks=True)
    assert {each.id: each.is_silenced() for each in found} == {"security.W005": True, "security.W021": True}

    plain = {"X-Forwarded-Proto": "http", "Host": "localhost:8000"}
    assert Client().get("/rules/", headers=plain).url == "https://club.example.org/rules/"
    assert Client().get("/healthz", headers=plain).status_code == 200
    assert Client().get("/")["Strict-Transport-Security"] == "max-age=31536000"  # a proxy that says nothing


def test_an_error_is_a_friendly_page_and_a_line_in_the_log_with_no_secret(club, settings, monkeypatch):
    secrets = [club.campaign.invite_token, club.campaign.hidden_secret, "hunter2", "made-up_Token0123", "a@example.org"]

    def broken(_campaign):
        raise RuntimeError(
            "The well is dry: {1} redis://:{2}@cache/0 /api/webhooks/12/{3}\nDETAIL:  Key (email)=({4})".format(
                *secrets
            )
        )

    monkeypatch.setattr(seating, "seated", broken)
    page = Client(raise_request_exception=False).get(f"/join/{secrets[0]}/")
    assert (page.status_code, "Something broke" in page.text, "The well" in page.text) == (500, True, False)
    assert "default-src 'self'" in page["Content-Security-Policy"]
    log = (settings.COMETFALL_DATA_DIR / "logs" / "cometfall.log").read_text(encoding="utf-8")
    entry = log[log.rindex("Internal Server Error: /join/[hidden]/") :]
    assert "RuntimeError: The well is dry" in entry
    assert [secret for secret in secrets if secret in entry] == []


def test_the_log_keeps_five_private_files_and_makes_no_data_folder(tmp_path):
    handler = LogFile(tmp_path / "data" / "logs" / "cometfall.log")
    handler.setFormatter(Discreet())
    handler.handle(logging.makeLogRecord({"msg": "Early"}))
    assert list(tmp_path.iterdir()) == []

    (tmp_path / "data").mkdir()
    handler.maxBytes = 100
    for number in range(8):
        handler.handle(logging.makeLogRecord({"msg": f"{number} {'.' * 80}"}))
    files = sorted((tmp_path / "data" / "logs").iterdir())
    assert [file.read_text()[0] for file in files] == list("76543")
    assert os.name != "posix" or {file.stat().st_mode & 0o777 for file in files} == {0o600}
