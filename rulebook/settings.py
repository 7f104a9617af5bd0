"""What an organiser can change for one campaign. The defaults are the rules as written."""

from typing import Literal

from pydantic import Field

from rulebook.packs import Entry


class Victory(Entry):
    """VIC-1: any of these may be combined. The organiser's word always counts."""

    turns: int | None = Field(default=10, ge=1)
    share: int | None = Field(default=None, ge=1, le=100)  # per cent of the map
    key_territories: bool = False
    last_with_land: bool = False


class Settings(Entry):
    movement: Literal["in-order", "sealed"] = "in-order"  # MOV-6
    pinning: bool = False  # MOV-7
    starting_territories: int = Field(default=3, ge=1)  # TER-4
    starting_fund: int = Field(default=50, ge=0)  # TER-4
    scenario_table: str = "core"  # SCN-1
    victory: Victory = Victory()
