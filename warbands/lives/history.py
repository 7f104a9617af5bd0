"""A warrior's battles and events, told as one story."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from warbands.lives.fights import Fight
from warbands.models import LifeEvent


class Line(NamedTuple):
    kind: str
    text: str


@dataclass
class Chapter:
    revision: int
    turn: int
    occasion: str
    battle: int = 0  # its number, if this is one
    lines: list[Line] = field(default_factory=list)


def fight_behind(event: LifeEvent, fights: Sequence[Fight]) -> Fight | None:
    """The battle from whose post-battle sequence this came, if he was in it."""
    earlier = (fight for fight in reversed(fights) if fight.revision <= event.revision)
    return next((fight for fight in earlier if event.occasion == f"after {fight.name}"), None)


def chapters(events: Iterable[LifeEvent], fights: Sequence[Fight], *, group: bool) -> list[Chapter]:
    """The latest first. What came of a battle is told with it, even if that was rolled for later."""
    battles = {
        fight.number: Chapter(
            fight.revision, fight.turn, fight.name, fight.number, [Line("other", x) for x in fight.account(group=group)]
        )
        for fight in fights
    }
    others: list[Chapter] = []
    founder = True
    for event in events:
        founder = founder and event.kind != "joined"
        if fight := fight_behind(event, fights):
            chapter = battles[fight.number]
        elif others and _carries_on(others[-1], event, fights):
            chapter = others[-1]
        else:
            others.append(chapter := Chapter(event.revision, event.turn, event.occasion))
        chapter.lines.append(Line(event.kind, event.text))
    founding = [Chapter(0, 0, "", lines=[Line("joined", "With the warband from its founding.")])] if founder else []
    return sorted([*founding, *battles.values(), *others], key=lambda chapter: chapter.revision)[::-1]


def _carries_on(chapter: Chapter, event: LifeEvent, fights: Sequence[Fight]) -> bool:
    fought_since = any(chapter.revision < fight.revision <= event.revision for fight in fights)
    return (chapter.turn, chapter.occasion) == (event.turn, event.occasion) and not fought_since
