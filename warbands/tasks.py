"""Celery finds this app's tasks here."""

from warbands.errands import run_errand

__all__ = ["run_errand"]
