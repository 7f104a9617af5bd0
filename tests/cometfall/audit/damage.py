"""Breaking a campaign's records, as somebody with a database client might."""

from contextlib import contextmanager

from django.db import connection

from cometfall.audit import findings


@contextmanager
def behind_the_apps_back():
    """The suite's watch on the SQL is there to stop exactly this."""
    watching, connection.execute_wrappers = connection.execute_wrappers, []
    try:
        yield
    finally:
        connection.execute_wrappers = watching


def said(war, check=None):
    return [finding.text for finding in findings(war.campaign) if check in (None, finding.check)]
