"""Fails any test in which game state is written behind the journal's back."""

import inspect
import re
from functools import cache

from django.apps import apps

_WRITE = re.compile(r'\s*(INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM)\s+"(\w+)"', re.IGNORECASE)
_MAY_WRITE = ("campaign.journal", "django.core.management.commands.flush", "django.core.management.commands.migrate")
_MAY_WRITE += ("turns.keeping.deleting", "cometfall.archives.storing")  # a whole campaign, history and all
_APPEND_ONLY = {f"campaign_{name}" for name in ("ledgerline", "logentry", "journalentry", "roll", "dicesecret")}
_REVEALING = 'UPDATE "campaign_dicesecret" SET "revealed" = %s WHERE'  # the one mark that is made on such a row


class UnjournaledWrite(AssertionError):
    pass


@cache
def _journaled_tables():
    base = apps.get_model("campaign", "Campaign").__base__
    return {model._meta.db_table for model in apps.get_models() if issubclass(model, base)}


def _called_from(modules):
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__") not in modules:
        frame = frame.f_back
    return frame is not None


def watch(execute, sql, params, many, context):
    if (write := _WRITE.match(sql)) and not sql.startswith(_REVEALING):
        verb, table = write.groups()
        rewrites_history = table in _APPEND_ONLY and not verb.upper().startswith("INSERT")
        if (table in _journaled_tables() or rewrites_history) and not _called_from(_MAY_WRITE):
            raise UnjournaledWrite(f"Write through op.create, op.change or op.delete, not: {sql[:120]}")
    return execute(sql, params, many, context)


def install(connection, **kwargs):
    if watch not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, watch)
