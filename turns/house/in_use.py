"""What a campaign's rows still need of its house rules."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import Any

from django.db.models import Q

from campaign.models import Campaign, JournalEntry, OperationRecord, Player, Sequence
from campaign.stretch import standing
from rulebook.house.written import Unsound
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import listed
from scenarios.models import Battle
from territories.models import Enhancement, Territory
from warbands.models import Item, Roster, Warrior

_BAN = "Ban it instead: then nobody can get any more."
_TRAITS = ("skills", "spells", "mutations")


class Needed(Unsound):
    """A row needs an entry that the rules would no longer have."""

    def __init__(self, name: str, cause: str, *path: str) -> None:
        super().__init__(f"{name} {cause}", path)
        self.name = name


def check_nothing_is_lost(campaign: Campaign, old: Ruleset, new: Ruleset) -> None:
    """HOUSE-6. The dead and the disbanded count, since their pages are still read."""
    for fault in (*_of_rosters(campaign, old, new), *_of_the_map(campaign, old, new)):
        raise fault
    if _reshapes_a_step(old, new) and (busy := _half_answered(campaign)):
        raise Unsound(
            f"{busy.player} is in the middle of a step that this could change: {busy.title}. Let them finish it first."
        )


@contextmanager
def nothing_lost_comes_back(campaign: Campaign, record: OperationRecord) -> Iterator[None]:
    """HOUSE-6, around the undoing of an action: what it got rid of may have been deleted from the rules since."""
    lost = _lost_since(campaign, record)
    yield
    if record.undoes_id is None and (back := _lost_since(campaign, record) - lost):
        cause = f"That would bring back {listed(sorted(back))}, which the campaign’s rules have dropped since."
        raise Refusal(f"{cause} The rules must be put back first.", "UNDO-2")


def _lost_since(campaign: Campaign, record: OperationRecord) -> set[str]:
    """The names of what rows need, and the rules have had at some time since that action, and now lack."""
    later, sources = standing(campaign).filter(number__gt=record.number), ["settings", "house_rules"]
    changes = JournalEntry.objects.filter(row=campaign.pk, operation__in=later, before__has_any_keys=sources)
    then, now = copy(campaign), campaign.ruleset
    lost: set[str] = set()
    for change in changes.order_by("-pk"):
        for name, value in (change.before or {}).items():
            setattr(then, name, value)
        faults = (*_of_rosters(campaign, then.ruleset, now), *_of_the_map(campaign, then.ruleset, now))
        lost.update(fault.name for fault in faults)
    return lost


def _of_rosters(campaign: Campaign, old: Ruleset, new: Ruleset) -> Iterator[Needed]:
    was, now = old.catalogue, new.catalogue

    def gone(section: str) -> dict[str, Any]:
        return _gone(getattr(was, section), getattr(now, section))

    def needed(name: str, *path: str, advice: str = _BAN) -> Needed:
        # A draft is its player's secret, so the roster is not named.
        return Needed(name, f"cannot be deleted, because a roster has or once had it. {advice}", *path)

    rosters, items = Roster.objects.filter(campaign=campaign), Item.objects.filter(campaign=campaign)
    for key, each in gone("lists").items():
        if rosters.filter(list_key=key).exists() or Player.objects.filter(campaign=campaign, list_key=key).exists():
            yield needed(each.name, "lists", key)
    put_by = [find for market in rosters.values_list("market", flat=True) for find in market.get("finds", ())]
    for section, column in (("items", "key"), ("materials", "material")):
        for key, each in gone(section).items():
            if items.filter(**{column: key}).exists() or any(find[column] == key for find in put_by):
                yield needed(each.name, section, key)
    warriors = Warrior.objects.filter(campaign=campaign)
    for list_key, key, traits, skill_lists in warriors.values_list("roster__list_key", "unit", "traits", "skill_lists"):
        known = list_key in now.lists and list_key in was.lists
        if known and (before := was.lists[list_key].units.get(key) or was.hired_swords.get(key)):
            at = ("hired_swords", key) if key in was.hired_swords else ("lists", list_key, "units", key)
            after = now.lists[list_key].units.get(key) or now.hired_swords.get(key)
            if after is None:
                yield needed(before.name, *at)
            elif after.kind != before.kind:
                yield Needed(before.name, f"must stay a {before.kind}, because a roster has one.", *at, "kind")
        for trait in traits:
            section = f"{trait['kind']}s"
            if section in _TRAITS and trait["key"] in getattr(was, section).keys() - getattr(now, section).keys():
                yield needed(trait["name"], section, trait["key"])
        for lost in (each for each in skill_lists if each in was.skill_lists and each not in now.skill_lists):
            yield needed(was.skill_lists[lost].name, "skill_lists", lost, advice="Ban its skills instead.")


def _of_the_map(campaign: Campaign, old: Ruleset, new: Ruleset) -> Iterator[Needed]:
    for key, kind in _gone(old.terrain.types, new.terrain.types).items():
        if territory := Territory.objects.filter(campaign=campaign, kind=key).first():
            cause = f"cannot be deleted while {territory} is of that type. Change the map first."
            yield Needed(kind.name, cause, "terrain", "types", key)
    for key, scenario in _gone(old.library.scenarios, new.library.scenarios).items():
        if any(rows.objects.filter(campaign=campaign, scenario=key).exists() for rows in (Battle, Enhancement)):
            cause = "cannot be deleted, because a battle or a territory has it. Ban it instead."
            yield Needed(scenario.name, cause, "scenarios", key)


def _gone(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    return {key: entry for key, entry in old.items() if key not in new}


def _reshapes_a_step(old: Ruleset, new: Ruleset) -> bool:
    """A step runs again from its start after each answer, so the dice already thrown must still mean the same."""
    sections = ("items", "skills", "skill_lists", "spells", "mutations", "hired_swords")
    deletes = any(_gone(getattr(old.catalogue, each), getattr(new.catalogue, each)) for each in sections)
    return deletes or (old.tables, old.wear, old.shadowlord) != (new.tables, new.wear, new.shadowlord)


def _half_answered(campaign: Campaign) -> Sequence | None:
    choosing = Q(prompts__kind="choice", prompts__answer__isnull=True)
    return Sequence.objects.filter(choosing | ~Q(answers={}), campaign=campaign, done=False).first()
