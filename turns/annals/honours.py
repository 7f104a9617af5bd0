"""Who holds each honour. Nothing is stored, so they follow every result, correction and undo."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebook.wording import listed
from turns.annals.careers import Career
from turns.annals.clashes import Clash
from turns.story.snapshots import Reckoning

_FATES = {"dead": "Dead", "gone": "Departed", "captive": "Captive"}


class Claim(NamedTuple):
    """The best `score` holds the honour, and equal scores share it. Its first figure must be above nothing."""

    score: tuple[int, ...]
    seat: int | None = None
    warrior: Career | None = None
    battle: Clash | None = None
    note: str = ""

    @property
    def fate(self) -> str:
        if not self.warrior:
            return ""
        return _FATES.get(self.warrior.status, "Disbanded" if self.warrior.band.disbanded else "")


@dataclass(frozen=True)
class Honour:
    title: str
    icon: str
    unit: tuple[str, str]  # what follows the figure, for one and for more
    counting: str
    holders: tuple[Claim, ...] = ()

    @property
    def figure(self) -> int:
        return self.holders[0].score[0]

    @property
    def measure(self) -> str:
        return self.unit[self.figure != 1]

    def among(self, claims: Iterable[Claim]) -> "Honour":
        made = [claim for claim in claims if claim.score[0] > 0]
        best = max((claim.score for claim in made), default=None)
        return replace(self, holders=tuple(claim for claim in made if claim.score == best))


_FELLED = ("enemy put out of action", "enemies put out of action")
KILLS = Honour("Most kills", "sword", _FELLED, "The hero or hired sword who has put most enemies out of action.")
SURVIVOR = Honour(
    "Longest survivor",
    "hourglass",
    ("battle survived", "battles survived"),
    "The hero or hired sword who has lived through most battles. A tie goes to whoever fell in fewest.",
)
UPSET = Honour(
    "Biggest upset",
    "scales",
    ("point of rating behind", "points of rating behind"),
    "The win by the side that began furthest below its strongest enemy’s rating.",
)
HENCHMEN = Honour("Deadliest henchmen", "warband", _FELLED, "The group that has put most enemies out of action.")
HARDY = Honour(
    "Hardest to kill",
    "wound",
    ("fall survived", "falls survived"),
    "The hero or hired sword who has most often been put out of action and lived.",
)
BLOODIEST = Honour(
    "Bloodiest battle",
    "skull",
    ("model out of action", "models out of action"),
    "The battle in which most models went out of action, on all sides.",
)
VICTORIES = Honour("Most victories", "laurel", ("battle won", "battles won"), "The player who has won most battles.")
RUN = Honour(
    "Longest winning run",
    "flame",
    ("win in a row", "wins in a row"),
    "Two wins or more, one after another. Any defeat or draw ends a run, and so does conceding.",
)
REALM = Honour(
    "Widest realm",
    "flag",
    ("territory held", "territories held"),
    "The most territories held at once, at the end of any turn or as things stand.",
)


def of_warriors(careers: Sequence[Career]) -> list[Honour]:
    def claim(career: Career, *score: int) -> Claim:
        return Claim(score, career.band.seat, career)

    heroes = [each for each in careers if not each.is_group]
    return [
        KILLS.among(claim(each, each.felled) for each in heroes),
        SURVIVOR.among(claim(each, each.survived, -each.fell) for each in heroes),
        HARDY.among(claim(each, each.recoveries) for each in heroes),
        HENCHMEN.among(claim(each, each.felled) for each in careers if each.is_group),
    ]


def of_battles(clashes: Sequence[Clash], names: Mapping[int, str]) -> list[Honour]:
    fought = [clash for clash in clashes if clash.fought]
    wins = Counter(side.seat for clash in fought for side in clash.sides if side.won)
    most = max((clash.casualties or 0 for clash in fought), default=0)
    return [
        UPSET.among(_upsets(fought, names)),
        VICTORIES.among(Claim((won,), seat) for seat, won in sorted(wins.items())),
        RUN.among(Claim((run,), seat) for seat, run in sorted(_longest_runs(clashes).items()) if run > 1),
        BLOODIEST.among(
            Claim((most,), battle=clash, note=listed(names[side.seat] for side in clash.playing))
            for clash in fought
            if clash.casualties == most
        ),
    ]


def widest_realm(moments: Sequence[Reckoning]) -> Honour:
    """What was dealt at the start is no conquest. A player who reached the same size twice is named for the first."""
    peaks: dict[int, Claim] = {}
    for moment in moments[1:]:
        when = f"After turn {moment.turn - 1}" if moment.turn else ""
        for seat, figures in moment.figures.items():
            dealt = moments[0].figures.get(seat)
            best = peaks[seat].score[0] if seat in peaks else dealt.territories if dealt else 0
            if figures.territories > best:
                peaks[seat] = Claim((figures.territories,), seat, note=when)
    return REALM.among(claim for _, claim in sorted(peaks.items()))


def _upsets(fought: Iterable[Clash], names: Mapping[int, str]) -> Iterator[Claim]:
    for clash in fought:
        strongest = max(clash.playing, key=lambda side: side.rating)
        for side in clash.playing:
            if side.won and side.rating < strongest.rating:
                note = f"Beat {names[strongest.seat]}, {side.rating} against {strongest.rating}"
                yield Claim((strongest.rating - side.rating,), side.seat, battle=clash, note=note)


def _longest_runs(clashes: Iterable[Clash]) -> dict[int, int]:
    """A win that was never fought for neither adds to a run nor ends it."""
    running, longest = Counter[int](), Counter[int]()
    for clash in clashes:
        for side in clash.sides:
            running[side.seat] = running[side.seat] + clash.fought if side.won else 0
            longest[side.seat] = max(longest[side.seat], running[side.seat])
    return longest
