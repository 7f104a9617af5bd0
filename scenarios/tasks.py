"""Celery finds this app's tasks here."""

from scenarios.choosing import adopt_choice
from scenarios.postbattle.tasks import run_post_battle

__all__ = ["adopt_choice", "run_post_battle"]
