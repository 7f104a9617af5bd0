"""What one of our own roster files may hold. Anybody can edit one, so every figure and text has its bounds."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from rulebook import roster as values
from rulebook.postbattle.effects import Characteristic

FORMAT = "cometfall-roster"
VERSION = 1

_Key = Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,60}$")]
_Name = Annotated[str, Field(pattern=r"^[^\x00]*$", min_length=1, max_length=120)]
_Text = Annotated[str, Field(pattern=r"^[^\x00]*$", max_length=10_000)]
_Gold = Annotated[int, Field(strict=True, ge=0, le=1_000_000)]
_Count = Annotated[int, Field(strict=True, ge=0, le=999)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Change(_Part):
    characteristic: Characteristic
    amount: Annotated[int, Field(strict=True, ge=-99, le=99)]
    source: Literal["advance", "injury", "mutation", "item", "ruling", "other"]
    label: _Text = ""

    @property
    def value(self) -> values.Change:
        return values.Change(**dict(self))


class Item(_Part):
    number: Annotated[int, Field(strict=True, ge=1, le=1_000_000)]
    key: _Key
    name: _Name
    paid: _Gold = 0
    free: bool = False
    material: Annotated[str, Field(pattern=r"^[^\x00-\x1f]{0,20}$")] = ""
    text: _Text = ""
    changes: Annotated[tuple[Change, ...], Field(max_length=20)] = ()
    worth: _Gold | None = None

    @property
    def value(self) -> values.Item:
        fields = dict(self)
        fields["changes"] = tuple(each.value for each in self.changes)
        return values.Item(**fields)


class Trait(_Part):
    kind: Literal["skill", "spell", "mutation", "injury", "other"]
    key: Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,120}$")]
    name: _Name
    text: _Text = ""
    paid: _Gold = 0


class Warrior(_Part):
    number: Annotated[int, Field(strict=True, ge=1, le=9_999)]
    name: _Name
    type: _Name  # the name of `unit`, for a campaign that does not know that key
    unit: _Key
    kind: values.Kind
    base: Annotated[dict[Characteristic, Annotated[int, Field(strict=True, ge=0, le=99)]], Field(min_length=9)]
    paid: _Gold = 0
    models: Annotated[int, Field(strict=True, ge=1, le=100)] = 1
    experience: _Count = 0
    advanced_to: _Count = 0
    leader: bool = False
    status: Literal["active", "captive"] = "active"
    misses: _Count = 0
    changes: Annotated[tuple[Change, ...], Field(max_length=300)] = ()
    traits: Annotated[tuple[Trait, ...], Field(max_length=200)] = ()
    skill_lists: Annotated[tuple[_Key, ...], Field(max_length=50)] = ()
    items: Annotated[tuple[Item, ...], Field(max_length=200)] = ()

    @property
    def value(self) -> values.Warrior:
        fields = {name: held for name, held in self if name != "type"}
        fields["changes"] = tuple(each.value for each in self.changes)
        fields["traits"] = tuple(values.Trait(**dict(each)) for each in self.traits)
        fields["items"] = tuple(each.value for each in self.items)
        return values.Warrior(**fields)


class Boon(_Part):
    name: _Name
    text: _Text = ""


class File(_Part):
    format: str
    version: int
    name: _Name
    list: _Key
    list_name: _Name
    gold: _Gold | None = None
    shards: _Gold | None = None
    rating: _Gold | None = None
    warriors: Annotated[tuple[Warrior, ...], Field(max_length=200)]
    stash: Annotated[tuple[Item, ...], Field(max_length=2_000)] = ()
    boons: Annotated[dict[_Key, Boon], Field(max_length=50)] = {}
    house_rules: dict[str, dict[str, Any]] = {}

    @model_validator(mode="after")
    def _numbers_are_not_shared(self) -> Self:
        items = [*self.stash, *(item for warrior in self.warriors for item in warrior.items)]
        for what, numbers in (("warriors", [w.number for w in self.warriors]), ("items", [i.number for i in items])):
            if len(set(numbers)) < len(numbers):
                raise ValueError(f"two {what} have the same number")
        return self
