"""What there is to say about each territory, for the map, its panels and the plain list alike."""

from dataclasses import dataclass

from campaign.visibility import Viewer
from rulebook.map.income import terrain_income
from rulebook.map.terrain import TerrainType
from rulebook.wording import counted, listed
from territories.boards import Survey
from territories.models import Force, Territory


@dataclass(frozen=True)
class Standing:
    """A force, where it stands."""

    force: Force
    models: int

    def __str__(self) -> str:
        return f"{self.force.roster} ({self.force.player}, {counted(self.models, 'model')})"


@dataclass(frozen=True)
class Entry:
    territory: Territory
    terrain: TerrainType
    income: int  # for the reader's list, or else the usual figure
    owner_income: int | None
    standing: list[Standing]
    contested: bool
    neighbours: list[Territory]

    @property
    def summary(self) -> str:
        """Everything that the map shows of it, in words."""
        territory = self.territory
        facts = [territory.name, self.terrain.name.lower(), *(["key territory"] if territory.is_key else [])]
        facts.append(f"held by {territory.owner}" if territory.owner else "unclaimed")
        here = f" {'Contested by' if self.contested else 'Here:'} {listed(map(str, self.standing))}."
        return f"{', '.join(facts)}.{here if self.standing else ''}"


def readers_income(viewer: Viewer, kind: str) -> int:
    return terrain_income(kind, viewer.player.list_key if viewer.player else "", viewer.ruleset)


def gazetteer(viewer: Viewer, rows: Survey) -> list[Entry]:
    """In order of map number."""
    board, rules = rows.board, viewer.ruleset
    contested = board.contested()
    return [
        Entry(
            territory=territory,
            terrain=rules.terrain.types[territory.kind],
            income=readers_income(viewer, territory.kind),
            owner_income=terrain_income(territory.kind, territory.owner.list_key, rules) if territory.owner else None,
            standing=[Standing(rows.forces[name], force.models) for name, force in board.forces_at(key).items()],
            contested=key in contested,
            neighbours=[rows.territories[neighbour] for neighbour in board.neighbours(key)],
        )
        for key, territory in rows.territories.items()
    ]
