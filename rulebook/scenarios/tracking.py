"""Merging what several phones entered during a game, with or without sight of each other."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Tap:
    """One entry. It is never changed: a later one strikes it out."""

    id: str
    phone: str
    subject: str
    value: str | None = None  # None if it only strikes others out
    strikes: tuple[str, ...] = ()
    seen: int = 0  # its phone had been told of every tap that arrived up to this
    arrived: int = 0
    author: str = ""
    said: str = ""  # in the phone's words, which outlive the warrior or tally that it is about


@dataclass(frozen=True)
class Subject:
    """Something that can be entered: a warrior's fall, a count, a place or the turn."""

    question: str
    answers: Mapping[str, str] | range  # each value with its words, or plain numbers
    room: int = 1  # how many times it can happen
    highest_stands: bool = False  # a lower number is only a phone that fell behind

    def allows(self, value: str) -> bool:
        if isinstance(self.answers, range):
            return value.isdecimal() and str(int(value)) == value and int(value) in self.answers
        return value in self.answers

    def reading(self, value: str) -> str:
        return value if isinstance(self.answers, range) else self.answers[value]


@dataclass(frozen=True)
class Claim:
    """One version of one event, with every tap that says so."""

    value: str
    taps: tuple[Tap, ...]

    @property
    def authors(self) -> list[str]:
        return list(dict.fromkeys(tap.author for tap in self.taps))

    def known_to(self, tap: Tap) -> bool:
        return any(own.phone == tap.phone or own.arrived <= tap.seen for own in self.taps)

    def rivals(self, other: "Claim") -> bool:
        """Neither was entered in sight of the other, so they may be about the same event."""
        return not any(map(self.known_to, other.taps)) and not any(map(other.known_to, self.taps))


@dataclass(frozen=True)
class Event:
    subject: str
    claims: tuple[Claim, ...]

    @property
    def disputed(self) -> bool:
        return len(self.claims) > 1

    @property
    def value(self) -> str:
        """The first to arrive stands until a dispute is settled."""
        return self.claims[0].value


@dataclass(frozen=True)
class Merged:
    events: tuple[Event, ...]
    strays: tuple[Tap, ...]  # they do not fit the battle as it now is

    @property
    def disputes(self) -> list[Event]:
        return [event for event in self.events if event.disputed]


def merge(taps: Sequence[Tap], subjects: Mapping[str, Subject]) -> Merged:
    """`taps` are in order of arrival. A tap strikes only those that its phone knew, so nobody's word is lost unseen."""
    struck = {each for tap in taps for each in tap.strikes}
    by_subject: dict[str, list[Claim]] = defaultdict(list)
    strays = []
    for tap in taps:
        if tap.value is None or tap.id in struck:
            continue
        if (subject := subjects.get(tap.subject)) and subject.allows(tap.value):
            _add(by_subject[tap.subject], Claim(tap.value, (tap,)), subject)
        else:
            strays.append(tap)
    events = (Event(key, each) for key, claims in by_subject.items() for each in _by_event(claims, subjects[key]))
    return Merged(tuple(events), tuple(strays))


def _add(claims: list[Claim], new: Claim, subject: Subject) -> None:
    """The same thing entered again is a second event only if its phone knew of the first, and there is room."""
    alike = [index for index, claim in enumerate(claims) if claim.value == new.value]
    twins = [index for index in alike if claims[index].rivals(new)] or alike[subject.room - 1 :]
    if twins:
        claims[twins[0]] = Claim(new.value, claims[twins[0]].taps + new.taps)
    else:
        claims.append(new)


def _by_event(claims: list[Claim], subject: Subject) -> list[tuple[Claim, ...]]:
    if subject.highest_stands:
        highest = max((claim.value for claim in claims), key=int)
        return [(Claim(highest, tuple(tap for claim in claims for tap in claim.taps)),)]
    events: list[list[Claim]] = []
    for claim in claims:
        contested = next((event for event in events if all(map(claim.rivals, event))), None)
        if contested:
            contested.append(claim)
        elif len(events) < subject.room:
            events.append([claim])
        else:
            events[-1].append(claim)
    return [tuple(event) for event in events]
