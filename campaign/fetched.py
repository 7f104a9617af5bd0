"""From what the database gives for a prepared query to what its queryset would have given."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Any
from uuid import UUID

from django.db import connection, models
from django.db.models import query as orm
from django.db.models.base import ModelState
from pydantic_core import from_json

Build = Callable[[Sequence[Any]], Any]


class Reader:
    def __init__(self, compiler: Any, shape: type) -> None:
        columns = [column for column, *_ in compiler.select[: compiler.col_count]]
        self._width = len(columns)
        self._converters = [
            (position, _converter(converter, column))
            for position, (converters, column) in compiler.get_converters(columns).items()
            for converter in converters
        ]
        self._build = SHAPES[shape](compiler)

    def read(self, rows: list[Sequence[Any]]) -> list[Any]:
        if not rows:
            return []
        columns: list[Iterable[Any]] = list(islice(zip(*rows, strict=True), self._width))
        for position, convert in self._converters:
            columns[position] = map(convert, columns[position])
        return list(map(self._build, zip(*columns, strict=True)))


def _converter(convert: Any, column: Any) -> Callable[[Any], Any]:
    """Django's own, but for the three commonest."""

    def plainly(value: Any) -> Any:
        return convert(value, column, connection)

    def as_json(value: Any) -> Any:
        try:
            return from_json(value) if isinstance(value, str) else plainly(value)
        except ValueError:  # It is stricter than Python's parser, as with half a surrogate pair.
            return plainly(value)

    if isinstance(getattr(convert, "__self__", None), models.JSONField):
        return as_json
    return _QUICK.get(convert.__name__, plainly)


@lru_cache(maxsize=8192)
def _uuid(text: str | None) -> UUID | None:
    """SQLite holds them as text, and rows repeat each other's."""
    return None if text is None else UUID(text)


def _instances(compiler: Any) -> Build:
    make = _maker(compiler, compiler.klass_info)
    annotations = list((compiler.annotation_col_map or {}).items())

    def annotated(row: Sequence[Any]) -> Any:
        instance = make(row)
        instance.__dict__.update([(name, row[position]) for name, position in annotations])
        return instance

    return annotated if annotations else make


def _maker(compiler: Any, about: dict[str, Any]) -> Build:
    """As unpickling makes a row, with no `__init__` and no signal. None where an outer join found nothing."""
    model, positions, database = about["model"], about["select_fields"], compiler.using
    names = [compiler.select[position][0].target.attname for position in positions]
    own, key = slice(positions[0], positions[-1] + 1), positions[names.index(model._meta.pk.attname)]
    related = [
        (_maker(compiler, each), each["local_setter"], each["remote_setter"])
        for each in about.get("related_klass_infos", ())
    ]

    def make(row: Sequence[Any]) -> Any:
        if row[key] is None:
            return None
        instance, state = object.__new__(model), ModelState()
        state.db, state.adding = database, False
        vars(instance).update(zip(names, row[own], strict=True), _state=state)
        for make_other, link, link_back in related:
            link(instance, other := make_other(row))
            if other is not None:
                link_back(other, instance)
        return instance

    return make


_QUICK: dict[str, Callable[[Any], Any]] = {
    "convert_uuidfield_value": _uuid,
    "convert_booleanfield_value": {0: False, 1: True}.get,
}
SHAPES: dict[type, Callable[[Any], Build]] = {
    orm.ModelIterable: _instances,
    orm.ValuesListIterable: lambda compiler: tuple,
    orm.FlatValuesListIterable: lambda compiler: itemgetter(0),
}
