"""Which warband list a roster is from."""

from collections.abc import Sequence

from rulebook.warbands.entries import WarbandList
from warbands.importing.matching.desk import Desk
from warbands.importing.matching.names import Found, Index, aliases, among, plain, tidy, words
from warbands.importing.matching.results import KEEP, Options
from warbands.importing.matching.troops import unit_index
from warbands.importing.reading import Line

_UNNAMED = "Unnamed list"
_MOST_FIT = 0.6  # the share of its types of warrior that a list must have, to be inferred from them


def list_options(desk: Desk) -> Options:
    return tuple((key, each.name) for key, each in desk.catalogue.lists.items() if not each.imported)


def list_of(desk: Desk, list_name: str, lines: Sequence[Line]) -> tuple[WarbandList | None, str]:
    """The list, unless it is new to the campaign, and its name."""
    written = desk.name(list_name, "")
    proper = {key: each for key, each in desk.catalogue.lists.items() if not each.imported}
    named = Index({key: [each.name] for key, each in proper.items()}, aliases()["lists"]).find(written)
    found = named or _by_its_troops(desk, written, lines, list(proper.values()))
    said = len(desk.guesses)
    decided = desk.decide("list", written or _UNNAMED, found, list_options(desk))
    if decided.chosen != KEEP:
        if not named and decided.how == "guessed":
            given = f"No list here is called “{written}”" if written else "The file names no warband list"
            desk.guesses[said:] = [f"{given}. By its warriors it was taken for {proper[decided.chosen].name}."]
        return proper[decided.chosen], proper[decided.chosen].name
    name = written or _UNNAMED
    desk.warn(f"The list “{name}” is kept under its own name, with no special rules or limits of its own.", "HOUSE-3")
    earlier = (each for each in desk.catalogue.lists.values() if each.imported and among(name, [each.name]))
    return next(earlier, None), name


def _by_its_troops(desk: Desk, written: str, lines: Sequence[Line], lists: Sequence[WarbandList]) -> Found | None:
    """A list that the file calls something else must have every type. Of equals, the name and the profiles decide."""
    swords = Index({key: [each.name] for key, each in desk.catalogue.hired_swords.items()})
    own = {
        plain(troop): (troop, line)
        for line in lines
        if line.role != "hired-sword" and (troop := tidy(line.troop)) and (line.role or not swords.exactly(troop))
    }

    def fit(each: WarbandList) -> tuple[float, int, int]:
        index = unit_index(each.units)
        pairs = [(each.units[found.key], line) for troop, line in own.values() if (found := index.find(troop))]
        same = sum(unit.profile == line.profile for unit, line in pairs)
        return len(pairs) / len(own), len(set(words(written)) & set(words(each.name))), same

    if not own or not lists:
        return None
    best = max(lists, key=fit)
    share, shared_words, _ = fit(best)
    if written and not shared_words:
        index = unit_index(best.units)
        led = any((found := index.find(troop)) and best.units[found.key].leader for troop, _ in own.values())
        return Found(best.key, False) if led and share == 1 else None
    return Found(best.key, False) if share >= _MOST_FIT else None
