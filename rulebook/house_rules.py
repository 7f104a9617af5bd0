"""One campaign's rules, from the packs, its settings, and what its organiser has written."""

from collections.abc import Mapping
from typing import Any

from rulebook.mayhem.morghul import with_morghul
from rulebook.ruleset import Ruleset
from rulebook.scenarios.home_made import with_home_made
from rulebook.settings import Settings
from rulebook.wheel_of_time.setting import in_its_setting


def ruleset_for(settings: Settings, written: Mapping[str, Any]) -> Ruleset:
    """It is built for every request, so each layer caches whatever is slow."""
    return with_home_made(with_morghul(in_its_setting(Ruleset(settings))), written)
