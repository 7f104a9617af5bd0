"""One campaign's rules: the packs, with its settings laid over them."""

from dataclasses import dataclass, field

from rulebook.map.terrain import Terrain, core_terrain
from rulebook.postbattle.tables import Tables, core_tables
from rulebook.scenarios.library import Library, core_library
from rulebook.settings import Settings
from rulebook.warbands.catalogue import Catalogue, core_catalogue


@dataclass(frozen=True)
class Ruleset:
    settings: Settings = field(default_factory=Settings)
    catalogue: Catalogue = field(default_factory=core_catalogue)
    terrain: Terrain = field(default_factory=core_terrain)
    tables: Tables = field(default_factory=core_tables)
    library: Library = field(default_factory=core_library)
