"""DIP-3: the terms of a deal.

Terms are a list of typed parts. Each keeps the names of its time, so that an old deal still reads as it was made.
No part leaves a fund for a treasury or the reverse, so terms that break TER-2 cannot be written down.
"""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, PositiveInt, TypeAdapter

from rulebook.packs import Entry
from rulebook.roster import Item
from rulebook.wording import counted

# A player's key with the number of one of their warbands, or with None for their territory fund.
Account = tuple[str, int | None]


class Warband(Entry):
    number: int  # among its player's rosters
    name: str


class _Part(Entry):
    public: ClassVar[bool] = True  # whether everybody learns of it once the deal is done

    giver: str
    taker: str


class BetweenWarbands(_Part):
    source: Warband
    target: Warband

    @property
    def accounts(self) -> tuple[Account, Account]:
        return (self.giver, self.source.number), (self.taker, self.target.number)


class Land(_Part):
    kind: Literal["territory"] = "territory"
    territory: str
    name: str

    def __str__(self) -> str:
        return self.name


class Gear(BetweenWarbands):
    kind: Literal["equipment"] = "equipment"
    number: int
    key: str
    material: str = ""
    name: str

    def __str__(self) -> str:
        return self.name

    def is_for(self, item: Item) -> bool:
        """A number alone will not do, since that of a lost item may be used again."""
        return (item.number, item.key, item.material) == (self.number, self.key, self.material)


class Wyrdstone(BetweenWarbands):
    public: ClassVar[bool] = False
    kind: Literal["wyrdstone"] = "wyrdstone"
    shards: PositiveInt

    def __str__(self) -> str:
        return f"{counted(self.shards, 'shard')} of wyrdstone"


class TreasuryGold(BetweenWarbands):
    public: ClassVar[bool] = False
    kind: Literal["treasury-gold"] = "treasury-gold"
    gold: PositiveInt

    def __str__(self) -> str:
        return f"{self.gold} gc from the treasury"


class FundGold(_Part):
    public: ClassVar[bool] = False
    kind: Literal["fund-gold"] = "fund-gold"
    gold: PositiveInt

    def __str__(self) -> str:
        return f"{self.gold} gc from the territory fund"

    @property
    def accounts(self) -> tuple[Account, Account]:
        return (self.giver, None), (self.taker, None)


class Prisoner(_Part):
    kind: Literal["captive"] = "captive"
    captive: str  # the capture's key
    name: str
    target: Warband | None = None  # his new captor; None if he goes home

    def __str__(self) -> str:
        return f"the captive {self.name}"


Part = Land | Gear | Prisoner | Wyrdstone | TreasuryGold | FundGold
TERMS: TypeAdapter[list[Part]] = TypeAdapter(list[Annotated[Part, Field(discriminator="kind")]])
