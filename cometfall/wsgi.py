"""The application for any WSGI server: `cometfall serve`, or `gunicorn cometfall.wsgi` after `cometfall prepare`."""

import gc

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

application = get_wsgi_application()

from campaign import worker  # noqa: E402  Models can be imported only once Django is set up.
from rulebook.house_rules import ruleset_for  # noqa: E402
from rulebook.settings import Settings  # noqa: E402

# Loaded once, now. Otherwise each thread of the first rush would read the rules for itself, and keep the memory.
reverse("account_login")
ruleset_for(Settings(), {})
gc.collect()
gc.freeze()  # What is loaded stays, so the collector need not walk it again, and forked copies go on sharing it.
gc.set_threshold(5000)  # A page makes thousands of objects that die with it. The default looks through them every 700.

if settings.COMETFALL_WORKER == "thread":
    worker.start()
