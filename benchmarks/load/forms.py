"""The forms on a page, and filling one in as a player might."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from random import Random


@dataclass
class Form:
    action: str
    id: str
    fields: dict[str, list[str]] = field(default_factory=dict)  # the values that each name offers
    buttons: list[tuple[str, str]] = field(default_factory=list)

    def filled(self, chance: Random) -> dict[str, str]:
        values = {name: chance.choice(offered) for name, offered in self.fields.items() if offered}
        return values | dict([chance.choice(self.buttons)] if self.buttons else [])


class _Reader(HTMLParser):
    def __init__(self, address: str) -> None:
        super().__init__()
        self.address, self.form, self.select = address, Form("", ""), ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        name, value = given.get("name", ""), given.get("value", "")
        if tag == "form":
            self.form = Form(given.get("action") or self.address, given.get("id", ""))
        elif tag == "select":
            self.select = name
        elif "disabled" in given:
            return
        elif tag == "option" and self.select:
            self.form.fields.setdefault(self.select, []).append(value)
        elif tag == "button" and name:
            self.form.buttons.append((name, value))
        elif tag == "input" and name:
            self.form.fields.setdefault(name, []).append(value)


def forms_on(page: str, address: str) -> list[Form]:
    """Those that post. Only they are parsed, since the players share a machine with the server."""
    found = []
    for rest in page.split("<form")[1:]:
        if 'method="post"' in rest.partition(">")[0]:
            reader = _Reader(address)
            reader.feed("<form" + rest.partition("</form>")[0])
            found.append(reader.form)
    return found
