"""Pages of a list that grows with every turn, and so is never counted."""

import re
from typing import TypeVar

from django.core.paginator import Page, Paginator
from django.db.models import Model, QuerySet

_Row = TypeVar("_Row", bound=Model)


def page_number(asked: str | None) -> int:
    return int(asked) if asked and re.fullmatch(r"[1-9][0-9]{0,5}", asked) else 1


def uncounted_page(rows: QuerySet[_Row], size: int, asked: str | None) -> "Page[_Row]":
    """As `Paginator.get_page`, but it knows only whether another page follows, and not how many."""
    number, paginator = page_number(asked), Paginator(rows, size)
    before = (number - 1) * size
    found = list(rows[before : before + size + 1])
    if before and not found:
        return paginator.get_page(number)  # the last
    vars(paginator)["count"] = before + len(found)
    return Page(found[:size], number, paginator)
