"""A line of the file as a warrior on the roster."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulebook.roster import Kind, Roster, Trait, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands.entries import HiredSword, Unit
from rulebook.warbands.names import LONGEST_NAME, spare_name
from rulebook.wording import listed
from warbands.importing.matching.desk import LONGEST_TEXT, MOST_EXPERIENCE, MOST_GOLD, Desk
from warbands.importing.matching.gear import Armoury
from warbands.importing.matching.keeping import LARGE, ORDINARY, is_large
from warbands.importing.matching.names import among, tidy
from warbands.importing.matching.profiles import with_profile
from warbands.importing.matching.traits import Lore, says, skill_lists_of
from warbands.importing.matching.troops import role_of
from warbands.importing.reading import Line

MOST_MISSES = 99
MOST_WARRIORS = 200


class Muster:
    """`rules` hold every type and item by now, the unknown among them."""

    def __init__(self, desk: Desk, armoury: Armoury, rules: Ruleset, roster: Roster) -> None:
        self.desk, self.armoury, self.catalogue, self.roster = desk, armoury, rules.catalogue, roster
        self.list, self.lore = rules.catalogue.lists[roster.list_key], Lore(desk)
        self.given_daggers: list[str] = []

    def of(self, lines: Sequence[Line], unit_keys: Sequence[str]) -> Roster:
        for line, key in zip(lines, unit_keys, strict=True):
            for warrior in self._warriors(line, self.catalogue.unit(self.list.key, key)):
                self.roster = replace(self.roster, warriors=(*self.roster.warriors, warrior))
        if self.given_daggers:
            self.desk.guess(f"The file shows no free dagger for {listed(self.given_daggers)}, so it was added.")
        return with_a_leader(self.desk, self.roster, self.list.units)

    def _warriors(self, line: Line, unit: Unit) -> Iterator[Warrior]:
        kind = role_of(self.desk, line, unit)
        if kind == "henchman":
            yield self._warrior(line, unit, "henchman")
            return
        if line.models > 1:
            self.desk.guess(f"{line.name or line.troop} is {line.models} models, so each has a card of his own.")
        for _ in range(line.models):
            if len(self.roster.warriors) >= MOST_WARRIORS:
                self.desk.warn(f"Heroes beyond the roster's first {MOST_WARRIORS} cards were left out.")
                return
            yield self._warrior(replace(line, models=1), unit, kind)

    def _warrior(self, line: Line, unit: Unit, kind: Kind) -> Warrior:
        desk = self.desk
        name = self._name(line, unit.called(line.models) if kind == "henchman" else unit.name)
        experience = desk.within(self._earned(line, unit, name), MOST_EXPERIENCE, f"{name}: experience")
        gains = self.lore.of(line, unit, self.list)
        traits = [gain.trait for gain in gains if gain.trait]
        if notes := tidy(line.notes, LONGEST_TEXT):
            traits.append(Trait("other", "notes", "Notes", notes))
        warrior = Warrior(
            number=len(self.roster.warriors) + 1,
            name=name,
            unit=unit.key,
            kind=kind,
            base=dict(unit.profile),
            paid=desk.within(unit.cost if line.paid is None else line.paid, MOST_GOLD, f"{name}: the cost"),
            models=line.models,
            experience=experience,
            advanced_to=max(experience, unit.experience),
            leader=kind == "hero" and bool(line.leader or says(line, "leader")),
            misses=desk.within(line.misses, MOST_MISSES, f"{name}: the games to miss"),
            traits=tuple(traits),
            skill_lists=() if kind == "henchman" else self._skill_lists(line, unit, name, traits),
        )
        warrior = replace(warrior, items=self.armoury.items(line.items, self.catalogue, self.list.key, warrior))
        robbed = among("Robbed", line.injuries)
        if not robbed and not warrior.items and isinstance(unit, HiredSword) and unit.gear and unit.gear[0]:
            warrior = replace(warrior, items=self.armoury.kit(unit.gear[0], self.catalogue))
            kit = listed(item.name for item in warrior.items)
            desk.guess(f"The file shows no gear for {name}, who got what the {unit.name} comes with: {kit}.")
        if not robbed and (dagger := self.armoury.free_dagger(warrior, self.catalogue, self.list.key)):
            warrior = replace(warrior, items=(*warrior.items, dagger))
            self.given_daggers.append(name)
        if is_large(line) and not unit.large:
            desk.warn(f"{name} is marked as large, but the {unit.name} is not rated so here.", "BAND-3")
        return with_profile(desk, warrior, unit, line, [change for gain in gains for change in gain.changes])

    def _name(self, line: Line, stock: str) -> str:
        wanted = line.name or stock
        if spare_name(self.roster, wanted) == wanted:
            return wanted
        name = spare_name(self.roster, wanted[: LONGEST_NAME - 4].strip())
        if line.name:
            self.desk.guess(f"No two warriors may share a name, so another {wanted} became {name}.")
        return name

    def _earned(self, line: Line, unit: Unit, name: str) -> int:
        """Some apps rate everybody alike, so their users write the rest of a hired sword's rating as experience."""
        if not isinstance(unit, HiredSword):
            return line.experience
        counted = line.base_rating if line.base_rating is not None else LARGE if is_large(line) else ORDINARY
        padding = unit.rating - counted
        if line.padded and 0 < padding <= line.experience:
            rest = line.experience - padding
            why = f"to make up the {unit.name}'s rating of {unit.rating}"
            self.desk.guess(f"Of {name}'s {line.experience} experience, {padding} was taken {why}, leaving {rest}.")
            return rest
        if padding and line.base_rating is not None:
            self.desk.warn(f"The file rates {name} at {counted}, but here the {unit.name} is {unit.rating}.", "BAND-3")
        return line.experience

    def _skill_lists(self, line: Line, unit: Unit, name: str, traits: Sequence[Trait]) -> tuple[str, ...]:
        """His type's, and any more that the file gives him. A promoted henchman has those that he picked."""
        named = skill_lists_of(self.desk, line, self.list)
        if unit.kind != "henchman":
            return tuple(dict.fromkeys([*unit.skill_lists, *named]))
        if named:
            return named
        lists, skills = self.catalogue.skill_lists, self.catalogue.skills
        used = dict.fromkeys(skills[each.key].skill_list for each in traits if each.key in skills)
        offered = dict.fromkeys([*used, *(key for key in self.list.skill_lists if lists[key].open_to_promoted)])
        picked = tuple(offered)[: max(len(used), self.desk.rules.tables.promoted_skill_lists)]
        self.desk.guess(f"The file names no skill lists for {name}, who got {listed(lists[k].name for k in picked)}.")
        return picked


def with_a_leader(desk: Desk, roster: Roster, units: Mapping[str, Unit]) -> Roster:
    """POST-3: the hero whom the file names, or else the list's own leader, or else the one who would succeed him."""
    if not roster.heroes:
        return replace(roster, warriors=tuple(replace(each, leader=False) for each in roster.warriors))
    named = [hero for hero in roster.heroes if hero.leader]
    leader = max(
        named or roster.heroes,
        key=lambda hero: (units[hero.unit].leader, units[hero.unit].may_lead, hero.profile["Ld"], hero.experience),
    )
    unit = units[leader.unit]
    if len(named) > 1:
        desk.guess(f"The file has {len(named)} leaders, so {leader.name} was put in command.")
    elif not named and (unit.imported or not unit.leader):
        desk.guess(f"The file names no leader, so {leader.name} was put in command.")
    return replace(roster, warriors=tuple(replace(each, leader=each is leader) for each in roster.warriors))
