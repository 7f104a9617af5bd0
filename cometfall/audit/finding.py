from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """Something that does not hold. A secret one is for its `seat`, if any, and for those who see all secrets."""

    check: str
    text: str
    secret: bool = False
    seat: int | None = None

    def __str__(self) -> str:
        return f"{self.check}: {self.text}"
