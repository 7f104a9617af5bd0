"""What a warband keeps, laid out for one reader."""

from typing import Any, NamedTuple

from campaign.visibility import Viewer
from rulebook.mayhem.amending import build
from rulebook.mayhem.bounties import Wanted, wanted_of
from rulebook.mayhem.figures import SETTLEMENTS, MayhemFigures
from rulebook.mayhem.keeping import Container
from rulebook.mayhem.packing import CHEST, amounts
from rulebook.roster import Roster
from rulebook.wording import listed
from scenarios.mayhem.packing_form import labels
from scenarios.mayhem.topics import entries, key_of


class Entry(NamedTuple):
    key: str  # empty for one that the organiser cannot change
    name: str
    figure: int | None = None
    note: str = ""
    contents: str = ""


class Section(NamedTuple):
    topic: str
    title: str
    icon: str
    rule: str
    empty: str
    entries: list[Entry]
    fixed: bool = False  # the organiser can change its entries, but add none


def sections(roster: Roster, topics: list[str]) -> list[Section]:
    """Those that are plain lists, and no secret."""
    keeping = roster.mayhem

    def names(topic: str) -> list[Entry]:
        return [Entry(key_of(name), name) for name in getattr(keeping, topic)]

    scores = [Entry(key, SETTLEMENTS[place], score) for key, (place, score) in entries("loyalty", keeping).items()]
    reputations = [Entry(key, *each) for key, each in entries("reputations", keeping).items()]
    every = [
        Section("artefacts", "Dark artefacts", "daemon", "MAY-3", "It holds none.", names("artefacts")),
        Section("loyalty", "Loyalty", "tower", "MAY-4", "", scores, fixed=True),
        Section("symbols", "Loyalty symbols", "flag", "MAY-4", "It holds none.", names("symbols")),
        Section("reputations", "Reputations", "laurel", "MAY-5", "It has yet to make a name.", reputations),
        Section("objectives", "Side quests", "compass", "MAY-6", "It has found no objective.", names("objectives")),
    ]
    return [each for each in every if each.topic in topics]


def container_entries(containers: tuple[Container, ...], roster: Roster, *, opened: bool) -> list[Entry]:
    names, items = labels(containers), {item.number: item.name for item in roster.stash}

    def contents(each: Container) -> str:
        money = amounts(each.gold or None, each.shards or None, None)
        return listed([*money, *(items[number] for number in each.items)]) or "Empty"

    return [
        Entry(
            "" if each.number == CHEST else key_of(each),
            names[each.number],
            note=build(each),
            contents=contents(each) if opened else "",
        )
        for each in containers
    ]


def wanted_entries(viewer: Viewer, roster: Roster) -> list[tuple[str, Wanted]]:
    return [(key_of(each.bounty), each) for each in wanted_of(roster, viewer.turn.number if viewer.turn else 0)]


def kinds_on_sale(figures: MayhemFigures) -> list[dict[str, Any]]:
    return [
        {"number": number, "name": kind.name, "price": kind.price, "build": build(kind)}
        for number, kind in figures.containers.items()
    ]
