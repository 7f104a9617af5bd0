"""What the warband packs hold. Each entry is written under its key, and knows that key once loaded."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rulebook.dice import Dice
from rulebook.packs import Entry
from rulebook.refusal import Refusal
from rulebook.roster import CHARACTERISTICS, Kind

Category = Literal["melee", "missile", "armour", "miscellaneous"]


def _with_keys(entries: Any) -> Any:
    if not isinstance(entries, dict):
        return entries
    return {key: {**entry, "key": key} if isinstance(entry, dict) else entry for key, entry in entries.items()}


def _as_profile(values: Any) -> Any:
    """Packs write a profile as a row of nine numbers, as the game prints it."""
    return dict(zip(CHARACTERISTICS, values, strict=True)) if isinstance(values, list) else values


def _whole_profile(profile: dict[str, int]) -> dict[str, int]:
    if set(profile) != set(CHARACTERISTICS):
        raise ValueError(f"a profile has exactly {', '.join(CHARACTERISTICS)}")
    return profile


def _rollable(expression: str) -> str:
    try:
        return str(Dice.parse(expression))
    except Refusal as refusal:
        raise ValueError(refusal.message) from refusal


T = TypeVar("T")
Keyed = Annotated[dict[str, T], BeforeValidator(_with_keys)]
Profile = Annotated[dict[str, int], BeforeValidator(_as_profile), AfterValidator(_whole_profile)]
Roll = Annotated[str, AfterValidator(_rollable)]
Gold = Annotated[int, Field(ge=0)]


class Named(Entry):
    key: str
    name: str
    text: str = ""


class SpecialRule(Named):
    pass


class Race(Named):
    maxima: Profile


class Terms(Entry):
    """TRADE-2: how an item is sold to those with a better source of it."""

    rarity: int | None = None  # None is Common
    price: Gold | None = None  # fixed, in place of the chart's price and dice


class Equipment(Named):
    """A line of the price chart. A warband's own list may charge a different price at founding."""

    imported: bool = False  # it is here only because an imported roster has one, and is offered to nobody else
    proper_noun: bool = False
    category: Category
    price: Gold
    price_dice: Roll | None = None  # added to the price
    rarity: int | None = None  # None is Common
    terms: dict[str, Terms] = {}  # by list, or by a type of warrior that the warband has
    only_for: tuple[str, ...] = ()  # the lists, types of warrior or races to which it is sold
    barred_races: tuple[str, ...] = ()
    first_free: bool = False
    two_handed: bool = False
    brace: bool = False  # two of them count as one missile weapon
    pair: bool = False  # bought as two weapons
    slot: Literal["body", "shield", "buckler", "head", "mount"] | None = None  # a warrior has one of each
    counts_as: str = ""  # whoever may use that item may use this one
    needs: str = ""  # useless without that item
    alone: bool = False  # its user carries nothing but what it needs
    used_up: bool = False
    rating: int = 0
    takes_a_place: bool = False  # counts toward the warband's maximum size
    extra_models: int = 0
    profile: Profile | None = None
    found_only: bool = False  # never on sale
    unique: bool = False  # there is one in the campaign
    named_when_found: bool = False  # no two are alike
    grants: tuple[str, ...] = ()  # skills and special rules that its carrier counts as having
    changes: dict[str, int] = {}  # to its carrier's profile

    @property
    def noun(self) -> str:
        """Its name in the middle of a sentence."""
        return self.name if self.proper_noun else self.name[:1].lower() + self.name[1:]


class Material(Named):
    times: int = Field(ge=1)
    rarity: int


class Skill(Named):
    imported: bool = False  # it is here only because an imported roster has one, and is offered to nobody else
    skill_list: str
    only: Literal["leader", "caster", "wizard"] | None = None  # a wizard is a caster who does not pray
    only_units: tuple[str, ...] = ()
    barred_lists: tuple[str, ...] = ()


class SkillList(Named):
    special: bool = False
    open_to_promoted: bool = True


