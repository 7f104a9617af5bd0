"""Recognising a roster file by its content, and reading it."""

from warbands.importing.reading import Reading


def read(content: bytes | str) -> Reading:
    """An upload or a paste. Whatever cannot be read is a `Refusal` that says why, and what to do."""
    raise NotImplementedError  # STUB
