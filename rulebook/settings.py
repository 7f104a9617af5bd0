"""What an organiser can change for one campaign. The defaults are the rules as written."""

from typing import Literal

from pydantic import Field, NonNegativeInt

from rulebook.mayhem.figures import MayhemFigures
from rulebook.packs import Entry
from rulebook.timetable import Absence, Timetable
from rulebook.wheel_of_time.figures import WheelFigures


class Victory(Entry):
    """VIC-1: any of these may be combined. The organiser's word always counts."""

    turns: int | None = Field(default=10, ge=1)
    share: int | None = Field(default=None, ge=1, le=100)  # per cent of the map
    key_territories: bool = False
    last_with_land: bool = False


class IncomeSetting(Entry):
    """TER-1: figures that replace those of one terrain type. One that is left out stays as the pack has it."""

    income: NonNegativeInt | None = None
    income_by_list: dict[str, NonNegativeInt] = {}


class Settings(Entry):
    movement: Literal["in-order", "sealed"] = "in-order"  # MOV-6
    pinning: bool = False  # MOV-7
    homes: Literal["fair-draw", "draft", "organiser"] = "fair-draw"  # TER-4
    starting_territories: int = Field(default=3, ge=1)  # TER-4
    starting_fund: int = Field(default=50, ge=0)  # TER-4
    income: dict[str, IncomeSetting] = {}  # TER-1, by terrain type
    flight_ratio: int = Field(default=3, ge=1)  # DEF-8
    skittish_flight_ratio: int = Field(default=2, ge=1)  # DEF-8, for Skaven
    enhancement_prices: dict[str, NonNegativeInt] = {}  # ENH-1 to 8: those that differ from the pack's
    warband_price: int = Field(default=250, ge=1)  # WAR-5
    most_warbands: int = Field(default=2, ge=1)  # WAR-5
    deals_need_approval: bool = False  # DIP-3
    unplayed: Literal["simulate", "forfeit", "draw", "defender", "more-time", "organiser"] = "simulate"  # COM-6
    timetable: Timetable = Timetable()
    absence: Absence = Absence()
    has_map: bool = True  # SCN-4
    friendlies: Literal["unengaged", "anybody", "nobody"] = "unengaged"  # SCN-4; without a map, nobody is engaged
    friendlies_a_turn: int | None = Field(default=1, ge=1)  # SCN-4, for each warband; None for no limit
    scenario_table: str = "core"  # SCN-1
    dice: Literal["either", "app", "real"] = "either"  # POST-1: whose dice answer a prompt
    mounts: bool = False  # TRADE-1
    shadowlord: bool = False  # POST-6: a Magister or Mutant may roll for a reward in place of a skill
    rescue: bool = True  # RES-1
    wheel_of_time: bool = False  # WOT-1 to WOT-4
    wheel: WheelFigures = WheelFigures()
    ambuscades: bool = False  # AMB-1. This and the next six are Mayhem in Mordheim's options
    containers: bool = False
    dark_artefacts: bool = False
    loyalty: bool = False
    reputations: bool = False
    bounties: bool = False
    victory_value: bool = False
    mayhem: MayhemFigures = MayhemFigures()
    victory: Victory = Victory()


# TER-4: the two usual pairs of figures.
START_PRESETS = {
    "quick-start": {"starting_territories": 3, "starting_fund": 50},
    "from-nothing": {"starting_territories": 1, "starting_fund": 0},
}
