"""For any WSGI server: `gunicorn cometfall.wsgi`, after `cometfall prepare`."""

from django.core.wsgi import get_wsgi_application

application = get_wsgi_application()
