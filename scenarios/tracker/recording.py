"""Storing the entries that a phone sends."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from campaign.operations import Operation
from campaign.typed_text import showable
from rulebook.refusal import Refusal
from scenarios.models import Battle
from scenarios.models.tracking import TrackerEntry

MOST_ENTRIES = 5000  # for one battle; a long game makes a few hundred
_Key = Annotated[str, Field(pattern=r"^[a-z0-9]{8,32}$")]
_Text = Annotated[str, Field(max_length=300), AfterValidator(showable)]  # cleaned as a form's text is


class Sent(BaseModel):
    """Only its shape is checked. Whether it fits the battle is judged when it is read, as the battle may change."""

    model_config = ConfigDict(strict=True)

    id: _Key
    phone: _Key
    subject: _Text
    value: _Text | None
    strikes: list[_Key] = Field(max_length=MOST_ENTRIES)
    seen: int = Field(ge=0)
    said: _Text


class _Batch(BaseModel):
    entries: list[Sent] = Field(max_length=MOST_ENTRIES)


def read_batch(body: bytes) -> list[Sent]:
    try:
        return _Batch.model_validate_json(body).entries
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the request"
        raise Refusal(f"The tracker's entries could not be read ({where}: {first['msg']}).") from None


def unrecorded(battle: Battle, sent: list[Sent]) -> list[Sent]:
    stored = set(TrackerEntry.objects.filter(battle=battle).values_list("key", flat=True))
    new = {entry.id: entry for entry in sent if entry.id not in stored}
    if len(stored) + len(new) > MOST_ENTRIES:
        raise Refusal(f"The tracker holds at most {MOST_ENTRIES} entries for a battle. Use the data sheet.")
    return list(new.values())


def record(op: Operation, battle: Battle, author: str, sent: list[Sent]) -> None:
    """Entries that arrive after the result are kept too. They change nothing but the tracker's page."""
    battle = op.reload(battle, "That battle is no longer part of the campaign.")
    op.create_many(
        TrackerEntry(
            battle=battle,
            key=entry.id,
            arrived=op.record.number,
            position=position,
            author=author,
            tap=entry.model_dump(exclude={"id"}),
        )
        for position, entry in enumerate(unrecorded(battle, sent))
    )
