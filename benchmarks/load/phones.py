"""Signed-in people, who read, poll and write as the pages' script and forms would have them."""

import html
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

import httpx

from benchmarks.load.forms import Form, forms_on

POLL_SECONDS = 3  # as in static/js/page.js
_POLL = re.compile(r'data-poll="([^"]+)"\s+data-revision="(\d+)"')
_LINK = re.compile(r'<a\b(?![^>]*\bdownload\b)[^>]*?\bhref="(/c/[^"#]*)')


@dataclass(frozen=True)
class Call:
    kind: str  # "poll", "read" or "write"
    address: str
    status: int  # 0 if no answer came
    seconds: float


class Phone:
    """Its requests go to each server in turn, as a proxy would send them."""

    def __init__(self, servers: list[str], session: str, home: str, seed: object = 0) -> None:
        self._servers: Iterator[str] = cycle(servers)
        self._client = httpx.Client(timeout=60, trust_env=False, verify=False, limits=httpx.Limits(keepalive_expiry=1))
        self._client.cookies.set("sessionid", session, "127.0.0.1")
        self.home, self.address, self.page = home, home, ""
        self.chance, self.calls = Random(str(seed)), list[Call]()

    def read(self, address: str) -> str:
        for _ in range(5):
            reply = self._ask("read", "GET", address)
            if not reply.is_redirect:
                break
            address = reply.headers["Location"]
        self.address, self.page = address, reply.text
        return self.page

    def forms(self) -> list[Form]:
        return forms_on(self.page, self.address)

    def submit(self, form: Form, **typed: str) -> None:
        reply = self._ask("write", "POST", form.action, form.filled(self.chance) | typed)
        if onward := reply.headers.get("Location") or reply.headers.get("HX-Redirect"):
            self.read(onward)
        else:
            self.address, self.page = reply.headers.get("HX-Push-Url", self.address), reply.text

    def poll(self) -> None:
        if (poll := _POLL.search(self.page)) and self._ask(
            "poll", "GET", f"{poll[1]}?seen={poll[2]}"
        ).status_code == 200:
            self.read(self.address)

    def wander(self) -> None:
        self.read(html.unescape(self.chance.choice(_LINK.findall(self.page) or [self.home])))

    def close(self) -> None:
        self._client.close()

    def _ask(self, kind: str, method: str, address: str, data: dict[str, str] | None = None) -> httpx.Response:
        began, server = time.perf_counter(), next(self._servers)
        htmx = {"HX-Request": "true", "HX-Boosted": "true", "HX-Current-URL": server + self.address} if data else {}
        try:
            reply = self._client.request(method, server + address, data=data, headers=htmx)
        except httpx.TransportError:
            reply = httpx.Response(0)
        self.calls.append(Call(kind, address, reply.status_code, time.perf_counter() - began))
        return reply
