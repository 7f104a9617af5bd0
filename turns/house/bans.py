"""Banning things, and allowing them again."""

from collections.abc import Collection, Mapping
from typing import Any

from django.http import QueryDict

from campaign.forms import MergingForm
from rulebook.house.written import Written, put, struck
from rulebook.ruleset import Ruleset
from turns.house.entries.kinds import CATEGORIES
from turns.house.fields import Ticks, names
from turns.house.figure_form import Group
from turns.house.standing import found

BANNABLE = {
    "items": "Equipment",
    "materials": "Materials",
    "skills": "Skills",
    "spells": "Spells and prayers",
    "mutations": "Mutations",
    "hired_swords": "Hired swords",
    "lists": "Warband lists",
    "units": "Types of warrior",
    "scenarios": "Scenarios",
}


def banned(written: Written, section: str) -> list[str]:
    return list(found(written, ("banned", section), []))


def with_bans(written: Written, section: str, *, ban: Collection[str] = (), allow: Collection[str] = ()) -> Written:
    before = banned(written, section)
    if (keys := {*before, *ban} - {*allow}) == set(before):
        return written
    return put(written, ("banned", section), sorted(keys)) if keys else struck(written, ("banned", section))


def candidates(section: str, rules: Ruleset) -> dict[str, dict[str, str]]:
    """All that could be banned, as names by key under headings."""
    catalogue = rules.catalogue
    match section:
        case "items":
            return _under(CATEGORIES, catalogue.items, "category")
        case "skills":
            return _under(names(catalogue.skill_lists), catalogue.skills, "skill_list")
        case "spells":
            return _under(names(catalogue.spell_lists), catalogue.spells, "spell_list")
        case "units":
            return {
                each.name: {f"{each.key}/{unit.key}": unit.name for unit in each.units.values() if not unit.leader}
                for each in catalogue.lists.values()
            }
        case "scenarios":
            return {BANNABLE[section]: {key: each.name for key, each in rules.library.scenarios.items()}}
    return {BANNABLE[section]: names(getattr(catalogue, section))}


def _under(headings: Mapping[str, str], entries: Mapping[str, Any], by: str) -> dict[str, dict[str, str]]:
    return {
        heading: names({key: entry for key, entry in entries.items() if getattr(entry, by) == group})
        for group, heading in headings.items()
    }


class BansForm(MergingForm):
    """An old tab bans and allows only what was ticked or unticked in it."""

    def __init__(self, data: QueryDict | None, section: str, written: Written, rules: Ruleset) -> None:
        super().__init__(data)
        self.section, self.groups = section, []
        offered = {heading: each for heading, each in candidates(section, rules).items() if each}
        now = banned(written, section)
        for number, (heading, choices) in enumerate(offered.items()):
            name = f"banned-{number}"
            self.fields[name] = Ticks(heading, choices)
            self.initial[name] = [key for key in now if key in choices]
            self.groups.append(Group(fields=[self[name]]))
        self.remember()

    def applied_to(self, written: Written) -> Written:
        sent = dict(self.cleaned_data)
        before, after = _ticked(sent.pop("shown")), _ticked(sent)
        return with_bans(written, self.section, ban=after - before, allow=before - after)


def _ticked(groups: Any) -> set[str]:
    lists = groups.values() if isinstance(groups, dict) else ()
    return {str(key) for keys in lists if isinstance(keys, list) for key in keys}
