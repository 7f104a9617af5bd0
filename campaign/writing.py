"""The statements that every operation makes, written directly. The ORM would spend longer on them than the database."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper

_MOST_PARAMETERS = 990  # in one statement, for the oldest SQLite that Django runs on


def insert(model: type[models.Model], names: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """Each row has the values of the named fields."""
    connection = connections[DEFAULT_DB_ALIAS]
    table, columns, adapters = _shape(connection, model, names)
    blanks, at_once = f"({', '.join(['%s'] * len(names))})", _MOST_PARAMETERS // len(names)
    for start in range(0, len(rows), at_once):
        some = rows[start : start + at_once]
        statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES {', '.join([blanks] * len(some))}"
        with connection.cursor() as cursor:
            cursor.execute(statement, [value for row in some for value in _adapted(adapters, row)])


def insert_rows(rows: Sequence[models.Model]) -> None:
    """Rows of one model. They do not learn the ids that the database counts out for them."""
    if rows:
        meta = rows[0]._meta
        names = [field.attname for field in meta.fields if field is not meta.auto_field]
        insert(type(rows[0]), names, [[getattr(row, name) for name in names] for row in rows])


def update(rows: Sequence[models.Model], names: Sequence[str]) -> None:
    """Stores these fields of rows of one model."""
    connection = connections[DEFAULT_DB_ALIAS]
    names = [*names, "id"]
    table, (*columns, key), adapters = _shape(connection, type(rows[0]), names)
    statement = f"UPDATE {table} SET {', '.join(f'{column} = %s' for column in columns)} WHERE {key} = %s"
    values = [_adapted(adapters, [getattr(row, name) for name in names]) for row in rows]
    with connection.cursor() as cursor:
        if len(values) == 1:  # the usual case, for which PostgreSQL's driver need not set up a pipeline
            cursor.execute(statement, values[0])
        else:
            cursor.executemany(statement, values)


def count_up(model: type[models.Model], pk: UUID, name: str) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    table, (column, key), (_, adapt) = _shape(connection, model, [name, "id"])
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {table} SET {column} = {column} + 1 WHERE {key} = %s", [adapt(pk)])


def field_of(model: type[models.Model], name: str) -> "models.Field[Any, Any]":
    field = model._meta.get_field(name)
    assert isinstance(field, models.Field)
    return field


def _shape(
    connection: BaseDatabaseWrapper, model: type[models.Model], names: Sequence[str]
) -> tuple[str, list[str], list[Callable[[Any], Any]]]:
    fields, quoted = [field_of(model, name) for name in names], connection.ops.quote_name
    adapters: list[Callable[[Any], Any]] = [partial(field.get_db_prep_save, connection=connection) for field in fields]
    return quoted(model._meta.db_table), [quoted(str(field.column)) for field in fields], adapters


def _adapted(adapters: Sequence[Callable[[Any], Any]], row: Sequence[Any]) -> list[Any]:
    return [None if value is None else adapt(value) for adapt, value in zip(adapters, row, strict=True)]
