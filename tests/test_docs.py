"""The manual's links lead somewhere, and no page of it is lost."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

from tests.services import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = [tokens(page)[at + 1].content for at, token in enumerate(tokens(page)) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and anchor of each link and picture within the project."""
    for part in (part for token in tokens(page) for part in token.children or ()):
        address = part.attrs.get("href") or part.attrs.get("src")
        if address and not (url := urlsplit(address)).scheme:
            yield (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    broken = [
        f"{page.name}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    assert set(DOCS.glob("*.md")) - {file for file, _ in links(index)} == {index}


def test_every_picture_is_shown():
    assert set((DOCS / "pictures").iterdir()) <= {file for page in PAGES for file, _ in links(page)}
