"""The position that an organiser writes down during the muster. Nothing is on the map until the campaign starts."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from pydantic import Field

from campaign.models import Campaign, Player, Status
from campaign.operations import Operation
from rulebook.defence.units import LARGEST_UNIT
from rulebook.packs import Entry
from rulebook.refusal import Refusal
from territories.boards import Survey, survey
from territories.models import Territory
from turns.models import Position

LATEST_TURN = 999
MOST_GOLD = 100_000
MOST_EXPERIENCE = 90
MOST_GUARDS = 12  # units in one territory


class Guard(Entry):
    unit: str
    models: int = Field(default=1, ge=1, le=LARGEST_UNIT)
    experience: int = Field(default=0, ge=0, le=MOST_EXPERIENCE)
    gear: tuple[str, ...] = ()


class Ground(Entry):
    territory: UUID
    owner: UUID | None = None
    enhancements: tuple[str, ...] = ()
    scenario: str = ""  # ENH-2
    guards: tuple[Guard, ...] = ()


class Seat(Entry):
    player: UUID
    fund: int = Field(default=0, ge=0, le=MOST_GOLD)
    camp: UUID | None = None  # where the warband stands


class Written(Entry):
    turn: int = Field(default=1, ge=1, le=LATEST_TURN)
    seats: tuple[Seat, ...] = ()
    grounds: tuple[Ground, ...] = ()

    def seat(self, player: Player) -> Seat:
        return next((each for each in self.seats if each.player == player.pk), None) or Seat(player=player.pk)

    def ground(self, territory: Territory) -> Ground:
        found = next((each for each in self.grounds if each.territory == territory.pk), None)
        return found or Ground(territory=territory.pk)

    def with_seat(self, player: Player, **changes: Any) -> "Written":
        others = tuple(each for each in self.seats if each.player != player.pk)
        return self.model_copy(update={"seats": (*others, self.seat(player).model_copy(update=changes))})

    def with_ground(self, territory: Territory, **changes: Any) -> "Written":
        others = tuple(each for each in self.grounds if each.territory != territory.pk)
        return self.model_copy(update={"grounds": (*others, self.ground(territory).model_copy(update=changes))})

    def land_of(self, player: Player, rows: Survey) -> list[Territory]:
        held = {each.territory for each in self.grounds if each.owner == player.pk}
        return [territory for territory in rows.territories.values() if territory.pk in held]

    def owner_of(self, territory: Territory, rows: Survey) -> Player | None:
        owner = self.ground(territory).owner
        return next((player for player in rows.players.values() if player.pk == owner), None)

    def camp_of(self, player: Player, rows: Survey) -> Territory | None:
        """Unless the organiser says, on the lowest map number that the player holds."""
        camp = self.seat(player).camp
        chosen = [territory for territory in rows.territories.values() if territory.pk == camp]
        return next(iter(chosen or self.land_of(player, rows)), None)


def read(campaign: Campaign) -> Written:
    row = Position.objects.filter(campaign=campaign).first()
    return Written.model_validate(row.written) if row else Written()


def amend(op: Operation, change: Callable[[Written, Survey], Written]) -> None:
    if op.campaign.status != Status.MUSTERING:
        raise Refusal("The campaign has started. Its figures can be changed under “Put things right”.", "TER-4")
    written = change(read(op.campaign), survey(op.campaign)).model_dump(mode="json")
    if row := Position.objects.filter(campaign=op.campaign).first():
        op.change(row, written=written)
    else:
        op.create(Position(written=written))