class Spell(Named):
    spell_list: str
    roll: int = Field(ge=1, le=6)
    difficulty: int | None  # None needs no roll


class SpellList(Named):
    prayers: bool = False

    @property
    def noun(self) -> str:
        return "prayer" if self.prayers else "spell"


class Mutation(Named):
    price: Gold
    changes: dict[str, int] = {}


class EquipmentList(Named):
    """What a warrior may buy at founding, and the price of each there."""

    prices: dict[str, Gold]
    heroes_only: tuple[str, ...] = ()
    materials: dict[str, int] = {}  # its melee weapons may be made of these, at so many times the price


class Ratio(Entry):
    """At most `each` models for every model of the units `of`."""

    each: int = Field(ge=1)
    of: tuple[str, ...]
    noun: str


class Unit(Named):
    imported: bool = False  # it is here only because an imported roster has one, and is offered to nobody else
    plural: str = ""
    kind: Kind
    leader: bool = False
    cost: Gold
    limit: int | None = None  # None is any number
    ratio: Ratio | None = None
    group_limit: int | None = 5
    experience: int = 0  # what he starts with
    gains_experience: bool = True
    profile: Profile
    random_movement: Roll | None = None  # shown in place of M
    race: str = ""
    maxima: Profile | None = None  # the race's, filled in on loading
    large: bool = False
    animal: bool = False
    rolls_for_injury: bool = True
    may_lead: bool = True
    leader_rule: str = "leader"  # the special rule that he has if he leads
    may_be_promoted: bool = True
    upkeep: Gold = 0
    equipment: str = ""
    barred: tuple[Category, ...] = ()
    item_limits: dict[str, int] = {}
    skill_lists: tuple[str, ...] = ()
    spell_list: str = ""
    starting_spells: int = 1  # if he has a spell list
    mutations: Literal["optional", "required"] | None = None
    rules: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _leaders_are_single_heroes(self) -> Self:
        if self.leader and (self.kind != "hero" or self.limit != 1):
            raise ValueError("a leader is a hero with a limit of 1")
        return self

    def called(self, models: int) -> str:
        return self.name if models == 1 else self.plural or f"{self.name}s"


class HiredSword(Unit):
    kind: Kind = "hired-sword"
    limit: int | None = 1
    rating: int
    gear: tuple[tuple[str, ...], ...]  # the kits that he may come with
    hired_by: tuple[str, ...]
    unique: bool = False  # the campaign has one, who is found and never on offer
    upkeep_alongside: dict[str, Gold] = {}  # by race
    extra_models: int = 0


class Recruit(Entry):
    """One line of a ready-made roster."""

    unit: str
    name: str
    models: int = 1
    items: tuple[str, ...] = ()
    mutations: tuple[str, ...] = ()


class WarbandList(Named):
    imported: bool = False  # it is here only because an imported roster has one, and is offered to nobody else
    like: str = ""  # a shipped list that it counts as, wherever a rule names lists
    icon: str = "warband"
    starting_gold: Gold = 500
    min_models: int = 3
    max_models: int
    max_heroes: int = 6
    rarity_bonus: int = 0
    extra_shards: int = 0
    rules: tuple[str, ...] = ()
    barred_items: tuple[str, ...] = ()
    units: Keyed[Unit]
    equipment: Keyed[EquipmentList]
    ready_made: tuple[Recruit, ...] = ()
    given_names: tuple[str, ...] = Field(default=("Nameless",), min_length=1)  # for henchmen who become heroes

    @property
    def leader(self) -> Unit:
        return next(unit for unit in self.units.values() if unit.leader)

    @property
    def hero_slots(self) -> int:
        return sum(unit.limit or 0 for unit in self.units.values() if unit.kind == "hero")

    @property
    def skill_lists(self) -> tuple[str, ...]:
        """Those open to any of its heroes, from which a promoted henchman picks."""
        return tuple(dict.fromkeys(key for unit in self.units.values() for key in unit.skill_lists))
