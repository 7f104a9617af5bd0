"""Using the pages of undo as a reader does: by their words."""

import html
import re

from django.utils.html import strip_tags


def words(reply):
    return " ".join(html.unescape(strip_tags(reply.text[reply.text.index("<body") :])).split())


def undo_link(client, url, about):
    """The address behind the latest "Undo…" on that page whose line has these words."""
    links = re.findall(r'href="([^"]+)" aria-label="Undo: ([^"]+)"', client.get(url).text)
    return next(address for address, line in links if about in html.unescape(line))


def confirm(client, url, preview=None, reason="It was mistyped."):
    preview = preview or client.get(url)
    listed = re.search(r'name="listed" value="(\w+)"', preview.text)[1]
    return client.post(url, {"listed": listed, "reason": reason})


def offers(reply):
    """The address behind each "Take back"."""
    return re.findall(r'action="([^"]+/take-back/)"', reply.text)
