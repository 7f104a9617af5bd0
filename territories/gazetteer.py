"""What there is to say about each territory, for the map, its panels and the plain list alike."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from campaign.visibility import Viewer
from rulebook.map.income import terrain_income
from rulebook.map.terrain import Enhancement, TerrainType
from rulebook.wording import counted, listed
from territories.boards import Survey
from territories.models import Force, Territory
from territories.overlay import BADGE_PITCH, BADGES_IN_A_ROW


@dataclass(frozen=True)
class Standing:
    """A force, where it stands."""

    force: Force
    models: int

    @property
    def name(self) -> str:
        return self.force.hero.name if self.force.hero else self.force.roster.name

    @property
    def size(self) -> str:
        words = {"hired": "hired defender", "hero": "lent hero", "defence": counted(self.models, "defender")}
        return words.get(self.force.kind) or counted(self.models, "model")

    def __str__(self) -> str:
        return f"{self.name} ({self.force.player}, {self.size})"


@dataclass(frozen=True)
class Built:
    """An enhancement, and where its badge goes: in rows under the owner's banner."""

    enhancement: Enhancement
    icon: str
    at: tuple[int, int]

    def __str__(self) -> str:
        return self.enhancement.name


@dataclass
class Entry:
    viewer: Viewer
    rows: Survey
    territory: Territory
    terrain: TerrainType
    standing: list[Standing]
    contested: bool
    built: list[Built]

    @property
    def income(self) -> int:
        """For the reader's list, or else the usual figure."""
        return readers_income(self.viewer, self.territory.kind)

    @property
    def owner_income(self) -> int | None:
        owner = self.territory.owner
        return terrain_income(self.territory.kind, owner.list_key, self.viewer.ruleset) if owner else None

    @property
    def neighbours(self) -> list[Territory]:
        return [self.rows.territories[key] for key in self.rows.board.neighbours(self.territory.key)]

    @property
    def defended(self) -> bool:
        return bool(self.built) or any(each.force.kind != Force.Kind.WARBAND for each in self.standing)

    @property
    def summary(self) -> str:
        """Everything that the map shows of it, in words."""
        territory = self.territory
        facts = [territory.name, self.terrain.name.lower(), *(["key territory"] if territory.is_key else [])]
        facts += [str(each).lower() for each in self.built]
        facts.append(f"held by {territory.owner}" if territory.owner else "unclaimed")
        if not self.standing:
            return f"{', '.join(facts)}."
        return f"{', '.join(facts)}. {'Contested by' if self.contested else 'Here:'} {listed(map(str, self.standing))}."


def readers_income(viewer: Viewer, kind: str) -> int:
    return terrain_income(kind, viewer.player.list_key if viewer.player else "", viewer.ruleset)


def _built(viewer: Viewer, kinds: Collection[str]) -> list[Built]:
    if not kinds:
        return []
    known = viewer.ruleset.terrain.enhancements
    keys = [key for key in known if key in kinds]
    badges = []
    for place, key in enumerate(keys):
        row, column = divmod(place, BADGES_IN_A_ROW)
        abreast = min(BADGES_IN_A_ROW, len(keys) - BADGES_IN_A_ROW * row)
        at = (2 * column + 1 - abreast) * BADGE_PITCH // 2, 24 + BADGE_PITCH * row
        badges.append(Built(known[key], f"enh-{key}", at))
    return badges


def gazetteer(viewer: Viewer, rows: Survey, keys: Iterable[str] | None = None) -> list[Entry]:
    """Every territory in order of map number, or only those with these keys."""
    board, rules = rows.board, viewer.ruleset
    contested = set(board.contested())
    wanted = (
        rows.territories if keys is None else {key: rows.territories[key] for key in keys if key in rows.territories}
    )
    return [
        Entry(
            viewer=viewer,
            rows=rows,
            territory=territory,
            terrain=rules.terrain.types[territory.kind],
            standing=[Standing(rows.forces[name], force.models) for name, force in board.forces_at(key).items()],
            contested=key in contested,
            built=_built(viewer, board.territories[key].enhancements),
        )
        for key, territory in wanted.items()
    ]
