import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cometfall.settings")
app = Celery("cometfall")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # Otherwise only the importing thread knows this app, and the server's threads make a blank one.
