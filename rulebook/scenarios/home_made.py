from collections.abc import Mapping
from typing import Any

from rulebook.ruleset import Ruleset


def with_home_made(rules: Ruleset, written: Mapping[str, Any]) -> Ruleset:
    return rules
