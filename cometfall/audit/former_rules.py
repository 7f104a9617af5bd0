"""HOUSE-6: a limit that a house rule has lowered puts no roster in the wrong that was within it before."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from campaign.models import JournalEntry
from cometfall.audit import limits
from cometfall.audit.books import Books
from cometfall.audit.finding import Finding
from rulebook.house.written import Written
from rulebook.house_rules import ruleset_for
from rulebook.ruleset import Ruleset


def check_limits(books: Books) -> Iterator[Finding]:
    """Only what would be a fault under every set of house rules that the campaign has had."""
    found = list(limits.check(books))
    changes = JournalEntry.objects.filter(row=books.campaign.pk, action="change", before__has_key="house_rules")
    for before in changes.values_list("before", flat=True) if found else ():
        then = copy(books)
        then.campaign = copy(books.campaign)
        then.campaign.ruleset = _as_it_was(books.campaign.ruleset, (before or {})["house_rules"])
        faults = {_gist(each) for each in limits.check(then)}
        if not (found := [each for each in found if _gist(each) in faults]):
            break
    return iter(found)


def _as_it_was(now: Ruleset, written: Written) -> Ruleset:
    """With whatever has been added since, which rosters may have by now."""
    then = ruleset_for(now.settings, written)
    lists = dict(now.catalogue.lists)
    for key in lists.keys() & then.catalogue.lists.keys():
        old = then.catalogue.lists[key]
        lists[key] = old.model_copy(update={"units": lists[key].units | old.units})
    others = {name: getattr(now.catalogue, name) | getattr(then.catalogue, name) for name in ("items", "hired_swords")}
    catalogue = now.catalogue.model_copy(update={"lists": lists, **others})
    return replace(
        now,
        catalogue=catalogue,
        terrain=now.terrain.model_copy(update={"types": now.terrain.types | then.terrain.types}),
    )


def _gist(finding: Finding) -> str:
    """The same fault reads differently against another limit."""
    return re.sub(r"may (have|carry only) \d+", "", finding.text)
