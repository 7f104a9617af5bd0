import runpy

import pytest
from django.test import Client

from accounts.models import User
from tests.services import ROOT

pytestmark = pytest.mark.django_db


def test_pages_forbid_inline_script_and_style(client):
    policy = set(client.get("/accounts/signup/").headers["Content-Security-Policy"].split("; "))
    assert {"default-src 'self'", "img-src 'self' data:", "frame-ancestors 'none'"} <= policy
    assert "unsafe" not in str(policy)


def test_plain_http_gets_no_secure_cookies_and_no_opener_policy(client):
    page = client.get("/accounts/signup/")
    assert not page.cookies["csrftoken"]["secure"]
    assert "Cross-Origin-Opener-Policy" not in page.headers


def test_behind_an_https_proxy_forms_work_and_cookies_are_secure(settings, monkeypatch):
    User.objects.create_user("Magnus", password="twin-tailed comet")
    monkeypatch.setenv("COMETFALL_PUBLIC_URL", "https://club.example.org")
    for name, value in runpy.run_path(str(ROOT / "cometfall" / "settings.py")).items():
        if name.startswith(("ALLOWED_HOSTS", "CSRF_", "SECURE_", "SESSION_")):
            setattr(settings, name, value)
    client = Client(
        enforce_csrf_checks=True, headers={"Host": "club.example.org", "Origin": "https://club.example.org"}
    )
    token = client.get("/accounts/login/").cookies["csrftoken"].value
    fields = {"csrfmiddlewaretoken": token, "login": "Magnus", "password": "twin-tailed comet"}
    assert client.post("/accounts/login/", fields).cookies["sessionid"]["secure"]


def test_a_missing_page_offers_a_way_out(client):
    page = client.get("/no/such/page/")
    assert (page.status_code, "Go to your campaigns" in page.text) == (404, True)


def test_a_refused_page_gives_its_reason(client):
    client.force_login(User.objects.create_user("Greta"))
    page = client.get("/accounts/people/")
    assert (page.status_code, "owner can see its accounts" in page.text) == (403, True)


def test_a_stale_form_says_so_and_changes_nothing():
    page = Client(enforce_csrf_checks=True).post("/accounts/signup/", {"username": "Greta", "password1": "wyrdstone!"})
    assert (page.status_code, "gone stale" in page.text) == (403, True)
    assert not User.objects.exists()


def test_an_unknown_address_names_the_setting_that_allows_it(client):
    page = client.get("/", headers={"Host": "club.example.org"})
    assert (page.status_code, "COMETFALL_PUBLIC_URL" in page.text) == (400, True)
