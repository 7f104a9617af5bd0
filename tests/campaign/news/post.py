"""A mail server on this machine, and a Discord that exists only in the test's memory."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes, policy
from threading import Barrier

import httpx
import pytest
from aiosmtpd.controller import Controller
from django.core.mail.utils import DNS_NAME
from django.db import connection

from campaign.news import channel, discord
from campaign.news.sending import send_mail, send_to_discord

TOKEN = "made-up_Token0123456789"
WEBHOOK = f"https://discord.com/api/webhooks/1234/{TOKEN}"


class MockDiscord:
    """Gives its `answers` in order, and then takes everything."""

    def __init__(self):
        self.requests, self.taken, self.answers = [], [], []
        self.meanwhile = lambda: None

    def __call__(self, request):
        self.requests.append(request)
        self.meanwhile()
        answer = self.answers.pop(0) if self.answers else httpx.Response(200, json={"id": "1"})
        if isinstance(answer, Exception):
            raise answer
        if answer.is_success:
            self.taken.append(json.loads(request.content))
        return answer

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.taken)

    def connect(self, club):
        with club.op() as op:
            channel.connect(op, WEBHOOK)
        return channel.channel_of(club.campaign)


class MailServer:
    def __init__(self):
        self.letters, self.refusals = [], {}

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refusals:
            return f"{self.refusals[address]} <{address}> is not welcome"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.letters.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"

    def to(self, name):
        return [letter for addresses, letter in self.letters if addresses == [f"{name.lower()}@example.org"]]


@pytest.fixture(autouse=True)
def mock_discord(monkeypatch):
    """In every test of a module that imports it, so that none can reach the real one."""
    mock = MockDiscord()
    monkeypatch.setattr(discord, "transport", lambda: httpx.MockTransport(mock))
    return mock


@pytest.fixture
def mail_server(settings, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = MailServer()
    controller = Controller(server, hostname="127.0.0.1", port=port, server_hostname="localhost")
    controller.start()
    monkeypatch.setattr(DNS_NAME, "_fqdn", "localhost", raising=False)  # or Django would look the name up
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
    settings.COMETFALL_SENDS_EMAIL, settings.DEFAULT_FROM_EMAIL = True, "Cometfall <club@example.org>"
    settings.COMETFALL_PUBLIC_URL = "http://testserver"
    yield server
    controller.stop()


def give_addresses(club):
    for user in (club.organiser, *(player.user for player in club.players)):
        user.email = f"{user.username.lower()}@example.org"
        user.save(update_fields=["email"])


def twice_at_once(job):
    start = Barrier(2)

    def run():
        try:
            start.wait()
            job()
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        for running in [pool.submit(run), pool.submit(run)]:
            running.result()


def send_outbox():
    send_to_discord()
    send_mail()
