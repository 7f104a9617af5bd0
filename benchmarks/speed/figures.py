"""What a measurement gives."""

from dataclasses import dataclass

PAGE = "page "  # begins the name of each crawled page's figure


@dataclass(frozen=True)
class Figure:
    milliseconds: float
    floor: float  # in milliseconds, from requests made between the measured ones
    queries: int

    @property
    def multiple(self) -> float:
        return self.milliseconds / self.floor


@dataclass(frozen=True)
class Results:
    """Of one size on one database."""

    figures: dict[str, Figure]
    weight: int  # bytes of script and style
    megabytes: float | None

    @property
    def pages(self) -> dict[str, Figure]:
        return {name.removeprefix(PAGE): each for name, each in self.figures.items() if name.startswith(PAGE)}
