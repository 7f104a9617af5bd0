"""Queries whose SQL is written once. The ORM takes several times as long to write one as the database to answer it.

Only the SQL is kept: every call reads the database.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import connection, models

from campaign.fetched import SHAPES, Reader

_Found = TypeVar("_Found")
_LARGEST = 2**63 - 1  # SQLite raises an error when given a larger integer
_PLAIN_WORD = re.compile("[a-z-]*")  # needs no escaping


def prepared(make: "Callable[..., models.QuerySet[Any, _Found]]") -> "_Prepared[_Found]":
    """Decorates a function that makes a queryset. Calling it gives the list of that queryset's rows.

    Positional arguments are rows, ids, numbers or text, and the function gets a placeholder for each, which it can
    only hand to a filter. Keyword arguments reach it as they are, and each set of them has its own SQL.
    `select_related`, `annotate` and `values_list` work; `values` does not, nor `prefetch_related` (see `hand_out`).
    """
    return _Prepared(make)


def first(found: list[_Found]) -> _Found | None:
    return found[0] if found else None


def hand_out(rows: Iterable[models.Model], parents: Iterable[Any], link: str, name: str) -> None:
    """In place of `prefetch_related(name)` on the parents, to which the rows' field `link` leads."""
    theirs = defaultdict(list)
    for row in rows:
        theirs[getattr(row, f"{link}_id")].append(row)
    for parent in parents:
        for row in theirs[parent.pk]:
            row._state.fields_cache[link] = parent
        held = getattr(parent, name).get_queryset()
        held._result_cache, held._prefetch_done = theirs[parent.pk], True
        vars(parent).setdefault("_prefetched_objects_cache", {})[name] = held


class _Prepared(Generic[_Found]):
    def __init__(self, make: "Callable[..., models.QuerySet[Any, _Found]]") -> None:
        self._make = make
        self._statement = lru_cache(maxsize=32)(self._compile)

    def __call__(self, *arguments: models.Model | UUID | int | str | None, **fixed: Hashable) -> list[_Found]:
        statement = self._statement(connection.vendor, len(arguments), **fixed)
        found: list[_Found] = statement.read([_for_database(each) for each in arguments])
        return found

    def _compile(self, vendor: str, slots: int, /, **fixed: Hashable) -> "_Statement":
        return _Statement(self._make(*map(_Slot, range(slots)), **fixed))


class _Slot(models.Expression):
    def __init__(self, position: int) -> None:
        super().__init__(output_field=models.Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Statement:
    def __init__(self, queryset: Any) -> None:
        if queryset._prefetch_related_lookups or queryset._iterable_class not in SHAPES:
            raise TypeError("A prepared query gives rows or a values_list, and prefetches nothing.")
        compiler = queryset.query.get_compiler(queryset.db)
        self._sql, self._parameters = _with_words_written_in(*compiler.as_sql())
        self._reader = Reader(compiler, queryset._iterable_class)

    def read(self, arguments: list[Any]) -> list[Any]:
        parameters = [arguments[each.position] if isinstance(each, _Slot) else each for each in self._parameters]
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                _bind_on_the_server(cursor)
            cursor.execute(self._sql, parameters)
            return self._reader.read(cursor.fetchall())


def _bind_on_the_server(wrapper: Any) -> None:
    """Django's cursor writes the arguments into the SQL, so PostgreSQL plans it afresh. The driver's own does not."""
    wrapper.cursor.close()
    wrapper.cursor = wrapper.db.Database.Cursor(wrapper.db.connection)


def _with_words_written_in(sql: str, parameters: Iterable[Any]) -> tuple[str, list[Any]]:
    """SQLite plans a statement afresh at every call if a parameter decides whether a partial index applies."""
    given, kept = iter(parameters), []

    def fill(blank: re.Match[str]) -> str:
        if blank[0] == "%s":
            if isinstance(value := next(given), str) and _PLAIN_WORD.fullmatch(value):
                return f"'{value}'"
            kept.append(value)
        return blank[0]

    return re.sub("%[%s]", fill, sql), kept


def _for_database(argument: object) -> object:
    value = argument.pk if isinstance(argument, models.Model) else argument
    if type(value) is int:  # It may come from an address. No row holds the limit, so filters answer the same.
        return max(-_LARGEST, min(value, _LARGEST))
    return value.hex if isinstance(value, UUID) and not connection.features.has_native_uuid_field else value
