"""A generated table as the shapes and words that its templates show. Lengths are in inches."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from rulebook.generator import zones
from rulebook.generator.game import Game
from rulebook.generator.points import bonus_points, mission_points
from rulebook.generator.terrain import Piece, Terrain

_RULER_STEP = 12
_ARTWORK = 20  # the width at which `generator/_artwork.html` draws a piece


@dataclass(frozen=True)
class Army:
    name: str
    colour: str


@dataclass(frozen=True)
class Drawing:
    """With no game, it is the terrain step alone."""

    terrain: Terrain
    game: Game | None = None
    armies: Sequence[Army] = ()
    picked: str = ""  # the zone, once the winner of the roll-off has one

    @property
    def length(self) -> int:
        return round(self.terrain.corner.real)

    @property
    def depth(self) -> int:
        return round(self.terrain.corner.imag)

    @property
    def title(self) -> str:
        return f"{self.terrain.country.name}, {self.length // 12} × {self.depth // 12} feet"

    @property
    def rulers(self) -> dict[str, range]:
        return {"east": range(0, self.length + 1, _RULER_STEP), "south": range(0, self.depth + 1, _RULER_STEP)}

    @cached_property
    def pieces(self) -> list[dict[str, Any]]:
        return [
            _spots(piece.start, piece.at)
            | {"piece": piece, "letter": letter, "scale": piece.feature.across / _ARTWORK, "turn": 30 * piece.facing}
            | {"badge": _spot(_badge(piece, self.terrain.corner))}
            for letter, piece in zip(ascii_lowercase, self.terrain.pieces, strict=False)
        ]

    @cached_property
    def markers(self) -> list[dict[str, Any]]:
        return [
            _spots(marker.start, marker.at)
            | {"marker": marker, "army": self.armies[marker.owner], "enemy": self.armies[1 - marker.owner]}
            for marker in (self.game.markers if self.game else ())
        ]

    @property
    def picker(self) -> Army | None:
        return self.armies[self.game.zone_roll.winner] if self.game else None

    @property
    def choices(self) -> tuple[str, ...]:
        return zones.choices(self.game.deployment) if self.game else ()

    @cached_property
    def zones(self) -> list[dict[str, Any]]:
        """Until one is picked, they belong to nobody."""
        if not self.game:
            return []
        corner, first = self.terrain.corner, self.game.zone_roll.winner
        pair = zones.zones(self.game.deployment, corner, self.picked or self.choices[0])
        return [
            {
                "name": zone.name,
                "army": self.armies[side] if self.picked else None,
                "outline": " ".join("{x},{y}".format(**_spot(at)) for at in zone.outline),
                "inches": round(abs(zone.measure[1] - zone.measure[0])),
                "measure": _spots(*zone.measure) | {"middle": _spot(sum(zone.measure) / 2)},
            }
            for zone, side in zip(pair, (first, 1 - first), strict=True)
        ]

    @property
    def orders(self) -> list[dict[str, Any]]:
        """Each army's missions, and the first turn if it is the one to finish deploying first."""
        if not (game := self.game):
            return []
        return [
            {
                "army": army,
                "missions": [(mission, mission.words(side, game.terms.size)) for mission in game.missions[side]],
                "roll": game.first_turn[side],
                "chooser": self.armies[game.first_turn[side].winner],
            }
            for side, army in enumerate(self.armies)
        ]

    @property
    def worth(self) -> dict[str, int]:
        size = self.game.terms.size if self.game else 0
        return {"mission": mission_points(size), "bonus": bonus_points(size)}


def _spot(at: complex) -> dict[str, str]:
    return {"x": f"{round(at.real, 2):g}", "y": f"{round(at.imag, 2):g}"}


def _spots(start: complex, at: complex) -> dict[str, Any]:
    return {"start": _spot(start), "at": _spot(at)}


def _badge(piece: Piece, corner: complex) -> complex:
    """On the piece's rim, towards the nearest corner of the table, where markers seldom are."""
    if piece.removed:
        return piece.at
    outwards = piece.at - corner / 2
    return piece.at + complex(1 if outwards.real > 0 else -1, 1 if outwards.imag > 0 else -1) * piece.feature.across / 3
