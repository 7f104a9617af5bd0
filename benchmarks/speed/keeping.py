"""A built campaign as a file of rows, so that both databases are measured on the very same one."""

import pickle
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Model

_APPS = ("accounts", "campaign", "warbands", "territories", "scenarios", "turns")


def _tables() -> list[type[Model]]:
    return [model for app in _APPS for model in apps.get_app_config(app).get_models()]


def save(file: Path) -> None:
    file.write_bytes(pickle.dumps({model._meta.label: list(model._default_manager.values()) for model in _tables()}))


def load(file: Path) -> None:
    rows = pickle.loads(file.read_bytes())
    with transaction.atomic(), connection.cursor() as cursor:
        for model in _tables():
            model._default_manager.bulk_create((model(**row) for row in rows.get(model._meta.label, ())), 2000)
        for statement in connection.ops.sequence_reset_sql(no_style(), _tables()):
            cursor.execute(statement)
    if connection.vendor == "postgresql":  # as its autovacuum would have, over ten turns
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
