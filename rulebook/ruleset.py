"""One campaign's rules: the packs, with its settings and house rules laid over them."""

from dataclasses import dataclass, field

from rulebook.captives.customs import Customs, core_customs
from rulebook.map.terrain import Terrain, core_terrain
from rulebook.postbattle.hazards import Hazards, hazards
from rulebook.postbattle.petitions import Rewards, rewards
from rulebook.postbattle.tables import Tables, core_tables
from rulebook.recruiting import figures as recruiting_pack
from rulebook.scenarios.arms import Arms
from rulebook.scenarios.library import Library, core_library
from rulebook.settings import Settings
from rulebook.simulator.magic import Effect
from rulebook.trading import figures as trading_pack
from rulebook.warbands.bans import Banned
from rulebook.warbands.catalogue import Catalogue, core_catalogue


@dataclass(frozen=True)
class Ruleset:
    settings: Settings = field(default_factory=Settings)
    catalogue: Catalogue = field(default_factory=core_catalogue)
    terrain: Terrain = field(default_factory=core_terrain)
    tables: Tables = field(default_factory=core_tables)
    library: Library = field(default_factory=core_library)
    trading: trading_pack.Figures = field(default_factory=trading_pack.figures)
    captives: Customs = field(default_factory=core_customs)
    wear: Hazards = field(default_factory=hazards)
    shadowlord: Rewards = field(default_factory=rewards)

    @property
    def arms(self) -> Arms:
        return self.catalogue.arms

    @property
    def battle_magic(self) -> dict[str, Effect]:
        return self.catalogue.battle_magic

    @property
    def recruiting(self) -> recruiting_pack.Figures:
        return self.catalogue.recruiting

    @property
    def banned(self) -> Banned:
        return self.catalogue.banned
