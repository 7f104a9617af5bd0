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
from rulebook.warbands.catalogue import Catalogue

# The sections outside the catalogue and the library: the field of `Ruleset` that each fills, and what reads it.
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
IN_CATALOGUE = (*CATALOGUE_SECTIONS, "banned")


def laid(section: str, written: Written) -> dict[str, Any]:
    """One section as it is played, still as plain JSON."""
    return dict(_tidied(merged(shipped(section), written.get(section, {}))))


def laid_catalogue(written: Written) -> Catalogue:
    return Catalogue.model_validate({section: laid(section, written) for section in IN_CATALOGUE})


def laid_pack(section: str, written: Written) -> Any:
    return PACKS[section][1].validate_python(laid(section, written))


def laid_rules(written: Written) -> Ruleset:
    """With the default settings and the shipped scenarios. A section that is not written in is shared."""
    parts = {field: laid_pack(section, written) for section, (field, _) in PACKS.items() if written.get(section)}
    if any(written.get(section) for section in IN_CATALOGUE):
        parts["catalogue"] = laid_catalogue(written)
    return replace(Ruleset(), **parts)


def _tidied(part: Any) -> Any:
    """Without what is removed, and with numbered rows in order, however they were written or stored."""
    if isinstance(part, list):
        return [_tidied(each) for each in part]
    if not isinstance(part, Mapping):
        return part
    keys = [key for key in part if part[key] != REMOVED]
    if all(key.removeprefix("-").isdecimal() for key in keys):
        keys.sort(key=int)
    return {key: _tidied(part[key]) for key in keys}
