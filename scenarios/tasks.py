"""Celery finds this app's tasks here."""

from scenarios.choosing import adopt_choice
from scenarios.engaged import heed_old_wound
from scenarios.matchmaking import pair_again
from scenarios.postbattle.tasks import run_post_battle
from scenarios.preparing import run_set_up

__all__ = ["adopt_choice", "heed_old_wound", "pair_again", "run_post_battle", "run_set_up"]
