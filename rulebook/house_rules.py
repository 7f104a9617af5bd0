"""One campaign's rules, from the packs, its settings, and what its organiser has written."""

import json
from dataclasses import replace
from functools import lru_cache

from rulebook.house.laying import laid_rules
from rulebook.house.shipped import LIBRARY_SECTIONS
from rulebook.house.written import Written
from rulebook.mayhem.morghul import with_morghul
from rulebook.ruleset import Ruleset
from rulebook.scenarios.home_made import with_home_made
from rulebook.settings import Settings
from rulebook.wheel_of_time.setting import with_item_rules, without_wyrdstone


def ruleset_for(settings: Settings, written: Written) -> Ruleset:
    """It is built for every request, so each layer caches whatever is slow."""
    over_packs = {section: part for section, part in written.items() if section not in LIBRARY_SECTIONS}
    rules = replace(_packs(json.dumps(over_packs), settings.wheel_of_time), settings=settings)
    rules = with_home_made(with_morghul(with_item_rules(rules)), written)
    return replace(rules, library=rules.library.banning(rules.banned.scenarios)) if rules.banned.scenarios else rules


@lru_cache(maxsize=64)
def _packs(stored: str, wheel_of_time: bool) -> Ruleset:
    rules = laid_rules(json.loads(stored))
    return without_wyrdstone(rules) if wheel_of_time else rules
