"""Giving a campaign's rows other ids and another address, wherever those are written."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cometfall.archives import tables
from cometfall.archives.contents import Contents

UUID_TEXT = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}")


def ids_in(contents: Contents) -> list[str]:
    """Sorted, so that new ids can keep the order of the old."""
    found = set()
    for table in tables.carried():
        named = [name for name, field in tables.columns(table).items() if tables.holds_uuid(field)]
        found |= {values[name] for values in contents.versions(table) for name in named if values.get(name)}
    return sorted(found)


def rename(contents: Contents, ids: Mapping[str, str], home: tuple[str, str], hidden: Iterable[str] = ()) -> None:
    """`home` is the campaign's address, old and new. `hidden` are credentials, in case somebody has quoted one."""
    credentials = list(hidden)

    def reword(text: str) -> str:
        if "-" in text:
            text = UUID_TEXT.sub(lambda found: ids.get(found[0], found[0]), text)
        for credential in credentials:
            text = text.replace(credential, "…")
        return text

    for table, rows in contents.tables.items():
        for values in contents.versions(table):
            if values.get("url", "").startswith(home[0]):
                values["url"] = home[1] + values["url"].removeprefix(home[0])
        rows[:] = [_throughout(row, reword) for row in rows]


def _throughout(value: Any, reword: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return reword(value) if len(value) > 15 else value  # no id or token is shorter
    if isinstance(value, dict):
        return {_throughout(key, reword): _throughout(each, reword) for key, each in value.items()}
    if isinstance(value, list):
        return [_throughout(each, reword) for each in value]
    return value
