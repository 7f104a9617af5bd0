"""A campaign's main pages, as the masthead and the phone's tab bar list them."""

from typing import NamedTuple

from campaign.visibility import Viewer


class Section(NamedTuple):
    label: str
    icon: str
    url: str
    current: bool


# Label, icon, and the address under the campaign's own. Pages whose address starts the same way belong to it.
_TABS = [("Map", "map", ""), ("Warband", "warband", "warband/"), ("Battles", "battle", "battles/")]
_TABS += [("Treasury", "coins", "treasury/")]
_OTHERS = [
    ("Diplomacy", "deal", "diplomacy/"),
    ("Standings", "podium", "standings/"),
    ("Chronicle", "scroll", "chronicle/"),
]
_OTHERS += [("Players", "players", "players/"), ("Dice", "dice", "dice/")]
_ORGANISE = ("Organise", "gavel", "organise/")


def sections(viewer: Viewer) -> list[Section]:
    listed = [*_TABS, *_OTHERS, *([_ORGANISE] if viewer.is_organiser else [])]
    rules = Section("Rules", "book", "/rules/", viewer.request.path.startswith("/rules/"))
    return [*(_section(viewer, *each) for each in listed), rules]


def masthead(viewer: Viewer) -> list[Section]:
    """There is no room for the dice as well as More, which lists them."""
    return _with_more(viewer, [each for each in sections(viewer) if each.label != "Dice"])


def tabs(viewer: Viewer) -> list[Section]:
    return _with_more(viewer, [_section(viewer, *each) for each in _TABS])


def _with_more(viewer: Viewer, main: list[Section]) -> list[Section]:
    return [*main, Section("More", "menu", viewer.url("campaign:more"), not any(each.current for each in main))]


def _section(viewer: Viewer, label: str, icon: str, address: str) -> Section:
    home = viewer.campaign.get_absolute_url()
    if not address and not viewer.ruleset.settings.has_map:
        label, icon = "Turn", "hourglass"
    here = viewer.request.path.removeprefix(home)
    current = (
        here.startswith(address.rstrip("/"))
        if address
        else not here or here.startswith(("map", "territor", "defences"))
    )
    return Section(label, icon, home + address, current)
