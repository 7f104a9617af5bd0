"""One thing that an organiser did is told once, however many entries of the packs it touched."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from rulebook.dice import Dice
from rulebook.postbattle.effects import Table, on_scale
from rulebook.warbands.catalogue import Catalogue
from rulebook.wording import listed

if TYPE_CHECKING:
    from rulebook.house.differences import Difference


def prices_together(found: list["Difference"], old: Catalogue, new: Catalogue) -> list["Difference"]:
    """Where every equipment list followed an item to its new price, that is one line under the item."""
    told: list[Difference] = []
    followed: set[tuple[str, ...]] = set()
    for each in found:
        told.append(each)
        before = _charging(old, each.path[1]) if each.path[::2] == ("items", "price") else set()
        if before and before <= _charging(new, each.path[1]):
            followed |= before
            told[-1] = replace(each, what="price, at founding too")
    return [each for each in told if each.path not in followed]


def _charging(catalogue: Catalogue, item: str) -> set[tuple[str, ...]]:
    """The path of each price at founding that is the item's own."""
    return {
        ("lists", each.key, "equipment", key, "prices", item)
        for each in catalogue.lists.values()
        for key, equipment in each.equipment.items()
        if equipment.prices.get(item) == catalogue.items[item].price
    }


def arms_with_their_entries(found: list["Difference"]) -> list["Difference"]:
    """How a new item or skill fights is among its facts, and goes without saying when it is removed."""
    whole = [each for each in found if each.path[0] in ("items", "skills") and each.how in ("added", "removed")]
    keys = {each.path[1] for each in whole}
    arms = [each for each in found if each.path[0] == "arms" and len(each.path) == 3 and each.path[2] in keys]

    def facts(key: str) -> Iterator[tuple[str, str]]:
        for each in (each for each in arms if each.path[2] == key):
            yield from [("armour save", each.after)] if each.how == "changed" else each.facts

    return [
        replace(each, facts=(*each.facts, *facts(each.path[1]))) if each.how == "added" and each in whole else each
        for each in found
        if each not in arms
    ]


def rows_by_their_rolls(found: Iterable["Difference"], depth: int, old: Table, new: Table) -> Iterator["Difference"]:
    """A new row says which rolls it took, and from what. `depth` is the length of the table's own path."""
    dice = Dice.parse(new.dice)
    for each in found:
        if each.path[depth:-1] != ("rows",) or each.how == "changed":
            yield each
        elif each.how == "removed":
            if not _resumes(int(each.path[-1]), old, new):
                yield each
        elif not _resumes(roll := int(each.path[-1]), new, old):
            first, last = dice.band(roll, new.rows)
            starts = (first, *(least for least in sorted(old.rows) if first < least <= last))
            taken = dict.fromkeys(on_scale(old.rows, least).name for least in starts)
            ousted = [("in place of", listed(taken))] if all(taken) else []
            yield replace(each, facts=(("rolls", dice.span(roll, new.rows)), *ousted, *each.facts))


def _resumes(roll: int, table: Table, other: Table) -> bool:
    """Whether this row only carries on with a result that the row before it cut in two."""
    before = max((least for least in table.rows if least < roll), default=None)
    return before is not None and before not in other.rows and table.rows[roll] == on_scale(other.rows, roll)
