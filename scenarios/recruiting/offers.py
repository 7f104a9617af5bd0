"""Who is for hire, as the recruiting page shows it. Each problem comes from the check that hiring makes."""

from dataclasses import dataclass

from rulebook.recruiting import hired_swords, hiring, reinforcing
from rulebook.recruiting.hiring import Hire
from rulebook.refusal import Refusal
from rulebook.roster import Roster, Warrior
from rulebook.ruleset import Ruleset
from rulebook.warbands import limits
from rulebook.warbands.entries import HiredSword, Unit
from rulebook.wording import counted
from warbands.cards import Note, Stat, gear_notes, rule_notes, stats


@dataclass(frozen=True)
class Offer:
    """A new hero, group or hired sword."""

    unit: Unit
    stats: list[Stat]
    notes: list[Note]
    hired: int
    problem: str
    sizes: tuple[tuple[int, int], ...] = ()  # of a new group: models, and their price
    kits: tuple[str, ...] = ()
    upkeep: int = 0
    short: str = ""  # of a hired sword's fee, which a favour may cover


@dataclass(frozen=True)
class Opening:
    """One way for a group to gain a model."""

    hire: Hire | None
    problem: str


@dataclass(frozen=True)
class Group:
    warrior: Warrior
    type: str
    recruit: Opening
    prisoner: Opening | None


@dataclass(frozen=True)
class Offers:
    roster: Roster
    rules: Ruleset
    gold: int

    @property
    def has_favour(self) -> bool:
        return hiring.FAVOUR in self.roster.boons

    @property
    def may_roll_for_veterans(self) -> bool:
        return reinforcing.may_roll_for_veterans(self.roster) and any(each.experience for each in self._henchmen)

    def groups(self) -> list[Group]:
        catalogue, found = self.rules.catalogue, []
        for group in self._henchmen:
            unit = catalogue.unit(self.roster.list_key, group.unit)
            prisoner = None if reinforcing.prisoner_problem(self.roster, catalogue, group) else self._open(group, True)
            found.append(Group(group, f"{group.models} {unit.called(group.models)}", self._open(group), prisoner))
        return found

    def heroes(self) -> list[Offer]:
        """The leader's type is listed only once he is lost."""
        units = (unit for unit in self._units if unit.kind == "hero")
        return [self.vacancy(unit) for unit in units if not (unit.leader and limits.models_of(self.roster, unit.key))]

    def henchmen(self) -> list[Offer]:
        return [self.vacancy(unit) for unit in self._units if unit.kind == "henchman"]

    def swords(self) -> list[Offer]:
        return [self._sword(sword) for sword in hired_swords.willing(self.rules.catalogue, self.roster.list_key)]

    def listed(self) -> set[str]:
        return {offer.unit.key for offer in (*self.heroes(), *self.henchmen(), *self.swords())}

    def unwilling(self) -> list[str]:
        return hired_swords.not_on_offer(self.rules.catalogue, self.roster.list_key)

    def vacancy(self, unit: Unit) -> Offer:
        catalogue = self.rules.catalogue
        problem = hiring.vacancy_problem(self.roster, catalogue, unit) or self.short_of(unit.cost)
        room = hiring.most_in_new_group(self.roster, catalogue, unit) if unit.kind == "henchman" else 0
        sizes = tuple((models, models * unit.cost) for models in range(1, room + 1) if models * unit.cost <= self.gold)
        return Offer(unit, *self._particulars(unit), problem, sizes, upkeep=unit.upkeep)

    def short_of(self, price: int) -> str:
        return f"The treasury is {price - self.gold} gc short." if price > self.gold else ""

    def _sword(self, sword: HiredSword) -> Offer:
        catalogue, mounts = self.rules.catalogue, self.rules.settings.mounts
        armed = (hired_swords.as_he_comes(catalogue, sword, kit, mounts=mounts) for kit in range(len(sword.gear)))
        kits = tuple(", ".join(note.name for note in gear_notes(each.items, catalogue)) for each in armed)
        short = self.short_of(sword.cost)
        problem = hired_swords.taking_problem(self.roster, catalogue, sword) or ("" if self.has_favour else short)
        upkeep = hired_swords.upkeep(sword, hired_swords.races_of(self.roster.active, self.roster.list_key, catalogue))
        return Offer(sword, *self._particulars(sword), problem, kits=kits, upkeep=upkeep, short=short)

    def _particulars(self, unit: Unit) -> tuple[list[Stat], list[Note], int]:
        catalogue = self.rules.catalogue
        notes = rule_notes(unit.rules, catalogue)
        if magic := catalogue.spell_lists.get(unit.spell_list):
            notes.append(Note(magic.name, f"Starts with {counted(unit.starting_spells, f'random {magic.noun}')}."))
        for race, gold in unit.upkeep_alongside.items() if isinstance(unit, HiredSword) else ():
            notes.append(Note("Grudge", f"Upkeep is {gold} gc beside any {catalogue.races[race].name}."))
        return stats(unit, unit.profile, unit.profile), notes, limits.models_of(self.roster, unit.key)

    def _open(self, group: Warrior, with_prisoner: bool = False) -> Opening:
        try:
            hire = reinforcing.quote_recruit(
                self.roster, self.rules.catalogue, group.number, with_prisoner=with_prisoner
            )
        except Refusal as refusal:
            return Opening(None, refusal.message)
        unfound = "" if with_prisoner else reinforcing.veterans_problem(self.roster, group)
        return Opening(hire, unfound or self.short_of(hire.price))

    @property
    def _henchmen(self) -> list[Warrior]:
        return [warrior for warrior in self.roster.active if warrior.kind == "henchman"]

    @property
    def _units(self) -> list[Unit]:
        catalogue, key = self.rules.catalogue, self.roster.list_key
        return [unit for unit in catalogue.warband_list(key).units.values() if not catalogue.is_foreign(unit, key)]
