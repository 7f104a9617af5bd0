"""Builds each of the tests' campaigns once a process, through the real code, and afterwards copies its rows in."""

from copy import deepcopy
from functools import cache, wraps

import time_machine
from django.apps import apps
from django.db import connection, transaction

_built = {}
_latest = {"recipe": None, "changes": None}


def replayed(build):
    """For an `__init__` whose result depends only on its arguments. A `Club` among them is kept, not copied."""

    @wraps(build)
    def init(self, *args, **options):
        start = _recipe_of_the_database()
        if start is None:
            return build(self, *args, **options)
        clubs = [each for each in args if hasattr(each, "organiser")]
        recipe = (start, type(self), build, repr([each for each in args if each not in clubs]), repr(options))
        if recipe in _built:
            rows, attributes, first_clubs = _built[recipe]
            _put(rows)
            vars(self).update(_copy(attributes, first_clubs, clubs))
        else:
            build(self, *args, **options)
            _built[recipe] = (_rows(), _copy(vars(self), clubs, clubs), clubs)
        _latest.update(recipe=recipe, changes=_changes())
        return None

    return init


def _recipe_of_the_database():
    """None unless it is empty, or just as the last build left it."""
    if connection.vendor != "sqlite" or time_machine.escape_hatch.is_travelling():
        return None
    if not any(apps.get_model(label).objects.exists() for label in ("accounts.User", "campaign.Campaign")):
        return ()
    return _latest["recipe"] if _latest["changes"] == _changes() else None


def _changes():
    return connection.connection, connection.connection.total_changes


@cache
def _tables():
    ours = ("accounts", "campaign", "warbands", "territories", "scenarios", "turns")
    return [model._meta.db_table for label in ours for model in apps.get_app_config(label).get_models()]


def _rows():
    found = {table: connection.connection.execute(f"SELECT * FROM {table}").fetchall() for table in _tables()}
    return {table: rows for table, rows in found.items() if rows}


@transaction.atomic
def _put(rows):
    for table in _tables():
        connection.connection.execute(f"DELETE FROM {table}")
    for table, values in rows.items():
        connection.connection.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(values[0]))})", values)


def _copy(attributes, old_clubs, new_clubs):
    kept = {id(old): new for old, new in zip(old_clubs, new_clubs, strict=True)}
    return deepcopy(attributes, kept)
