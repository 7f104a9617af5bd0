"""Requests as a browser makes them, handed straight to the WSGI application."""

import gzip
import html
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from http.cookies import SimpleCookie
from statistics import median
from typing import Any
from urllib.parse import urlencode, urlsplit
from uuid import uuid4
from wsgiref.util import setup_testing_defaults

from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.test import Client

from accounts.models import User
from benchmarks.speed.figures import Figure

_CSRF = "a" * 32
# What a page asks for with no tap: the tracker's state, and anything that htmx is told to load. The odds are left out.
_FRAGMENT = re.compile(
    r'data-sync="([^"]+)"|<(?=[^>]*hx-trigger="[^"]*(?:load|revealed|intersect))[^>]*hx-get="([^"]+)"'
)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict[str, str]
    sent: bytes

    @property
    def text(self) -> str:
        return (gzip.decompress(self.sent) if self.headers.get("Content-Encoding") else self.sent).decode()


class Visitor:
    def __init__(self, user: User, clock: Callable[[], float]) -> None:
        self._clock = clock
        client = Client()
        client.force_login(user)
        self._cookies: SimpleCookie = client.cookies
        self._cookies["csrftoken"] = _CSRF
        self._site: Callable[..., Any] = get_wsgi_application()
        self.session = self._cookies["sessionid"].value
        self.opened: dict[str, None] = {}  # in order

    def get(self, address: str, **headers: str) -> Reply:
        return self._ask("GET", address, b"", headers)

    def opening(self, address: str, page: Reply) -> Callable[[], object]:
        """What to time for a page: it, and the fragments that it loads by itself."""
        fragments = [html.unescape(sync or get) for sync, get in _FRAGMENT.findall(page.text)]
        self.opened.update(dict.fromkeys([address, *fragments]))
        return lambda: [self.get(address), *(self.get(each, HTTP_HX_REQUEST="true") for each in fragments)]

    def submit(self, address: str, page: str, **fields: object) -> Reply:
        """As htmx sends a form from `page`, and with the page that it is then given."""
        body = urlencode({"csrfmiddlewaretoken": _CSRF, "once": uuid4().hex, **fields}).encode()
        headers = {"HTTP_HX_REQUEST": "true", "HTTP_HX_CURRENT_URL": f"http://127.0.0.1{page}"}
        reply = self._ask("POST", address, body, headers)
        return self.get(reply.headers["Location"], **headers) if reply.status == 303 else reply

    def time(self, ask: Callable[[], object], repeats: int, after: Callable[[], object] = lambda: None) -> Figure:
        """Medians, after one run that warms up. The floor is measured in between, so that both meet the same noise."""
        times, floors, statements = [], [], []

        def note(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
            statements.append(sql)
            return execute(sql, *rest)

        for run in range(repeats + 2):
            if run == 1:
                with connection.execute_wrapper(note):
                    ask()
            else:
                times.append(self._milliseconds(ask))
            after()
            floors += [self._milliseconds(lambda: self.get("/floor/")) for _ in range(4)][1:]
        queries = sum(not sql.startswith(("BEGIN", "SAVEPOINT", "RELEASE")) for sql in statements)
        return Figure(median(times[1:]), median(floors), queries)

    def _ask(self, method: str, address: str, body: bytes, headers: dict[str, str]) -> Reply:
        parts, started = urlsplit(address), []
        environ: dict[str, Any] = {
            "REQUEST_METHOD": method,
            "PATH_INFO": parts.path,
            "QUERY_STRING": parts.query,
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_ACCEPT_ENCODING": "gzip",
            "HTTP_COOKIE": "; ".join(
                f"{name}={each.coded_value}" for name, each in self._cookies.items() if each.value
            ),
            "wsgi.input": io.BytesIO(body),
            **headers,
        }
        setup_testing_defaults(environ)
        answer = self._site(environ, lambda *status_and_headers: started.extend(status_and_headers))
        sent = b"".join(answer)
        answer.close()
        for name, value in started[1]:
            if name == "Set-Cookie":
                self._cookies.load(value)
        return Reply(int(started[0][:3]), dict(started[1]), sent)

    def _milliseconds(self, ask: Callable[[], object]) -> float:
        began = self._clock()
        ask()
        return (self._clock() - began) * 1000
