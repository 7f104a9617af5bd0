"""An organiser who fills in the list forms as a browser would, leaving every other field as it was shown."""

from html.parser import HTMLParser

from tests.club import client_of


class _Entry(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.values, self._inside, self._open = {}, False, None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._inside = given.get("id") == "entry"
        elif not self._inside:
            return
        elif tag == "input" and (given.get("type") not in ("checkbox", "radio") or "checked" in given):
            blank = "on" if given.get("type") == "checkbox" else ""
            self.values.setdefault(given["name"], []).append(given.get("value", blank))
        elif tag in ("select", "textarea"):
            self._open = tag, given["name"]
        elif tag == "option" and ("selected" in given or self._open[1] not in self.values):
            self.values[self._open[1]] = [given["value"]]

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.values[self._open[1]] = [data]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None


def on_the_page(client, url):
    reply = client.get(url)
    assert reply.status_code == 200
    return _Entry(reply.text).values


class Desk:
    def __init__(self, club):
        self.club, self.client = club, client_of(club.organiser)

    def open(self, route, *args, query=""):
        """A tab, to be called with what is altered in it. None unticks a box."""
        url = self.club.url(f"lists:{route}", *args) + query
        shown = on_the_page(self.client, url)
        return lambda **altered: self.client.post(
            url, {name: value for name, value in (shown | altered).items() if value is not None}
        )

    def save(self, route, *args, query="", **altered):
        reply = self.open(route, *args, query=query)(**altered)
        assert reply.status_code == 303, reply.context["form"].errors

    def refusal(self, route, *args, **altered):
        before = self.written
        reply = self.open(route, *args)(**altered)
        assert (reply.status_code, self.written) == (422, before)
        return {name: " ".join(errors) for name, errors in reply.context["form"].errors.items()}

    def press(self, key, action, part=""):
        """The refusal, if there is one."""
        reply = self.client.post(self.club.url("lists:change", key), {"action": action, "part": part})
        assert reply.status_code == 303
        self.client.cookies.pop("messages", None)
        return " ".join(str(each) for each in reply.wsgi_request._messages if each.level_tag in ("error", "danger"))

    @property
    def written(self):
        return self.club.campaign.house_rules

    @property
    def catalogue(self):
        with self.club.op() as op:
            return op.ruleset.catalogue
