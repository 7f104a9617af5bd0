"""House rules, laid out for reading."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.house.differences import Difference
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from turns.describing import settings_in_words

# Those that change how the game is played, and are not told as house rules already.
_RULE_SETTINGS = (
    "Setting",
    "Optional rules",
    "Victory",
    "Movement",
    "Pinning",
    "Homes",
    "Flight",
    "Warbands",
    "Scenario table",
    "Friendlies",
)


@dataclass(frozen=True)
class Topic:
    key: str
    name: str
    subjects: dict[str, list[Difference]]


def by_topic(found: Iterable[Difference]) -> list[Topic]:
    topics: dict[str, Topic] = {}
    for each in found:
        topic = topics.setdefault(each.path[0], Topic(each.path[0], each.topic, {}))
        topic.subjects.setdefault(each.subject, []).append(each)
    return list(topics.values())


def changed_settings(rules: Ruleset) -> list[tuple[str, str, str]]:
    """Each topic, with its words here and by default."""
    usual = Ruleset(Settings(has_map=rules.settings.has_map))
    here, shipped = settings_in_words(rules.settings, rules), settings_in_words(usual.settings, usual)
    return [(topic, here[topic], shipped[topic]) for topic in _RULE_SETTINGS if here.get(topic) != shipped.get(topic)]
