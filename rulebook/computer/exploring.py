"""How the computer searches the ruins, and what it does with its finds."""

import re
from collections.abc import Sequence

from rulebook.computer.appraising import standing
from rulebook.computer.predicament import Predicament, Preference, numbers
from rulebook.postbattle import effects as fx

_MATCHES_IN_SHARDS = (0, 0, 1, 2, 4, 8, 12)  # roughly what a location is worth, by how many dice match


def _promise(asked: Predicament, dice: Sequence[int]) -> tuple[int, int]:
    tables = asked.rules.tables
    matching = min(len(tables.multiple(dice)), len(_MATCHES_IN_SHARDS) - 1)
    return tables.shards_found(dice) + _MATCHES_IN_SHARDS[matching], sum(dice)


def _on_the_table(asked: Predicament) -> list[int]:
    """The question is the only place where they are shown."""
    shown = re.search(r"one of (\d(?:, \d)*)", asked.question.text)
    return [int(face) for face in shown[1].split(", ")] if shown else []


def _without(dice: Sequence[int], face: int) -> list[int]:
    place = dice.index(face)
    return [*dice[:place], *dice[place + 1 :]]


def _keep(asked: Predicament) -> list[str]:
    return sorted(asked.keys, key=lambda hand: _promise(asked, [int(face) for face in hand]), reverse=True)


def re_roll(asked: Predicament) -> list[str]:
    dice = _on_the_table(asked)

    def over_six_throws(key: str) -> int:
        if not key.isdecimal() or int(key) not in dice:
            return 6 * _promise(asked, dice)[0]
        return sum(_promise(asked, [*_without(dice, int(key)), face])[0] for face in range(1, 7))

    return sorted(asked.keys, key=over_six_throws, reverse=True)


def _nudge(asked: Predicament) -> list[str]:
    dice = _on_the_table(asked)

    def outcome(key: str) -> tuple[int, int]:
        old, _, new = key.partition("-to-")
        return _promise(asked, [*_without(dice, int(old)), int(new)] if new and int(old) in dice else dice)

    return sorted(asked.keys, key=outcome, reverse=True)


def _is_deadly(effects: object) -> bool:
    return any(isinstance(effect, fx.Leave) for effect in fx.every_effect(effects))


def _offer(asked: Predicament) -> list[str]:
    """It stakes a hero only if he is its own and it has several, and makes no enemies for somebody else."""
    for effect in fx.every_effect(asked.rules.tables.locations):
        if isinstance(effect, fx.Choice) and effect.question in asked.question.text:
            if asked.careful:
                return ["leave", "study", *(key for key, offer in effect.offers.items() if not _is_deadly(offer))]
            to_spare = sum(not hero.misses for hero in asked.roster.heroes) > 3
            return [key for key, offer in effect.offers.items() if to_spare or not _is_deadly(offer)]
    return ["leave"] if asked.careful else []


def _hero(asked: Predicament) -> list[str]:
    """The least of them for a deadly errand, the likeliest to pass for a test, and the best for a gift."""
    humblest = sorted(asked.candidates, key=standing)
    for errand in fx.every_effect(asked.rules.tables.locations):
        if isinstance(errand, fx.ToHero) and errand.question in asked.question.text:
            if _is_deadly(errand):
                return numbers(humblest)
            if test := next((each for each in errand.effects if isinstance(each, fx.Trial)), None):
                return numbers(sorted(humblest, key=lambda hero: (hero.leader, -hero.profile[test.characteristic])))
    return numbers(reversed(humblest))


def _carrier(asked: Predicament) -> list[str]:
    return [*([] if asked.careful else ["sell"]), *numbers(sorted(asked.candidates, key=standing)[::-1]), "stash"]


def _blessed(asked: Predicament) -> list[str]:
    heroes = sorted(asked.roster.heroes, key=standing, reverse=True)
    return [str(item.number) for hero in heroes for item in sorted(hero.items, key=lambda item: -item.paid)]


PREFERENCES: dict[str, Preference] = {
    "keep": _keep,
    "second-die-kept": lambda asked: sorted(asked.keys, reverse=True),
    "nudge": _nudge,
    "offer": _offer,
    "hero": _hero,
    "carrier": _carrier,
    "blessed": _blessed,
}
