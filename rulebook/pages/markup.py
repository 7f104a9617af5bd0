"""A page's Markdown as HTML, with its rulings marked and the rules that it cites linked."""

import re
from collections.abc import Callable, Sequence
from html import escape
from itertools import pairwise
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rulebook.pages.book import RULE_ID

# A paragraph that opens with one of these gets its class.
_MARKS = {"**Ruling.**": "ruling", "**Setting.**": "setting", "**Not in the app yet.**": "not-yet"}
_RANGE = re.compile(r"\d+[–-]\d+")  # a browser would break the line at its dash


def as_html(markdown: str, link_to: Callable[[str], str]) -> str:
    """`link_to` gives the address of a rule id. HTML in the source comes out as text."""

    def link(cited: re.Match[str]) -> str:
        return f'<a class="cited" href="{escape(link_to(cited[0]))}">{cited[0]}</a>'

    def text(renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
        return re.sub(rf"\b{RULE_ID}\b", link, escape(tokens[index].content, quote=False))

    parser = MarkdownIt("js-default")
    parser.add_render_rule("text", text)
    tokens = parser.parse(markdown)
    for token, content in pairwise(tokens):
        if token.type == "table_open":
            token.attrSet("class", "table")
        if token.type == "td_open" and _RANGE.fullmatch(content.content):
            token.attrSet("class", "text-nowrap")
        for mark, name in _MARKS.items():
            if token.type == "paragraph_open" and content.content.startswith(mark):
                token.attrSet("class", f"remark {name}")
    return str(parser.renderer.render(tokens, parser.options, {}))
