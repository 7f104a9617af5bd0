"""How one set of house rules differs from another, in the game's words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from rulebook.house.folding import arms_with_their_entries, prices_together, rows_by_their_rolls
from rulebook.house.labels import KEYED, MISSING, NOUNS, PROSE, TOPICS
from rulebook.house.phrasing import Phrasing, capital, label
from rulebook.house.written import Written
from rulebook.house_rules import ruleset_for
from rulebook.packs import Entry
from rulebook.postbattle.effects import Table
from rulebook.postbattle.tables import Advance
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario
from rulebook.settings import Settings
from rulebook.warbands.entries import Ratio

How = Literal["changed", "added", "removed", "banned", "allowed"]
_WHOLE = (Advance, Ratio)  # their fields mean little one by one
_ABSENT: Any = object()


@dataclass(frozen=True)
class Difference:
    path: tuple[str, ...]
    subject: str = ""  # the nearest thing with a name
    what: str = ""  # the part of it that changed, or what kind of thing was added, removed or banned
    how: How = "changed"
    before: str = ""
    after: str = ""
    facts: tuple[tuple[str, str], ...] = ()  # of what was added
    imported: bool = False

    @property
    def topic(self) -> str:
        return TOPICS[self.path[0]]

    @property
    def sentence(self) -> str:
        quote = "“{}”".format if self.path[-1] in PROSE else str
        where = ", ".join(filter(None, [self.subject or self.topic, self.what]))
        return {
            "changed": f"{where}: now {quote(self.after)} (was {quote(self.before)}).",
            "added": f"{self.subject} is a new {self.what}.",
            "removed": f"{self.subject} is removed.",
            "banned": f"{self.subject} is banned.",
            "allowed": f"{self.subject} is no longer banned.",
        }[self.how]


def differences(settings: Settings, before: Written, after: Written) -> list[str]:
    """A sentence for each. Both sets must be sound."""
    return [each.sentence for each in compare(settings, before, after)]


def compare(settings: Settings, before: Written, after: Written) -> list[Difference]:
    """It compares the rules that result, so writing out a figure that held already is no difference."""
    old, new = ruleset_for(settings, before), ruleset_for(settings, after)
    words, was, now = Phrasing(old, new), _sections(old), _sections(new)
    found = list(_bans(words, (old, new), before.get("banned", {}), after.get("banned", {})))
    for section in TOPICS:
        if section != "banned":
            found += _within(words, Difference((section,)), was[section], now[section])
    found = arms_with_their_entries(prices_together(found, old.catalogue, new.catalogue))
    return [each for each in found if not _only_refitted(each, before, after)]


def _only_refitted(found: Difference, before: Written, after: Written) -> bool:
    """A ready-made warband is fitted to the prices and bans, which are told already."""
    if found.path[0] != "lists" or found.path[-1] != "ready_made":
        return False
    was, now = (each.get("lists", {}).get(found.path[1], {}).get("ready_made") for each in (before, after))
    return bool(was == now)


def _sections(rules: Ruleset) -> dict[str, Any]:
    others = ("terrain", "arms", "battle_magic", "trading", "recruiting", "captives", "wear", "shadowlord")
    named = {section: getattr(rules, section) for section in others}
    return {**dict(rules.catalogue), **dict(rules.library), "post_battle": rules.tables, **named}


def _bans(words: Phrasing, rulesets: tuple[Ruleset, ...], before: Written, after: Written) -> Iterator[Difference]:
    units = {
        f"{list_key}/{key}": f"{unit.name} ({each.name})"
        for rules in rulesets
        for list_key, each in rules.catalogue.lists.items()
        for key, unit in each.units.items()
    }
    for shelf in {**before, **after}:
        was, now = before.get(shelf, []), after.get(shelf, [])
        names = units if shelf == "units" else words.names.get(shelf, {})
        for key in sorted(set(was) ^ set(now)):
            how: How = "banned" if key in now else "allowed"
            yield Difference(("banned", shelf, key), names.get(key) or words.name(key), NOUNS[shelf], how)


def _within(words: Phrasing, at: Difference, old: Any, new: Any, field: str = "") -> Iterator[Difference]:
    """`at` says where the two values are, and `field` is the last field on the way there."""
    field = field or at.path[-1]
    if old == new:
        return
    if isinstance(old, Scenario) and isinstance(new, Scenario):
        yield replace(at, before="the earlier version", after="rewritten")
    elif isinstance(old, Table) and isinstance(new, Table):
        yield from rows_by_their_rolls(_fields(words, at, old, new), len(at.path), old, new)
    elif isinstance(old, Entry) and type(old) is type(new) and not isinstance(old, _WHOLE):
        yield from _fields(words, at, old, new)
    elif isinstance(old, Mapping) and isinstance(new, Mapping):
        for key in {**old, **new}:
            if (was := old.get(key, _ABSENT)) != (now := new.get(key, _ABSENT)):
                yield from _keyed(words, at, field, key, was, now)
    else:
        before, after = (
            MISSING.get(field, "none") if each is _ABSENT else words.value(field, each) for each in (old, new)
        )
        reordered = isinstance(old, tuple) and isinstance(new, tuple) and _same_names(field, old, new)
        if not reordered:
            yield replace(at, before=before, after=after if after != before else f"{after}, with other details")


def _fields(words: Phrasing, at: Difference, old: Entry, new: Entry) -> Iterator[Difference]:
    for name, value in new:
        if not (name == "maxima" and words.follows_race(old) and words.follows_race(new)):
            yield from _within(words, _at_field(at, name, value), getattr(old, name), value, name)


def _same_names(field: str, old: tuple[Any, ...], new: tuple[Any, ...]) -> bool:
    in_any_order = field not in ("artefacts", "of") and all(isinstance(each, str) for each in old + new)
    return in_any_order and sorted(old) == sorted(new)


def _at_field(at: Difference, field: str, value: Any) -> Difference:
    here = replace(at, path=(*at.path, field))
    if not isinstance(value, Mapping | Entry) or isinstance(value, _WHOLE):
        return replace(here, what=", ".join(filter(None, [at.what, label(field)])))
    if here.path == ("post_battle", "prices"):
        return replace(here, subject="Wyrdstone prices")
    if len(at.path) == 1 and at.path[0] not in ("terrain", "arms"):
        return replace(here, subject=capital(label(field)))
    if field in NOUNS or field in KEYED:
        return here
    return replace(here, what=", ".join(filter(None, [at.what, label(field)])))


def _keyed(words: Phrasing, at: Difference, field: str, key: Any, old: Any, new: Any) -> Iterator[Difference]:
    entry = new if old is _ABSENT else old
    name = getattr(new, "name", "") or getattr(old, "name", "")
    here = replace(at, path=(*at.path, str(key)))
    if not isinstance(entry, Entry) or not (name or field in NOUNS):
        here = replace(here, what=", ".join(filter(None, [at.what, words.keyed(field, key)])))
        yield from _within(words, here, old, new, field)
        return
    if isinstance(key, int):
        name = f"{name} ({words.keyed(field, key)})" if name else words.keyed(field, key)
    name = name or words.name(key, "spells" if field == "battle_magic" else "")
    here = replace(here, subject=f"{at.subject}: {name}" if at.subject else name, what="")
    noun = NOUNS.get(field, "entry")
    if old is _ABSENT:
        facts = (("in short", new.summary),) if isinstance(new, Scenario) else tuple(words.facts(new))
        yield replace(here, how="added", what=noun, facts=facts, imported=getattr(new, "imported", False))
    elif new is _ABSENT:
        yield replace(here, how="removed", what=noun)
    else:
        yield from _within(words, here, old, new, field)
