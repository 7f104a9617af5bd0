"""What a campaign's rows still need of its house rules."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Q

from campaign.models import Campaign, Player, Sequence
from rulebook.house.written import Unsound
from rulebook.ruleset import Ruleset
from scenarios.models import Battle
from territories.models import Enhancement, Territory
from warbands.models import Item, Roster, Warrior

_BAN = "Ban it instead: then nobody can get any more."
_TRAITS = ("skills", "spells", "mutations")


def check_nothing_is_lost(campaign: Campaign, old: Ruleset, new: Ruleset) -> None:
    """HOUSE-6. The dead and the disbanded count, since their pages are still read."""
    for fault in (*_of_rosters(campaign, old, new), *_of_the_map(campaign, old, new)):
        raise fault
    if _reshapes_a_step(old, new) and (busy := _half_answered(campaign)):
        raise Unsound(
            f"{busy.player} is in the middle of a step that this could change: {busy.title}. Let them finish it first."
        )


def _of_rosters(campaign: Campaign, old: Ruleset, new: Ruleset) -> Iterator[Unsound]:
    was, now = old.catalogue, new.catalogue

    def gone(section: str) -> dict[str, Any]:
        return _gone(getattr(was, section), getattr(now, section))

    def needed(name: str, *path: str, advice: str = _BAN) -> Unsound:
        # A draft is its player's secret, so the roster is not named.
        return Unsound(f"{name} cannot be deleted, because a roster has or once had it. {advice}".strip(), path)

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
        if list_key in now.lists:
            before = was.unit(list_key, key)
            at = ("hired_swords", key) if key in was.hired_swords else ("lists", list_key, "units", key)
            after = now.lists[list_key].units.get(key) or now.hired_swords.get(key)
            if after is None:
                yield needed(before.name, *at)
            elif after.kind != before.kind:
                yield Unsound(f"{before.name} must stay a {before.kind}, because a roster has one.", (*at, "kind"))
        for trait in traits:
            section = f"{trait['kind']}s"
            if section in _TRAITS and trait["key"] in getattr(was, section).keys() - getattr(now, section).keys():
                yield needed(trait["name"], section, trait["key"])
        for lost in (each for each in skill_lists if each in was.skill_lists and each not in now.skill_lists):
            yield needed(was.skill_lists[lost].name, "skill_lists", lost, advice="Ban its skills instead.")


def _of_the_map(campaign: Campaign, old: Ruleset, new: Ruleset) -> Iterator[Unsound]:
    for key, kind in _gone(old.terrain.types, new.terrain.types).items():
        if territory := Territory.objects.filter(campaign=campaign, kind=key).first():
            message = f"{kind.name} cannot be deleted while {territory} is of that type. Change the map first."
            yield Unsound(message, ("terrain", "types", key))
    for key, scenario in _gone(old.library.scenarios, new.library.scenarios).items():
        if any(rows.objects.filter(campaign=campaign, scenario=key).exists() for rows in (Battle, Enhancement)):
            message = f"{scenario.name} cannot be deleted, because a battle or a territory has it. Ban it instead."
            yield Unsound(message, ("scenarios", key))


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
