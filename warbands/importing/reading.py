"""What a roster file says, in its own words, whatever its format. Nothing here has met the campaign's rules yet."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.roster import Change, Kind


@dataclass(frozen=True)
class Piece:
    name: str
    quantity: int = 1  # on each model, or in the stash
    material: str = ""
    paid: int | None = None  # for one


@dataclass(frozen=True)
class Line:
    """A hero, a hired sword or a henchman group. None means that the file does not say."""

    name: str
    troop: str
    role: Kind | None = None
    models: int = 1
    experience: int = 0  # of each model, as written
    padded: bool = False  # in this format, part of a hired sword's base rating is written as experience
    base_rating: int | None = None
    profile: Mapping[str, int] | None = None  # as it stands, with advances and injuries
    changes: tuple[Change, ...] = ()  # those that the file lists. A profile, if there is one, includes them
    large: bool | None = None
    leader: bool | None = None
    promoted: bool = False
    misses: int = 0
    paid: int | None = None  # for one model
    items: tuple[Piece, ...] = ()
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    mutations: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()  # special rules, and any of the four above that the file does not tell apart
    skill_lists: tuple[str, ...] = ()
    notes: str = ""


@dataclass(frozen=True)
class Reading:
    format: str  # as the preview names it
    name: str
    list_name: str = ""
    lines: tuple[Line, ...] = ()
    gold: int | None = None
    shards: int | None = None
    stash: tuple[Piece, ...] = ()
    rating: int | None = None  # the file's own
    guesses: tuple[str, ...] = ()  # a sentence for each thing that had to be inferred
    left_out: tuple[str, ...] = ()  # a sentence for each thing in the file that a roster has no place for
    own: Mapping[str, object] | None = None  # the whole of one of our own files, which says more than lines can
