"""The forms that a reader is shown, filled in as a browser would send them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin, urlsplit

from django.urls import resolve

_UNTYPED = {"hidden", "radio", "checkbox", "select", "file", "submit"}
_LIKELY = {"date": "2099-01-01", "time": "19:00", "datetime-local": "2099-01-01T19:00", "email": "a@example.org"}


@dataclass
class Field:
    name: str
    kind: str
    longest: int = 0

    @property
    def is_typed(self):
        return self.kind not in _UNTYPED


@dataclass
class Form:
    page: str
    action: str
    method: str
    fields: dict = field(default_factory=dict)
    values: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)

    def send(self, client, changes):
        return getattr(client, self.method)(self.action, self.values | changes, headers={"Referer": self.page})


class Page(HTMLParser):
    def __init__(self, url, text):
        super().__init__()
        self.url, self.links, self.forms, self._form, self._open = url, [], [], None, None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "a" and given.get("href"):
            self.links.append(urldefrag(urljoin(self.url, given["href"])).url)
        elif tag == "form":
            action = urldefrag(urljoin(self.url, given.get("action") or "")).url
            self._form = Form(self.url, action, given.get("method", "get"))
            self.forms.append(self._form)
        elif self._form is None or "disabled" in given:
            return
        elif tag == "button":
            self._form.buttons.append({given["name"]: given.get("value", "")} if given.get("name") else {})
        elif tag == "option" and self._open:
            if "selected" in given or not self._form.values.get(self._open):
                self._form.values[self._open] = given.get("value", "")
        elif tag in ("input", "select", "textarea") and given.get("name") and "readonly" not in given:
            self._add(given.get("type", "text") if tag == "input" else tag, given)

    def _add(self, kind, given):
        name, values = given["name"], self._form.values
        self._form.fields[name] = Field(name, kind, int(given.get("maxlength") or 0))
        self._open = name if kind in ("select", "textarea") else None
        if kind in ("radio", "checkbox"):
            if "checked" in given or (kind == "radio" and name not in values):
                values[name] = given.get("value", "on")
        elif kind != "file":
            values[name] = given.get("value") or ""
            if "required" in given and not values[name] and kind != "select":
                values[name] = max(given.get("min") or "1", "1") if kind == "number" else _LIKELY.get(kind, "Words")

    def handle_data(self, data):
        if self._open and self._form and self._form.fields[self._open].kind == "textarea" and data.strip():
            self._form.values[self._open] = data.strip()

    def handle_endtag(self, tag):
        if tag in ("select", "textarea", "form"):
            self._open = None
        if tag == "form":
            self._form = None


def route(url):
    """Addresses that differ only in a number or an id are one route."""
    found = resolve(urlsplit(url).path)
    return found.view_name, *(value for name, value in found.kwargs.items() if name in ("topic", "name", "kind"))


def walk(client, starts, seen):
    """A reply and its page for each route not yet `seen`, following links under the first address or the workshop."""
    waiting = list(starts)
    while waiting:
        url = waiting.pop(0)
        if route(url) in seen:
            continue
        seen.add(route(url))
        reply = client.get(url, follow=True)
        if reply.streaming or not reply["Content-Type"].startswith("text/html"):
            continue
        page = Page(reply.request["PATH_INFO"] if reply.redirect_chain else url, reply.text)
        yield reply, page
        waiting += [link for link in page.links if link.startswith(starts[0]) or link.startswith("/warbands/")]
