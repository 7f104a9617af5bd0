"""COMP-6: the chance of winning a battle, from simulating it many times."""

import json
from collections.abc import Collection
from dataclasses import asdict
from hashlib import sha256

from django.core.cache import cache

from campaign.models import Campaign
from rulebook.scenarios.muster import Muster
from rulebook.simulator.battle import wins

BATTLES = 200
_STEP = 10  # per cent: so many battles are within 7 points of the truth, 19 times in 20
_KEPT_FOR = 24 * 60 * 60


def tally(campaign: Campaign, muster: Muster, enhancements: Collection[str]) -> dict[int, int]:
    """Wins by side. The dice are seeded by the sides alone, so they tell nothing of how a real battle would fall."""
    facts = [[asdict(side) for side in muster.sides], sorted(enhancements), campaign.settings, campaign.house_rules]
    digest = sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()
    won: dict[int, int] | None = cache.get(f"odds/{digest}")
    if won is None:
        won = wins(muster, enhancements, campaign.ruleset, int(digest[:12], 16), BATTLES)
        cache.set(f"odds/{digest}", won, _KEPT_FOR)
    return won


def in_round_figures(won: int, battles: int = BATTLES) -> str:
    """No sample shows that a battle is certain."""
    percent = (200 * won + _STEP * battles) // (2 * _STEP * battles) * _STEP
    if percent == 0:
        return f"under {_STEP}%"
    return f"over {100 - _STEP}%" if percent == 100 else f"about {percent}%"
