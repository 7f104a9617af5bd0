"""POST-6: The Lad's Got Talent."""

import re
from dataclasses import replace

from rulebook.postbattle.aftermath import Aftermath
from rulebook.roster import Warrior
from rulebook.steps import Option
from rulebook.warbands.names import spare_name
from rulebook.wording import listed


def has_room_for_talent(after: Aftermath, group: Warrior) -> bool:
    """A captive keeps his place among the heroes. One who would be killed rather than promoted needs none."""
    heroes = sum(each.kind == "hero" and each.status in ("active", "captive") for each in after.roster.warriors)
    return heroes < after.warband_list.max_heroes or not after.unit(group).may_be_promoted


def promote(after: Aftermath, group: Warrior) -> Warrior | None:
    """Take one model out of the group. Returns the rest of it, if there is any."""
    if after.unit(group).may_be_promoted:
        _make_hero(after, group)
    else:
        after.lose_models(group, 1)
        after.say(f"{group.name}: The Lad's Got Talent, but the warband will not have it, and the upstart is killed.")
    return after.roster.warrior(group.number) if group.models > 1 else None


def _make_hero(after: Aftermath, group: Warrior) -> None:
    lad = group
    if group.models > 1 or _has_stock_name(after, group):
        lad = replace(lad, name=spare_name(after.roster, *after.warband_list.given_names))
    if group.models > 1:
        first = after.roster.next_item_number()
        lad = replace(
            lad,
            number=after.roster.next_warrior_number(),
            models=1,
            items=tuple(replace(item, number=first + n) for n, item in enumerate(group.items)),
        )
        after.lose_models(group, 1)
        _hand_over_a_place_in_the_search(after, group, lad)

    catalogue, pick = after.rules.catalogue, after.tables.promoted_skill_lists
    options = [
        Option(
            key,
            catalogue.skill_lists[key].name,
            ", ".join(skill.name for skill in catalogue.skills_of(key) if not catalogue.withheld(skill)),
        )
        for key in after.warband_list.skill_lists
        if catalogue.skill_lists[key].open_to_promoted
    ]
    question = f"The Lad's Got Talent: one of {group.name} becomes a hero. Pick {pick} skill lists for the new hero."
    lists = after.choose_several("skill-lists", question, options, pick)
    hero = replace(lad, kind="hero", skill_lists=tuple(lists), advanced_to=lad.experience)
    after.roster = after.roster.with_warrior(hero)
    who = f"{hero.name} steps up from {group.name}" if hero.name != group.name else f"{hero.name} becomes a hero"
    skills = listed(catalogue.skill_lists[key].name for key in lists) or "no"
    after.say(f"The Lad's Got Talent: {who}, with {skills} skills.", headline=True)

    # One roll at once, and one for each further advance that he had earned with the group.
    for roll in range(1 + after.tables.advances_due("henchman", group.advanced_to, group.experience)):
        after.then("advance", f"hero-{roll + 1}", warrior=hero.number)


def _has_stock_name(after: Aftermath, group: Warrior) -> bool:
    """A name that the app gave to a group will not do for its last man. One that the player chose is kept."""
    stock = {after.unit(group).called(2), *(recruit.name for recruit in after.warband_list.ready_made)}
    return re.sub(r" \d+$", "", group.name) in stock


def _hand_over_a_place_in_the_search(after: Aftermath, group: Warrior, lad: Warrior) -> None:
    """POST-7: he explores at once, provided that one of the group was left standing."""
    standing = after.state["standing"]
    if standing.get(str(group.number)):
        standing[str(group.number)] -= 1
        standing[str(lad.number)] = 1
