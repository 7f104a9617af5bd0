"""Whose wrong passwords are counted together, and where. The addresses are only ever written in headers."""

import runpy

import pytest
import redis
from django.core.cache import cache
from django.core.cache.backends.locmem import LocMemCache
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts.clients import client_address
from cometfall import environment
from tests.accounts.doors import sign_in, signed_in_as
from tests.services import ROOT


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "client"),
    [
        ("", "192.0.2.1", "203.0.113.9", "192.0.2.1"),
        ("10.0.0.0/8", "192.0.2.1", "203.0.113.9, 10.0.0.1", "192.0.2.1"),
        ("10.0.0.0/8", "10.0.0.1", "203.0.113.9, 192.0.2.1", "192.0.2.1"),
        ("10.0.0.1, 10.0.0.2", "10.0.0.1", "203.0.113.9, 192.0.2.1:5000, 10.0.0.2", "192.0.2.1"),
        ("10.0.0.1", "::ffff:10.0.0.1", "[2001:db8::1]:443", "2001:db8::1"),
        ("10.0.0.1", "10.0.0.1", "203.0.113.9, unknown", "10.0.0.1"),
        ("10.0.0.1", "10.0.0.1", "", "10.0.0.1"),
        ("127.0.0.1", "", "192.0.2.1", "192.0.2.1"),
    ],
)
def test_only_a_named_proxy_is_believed_about_its_caller(rf, settings, monkeypatch, trusted, peer, forwarded, client):
    monkeypatch.setenv("COMETFALL_TRUSTED_PROXIES", trusted)
    settings.COMETFALL_TRUSTED_PROXIES = environment.trusted_proxies()
    assert client_address(rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})) == client


def test_a_proxy_that_is_not_an_address_is_refused_by_name(monkeypatch):
    monkeypatch.setenv("COMETFALL_TRUSTED_PROXIES", "nginx")
    with pytest.raises(ImproperlyConfigured, match="COMETFALL_TRUSTED_PROXIES"):
        environment.trusted_proxies()


def gets_in(name, forwarded):
    sign_in(visitor := Client(), name, headers={"X-Forwarded-For": forwarded})
    return signed_in_as(visitor) == name


def test_hosted_the_count_is_in_redis_by_client_and_goes_on_without_it(zoe, settings, monkeypatch, redis_url, caplog):
    monkeypatch.setenv("REDIS_URL", redis_url)
    monkeypatch.setenv("COMETFALL_TRUSTED_PROXIES", "127.0.0.1")
    hosted = runpy.run_path(str(ROOT / "cometfall" / "settings.py"))
    for name in ("CACHES", "COMETFALL_TRUSTED_PROXIES"):
        setattr(settings, name, hosted[name])
    settings.ACCOUNT_RATE_LIMITS = {
        "login_failed": hosted["ACCOUNT_RATE_LIMITS"]["login_failed"].replace("100/", "12/")
    }
    guesser = Client()
    for number in range(12):
        headers = {"X-Forwarded-For": f"203.0.113.{number}, 192.0.2.1"}
        assert "do not match" in sign_in(guesser, f"Name {number}", "a guess", headers).text
    LocMemCache(redis_url, {}).clear()  # as another copy of the server would be
    assert [gets_in("Magnus", address) for address in ("192.0.2.1", "192.0.2.2")] == [False, True]

    with redis.Redis.from_url(redis_url, retry=None) as server:
        assert server.keys("*login_failed*192.0.2.1")
        server.shutdown(nosave=True)
    assert gets_in("Magnus", "192.0.2.2")
    for _ in range(10):
        sign_in(guesser, "Magnus", "a guess")
    assert [gets_in(name, "192.0.2.2") for name in ("Magnus", zoe.username)] == [False, True]
    assert caplog.text.count("Redis cannot be used") >= 1
    cache.clear()
