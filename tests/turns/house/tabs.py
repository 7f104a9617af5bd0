"""A page of the house rules as a browser holds it, so that a test sends what a reader's form would."""

from html import unescape
from html.parser import HTMLParser

from tests.club import client_of


class Tab(HTMLParser):
    def __init__(self, club, route, *args, query=""):
        super().__init__()
        self.client, self.url = client_of(club.organiser), club.url(route, *args) + query
        self._show(self.client.get(self.url))
        assert self.status == 200

    def send(self, changes=None, **typed):
        """Its main form. None unticks a box."""
        sent = self.fields | (changes or {}) | typed
        return self._show(self.client.post(self.url, {name: each for name, each in sent.items() if each is not None}))

    def save(self, changes=None, **typed):
        assert self.send(changes, **typed).status == 303, self.errors

    def press(self, button):
        assert f'name="do" value="{button}"' in self.text
        self._show(self.client.post(self.url, {"do": button}, follow=True))
        return self

    @property
    def errors(self):
        return [line.strip() for line in self.text.splitlines() if "invalid-feedback" in line or "<p>" in line]

    def _show(self, response):
        self.status, self.text = response.status_code, unescape(response.text)
        if response.content:
            self.fields, self._open = {}, None
            self.feed(response.text)
        return self

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        name = given.get("name")
        if tag == "form" and given.get("method") == "post" and not given.get("id", "do-").startswith("do-"):
            self.fields = {}
        elif tag == "input" and name and (given.get("type") != "checkbox" or "checked" in given):
            self.fields.setdefault(name, []).append(given.get("value", "on" if "checked" in given else ""))
        elif tag in ("select", "textarea"):
            self._open = (tag, name)
            self.fields[name] = [""] if tag == "textarea" else []
        elif tag == "option" and ("selected" in given or not self.fields[self._open[1]]):
            self.fields[self._open[1]] = [given["value"]]

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.fields[self._open[1]] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None


def press(club, button, route, *args):
    """One of a page's lone buttons, without drawing the page before or after."""
    assert client_of(club.organiser).post(club.url(route, *args), {"do": button}).status_code == 303


def untouched(*forms):
    """What forms send when nothing is typed in them, without drawing a page."""
    sent = {}
    for field in (field for form in forms for field in form):
        value = field.value()
        if value is None and hasattr(field.field, "choices") and field.field.required:
            value = field.field.choices[0][0]
        if value is not None and value is not False:
            sent[field.html_name] = [str(each) for each in value] if isinstance(value, list) else [str(value)]
    return sent
