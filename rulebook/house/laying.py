"""House rules laid over the packs, and read into the packs' own models."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from rulebook.captives.customs import Customs
from rulebook.house.shipped import CATALOGUE_SECTIONS, shipped
from rulebook.house.written import REMOVED, Written, merged
from rulebook.map.terrain import Terrain
from rulebook.postbattle.hazards import Hazards
from rulebook.postbattle.petitions import Rewards
from rulebook.postbattle.tables import Tables
from rulebook.recruiting.figures import Figures as RecruitingFigures
from rulebook.ruleset import Ruleset
from rulebook.scenarios.arms import Arms
from rulebook.simulator.magic import Effect
from rulebook.trading.figures import Figures as TradingFigures
from rulebook.warbands.catalogue import Catalogue, core_catalogue
from rulebook.warbands.ready_made import with_ready_made

# The sections that are one pack each: the field of `Ruleset` that each fills, and what reads it.
PACKS: dict[str, tuple[str, TypeAdapter[Any]]] = {
    "terrain": ("terrain", TypeAdapter(Terrain)),
    "post_battle": ("tables", TypeAdapter(Tables)),
    "arms": ("arms", TypeAdapter(Arms)),
    "battle_magic": ("battle_magic", TypeAdapter(dict[str, Effect])),
    "trading": ("trading", TypeAdapter(TradingFigures)),
    "recruiting": ("recruiting", TypeAdapter(RecruitingFigures)),
    "captives": ("captives", TypeAdapter(Customs)),
    "wear": ("wear", TypeAdapter(Hazards)),
    "shadowlord": ("shadowlord", TypeAdapter(Rewards)),
}
IN_CATALOGUE = (*CATALOGUE_SECTIONS, "banned", "arms", "battle_magic", "recruiting")


def laid(section: str, written: Written) -> dict[str, Any]:
    """One section as it is played, still as plain JSON."""
    changes = written.get(section, {})
    return dict(_tidied(merged(shipped(section), changes), changes))


def laid_catalogue(written: Written) -> Catalogue:
    sections = {section: laid(section, written) for section in IN_CATALOGUE}
    return with_ready_made(_in_order(Catalogue.model_validate(sections)))


def laid_pack(section: str, written: Written) -> Any:
    return PACKS[section][1].validate_python(laid(section, written))


def laid_rules(written: Written) -> Ruleset:
    """With the default settings and the shipped scenarios. A section that is not written in is shared."""
    apart = (section for section in PACKS if section not in IN_CATALOGUE and written.get(section))
    parts = {PACKS[section][0]: laid_pack(section, written) for section in apart}
    if any(written.get(section) for section in IN_CATALOGUE):
        parts["catalogue"] = laid_catalogue(written)
    return replace(Ruleset(), **parts)


def _in_order(catalogue: Catalogue) -> Catalogue:
    """PostgreSQL does not keep the order of keys, so a house list's warriors are put in one of their own."""
    lists = dict(catalogue.lists)
    for key in lists.keys() - core_catalogue().lists.keys():
        units = sorted(lists[key].units.values(), key=lambda e: (not e.leader, e.kind != "hero", -e.cost, e.key))
        lists[key] = lists[key].model_copy(update={"units": {unit.key: unit for unit in units}})
    return catalogue.model_copy(update={"lists": lists})


def _tidied(part: Any, written: Any) -> Any:
    """Without what is removed, and with numbered rows in order, however they were written or stored.

    The packs are tidy already, so it looks only where something is `written`.
    """
    if isinstance(part, list):
        return [_tidied(each, each) for each in part]
    if not isinstance(part, Mapping):
        return part
    keys = [key for key in part if part[key] != REMOVED]
    if all(key.removeprefix("-").isdecimal() for key in keys):
        keys.sort(key=int)
    return {key: _tidied(part[key], written[key]) if key in written else part[key] for key in keys}
