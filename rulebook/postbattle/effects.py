"""The vocabulary that table results are written in, so that a new table needs no code.

An amount is a number or dice. Texts may hold `$warrior`, `$felled_by`, `$enemy`, `$enemy_leader` and `$enemy_list`.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from rulebook.dice import Dice, Rolled
from rulebook.packs import Entry
from rulebook.warbands.entries import Roll

T = TypeVar("T")
Amount = Annotated[int, Field(ge=1)] | Roll
Characteristic = Literal["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"]


def on_scale(scale: Mapping[int, T], value: int) -> T:
    """A scale maps the least value of each band to what it gives. The first band also takes anything lower."""
    return scale[max((least for least in scale if least <= value), default=min(scale))]


def literal(text: str) -> str:
    """Somebody's own words, for a text whose `$` would otherwise be filled in."""
    return text.replace("$", "$$")


class Gold(Entry):
    do: Literal["gold"]
    amount: Amount | Literal["as-rolled"]  # the roll that gave this result
    form: str = ""  # what is sold on the spot for it, such as gems


class Shards(Entry):
    do: Literal["shards"]
    amount: Amount


class Find(Entry):
    """Equipment for the stash."""

    do: Literal["find"]
    item: str
    amount: Amount = 1
    material: str = ""
    name: str = ""  # in place of the catalogue's
    worth: Amount | None = None  # what it sells for
    or_item: str = ""  # the player may take any of the pieces as this instead


class BlessWeapon(Entry):
    """A weapon that the player picks gains this text."""

    do: Literal["bless"]
    text: str


class Enlist(Entry):
    """Henchmen who join for nothing, as far as there is room."""

    do: Literal["enlist"]
    unit: str
    amount: Amount = 1


class GainBoon(Entry):
    do: Literal["boon"]
    boon: str


class ShareExperience(Entry):
    do: Literal["share-experience"]
    amount: Amount


class Refer(Entry):
    """Something that the app cannot give, for the organiser to settle."""

    do: Literal["refer"]
    text: str


class Alter(Entry):
    do: Literal["alter"]
    characteristic: Characteristic
    by: int


class GainTrait(Entry):
    do: Literal["trait"]
    kind: Literal["injury", "other"] = "injury"
    key: str
    name: str
    text: str
    if_repeated: "Effects" = ()


class GainExperience(Entry):
    do: Literal["experience"]
    amount: Amount


class OpenSkills(Entry):
    do: Literal["open-skills"]
    skill_list: str


class Miss(Entry):
    do: Literal["miss"]
    games: Amount


class LoseEquipment(Entry):
    do: Literal["lose-equipment"]
    only_arms: bool = False  # weapons and armour


class FightInThePits(Entry):
    do: Literal["pit-fight"]


class Leave(Entry):
    do: Literal["leave"]
    status: Literal["dead", "gone", "captive"]
    text: str | None = None  # in place of the usual sentence, where the result's name has told of it already
    hands_in_equipment: bool = False


class Row(Entry):
    name: str = ""
    text: str = ""
    effects: "Effects" = ()
    ignored_by: tuple[str, ...] = ()  # special rules or traits that spare the warrior
    first_roll_only: bool = False  # rolled again if `roll-again` comes up with it


class Table(Entry):
    do: Literal["roll"] = "roll"
    dice: Roll = "D6"
    question: str
    rows: dict[int, Row]  # a scale
    on_double: Row | None = None

    @model_validator(mode="after")
    def _has_a_row_for_every_roll(self) -> Self:
        dice = Dice.parse(self.dice)
        if not self.rows or min(self.rows) > dice.showing([1] * dice.count).total:
            raise ValueError(f"the table has no row for the lowest roll of {self.dice}")
        if all(row.first_roll_only for row in self.rows.values()):
            raise ValueError("the table needs a row that further rolls can end on")
        return self

    def row_for(self, rolled: Rolled) -> Row:
        is_double = len(rolled.faces) == 2 and len(set(rolled.faces)) == 1
        return self.on_double if self.on_double and is_double else on_scale(self.rows, rolled.total)


class RollAgain(Entry):
    """Further rolls on the table that gave this result."""

    do: Literal["roll-again"]
    times: Amount


class Chance(Entry):
    """A D6 that must show `needs` or more."""

    do: Literal["chance"]
    needs: int = Field(ge=2, le=6)
    of: str
    effects: "Effects"


class Trial(Entry):
    """A characteristic test: 2D6 against Leadership, a D6 against any other."""

    do: Literal["test"]
    characteristic: Characteristic
    passed: "Effects" = ()
    failed: "Effects" = ()


class Case(Entry):
    lists: tuple[str, ...]
    effects: "Effects"


class ByList(Entry):
    do: Literal["by-list"]
    cases: tuple[Case, ...]
    otherwise: "Effects" = ()


class Offer(Entry):
    label: str
    detail: str = ""
    effects: "Effects" = ()


class Choice(Entry):
    do: Literal["choice"]
    question: str
    offers: dict[str, Offer] = Field(min_length=2)


class FindArtefact(Entry):
    do: Literal["artefact"]
    otherwise: "Effects" = ()  # once all have been found


class ToLeader(Entry):
    do: Literal["leader"]
    effects: "Effects"
    otherwise: "Effects" = ()  # if nobody is fit to lead


class ToHero(Entry):
    """Effects on a hero whom the player picks."""

    do: Literal["hero"]
    question: str
    effects: "Effects"
    lacking: str = ""  # a trait or a skill list: he must not have it yet


ForWarband = Gold | Shards | Find | BlessWeapon | Enlist | GainBoon | ShareExperience | Refer
ForWarrior = Alter | GainTrait | GainExperience | OpenSkills | Miss | LoseEquipment | Leave | Trial | FightInThePits
Branch = Table | RollAgain | Chance | ByList | Choice | FindArtefact | ToLeader | ToHero
Effect = ForWarband | ForWarrior | Branch
Effects = tuple[Annotated[Effect, Field(discriminator="do")], ...]


def does_lasting_harm(effect: Effect) -> bool:
    """IDLE-3. Missing a game does none."""
    if isinstance(effect, Alter):
        return effect.by < 0
    if isinstance(effect, GainTrait):
        return effect.kind == "injury"
    return isinstance(effect, Leave | LoseEquipment | FightInThePits)


def every_effect(within: object) -> Iterator[Effect]:
    """All the effects at any depth of a table, a row or a pack, for checking the keys that they name."""
    if isinstance(within, Effect):
        yield within
    if isinstance(within, Entry):
        within = dict(within)
    if isinstance(within, dict):
        within = tuple(within.values())
    if isinstance(within, tuple):
        for part in within:
            yield from every_effect(part)
