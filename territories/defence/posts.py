"""A territory's defences as any member may see them."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from campaign.models import Campaign
from rulebook.defence.standing import overwhelmed_by
from territories.boards import Survey
from territories.defence.garrisons import GUARDS, Guard, guards_among
from territories.models import Enhancement, Force, Territory


class Built(NamedTuple):
    kind: str
    name: str
    rule: str
    effect: str
    scenario: str  # its name, for a pinned one
    scenario_key: str


@dataclass(frozen=True)
class Post:
    territory: Territory
    terrain: str
    guards: list[Guard]
    others: list[tuple[Force, str, int]]  # warbands and lent heroes, each with its name and models
    built: list[Built]
    room: int
    overwhelmed_by: int | None
    cornered: bool  # its owner holds no bordering territory to flee to

    @property
    def has_warband(self) -> bool:
        """Of its owner's."""
        owner = self.territory.owner
        return any(force.kind == Force.Kind.WARBAND and force.player == owner for force, _, _ in self.others)

    @property
    def models(self) -> int:
        """Those that take up room (DEF-4)."""
        return sum(guard.warrior.models for guard in self.guards if guard.force.kind == Force.Kind.DEFENCE)


def posts(campaign: Campaign, rows: Survey, territories: list[Territory]) -> list[Post]:
    """Three queries, however many territories. They must be the survey's own rows."""
    rules, board = campaign.ruleset, rows.board
    forces = [rows.forces[key] for place in territories for key in board.forces_at(place.key)]
    forces.sort(key=lambda force: (force.player.seat, force.number))
    guards: dict[UUID | None, list[Guard]] = defaultdict(list)
    for guard in guards_among(forces, rules.catalogue):
        guards[guard.force.territory_id].append(guard)
    visitors: dict[UUID | None, list[Force]] = defaultdict(list)
    for force in forces:
        if force.kind not in GUARDS:
            visitors[force.territory_id].append(force)
    built: dict[UUID, list[Built]] = defaultdict(list)
    for row in Enhancement.objects.filter(territory__in=territories).order_by("kind"):
        entry = rules.terrain.enhancements[row.kind]
        scenario = rules.library.scenario(row.scenario).name if row.scenario else ""
        work = Built(row.kind, entry.name, entry.rule, entry.text, scenario, row.scenario)
        built[row.territory_id].append(work)

    def post(place: Territory) -> Post:
        owner, others = place.owner, visitors[place.pk]
        return Post(
            territory=place,
            terrain=rules.terrain.types[place.kind].name,
            guards=guards[place.pk],
            others=[(force, board.force_name(force.key), board.forces[force.key].models) for force in others],
            built=built[place.pk],
            room=rules.catalogue.warband_list(owner.list_key).max_models if owner and owner.list_key else 0,
            overwhelmed_by=overwhelmed_by(board, place.key, rules),
            cornered=all(rows.territories[key].owner != owner for key in board.neighbours(place.key)),
        )

    return [post(place) for place in territories]
