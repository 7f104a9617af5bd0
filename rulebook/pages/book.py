"""The pages, split into their rules, and a search over them."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from markdown_it import MarkdownIt

RULE_ID = r"[A-Z]{3,5}-[0-9]+"

_CONTENTS = (
    *("turn", "territories", "movement", "combat", "at-the-table", "diplomacy", "founding"),
    *("post-battle", "injuries", "losses", "experience", "exploration", "trading", "recruiting", "captives"),
    *("defence", "enhancements", "warbands"),
    *("deadlines", "unplayed", "simulator", "computer", "seats", "undo", "dice"),
    *("rescue", "village", "wheel-of-time", "mayhem", "ambuscade", "gauntlet", "generator", "home-made"),
    "house-rules",
)
_HEADING = re.compile(rf"^## ({RULE_ID}) (.+)\n", re.MULTILINE)
_FILLER = frozenset(
    ("a", "an", "the", "of", "to", "in", "is", "are", "do", "does", "can", "i", "my", "how", "what", "when", "why")
)
_ENDING = re.compile(r"(?<=\w{3})(ies|ing|ed|es|s|y)$")


@dataclass(frozen=True)
class Rule:
    id: str
    title: str
    page: str
    markdown: str

    @cached_property
    def passages(self) -> tuple[str, ...]:
        """Each paragraph, list item and table row as plain text."""
        found: list[list[str]] = []
        for token in MarkdownIt("js-default").parse(self.markdown):
            if token.type in ("paragraph_open", "tr_open"):
                found.append([])
            elif token.children:
                found[-1].append("".join(" " if part.type == "softbreak" else part.content for part in token.children))
        return tuple(" · ".join(cells) for cells in found)


@dataclass(frozen=True)
class Page:
    slug: str
    title: str
    summary: str
    introduction: str  # Markdown
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Hit:
    rule: Rule
    passage: str


@dataclass(frozen=True)
class Book:
    pages: dict[str, Page]

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for page in self.pages.values() for rule in page.rules}

    def rule(self, typed: str) -> Rule | None:
        """By its id, however that is typed: "MOV-3", "mov 3" or "mov3"."""
        match = re.fullmatch(r"\s*([A-Z]+)\W*([0-9]+)\s*", typed.upper())
        return self.rules.get(f"{match[1]}-{match[2]}") if match else None

    def search(self, query: str) -> list[Hit]:
        """The rules that have every word, those with most of them in the title first."""
        words = re.findall(r"\w+", query.casefold())
        stems = {_ENDING.sub("", word) for word in [word for word in words if word not in _FILLER] or words}
        patterns = [re.compile(rf"\b{re.escape(stem)}", re.IGNORECASE) for stem in stems]

        def matches(text: str) -> int:
            return sum(bool(pattern.search(text)) for pattern in patterns)

        hits = [
            Hit(rule, max(rule.passages, key=matches))
            for rule in self.rules.values()
            if patterns and matches(" ".join([rule.id, rule.title, *rule.passages])) == len(patterns)
        ]
        return sorted(hits, key=lambda hit: (-matches(f"{hit.rule.id} {hit.rule.title}"), -matches(hit.passage)))


@cache
def core_book() -> Book:
    return Book({slug: _read_page(slug) for slug in _CONTENTS})


def _read_page(slug: str) -> Page:
    opening, *parts = _HEADING.split(files("rulebook.pages").joinpath(f"{slug}.md").read_text(encoding="utf-8"))
    title, summary, introduction = opening.split("\n\n", 2)
    sections = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    rules = tuple(Rule(rule_id, heading, slug, markdown) for rule_id, heading, markdown in sections)
    return Page(slug, title.removeprefix("# "), summary, introduction, rules)
