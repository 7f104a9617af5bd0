"""The application for any WSGI server: `cometfall serve`, or `gunicorn cometfall.wsgi` after `cometfall prepare`."""

from django.conf import settings
from django.core.wsgi import get_wsgi_application

application = get_wsgi_application()

from campaign import worker  # noqa: E402  Models can be imported only once Django is set up.

if settings.COMETFALL_WORKER == "thread":
    worker.start()
