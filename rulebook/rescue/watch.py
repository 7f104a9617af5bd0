"""RES-4 to RES-7: what each die means while the rescuers creep in, and once the alarm is raised."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.postbattle.effects import on_scale
from rulebook.rescue.camp import Sentry, headcount
from rulebook.rescue.figures import Exposure, figures
from rulebook.scenarios.forces import Fighter
from rulebook.wording import counted, listed

FACES = range(1, 7)
EXPOSURES: dict[Exposure, str] = {"open": "in the open", "cover": "in cover", "hidden": "hidden"}


def sentry_move(face: int) -> int:
    """RES-4: in inches. Below zero, it is the rescuer who moves him."""
    return face - figures().sentry_dawdles


def moves_told(watch: Sequence[Sentry], faces: Sequence[int]) -> str:
    def told(name: str, inches: int) -> str:
        if inches < 0:
            return f'The rescuer moves {name} by {-inches}".'
        return f'{name} moves {inches}".' if inches else f"{name} stands still."

    return " ".join(told(sentry.name, sentry_move(face)) for sentry, face in zip(watch, faces, strict=True))


@dataclass(frozen=True)
class Look:
    """RES-5: one square of a sentry's spotting table."""

    initiative: int
    band: int  # so many times his Initiative
    exposure: Exposure

    @property
    def key(self) -> str:
        return f"{self.initiative}-{self.band}-{self.exposure}"

    @property
    def inches(self) -> int:
        return self.initiative * self.band

    @property
    def needs(self) -> int | None:
        """None if the rescuer cannot be spotted."""
        scores = figures().spotting[self.exposure]
        return scores[self.band - 1] if self.band <= len(scores) else None

    @property
    def where(self) -> str:
        return f'within {self.inches}", {EXPOSURES[self.exposure]}'

    def told(self, face: int) -> str:
        found = "Spotted! The alarm is raised." if self.needs and face >= self.needs else "He sees nothing."
        return f"A sentry needs {self.needs}+ to spot a rescuer {self.where}. {found}"


def looks(initiative: int) -> list[list[Look]]:
    """A row for each band of his sight, nearest first."""
    bands = range(1, len(figures().spotting["open"]) + 1)
    return [[Look(initiative, band, exposure) for exposure in EXPOSURES] for band in bands]


def is_heard(rescuers: int, face: int) -> bool:
    """RES-6: a fight in which the sentry fell."""
    return face <= rescuers


def noise_told(rescuers: int, face: int) -> str:
    heard = "The fight is heard! The alarm is raised." if is_heard(rescuers, face) else "Nobody hears."
    return f"A sentry falls to {counted(rescuers, 'rescuer')}{' or more' if rescuers == FACES[-1] else ''}. {heard}"


def arrivals(absent: Sequence[Fighter], faces: Sequence[int]) -> list[Fighter]:
    """RES-7."""
    return [guard for guard, face in zip(absent, faces, strict=True) if face >= figures().arrives_on]


def arrival_edge(face: int) -> str:
    """RES-7: as the rescuers see the table."""
    return on_scale(figures().arrival, face)


def arrivals_told(arrived: Sequence[Fighter], edge_face: int) -> str:
    if not arrived:
        return "No reinforcements arrive this turn."
    edge = f"the {arrival_edge(edge_face)} edge, as the rescuers see it"
    return f"Reinforcements by {edge}: {listed(map(headcount, arrived))}. They may charge."
