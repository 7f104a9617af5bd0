"""Somebody with a token, and campaigns with something for every operation to act on."""

import json
from uuid import uuid4

from django.test import Client

from accounts import tokens
from tests.war import War


class Caller:
    """Paths are under the campaign, unless they start with a slash."""

    def __init__(self, club, who, **options):
        self.user = getattr(who, "user", who)
        self.secret = tokens.issue(self.user, uuid4().hex, **options)
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.secret}"})
        self.campaign = f"/api/v1/campaigns/{club.campaign.slug}"

    def url(self, path):
        return path if path.startswith("/") else f"{self.campaign}/{path}".rstrip("/")

    def get(self, path, **query):
        return self.client.get(self.url(path), query)

    def post(self, path, body=None, key=None):
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        headers = {} if key is None else {"Idempotency-Key": key}
        return self.client.post(self.url(path), data, content_type="application/json", headers=headers)

    def read(self, path, **query):
        return _accepted(self.get(path, **query))

    def do(self, path, body=None):
        return _accepted(self.post(path, body))


def _accepted(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def fault(reply):
    """The status, code, rule and field of an error, which must have the one shape."""
    error = reply.json()
    assert error.keys() == {"code", "message", "rule", "field"}
    assert error["message"]
    return reply.status_code, error["code"], error["rule"], error["field"]


def at_war(**settings):
    """Ilse and Otto have met in Rook Alley, for a Skirmish."""
    war = War(**settings)
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    war.play_skirmish()
    return war


def after_a_battle():
    """Otto has won, and both have a post-battle sequence to play."""
    war = at_war()
    war.fight(winner=war.otto)
    return war
