import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cometfall.settings")
app = Celery("cometfall")
app.set_default()  # So that `current_app` is this one in every thread of the server.
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
